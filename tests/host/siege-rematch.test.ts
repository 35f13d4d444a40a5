import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/base/random';
import { replay, stateOf } from '../../src/game/match/match';
import { castleByLot } from '../../src/game/siege/ready-castles';
import { siege } from '../../src/game/siege/rules';
import { SIEGE } from '../../src/host/siege/definition';
import { makeSave, parseSave } from '../../src/storage/save';
import { castleOf, setupOf, step } from '../game/siege/positions';
import { hosted } from './hosting';

const RESIGN = { type: 'resign', side: 0 };
const build = (name) => ({ type: 'build', castle: castleOf(name) });
const reloaded = (match) =>
  parseSave(SIEGE, JSON.parse(JSON.stringify(makeSave(SIEGE, { title: '', match })))).value.match;

async function rematchAfter(setup, log) {
  const table = hosted(reloaded(replay(siege, setup, [...log, RESIGN]).value), { definition: SIEGE });
  expect(await table.send(0, { type: 'rematch' })).toBe('ok');
  return table.host;
}

describe('a rematch of Siege', () => {
  test('draws ready castles again, and awaits no builder', async () => {
    const host = await rematchAfter(setupOf({ hasReadyCastles: true }), [build('keep'), build('wall')]);
    await expect.poll(() => stateOf(host.progress.match).phase).toBe('turn');
    const { log, states, setup } = host.progress.match;
    expect(log.map(({ type }) => type)).toEqual(['build', 'build']);
    expect(states.map(SIEGE.actors)).toEqual([[], [], [1]]);
    expect(setup.rules.hasReadyCastles).toBe(true);
  });

  test('offers each side the castle that it built, whoever began', async () => {
    const host = await rematchAfter(setupOf({ firstSide: 1 }), [build('keep'), build('wall')]);
    const match = reloaded(host.progress.match);
    expect(SIEGE.actors(stateOf(match))).toEqual([0]);
    expect(SIEGE.project(match, 0).lastCastles).toEqual([castleOf('wall'), castleOf('keep')]);

    const next = await rematchAfter(match.setup, [build('towers')]);
    expect(next.progress.match.setup.lastCastles).toEqual([castleOf('towers'), castleOf('keep')]);
  });
});

test.each([
  ['different castles', {}, false],
  ['the same castle where an open lane can lose the game', { volcano: true }, true],
])('the lot gives the sides %s', (_, rules, isSame) => {
  for (let seed = 0; seed < 12; seed++) {
    const random = seededRandom(seed);
    const start = siege.start(setupOf({ ...rules, firstSide: seed % 2 }));
    const castle = castleByLot(start, random);
    expect(castleByLot(step(start, { type: 'build', castle }), random) === castle).toBe(isSame);
  }
});
