import { describe, expect, it } from 'vitest';
import { choosePowersMove } from '../../../src/ai/powers/choose';
import { seededRandom } from '../../../src/base/random';
import { plainSeats, tableOf } from '../../../src/game/match/table';
import { faceOf } from '../../../src/game/powers/cards';
import { emptyRegion } from '../../../src/game/powers/piles';
import { powers } from '../../../src/game/powers/rules';
import { DEFAULT_RULES, type PowersState } from '../../../src/game/powers/state';
import { viewFor } from '../../../src/game/powers/view';
import { EDITION } from '../../game/powers/positions';

const card = (id: string) => [...EDITION.deck, ...EDITION.supply].find((each) => faceOf(each).id === id)!;
const many = (id: string, count: number) => Array<number>(count).fill(card(id));
const moveIn = (state: PowersState) => choosePowersMove(viewFor(state, state.mover), seededRandom(1));

/** Three players with one bare region each and empty hands. */
function position(changes: Partial<PowersState>): PowersState {
  const nations = ['china', 'india', 'russia'];
  const table = tableOf(plainSeats([0, 1, 2]));
  const state = powers.start({
    edition: EDITION.number,
    table,
    nations,
    difficulty: 2,
    rules: DEFAULT_RULES,
    seed: 1,
    points: [0, 0, 0],
  });
  for (const player of state.players) {
    player.regions = [emptyRegion(EDITION.nations.get(player.nation)!.regions[0]!)];
    player.hand = [];
  }
  return { ...state, ...changes };
}

/** Seat 0 attacks seat 1 with just enough, and the mover holds a card that would stop it. */
function underAttack(mover: number): PowersState {
  const state = position({ stage: 'respond', mover });
  const { id: region } = state.players[1]!.regions[0]!;
  state.players[0]!.regions[0]!.units = many(
    'infantry',
    Math.floor(EDITION.regions.get(region)!.defence / 2) + 2,
  );
  state.players[mover]!.hand = [card('storm')];
  state.players[mover]!.deeds.actions = 99;
  return { ...state, conflict: { attacker: 0, defender: 1, region, interventions: [], spoils: 0 } };
}

describe('the Powers computer', () => {
  it('buys what its goals ask for', () => {
    const state = position({ stage: 'purchase' });
    state.players[0]!.regions[0]!.counters = 20;
    state.players[0]!.goals = [{ kind: 'attack', least: 20 }];
    expect(moveIn(state)).toMatchObject({ type: 'buy', face: 'aircraft' });
    state.players[0]!.goals = [{ kind: 'fortress', least: 50 }];
    expect(moveIn(state)).toMatchObject({ type: 'buy', face: 'citadel' });
    state.players[0]!.goals = [{ kind: 'money', least: 20 }];
    expect(moveIn(state)).toEqual({ type: 'pass' });
  });

  it('attacks only where the odds are good, and allows for units that it cannot see', () => {
    const state = position({ stage: 'attack' });
    state.players[0]!.regions[0]!.units = many('artillery', 8);
    state.players[1]!.regions[0]!.units = many('guards', 7);
    expect(moveIn(state)).toEqual({ type: 'attack', region: state.players[2]!.regions[0]!.id });
    state.players[2]!.regions[0]!.units = many('guards', 7);
    expect(moveIn(state)).toEqual({ type: 'pass' });
  });

  it('spends a card to save a region that holds its money', () => {
    const state = underAttack(1);
    state.players[1]!.regions[0]!.counters = 10;
    expect(moveIn(state)).toMatchObject({ card: card('storm'), helps: 'defender' });
  });

  it("joins another's conflict only against a player who looks close to winning", () => {
    const state = underAttack(2);
    const attacker = state.players[0]!;
    expect(moveIn(state)).toEqual({ type: 'pass' });
    attacker.deeds.actions = 20;
    Object.assign(attacker.regions[0]!, { counters: 50, buildings: many('wall', 8) });
    expect(moveIn(state)).toMatchObject({ card: card('storm'), helps: 'defender' });
  });

  it('refuses to move out of turn', () => {
    expect(() => choosePowersMove(viewFor(position({}), 1), seededRandom(1))).toThrow('no move');
  });
});
