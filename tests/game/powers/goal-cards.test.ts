import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/base/arithmetic';
import { EDITIONS } from '../../../src/game/powers/editions';
import type { Goal } from '../../../src/game/powers/nations';
import { STARTING_REGIONS } from '../../../src/game/powers/state';

type GoalCard = readonly Goal[];

/** These are counted in so few steps that two levels may ask for the same number. */
const COARSE = ['buildings', 'conquests', 'regions', 'income'];

const pairsOf = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.flatMap((item, index) => items.slice(index + 1).map((later): [Item, Item] => [item, later]));

/** More income takes another region, so to a player the two are one goal. */
const errandsOf = (card: GoalCard) => card.map(({ kind }) => (kind === 'income' ? 'regions' : kind));
const inCommon = ([one, other]: [GoalCard, GoalCard]) =>
  errandsOf(one).filter((errand) => errandsOf(other).includes(errand)).length;

/** The goals on a harder card that are no step up from the same kind on an easier one. */
function stepsDown(levels: readonly (readonly GoalCard[])[]): string[] {
  const goals = levels.flatMap((cards, level) => cards.flat().map((goal) => ({ ...goal, level })));
  return pairsOf(goals)
    .filter(([easier, harder]) => easier.kind === harder.kind && easier.level < harder.level)
    .filter(([easier, harder]) => harder.least < easier.least + (COARSE.includes(harder.kind) ? 0 : 1))
    .map(([easier, harder]) => `${easier.kind} ${easier.least} to ${harder.least}`);
}

test('the first edition, which cannot change, has harder cards that ask for less', () => {
  expect(stepsDown(EDITIONS[0]!.nations.get('poland')!.goals)).toContain('money 24 to 23');
});

describe.each(EDITIONS.slice(1))('the goal cards of edition $number', (edition) => {
  describe.each([...edition.nations.values()])('for $id', ({ regions, goals }) => {
    test('are at least four a level, of which no two share more than one kind of goal', () => {
      for (const cards of goals) {
        expect(cards.length).toBeGreaterThanOrEqual(4);
        expect(Math.max(...pairsOf(cards).map(inCommon))).toBeLessThanOrEqual(1);
      }
    });

    test('ask for more at each level, and never for less', () => {
      expect(stepsDown(goals)).toEqual([]);
    });

    test('have no goal that the choice of regions meets, or that waits on a rival to attack', () => {
      const best = (key: 'income' | 'defence') => regions.map((region) => region[key]).sort((a, b) => b - a);
      const atStart = {
        regions: STARTING_REGIONS,
        income: sum(best('income').slice(0, STARTING_REGIONS)),
        fortress: best('defence')[0],
      };
      const isIdle = ({ kind, least }: Goal) => kind === 'defences' || least <= (atStart[kind] ?? 0);
      expect(goals.flat(2).filter(isIdle)).toEqual([]);
    });
  });
});
