/**
 * How the first player scores under a fair start, and the easy computer player with a child's handicap, as Markdown tables.
 * Usage: npx tsx bench/fair-start.ts sizes|armies|levels|rules|child [GAMES] [FIRST_SEED]
 */
import { simulateGame, type SimulationOptions } from '../src/ai/battles/player/simulate';
import { reservesOn } from '../src/game/battles/fair-start';
import { CLASSIC_RULES, type HouseRules } from '../src/game/battles/house-rules';
import { LEVELS, sidesOf } from '../src/game/match/table';
import { recordOf, scoreOf } from './opponent-score';

type Case = Partial<Omit<SimulationOptions, 'rules'>> & { name?: string; rules?: Partial<HouseRules> };

const onEach = (sizes: number[], cases: Case[]): Case[] =>
  cases.flatMap((each) => sizes.map((countries) => ({ ...each, countries })));

const PARTS: Record<string, Case[]> = {
  sizes: Array.from({ length: 33 }, (_, more) => ({ countries: 8 + more })),
  armies: onEach(
    [10, 11, 20, 25],
    [10, 20, 50, 1000].map((armies) => ({ rules: { armies } })),
  ),
  levels: onEach(
    [17, 20],
    LEVELS.filter((level) => level !== 'strong').map((level) => ({ name: level, levels: [level] })),
  ),
  rules: onEach(
    [15, 24],
    [
      { name: 'tie-break', rules: { tieBreak: 'armies' } },
      { name: 'first-out', rules: { firstAttack: 'first-out' } },
      { name: 'first-stuck', rules: { ending: 'first-stuck' } },
      { name: 'teams of two', sides: [0, 1, 0, 1] },
    ],
  ),
  child: onEach(
    [10, 20],
    (['fair', 'strong'] as const).flatMap((adult) =>
      [100, 200].flatMap((armies): Case[] => [
        {
          name: `easy against ${adult}`,
          levels: ['easy', adult],
          rules: { fairStart: false, armies: [armies, 100] },
        },
        {
          name: `${adult} against easy`,
          levels: [adult, 'easy'],
          rules: { fairStart: false, armies: [100, armies] },
        },
      ]),
    ),
  ),
};

const cases = PARTS[process.argv[2] ?? 'sizes'];
if (!cases) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
const [games = 300, firstSeed = 1] = process.argv.slice(3).map(Number);

console.log(
  '| Game | Countries | Armies | First wins | Draws | Second wins | First scores |\n|---|--:|--:|--:|--:|--:|--:|',
);
for (const {
  name = 'strong',
  countries = 20,
  sides = [0, 1],
  levels = ['strong' as const],
  ...each
} of cases) {
  const rules = { ...CLASSIC_RULES, fairStart: true, ...each.rules };
  const points = Array.from({ length: games }, (_, game) => {
    const [winner] = simulateGame(
      { players: sides.length, sides, countries, rules, levels },
      firstSeed + game,
    ).winners;
    return winner === undefined ? 0.5 : 1 - sides[winner]!;
  });
  const armies = reservesOn(
    { rules, sides: sidesOf(sides.map((side) => ({ side }))), firstSide: 0 },
    countries,
  );
  console.log(
    `| ${[name, countries, armies.join(', '), ...recordOf(points), scoreOf(points)].join(' | ')} |`,
  );
}
