import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { compareResults } from '../../src/classroom/results';
import { nearestOnLine } from '../../src/geometry/line';
import { distance } from '../../src/geometry/plane';
import { makeInvitation } from '../../src/storage/lesson';
import { makeLink } from '../../src/storage/link';
import { makeResult, replayResult } from '../../src/storage/result';
import { PRESETS } from '../../src/ui/classroom/lesson/presets';
import { handInCodes } from '../../src/ui/classroom/scan/hand-in-codes';
import { InTray } from '../../src/ui/classroom/scan/in-tray';
import { drawnLesson, OPENING, tablesGame } from '../storage/results';

const modules = (code) => encode(code, { border: 0 }).size;
const codesOf = (result) => handInCodes(result, OPENING).codes;

/** A tray in front of a class that is only a list of tables. It notes what it would have said aloud. */
function desk() {
  const tables = new Map();
  const state = { tables, heard: [], questions: [], latest: null, now: 0 };
  const tray = new InTray({
    async land(result, mayReplace) {
      const { tag, winner, seats, log } = result;
      if (tag.table > 9) return { code: 'no-table' };
      if (log?.at(-1).type === 'draw-more') return { code: 'false' };
      const held = tables.get(tag.table) ?? null;
      const game = { id: tag.game, standing: seats.map(({ standing }) => standing), hasReplay: log !== null };
      const found = compareResults(held, { winner, game });
      const code = found === 'differs' && mayReplace ? 'new' : found;
      if (code === 'new' || code === 'replay-added') tables.set(tag.table, { winner, game, result });
      return { code, seated: { names: [], held } };
    },
    show(questions, latest) {
      Object.assign(state, { questions, latest });
      if (latest) state.heard.push(latest.progress ? 'more' : (latest.failure ?? latest.landing).code);
    },
  });
  const hold = async (...codes) => {
    for (const code of codes) await tray.see(code, (state.now += 100));
  };
  return Object.assign(state, { tray, hold });
}

const { result: short } = await tablesGame(PRESETS.first);
const { result: drawn } = await tablesGame(drawnLesson(20), { table: 2 });
const [single] = codesOf(short);
const cycle = codesOf(drawn);
const more = (count) => Array(count).fill('more');

describe('what a table shows', () => {
  test.each([
    ['first', 45],
    ['middle', 49],
    ['classic', 57],
  ])('for the %s lesson with sums is one code of at most %i modules, with every move', async (name, most) => {
    for (let seed = 1; seed <= 20; seed++) {
      const { result } = await tablesGame({ ...PRESETS[name], sums: true }, { round: 9, table: 16 }, seed);
      const codes = codesOf(result);
      expect(codes).toHaveLength(1);
      expect(modules(codes[0])).toBeLessThanOrEqual(most);
      const { hold, tables } = desk();
      await hold(...codesOf({ ...result, tag: short.tag }));
      expect(tables.get(1).result.log).toEqual(result.log);
    }
  });

  test('for 20 drawn countries is a short cycle, which replays on outlines within a pencil line of the real ones', async () => {
    expect(cycle.length).toBeLessThanOrEqual(12);
    for (const code of cycle) expect(modules(code)).toBeLessThanOrEqual(57);
    const { hold, tables } = desk();
    await hold(...cycle);
    const { result } = tables.get(2);
    expect(await replayResult(result, drawnLesson(20))).not.toBeNull();
    const moves = (log) => log.map((move) => (move.type === 'draw' ? move.neighbours : move));
    expect(moves(result.log)).toEqual(moves(drawn.log));
    const rings = (log) => log.flatMap((move) => (move.type === 'draw' ? move.country.polygons.flat() : []));
    const rough = rings(result.log);
    const strays = rings(drawn.log).flatMap((ring, at) =>
      ring.map((point) => distance(point, nearestOnLine(point, rough[at]))),
    );
    expect(Math.max(...strays)).toBeLessThan(4);
  });

  test('still has its moves on a site with a very long address', () => {
    expect(handInCodes(drawn, `https://example.org/${'folder/'.repeat(40)}#/open/`).hasLog).toBe(true);
  });
});

describe('the teacher’s camera', () => {
  test('speaks once for a code that stays in sight, and again when it comes back', async () => {
    const at = desk();
    await at.hold(...Array(100).fill(single));
    at.now += 5000;
    await at.hold(single, single);
    expect(at.heard).toEqual(['new', 'already']);
  });

  test('enters a cycle’s score at once, and its replay after an interruption, whichever codes it missed', async () => {
    const at = desk();
    await at.hold(...cycle.slice(3));
    expect(at.tables.get(2)).toMatchObject({ winner: drawn.winner, game: { hasReplay: false } });
    expect(at.latest.progress).toEqual([cycle.length - 3, cycle.length]);
    await at.hold(single, ...cycle, ...cycle);
    expect(at.tables.get(2).game.hasReplay).toBe(true);
    expect(at.heard).toEqual([...more(cycle.length - 3), 'new', ...more(2), 'new']);
  });

  test('does not make a table wait for a replay that is there already, or that has no table', async () => {
    const [first, second] = [desk(), desk()];
    await first.hold(...cycle);
    second.tables.set(2, first.tables.get(2));
    await second.hold(...cycle, ...codesOf({ ...drawn, tag: { ...drawn.tag, table: 10 } }));
    expect(second.heard).toEqual(['already', 'no-table']);
  });

  test.each(['replace', 'keep'])(
    'keeps a question open while other tables go on, until told to %s',
    async (answer) => {
      const at = desk();
      const onPaper = { winner: drawn.winner === 0 ? 1 : 0, game: null };
      at.tables.set(2, onPaper);
      await at.hold(...cycle, single);
      expect([at.latest, ...at.questions].map(({ landing }) => landing.code)).toEqual(['new', 'differs']);
      expect(at.tables.get(2)).toBe(onPaper);
      await at.tray[answer](at.questions[0].key);
      await at.hold(...cycle);
      expect(at.questions).toEqual([]);
      expect(at.tables.get(2)).toMatchObject(
        answer === 'keep' ? onPaper : { winner: drawn.winner, game: { hasReplay: true } },
      );
    },
  );

  test('says that a score stays when the moves that follow it are refused', async () => {
    const at = desk();
    await at.hold(...codesOf({ ...drawn, log: [...drawn.log, { type: 'draw-more' }] }));
    expect(at.latest).toMatchObject({ landing: { code: 'false' }, isScoreAlone: true });
  });

  test('reads a result of release 1, and says what any other code is', async () => {
    const at = desk();
    const lesson = makeLink(makeInvitation({ lesson: PRESETS.first, group: null, round: 1 }));
    const old = makeLink(makeResult(short));
    await at.hold(OPENING + old, OPENING + lesson, 'WIFI:S:School;;', '', single.slice(0, -1));
    expect(at.heard).toEqual(['new', 'foreign', 'foreign', 'foreign', 'truncated']);
  });
});
