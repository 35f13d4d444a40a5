import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { accepted } from '../../../src/base/outcome';
import { seededRandom } from '../../../src/base/random';
import { playMove, startMatch, stateOf } from '../../../src/game/match/match';
import { FIRST_EDITION } from '../../../src/game/powers/data/1';
import { makeSave, parseSave } from '../../../src/storage/save';
import { setupOf } from './positions';

/** Every kind of card differs: there are more militia, all units hit harder, regions are richer, and goals are others. */
const retuned = structuredClone(FIRST_EDITION);
retuned.deck.units[0].inDeck += 3;
for (const unit of retuned.deck.units) unit.attack += 10;
retuned.packs.base[0].id = 'atlantis';
for (const nation of Object.values(retuned.packs).flat()) {
  for (const region of nation.regions) Object.assign(region, { defence: 40, income: 7 });
  nation.goals = nation.goals.map((cards) => cards.map(() => ({ money: 50, conquests: 1, units: 3 })));
}

// The game is loaded afresh with a longer list of editions, which is all that a new one changes.
const LIST = '../../../src/game/powers/data';
vi.doMock(LIST, () => ({ EDITION_DATA: [FIRST_EDITION, retuned] }));
vi.resetModules();
const { choosePowersMove } = await import('../../../src/ai/powers/choose');
const { faceOf } = await import('../../../src/game/powers/cards');
const { powers } = await import('../../../src/game/powers/rules');
const { POWERS } = await import('../../../src/host/powers/definition');

function computerGame(edition) {
  const random = seededRandom(1);
  const nations = ['usa', 'india', 'poland', 'iran', 'egypt'];
  let match = startMatch(powers, setupOf(5, { edition, difficulty: 3, nations }));
  for (let state = stateOf(match); state.stage !== 'over'; state = stateOf(match))
    match = accepted(playMove(powers, match, choosePowersMove(powers.viewFor(state, state.mover), random)));
  return match;
}

const saved = (match) => JSON.parse(JSON.stringify(makeSave(POWERS, { title: '', match })));
const eventsIn = ({ states }, wanted) =>
  states.flatMap(({ events }) => events).filter(({ type }) => type === wanted);

describe('with a second edition', () => {
  const [first, second] = [1, 2].map(computerGame);

  test('a game is dealt the cards and goals of its own edition', () => {
    const [before, after] = [first, second].map(({ states: [start] }) => start);
    const attacksIn = ({ deck, supply }) => [...deck, ...supply].flatMap((card) => faceOf(card).attack ?? []);
    expect(after.deck).toHaveLength(before.deck.length + 3);
    expect([Math.max(...attacksIn(before)), Math.min(...attacksIn(after))]).toEqual([6, 10]);
    expect(after.players[0].goals[0]).toEqual({ kind: 'money', least: 50 });
    expect(before.players[0].goals).not.toEqual(after.players[0].goals);
  });

  test('regions pay and defend by the figures of that edition', () => {
    const groundIn = (match) =>
      eventsIn(match, 'conflict').flatMap(({ defence }) => defence[0]?.points ?? []);
    expect(eventsIn(second, 'income')[0].amount).toBe(3 * 7);
    expect(new Set(groundIn(second))).toEqual(new Set([40]));
    expect(groundIn(first).length).toBeGreaterThan(0);
    expect(groundIn(first)).not.toContain(40);
  });

  test('the computer judges hidden units by that edition', async () => {
    const { outlookOf } = await import('../../../src/ai/powers/outlook');
    const [before, after] = [first, second].map(({ states: [start] }) => outlookOf(powers.viewFor(start, 0)));
    expect(after.averages.attack.mean).toBeCloseTo(before.averages.attack.mean + 10, 0);
  });

  test('games of both are saved and read back, and so is one saved before it came', () => {
    for (const match of [first, second]) expect(parseSave(POWERS, saved(match)).value.match).toEqual(match);
    const fixture = readFileSync(new URL('../../storage/fixtures/powers-1.json', import.meta.url), 'utf8');
    expect(parseSave(POWERS, JSON.parse(fixture))).toMatchObject({ ok: true });
  });

  test('a save must keep to one edition, and only the third is newer', () => {
    const readAs = (match, changes) =>
      parseSave(POWERS, { ...saved(match), setup: { ...match.setup, ...changes } });
    const withAtlantis = (edition) =>
      startMatch(powers, setupOf(2, { edition, nations: ['usa', 'atlantis'] }));
    expect(readAs(second, { edition: 1 })).toMatchObject({ code: 'damaged' });
    expect(readAs(withAtlantis(2), {})).toMatchObject({ ok: true });
    expect(readAs(withAtlantis(2), { edition: 1 })).toMatchObject({ where: 'setup.nations.1' });
    expect(readAs(second, { edition: 3 })).toEqual({ ok: false, code: 'newer' });
  });
});
