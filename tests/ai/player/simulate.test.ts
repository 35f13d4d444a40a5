import { expect, it } from 'vitest';
import { simulateGame } from '../../../src/ai/battles/player/simulate';
import { verdictOf } from '../../../src/game/battles/count';
import { CLASSIC_RULES as rules } from '../../../src/game/battles/house-rules';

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
