import { describe, expect, it } from 'vitest';
import { progressBar } from '../../src/cli/simulation/progress';
import { runSimulation } from '../../src/cli/simulation/run';
import { run } from './command';

const SMALL = ['simulate', 'battles', '--games', '6', '--countries', '8', '--players', '3'];

describe('simulate', () => {
  it('repeats itself for a seed, and accounts for every game', async () => {
    const outcomes = await Promise.all(
      ['1', '1', '2'].map((seed) => run([...SMALL, '--json', '--seed', seed])),
    );
    const [first, again, other] = outcomes.map(({ stdout }) => JSON.parse(stdout));
    expect(again).toEqual(first);
    expect(other.digest).not.toBe(first.digest);
    expect(first.seats).toHaveLength(3);
    expect(first.seats.reduce((total: number, { wins }: { wins: number }) => total + wins, first.draws)).toBe(
      6,
    );
  });

  it('gives the second player a fair start, if there are two', async () => {
    const play = (...flags) => run([...SMALL, '--players', '2', '--json', ...flags]);
    const [fair, given] = await Promise.all([play('--fair-start'), play('--armies', '100,115')]);
    const { digest, ...results } = JSON.parse(fair.stdout);
    expect(JSON.parse(given.stdout)).toMatchObject({ ...results, digest: expect.not.stringMatching(digest) });
    expect((await run([...SMALL, '--fair-start'])).stderr).toContain('--fair-start is for two players');
  });

  it('prints a table, with the progress apart from it', async () => {
    const { stdout, stderr } = await run([
      ...SMALL,
      '--armies',
      '1,1,90',
      '--levels',
      'easy,easy,fair',
      '--tie-break',
      'armies',
    ]);
    expect(stdout).toMatch(/Seat 3 \(fair\) wins +6 +100.0% +61.0% to 100.0%/);
    expect(stderr).toContain('6/6 games');
  });

  it('takes other games and wrong values for a wrong call', async () => {
    const calls = [
      'simulate',
      'simulate chess',
      'simulate battles --players 9',
      'simulate battles --armies 1,2,3',
      'simulate powers --players 6',
      'simulate powers --pack moon',
      'simulate powers --difficulty 4',
      'move - --level best',
    ];
    const outcomes = await Promise.all(calls.map((call) => run(call.split(' '))));
    expect(outcomes).toMatchObject(calls.map(() => ({ status: 2, stdout: '' })));
  });

  it('plays Powers with five by default, and counts the wins of each nation', async () => {
    const call = ['simulate', 'powers', '--games', '8'];
    const [json, table] = await Promise.all([
      run([...call, '--json']),
      run([...call, '--pack', 'balkans', '--players', '4', '--attacker-loses', 'one']),
    ]);
    const { seats, nations, turnLimitShare } = JSON.parse(json.stdout);
    expect(seats).toHaveLength(5);
    expect(Object.keys(nations)).toEqual(['China', 'USA', 'Russia', 'India', 'United Kingdom']);
    const tallies = Object.values<{ games: number; wins: number }>(nations);
    expect(tallies.map(({ games }) => games)).toEqual([8, 8, 8, 8, 8]);
    expect(tallies.reduce((total, { wins }) => total + wins, 0)).toBeCloseTo(8);
    expect(turnLimitShare).toBe(0);
    expect(table.stdout).toMatch(/Bosnia and Herzegovina wins[^]*Reached the turn limit: 0.0%/);
  });

  it('splits a shared win between nations, and counts the games that reach the turn limit', () => {
    const results = [
      { final: null, turns: 30, winners: [0, 1], nations: ['A', 'B'] },
      { final: null, turns: 29, winners: [1], nations: ['C', 'A'] },
    ];
    const simulation = {
      seats: ['', ''],
      nations: ['A', 'B', 'C'],
      turnLimit: 30,
      play: () => results.pop()!,
    };
    expect(runSimulation(simulation, 2, 1, () => {})).toMatchObject({
      nations: { A: { games: 2, wins: 1.5 }, B: { games: 1, wins: 0.5 }, C: { games: 1, wins: 0 } },
      turnLimitShare: 0.5,
    });
  });

  it('splits a shared win', () => {
    const results = [[0, 1], [], [1], [0, 1, 2]];
    const play = () => ({ final: null, turns: results.length, winners: results.pop()! });
    expect(runSimulation({ seats: ['a', 'b', 'c'], play }, 4, 1, () => {})).toMatchObject({
      draws: 1,
      seats: [{ wins: 5 / 6 }, { wins: 11 / 6 }, { wins: 1 / 3 }],
      medianTurns: 2.5,
    });
  });

  it('redraws one line on a terminal', () => {
    let shown = '';
    [1, 2].forEach(progressBar(2, { isTTY: true, write: (text) => (shown += text) }));
    expect(shown).toMatch(/^\r\[#{15}-{15}\] 1\/2 games\r\[#{30}\] 2\/2 games\n$/);
  });
});
