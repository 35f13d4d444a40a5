import { describe, expect, it } from 'vitest';
import { randomPlayer, shareOfWin, withGuest } from '../../../bench/powers-rivals';
import { simulatePowers } from '../../../src/ai/powers/simulate';
import { sum } from '../../../src/base/arithmetic';
import { DIFFICULTIES, NATIONS, PACKS } from '../../../src/game/powers/nations';
import { DEFAULT_RULES as rules, TURN_LIMIT } from '../../../src/game/powers/state';

const nations = [...NATIONS.values()];
const seeds = (count: number) => [...Array(count).keys()];

describe('the balance of Powers', { timeout: 120_000 }, () => {
  it.each(DIFFICULTIES)('has the computer beat a random player at difficulty %i', (difficulty) => {
    const losses = seeds(50).map((seed) => {
      const duel = withGuest(randomPlayer, seed % 2);
      return shareOfWin(simulatePowers({ nations, players: 2, difficulty, rules }, seed, duel), seed % 2);
    });
    expect(sum(losses)).toBeLessThanOrEqual(5);
  });

  // The sample is too small for the real bounds of 15% to 25%, which bench/powers.ts measures.
  it('gives every base nation and seat a share of the wins, and takes longer over harder goals', () => {
    const levels = DIFFICULTIES.map((difficulty) =>
      seeds(70).map((seed) =>
        simulatePowers({ nations: PACKS.base, players: 5, difficulty, rules }, 100 * difficulty + seed),
      ),
    );
    const finals = levels.flat();
    PACKS.base.forEach(({ id }, seat) => {
      const asNation = finals.map((final) =>
        shareOfWin(
          final,
          final.players.findIndex(({ nation }) => nation === id),
        ),
      );
      for (const wins of [asNation, finals.map((final) => shareOfWin(final, seat))])
        expect(Math.abs(sum(wins) / finals.length - 0.2)).toBeLessThan(0.1);
    });
    const [easy, middling, hard] = levels.map(
      (games) => games.map(({ turn }) => turn).sort((a, b) => a - b)[35]!,
    );
    expect(easy).toBeGreaterThanOrEqual(6);
    expect(middling).toBeGreaterThan(easy!);
    expect(hard).toBeGreaterThan(middling!);
    expect(hard).toBeLessThanOrEqual(15);
    expect(finals.filter(({ turn }) => turn === TURN_LIMIT).length).toBeLessThan(0.02 * finals.length);
  });

  it('gives each nation regions and goal cards of its own', () => {
    const lands = nations.map(({ regions }) =>
      regions
        .map(({ defence, income }) => `${defence}/${income}`)
        .sort()
        .join(),
    );
    expect(new Set(lands).size).toBe(nations.length);
    const cards = nations.map(({ goals }) =>
      goals.flat().map((card) =>
        card
          .map(({ kind }) => kind)
          .sort()
          .join(),
      ),
    );
    for (const kinds of cards) expect(new Set(kinds).size).toBe(kinds.length);
    expect(new Set(cards.map((kinds) => kinds.toSorted().join(' '))).size).toBe(nations.length);
  });
});
