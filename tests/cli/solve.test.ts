import { describe, expect, it } from 'vitest';
import { answersOf, run } from './command';

const held = (side: number, armies: number, more = {}) => ({ side, armies, ...more });
const pairs = (text: string) => text.split(' ').map((pair) => [...pair]);
const lines = (positions: object[]) => positions.map((position) => JSON.stringify(position)).join('\n');
const ask = async (args: string[], ...positions: object[]) =>
  answersOf(await run([...args, '-'], lines(positions)));

const EXAMPLE = {
  borders: pairs('AB AD BC BD BE CE CF DE EF BA AB'),
  countries: {
    A: held(0, 15),
    B: held(1, 35),
    C: held(0, 25),
    D: held(1, 40),
    E: held(1, 25),
    F: held(0, 60),
  },
  phase: 'fight',
  toMove: 0,
};
const STUCK = { ...EXAMPLE, borders: pairs('AB BC'), countries: { A: held(0, 30), B: held(1, 50), C: null } };
const PLACING = { ...STUCK, phase: 'occupy', reserves: [21, 0] };
const PASSES = [
  STUCK,
  { ...STUCK, rules: { ending: 'first-stuck' } },
  { ...PLACING, reserves: [0, 5] },
  { ...EXAMPLE, phase: 'occupy', reserves: [1, 1] },
];

