import { deepStrictEqual } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { below, pick, seededRandom, shuffled } from '../../../src/base/random';
import { rewound } from '../../../src/game/match/match';
import { ONLOOKER, plainSeats, tableOf } from '../../../src/game/match/table';
import { faceOf, isFromSupply } from '../../../src/game/powers/cards';
import { choicesOf } from '../../../src/game/powers/choices';
import { copyOf } from '../../../src/game/powers/piles';
import { powers } from '../../../src/game/powers/rules';
import { POWERS } from '../../../src/host/powers/definition';
import { handedTo } from '../../host/hosting';
import { at, bare, deal, EDITION, home, play, take } from './positions';
import { choicesIn, sampleGames } from './random-games';

/**
 * Another world that `seat` cannot tell from this one: other hands, goals, hidden units, deck, discards and seed.
 * The supply is open, so bought units change places only with each other.
 */
function reshuffled(state, seat, random) {
  const world = { ...copyOf(state), events: state.events, seed: below(random, 2 ** 31) };
  const others = world.players.filter((_, index) => index !== seat);
  const slotsOf = (pile) => pile.map((_, place) => [pile, place]);
  const cardIn = ([pile, place]) => pile[place];
  const mix = (slots) =>
    shuffled(random, slots.map(cardIn)).forEach((card, index) => (slots[index][0][slots[index][1]] = card));
  const hidden = others.flatMap(({ regions }) =>
    regions.flatMap(({ units }) => slotsOf(units).filter(([, place]) => place % 2 === 0)),
  );
  const loose = [world.deck, world.discards, ...others.map(({ hand }) => hand)].flatMap(slotsOf);
  mix(
    [...hidden, ...loose].filter(
      (slot) => faceOf(cardIn(slot)).kind === 'unit' && !isFromSupply(cardIn(slot)),
    ),
  );
  mix(hidden);
  mix(loose);
  for (const other of others) other.goals = pick(random, EDITION.nations.get(other.nation).goals.flat());
  return world;
}

const TABLE = { table: tableOf(plainSeats([0, 1, 2, 3, 4]), 'off'), points: [] };

/** Compares all that the screen of a device with that seat is handed. */
function sameTo(seat, one, other) {
  const handed = (state) => handedTo(seat, POWERS, { setup: TABLE, log: [], states: [state], undone: [] });
  deepStrictEqual(handed(one), handed(other));
}

const games = sampleGames(11, 20);

/** Checks every move of so many random games, for a random seat or an onlooker. */
function everyMove(count, check) {
  for (const { setup, states, log } of games.slice(0, count)) {
    const random = seededRandom(setup.seed);
    log.forEach((action, move) =>
      check(states[move], pick(random, [ONLOOKER, ...setup.nations.keys()]), random, action),
    );
  }
}

describe("a seat's view", () => {
  test('is the same however all that it may not know is reshuffled', () => {
    everyMove(10, (state, seat, random) => sameTo(seat, state, reshuffled(state, seat, random)));
  });

  test('gives away nothing through the history, the set-up or the log', () => {
    let compared = 0;
    for (const whole of games.slice(0, 8)) {
      const { setup } = whole;
      const random = seededRandom(setup.seed);
      const match = rewound(whole, below(random, whole.log.length));
      for (const seat of [ONLOOKER, ...setup.nations.keys()]) {
        const other = {
          setup: { ...setup, seed: setup.seed + 1 },
          log: match.log.map((action) => ('card' in action ? { ...action, card: action.card + 1 } : action)),
          states: match.states.map((state) => reshuffled(state, seat, random)),
          undone: [],
        };
        deepStrictEqual(handedTo(seat, POWERS, other), handedTo(seat, POWERS, match));
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(24);
  });

  test("shows the seat's own hand, and offers nothing when it is another's move", () => {
    everyMove(3, (state, seat) => {
      const view = powers.viewFor(state, seat);
      deepStrictEqual(view.hand, seat === ONLOOKER ? [] : state.players[seat].hand);
      deepStrictEqual(choicesOf(view).length > 0, seat === state.mover);
    });
  });

  test('is the same whichever unit another player lays face down', () => {
    let compared = 0;
    everyMove(games.length, (state, seat, random, action) => {
      if (state.stage !== 'units' || action.type !== 'place' || seat === state.mover) return;
      const { hand, regions } = state.players[state.mover];
      if (regions.find(({ id }) => id === action.region).units.length % 2 === 1) return;
      const world = copyOf(state);
      const card = world.deck.find(
        (each) => faceOf(each).kind === 'unit' && faceOf(each) !== faceOf(action.card),
      );
      if (card === undefined) return;
      world.deck[world.deck.indexOf(card)] = action.card;
      world.players[state.mover].hand[hand.indexOf(action.card)] = card;
      // A conflict needs a move of its own, so nothing is turned over before the game ends.
      const next = play(state, action);
      const other = play(world, { ...action, card });
      if (next.stage === 'over' || other.stage === 'over') return;
      sameTo(seat, next, other);
      compared++;
    });
    expect(compared).toBeGreaterThan(50);
  });

  test.each(['gain', 'treaty', 'embargo', 'buy'])(
    'learns nothing of hidden units from where %s moves money',
    (effect) => {
      const [one, other] = [0, 1].map((strong) => {
        const state = bare(3);
        // Six hidden units outweigh any difference between two regions; what lies face up is alike in both worlds.
        const units = state.deck
          .filter((card) => faceOf(card).kind === 'unit')
          .sort((a, b) => faceOf(a).defence - faceOf(b).defence);
        const hidden = [units.splice(-6), units.splice(0, 6)];
        state.players[1].regions.length = 2;
        state.players[1].regions.forEach((region, index) => {
          region.counters = 20;
          region.units = hidden[index ^ strong].flatMap((card) => [card, units.pop()]);
        });
        if (effect === 'buy') return play(at(state, 'purchase'), choicesIn(state)[0]);
        deal(state, effect === 'gain' ? 1 : 0, effect);
        if (effect !== 'gain') return play(at(state, 'neutral'), choicesIn(state)[0]);
        home(state, 0).units = [take(state, 'unit')];
        deal(state, 2, 'boost');
        const conflict = play(at(state, 'attack'), { type: 'attack', region: home(state, 2).id });
        return play(conflict, choicesIn(conflict)[0]);
      });
      sameTo(2, one, other);
    },
  );
});
