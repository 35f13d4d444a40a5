import { expect, it } from 'vitest';
import { simulateGame } from '../../../src/ai/battles/player/simulate';
import { sum } from '../../../src/base/arithmetic';
import { verdictOf } from '../../../src/game/battles/count';
import { CLASSIC_RULES as rules } from '../../../src/game/battles/house-rules';
import type { Level } from '../../../src/game/match/table';

it('plays the same whole game for the same seed', () => {
  const options = { players: 3, countries: 9, rules, levels: ['easy', 'fair', 'strong'] as const };
  const game = simulateGame(options, 5);
  const { winner } = verdictOf(game.final);
  const crushed = game.final.holdings.filter((holding) => holding?.crushedBy !== null);
  expect(game).toMatchObject({ final: { phase: 'count' }, turns: 9 + crushed.length });
  expect(game.winners).toEqual(winner === null ? [] : [winner]);
  expect(simulateGame(options, 5)).toEqual(game);
  expect(simulateGame(options, 6)).not.toEqual(game);
});

it.each<[Level, Level]>([
  ['fair', 'easy'],
  ['strong', 'fair'],
])('has %s take 65 points in 100 from %s', (better, worse) => {
  const points = Array.from({ length: 24 }, (_, game) => {
    const seat = game % 2;
    const levels = seat === 0 ? [better, worse] : [worse, better];
    const { winners } = simulateGame({ players: 2, countries: 14, rules, levels }, game >> 1);
    return winners.length === 0 ? 0.5 : Number(winners.includes(seat));
  });
  expect(sum(points) / points.length).toBeGreaterThanOrEqual(0.65);
});
