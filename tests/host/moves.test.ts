import { describe, expect, test } from 'vitest';
import { accepted, refuse } from '../../src/base/outcome';
import { BATTLES } from '../../src/host/battles/definition';
import { progressAfter, progressAt } from '../../src/host/events';
import {
  attack,
  COUNT_NOW,
  drawings,
  game,
  occupy,
  play,
  RED_WINS,
  square,
  workedExample,
} from '../game/games';
import { atTable, hosted, useFakeClock } from './hosting';

useFakeClock();

const placing = (options = {}) => play(game({ countries: 4, ...options }), ...drawings(4));
const loop = (x, y) => [
  [x, y],
  [x + 200, y],
  [x + 200, y + 200],
  [x, y + 200],
  [x, y + 2],
];

describe('a move', () => {
  test('raises the revision, is stored, and is told to listeners', async () => {
    const { send, snapshot, subscribe, events } = hosted(placing());
    const heard = [];
    subscribe(() => heard.push([snapshot().revision, events.length]));
    expect(await send(0, occupy('A', 60))).toBe('ok');
    expect(heard).toEqual([[1, 1]]);
    expect(snapshot()).toMatchObject({ actors: [1], over: false, view: { state: { reserves: [40, 100] } } });
  });

  test('sent twice is played once, and never for the next player', async () => {
    const { send, log } = hosted(placing());
    const taps = [send(0, occupy('A', 5), 0), send(0, occupy('B', 5), 0)];
    expect(await Promise.all(taps)).toEqual(['ok', 'stale']);
    expect(await send(1, occupy('B', 5), 0)).toBe('stale');
    expect(log()).toHaveLength(5);
  });

  test.each([
    ['out of turn', 1, occupy('A', 5), 'not-your-turn'],
    ['for a seat that does not exist', 2, occupy('A', 5), 'not-your-seat'],
    ['against the rules', 0, occupy('A', 101), 'bad-armies'],
    ['on no country', 0, { type: 'occupy', country: -1.5, armies: 1 }, 'no-such-country'],
    ['of no known type', 0, { type: 'win' }, 'malformed'],
    ['that is no object', 0, null, 'malformed'],
    ['that resigns for somebody else', 0, { type: 'resign', seat: 1 }, 'not-your-seat'],
    ['that asks for a rematch in mid-game', 0, { type: 'rematch' }, 'not-over'],
    ['that hands the armies to the computer', 0, { type: 'delegate' }, 'forbidden'],
  ])('%s is refused and changes nothing', async (_, seat, intent, code) => {
    const { send, snapshot, events } = hosted(placing());
    const before = snapshot();
    expect(await send(seat, intent)).toBe(code);
    expect(snapshot()).toBe(before);
    expect(events).toEqual([]);
  });

  test('cannot be made for a seat on another device, or for a computer', async () => {
    const { device, send } = hosted(
      atTable(placing({ sides: [0, 1, 2] }), { computers: [null, null, 'easy'] }),
    );
    expect(await device([1]).send(0, occupy('A', 5))).toBe('not-your-seat');
    expect(await send(2, { type: 'resign' })).toBe('not-your-seat');
  });

  test('that the store refuses has not happened', async () => {
    const { send, snapshot } = hosted(placing(), { store: () => refuse('full') });
    expect(await send(0, occupy('A', 5))).toBe('full');
    expect(snapshot()).toMatchObject({ revision: 0, actors: [0] });
  });

  test('may be a resignation out of turn', async () => {
    const { send, snapshot } = hosted(placing());
    expect(await send(1, { type: 'resign' })).toBe('ok');
    expect(snapshot()).toMatchObject({ over: true, actors: [], view: { state: { resigned: [1] } } });
  });
});

describe('a stroke', () => {
  test('becomes a country in the host, whatever the sender says that it made', async () => {
    const { send, snapshot } = hosted(game());
    expect(await send(0, { type: 'draw', country: square(), neighbours: [] })).toBe('malformed');
    expect(await send(0, { type: 'draw', stroke: loop(100, 100), country: square() })).toBe('ok');
    expect(await send(1, { type: 'draw', stroke: loop(900, 500), neighbours: [0] })).toBe('detached');
    expect(await send(1, { type: 'draw', stroke: loop(280, 100) })).toBe('ok');
    const { countries, borders } = snapshot().view.map;
    expect(countries[0].radius).toBeCloseTo(100, -1);
    expect(borders).toEqual([[0, 1]]);
  });

  test('whose reading fails is refused, and can be sent again', async () => {
    const readDrawing = () => Promise.reject(new Error('No worker.'));
    const { send, snapshot } = hosted(game(), { jobs: { readDrawing } });
    expect(await send(0, { type: 'draw', stroke: loop(100, 100) })).toBe('failed');
    expect(snapshot().revision).toBe(0);
  });
});

test('a rematch swaps the order and keeps the score', async () => {
  const { send, snapshot } = hosted(play(workedExample(), ...RED_WINS));
  expect(await send(1, { type: 'rematch' })).toBe('ok');
  expect(snapshot()).toMatchObject({ revision: 1, actors: [1], table: { series: { wins: [1, 0] } } });
  expect(snapshot().view.state.phase).toBe('occupy');
});

test('the stored events replay to the very progress of the host', async () => {
  const start = atTable(workedExample(), { undo: 'consent', clock: 30 });
  const { send, host, events } = hosted(start);
  const first = host.progress;
  const sent = [
    [0, attack('B', 'AC')],
    [0, { type: 'undo' }],
    [1, { type: 'answer', agrees: true }],
    [0, { type: 'redo' }],
    [1, COUNT_NOW],
    [0, { type: 'rematch', isFresh: true }],
  ];
  for (const [seat, intent] of sent) expect(await send(seat, intent)).toBe('ok');
  expect(first).toEqual(progressAt(BATTLES, start, 0, Date.now()));
  const replayed = JSON.parse(JSON.stringify(events)).reduce(
    (progress, event) => accepted(progressAfter(BATTLES, progress, event)),
    first,
  );
  expect(replayed).toEqual(host.progress);
  expect(replayed.revision).toBe(sent.length);
});