describe('solve', () => {
  it('rates every attack and placement', async () => {
    const [fight, placing] = await ask(['solve', '--all'], EXAMPLE, PLACING);
    expect(fight).toMatchObject({ exact: true, lead: 1, winner: 0, move: { attack: 'B' } });
    expect(fight.moves).toMatchObject([
      { attack: 'B', lead: 1 },
      { attack: 'E', lead: -1 },
    ]);
    expect(placing).toMatchObject({ exact: true, lead: 2, move: { occupy: 'C', armies: 21 } });
    expect(placing.moves).toHaveLength(21);
  });

  it('passes for a side with no move, and still gives the value', async () => {
    expect(await ask(['solve', '--all'], ...PASSES)).toEqual(
      [
        [-1, 1],
        [0, null],
        [-2, 1],
        [1, 0],
      ].map(([lead, winner]) => ({ exact: true, lead, winner, move: { pass: true }, moves: [] })),
    );
  });

  it('takes a composed and a decomposed accent for the same, unless both are countries', async () => {
    const [one, two] = ['P\u00e9rou', 'Pe\u0301rou'];
    const fight = (countries: object, borders: string[][], more = {}) => ({
      ...EXAMPLE,
      ...{ countries, borders, ...more },
    });
    const gang = { A: held(0, 2, { player: one }), B: held(1, 3), C: held(0, 2, { player: two }) };
    const answers = await ask(
      ['solve'],
      fight({ A: held(0, 2), [one]: held(1, 1) }, [['A', two]]),
      fight({ A: held(0, 2), [two]: held(1, 1) }, [], { seaLanes: [[one, 'A']], rules: { seaLanes: true } }),
      fight({ [one]: held(0, 2), [two]: held(1, 1) }, [[one, two]]),
      fight(gang, pairs('AB BC'), { rules: { alliesCombine: false }, nextPlayers: [two, null] }),
      fight({ [one]: held(0, 2) }, [[one, two]]),
      fight({ A: held(0, 2), '\u1ec7': held(1, 1), 'e\u0323\u0302': null }, [['A', '\u00ea\u0323']]),
    );
    expect(answers.slice(0, 4).map(({ move }) => move?.attack)).toEqual([one, two, two, 'B']);
    expect(answers.slice(4).map(({ error }) => error.code)).toEqual(['self-border', 'unknown-country']);
  });

  it('obeys lanes, teams and who ran out first', async () => {
    const island = { ...STUCK, borders: [], seaLanes: pairs('AB') };
    const team = (first: unknown, second: unknown, more = {}) => ({
      ...EXAMPLE,
      borders: pairs('AB CD'),
      countries: {
        A: held(0, 2, { player: first }),
        B: held(1, 1),
        C: held(0, 2, { player: second }),
        D: held(1, 1),
      },
      rules: { alliesCombine: false },
      ...more,
    });
    const level = { ...PLACING, borders: [], reserves: [0, 0], firstOut: 1 };
    const answers = await ask(
      ['solve'],
      island,
      { ...island, rules: { seaLanes: true, armies: [80, 90], teamArmies: 'each-player' } },
      team(2, 0),
      team('Zoe', 'Al'),
      team('Zoe', 'Al', { nextPlayers: ['Al', null] }),
      {
        ...level,
        countries: { A: held(0, 1), B: held(1, 1) },
        rules: { firstAttack: 'first-out', tieBreak: 'armies-then-first-attacker' },
      },
    );
    expect(answers).toMatchObject([
      { lead: 0 },
      { lead: -1 },
      { move: { attack: 'D' } },
      { move: { attack: 'B' } },
      { move: { attack: 'D' } },
      { lead: 0, winner: 1 },
    ]);
  });

  it('takes any text as a label', async () => {
    const text = JSON.stringify(EXAMPLE).replaceAll('"B"', '"__proto__"').replaceAll('"A"', '""');
    expect(answersOf(await run(['solve', '-'], text))).toEqual([
      { exact: true, lead: 1, winner: 0, move: { attack: '__proto__' } },
    ]);
  });

  it('names what is wrong with a line, and answers the rest', async () => {
    const crowd = Object.fromEntries(Array.from({ length: 201 }, (_, at) => [at, null]));
    const faults: [object, string, string][] = [
      [{ borders: pairs('AZ') }, 'unknown-country', '"Z"'],
      [{ borders: pairs('AA') }, 'self-border', '"A"'],
      [{ borders: pairs('ABC') }, 'invalid', 'borders[0]'],
      [{ countries: { A: held(0, 1.5) } }, 'invalid', 'countries.A.armies'],
      [{ countries: { A: held(2, 1) } }, 'invalid', 'countries.A.side'],
      [{ countries: crowd }, 'too-many-countries', '201'],
      [{ countries: {} }, 'no-countries', 'no countries'],
      [{ toMove: undefined }, 'invalid', 'toMove is missing; expected 0 or 1'],
      [{ rules: { tiebreak: 'none' } }, 'invalid', 'tiebreak'],
      [{ rules: { ending: 'never' } }, 'invalid', 'first-stuck'],
      [{ phase: 'occupy' }, 'missing-reserves', 'reserves'],
      [{ reserves: [1, -1] }, 'invalid', 'reserves[1]'],
      [{ ...PLACING, countries: { A: { crushed: true } } }, 'crushed-too-early', '"A"'],
      [{ ...PLACING, reserves: [[], 1] }, 'too-few-reserves', 'side 0'],
      [{ ...PLACING, reserves: [Array(8).fill(1), 1] }, 'too-many-players', '9'],
      [
        {
          countries: { A: held(0, 1, { player: 1 }), B: held(0, 1, { player: 2 }), C: held(0, 1) },
          borders: [],
          rules: { alliesCombine: false },
        },
        'missing-player',
        '"C"',
      ],
      [{ ...PLACING, reserves: [1e6, 1] }, 'too-many-moves', '1,000,000'],
    ];
    const outcome = await run(
      ['solve', '-', '--all'],
      lines([...faults.map(([fault]) => ({ ...EXAMPLE, ...fault })), EXAMPLE]),
    );
    expect(outcome.status).toBe(1);
    expect(answersOf(outcome)).toMatchObject([
      ...faults.map(([, code, cause]) => ({ error: { code, message: expect.stringContaining(cause) } })),
      { lead: 1 },
    ]);
  });

  it('estimates past its budget', async () => {
    const countries = Object.fromEntries([...'ABCDEF'].map((label) => [label, null]));
    const [answer] = await ask(['solve', '--budget', '0'], {
      ...EXAMPLE,
      countries,
      phase: 'occupy',
      reserves: [100, 100],
    });
    expect(answer).toMatchObject({
      exact: false,
      lead: expect.any(Number),
      move: { occupy: expect.any(String) },
    });
  });
});

describe('move', () => {
  it('plays the winning attack, and passes when it has no move', async () => {
    expect(await ask(['move'], EXAMPLE, ...PASSES)).toEqual([
      { attack: 'B' },
      ...PASSES.map(() => ({ pass: true })),
    ]);
  });

  it('repeats itself with a seed', async () => {
    const countries = Object.fromEntries([...'ABCDEFGHIJKL'].map((label) => [label, null]));
    const empty = { ...EXAMPLE, countries, phase: 'occupy', reserves: [100, 100] };
    const [first, ...others] = await ask(['move', '--level', 'fair', '--seed', '7'], empty, empty, empty);
    expect(others).toEqual([first, first]);
  });
});
