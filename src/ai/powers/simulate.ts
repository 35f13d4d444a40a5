import { accepted } from '../../base/outcome';
import { below, seededRandom, shuffled, type Random } from '../../base/random';
import { plainSeats, tableOf } from '../../game/match/table';
import type { Difficulty, Nation } from '../../game/powers/nations';
import { powers } from '../../game/powers/rules';
import type { PowersAction, PowersRules, PowersState } from '../../game/powers/state';
import { viewFor, type PowersView } from '../../game/powers/view';
import { choosePowersMove } from './choose';

export type PowersPlayer = (view: PowersView, random: Random) => PowersAction;

export interface PowersOptions {
  readonly edition: number;
  /** These are dealt to the seats at random. */
  readonly nations: readonly Nation[];
  readonly players: number;
  readonly difficulty: Difficulty;
  readonly rules: PowersRules;
}

/** The start of a game, seat 0 first. */
export function dealPowers(
  { edition, nations, players, difficulty, rules }: PowersOptions,
  random: Random,
): PowersState {
  const dealt = shuffled(random, nations).slice(0, players);
  return powers.start({
    edition,
    table: tableOf(plainSeats([...dealt.keys()])),
    nations: dealt.map(({ id }) => id),
    difficulty,
    rules,
    seed: below(random, 2 ** 32),
    points: dealt.map(() => 0),
  });
}

export function playOut(
  start: PowersState,
  random: Random,
  choose: PowersPlayer = choosePowersMove,
): PowersState {
  let state = start;
  while (state.stage !== 'over')
    state = accepted(powers.play(state, choose(viewFor(state, state.mover), random)));
  return state;
}

/** The final state of a whole game. A seed gives the same game everywhere. */
export function simulatePowers(options: PowersOptions, seed: number, choose?: PowersPlayer): PowersState {
  const random = seededRandom(seed);
  return playOut(dealPowers(options, random), random, choose);
}
