import { deepStrictEqual } from 'node:assert';
import { beforeAll, describe, expect, test } from 'vitest';
import { below, pick, seededRandom, shuffled } from '../../src/base/random';
import { replay, rewound, startMatch, stateOf } from '../../src/game/match/match';
import { ONLOOKER } from '../../src/game/match/table';
import { powers } from '../../src/game/powers/rules';
import { loadPhysics } from '../../src/game/siege/physics';
import { siege } from '../../src/game/siege/rules';
import { DECKS } from '../../src/game/siege/state';
import { DEFINITIONS, GAME_KINDS } from '../../src/host/games';
import { POWERS } from '../../src/host/powers/definition';
import { powersJobs } from '../../src/host/powers/jobs';
import { SIEGE } from '../../src/host/siege/definition';
import { siegeJobs } from '../../src/host/siege/jobs';
import { setupOf as powersSetup } from '../game/powers/positions';
import { castleOf, FIGURES, setupOf as siegeSetup, shot, thrownOff } from '../game/siege/positions';
import { mixedSetup, randomGame } from '../game/siege/random-games';
import { replayShots } from '../game/siege/replay-shots';
import { atTable, handedTo, hosted, pass, useFakeClock } from './hosting';

useFakeClock();

test.each(GAME_KINDS)('%s is listed under its own kind', async (kind) => {
  expect((await DEFINITIONS[kind]()).kind).toBe(kind);
});

describe('Powers', () => {
  const options = { definition: POWERS, jobs: powersJobs };

  test('is played to its end by computers, and its story is all that happened', async () => {
    const { snapshot, host } = hosted(
      atTable(startMatch(powers, powersSetup(2)), { computers: ['fair', 'fair'] }),
      options,
    );
    await pass(600_000);
    expect(snapshot().over).toBe(true);
    expect(snapshot().view.story).toMatchObject(host.progress.match.states.flatMap(({ events }) => events));
  });

  test("shows a device its people's hands, never a computer's, and has no undo to peek with", async () => {
    const match = atTable(startMatch(powers, powersSetup(3)), {
      computers: [null, null, 'fair'],
      undo: 'free',
    });
    const { snapshot, send } = hosted(match, options);
    expect([0, 1, 2, ONLOOKER].map((seat) => snapshot(seat).view.hand.length)).toEqual([7, 7, 0, 0]);
    expect(await send(0, { type: 'regions', regions: snapshot().view.players[0].unchosen.slice(0, 3) })).toBe(
      'ok',
    );
    expect(await send(0, { type: 'undo' })).toBe('no-undo');
  });
});

describe('Siege', () => {
  let physics;
  beforeAll(async () => void (physics = await loadPhysics()));
  const options = { definition: SIEGE, jobs: siegeJobs };
  const built = (rules = {}) =>
    replay(
      siege,
      siegeSetup(rules),
      [0, 1].map(() => ({ type: 'build', castle: castleOf('wall') })),
    ).value;

  test('works out what a shot does, whatever the shooter claims', async () => {
    const { send, host } = hosted(built(), options);
    expect(await send(0, shot(thrownOff(FIGURES[1]), { power: 9 }))).toBe('bad-shot');
    expect(await send(0, { type: 'settle', moved: [] })).toBe('malformed');
    expect(await send(0, shot(thrownOff(FIGURES[1]), { power: 0 }))).toBe('ok');
    const { match } = host.progress;
    expect([match.log.at(-1).moved]).toEqual(replayShots(match, physics));
    expect(stateOf(match).verdict).toBeNull();
  });

  test('lets the pieces settle with nobody awaited', async () => {
    const burnt = [...Array(20).keys()]
      .map((seed) => built({ seed, volcano: true, crossingLoses: false }))
      .find((match) => stateOf(match).phase === 'settle');
    const { snapshot, log } = hosted(burnt, options);
    expect(snapshot().actors).toEqual([]);
    await pass(0);
    expect(log().at(-1).type).toBe('settle');
    expect(snapshot().actors).toEqual([0]);
  });

  test('lets a side resign only for itself', async () => {
    const { send, snapshot } = hosted(built(), options);
    expect(await send(1, { type: 'resign', side: 0 })).toBe('not-your-seat');
    expect(await send(1, { type: 'resign' })).toBe('ok');
    expect(snapshot().view.verdict).toEqual({ winner: 0, by: 'resignation' });
  });

  /** Another world that `side` cannot tell from this one: other hands, decks, seed and secret. */
  function reshuffled(state, side, random) {
    const camps = state.camps.map((camp, owner) => {
      if (owner === side) return { ...camp, deck: shuffled(random, camp.deck) };
      const other = (cards) => cards.map(() => pick(random, DECKS.own));
      return { ...camp, hand: other(camp.hand), deck: other(camp.deck) };
    });
    const isSecret = state.choice?.card === 'guess' && side !== state.turn.side;
    return {
      ...state,
      camps,
      seed: below(random, 2 ** 31),
      // These are drawn face up, so only their order is hidden.
      decks: {
        volcano: shuffled(random, state.decks.volcano),
        vikings: shuffled(random, state.decks.vikings),
      },
      choice: isSecret ? { card: 'guess', secret: pick(random, DECKS.own) } : state.choice,
    };
  }

  test('hands a screen the same however all that its seat may not know is reshuffled', () => {
    const counts = { compared: 0, guesses: 0 };
    for (let seed = 1; seed <= 24; seed++) {
      const random = seededRandom(seed);
      const whole = randomGame(mixedSetup(seed));
      for (const [moves, { choice }] of whole.states.entries()) {
        if (choice?.card !== 'guess' && moves % 10 !== 0) continue;
        const match = rewound(whole, moves);
        for (const seat of [ONLOOKER, ...match.setup.table.seats.keys()]) {
          const side = match.setup.table.seats[seat]?.side;
          const other = {
            setup: { ...match.setup, seed: -seed },
            log: match.log.map((action) =>
              action.type === 'name' ? { ...action, card: pick(random, DECKS.own) } : action,
            ),
            states: match.states.map((state) => reshuffled(state, side, random)),
            undone: [],
          };
          deepStrictEqual(handedTo(seat, SIEGE, other), handedTo(seat, SIEGE, match));
          counts.compared++;
          counts.guesses += Number(choice?.card === 'guess');
        }
      }
    }
    expect(counts.compared).toBeGreaterThan(200);
    expect(counts.guesses).toBeGreaterThan(10);
  });
});
