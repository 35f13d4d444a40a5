/**
 * Makes goal cards for the newest edition's regions and deck. Every round plays each pack at each level, corrects
 * what is believed of all the cards from their wins (a Kalman filter each), and refits their numbers.
 * It writes goals.json to FOLDER after each round, with progress.json, from which it goes on if it is run again.
 * Naming packs after a whole run takes just those through the later rounds again, for another try at their worst cards.
 * Usage: npx tsx bench/powers-tuning.ts FOLDER [PACK...]
 */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { simulatePowers } from '../src/ai/powers/simulate';
import { sum } from '../src/base/arithmetic';
import { pick, seededRandom, type Random } from '../src/base/random';
import { NEWEST_EDITION } from '../src/game/powers/editions';
import { DIFFICULTIES, PACKS, type Goal, type Nation } from '../src/game/powers/nations';
import { DEFAULT_RULES } from '../src/game/powers/state';
import { drawKinds, emblemOf, kindsBeside, needsAttack } from './powers-card-kinds';
import { draftOf, refit, type Draft } from './powers-card-numbers';
import { shareOfWin } from './powers-rivals';

/** How long a game of five should last at each level, and what a turn less adds to a card's edge. */
const TURNS = [6.7, 9.4, 12.4];
const EDGE_A_TURN = 0.3;
/** For each round, the games of each pack and level. */
const ROUNDS = [...Array<number>(6).fill(120), ...Array<number>(18).fill(220), 400, 400, 500, 600, 800, 1000];
/** In these rounds a nation's worst card gets other kinds, if no numbers bring its edge within this. */
const REDRAW = { from: 4, again: 13, to: 21, edge: 0.2 };
/** Far above the seeds of bench/powers.ts. */
const FIRST_SEED = 10_000_000;

const [folder, ...again] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder for the results.');
const nations = [...NEWEST_EDITION.nations.values()];
const emblems = new Map(nations.map((nation) => [nation, emblemOf(nation)]));
const byLevel = (drafts: readonly Draft[]): Draft[][] =>
  DIFFICULTIES.map((_, level) => drafts.filter((draft) => draft.level === level));
const goalsOf = ({ kinds, numbers }: Draft): Goal[] =>
  kinds.map((kind, goal) => ({ kind, least: numbers[goal]! }));

function firstDrafts(nation: Nation, index: number): Draft[] {
  const drafts: Draft[] = [];
  drawKinds(seededRandom(index), emblems.get(nation)!, [1, 1 + (index % 2), 2]).forEach((cards, level) => {
    for (const kinds of cards) drafts.push(draftOf(nation, drafts, level, kinds));
  });
  return drafts;
}

const file = join(folder, 'progress.json');
const progress = existsSync(file)
  ? (JSON.parse(readFileSync(file, 'utf8')) as { round: number; cards: Record<string, Draft[]> })
  : {
      round: 0,
      cards: Object.fromEntries(nations.map((each, index) => [each.id, firstDrafts(each, index)])),
    };

/** Gives the mean length of the games. */
function observe(pack: readonly Nation[], level: number, games: number, firstSeed: number): number {
  const tallies = new Map<readonly Goal[], { draft: Draft; games: number; wins: number }>();
  for (const nation of pack)
    // The rules and the computer both read the edition, so the drafts take the place of its cards.
    nation.goals[level] = byLevel(progress.cards[nation.id]!)[level]!.map((draft) => {
      const goals = goalsOf(draft);
      tallies.set(goals, { draft, games: 0, wins: 0 });
      return goals;
    });
  const options = {
    edition: NEWEST_EDITION.number,
    nations: pack,
    players: pack.length,
    rules: DEFAULT_RULES,
  };
  let turns = 0;
  for (let game = 0; game < games; game++) {
    const final = simulatePowers({ ...options, difficulty: DIFFICULTIES[level]! }, firstSeed + game);
    turns += final.turn / games;
    final.players.forEach(({ goals }, seat) => {
      tallies.get(goals)!.games++;
      tallies.get(goals)!.wins += shareOfWin(final, seat);
    });
  }
  for (const { draft, games: played, wins } of tallies.values()) {
    const fair = played / pack.length;
    const seen = Math.log((wins + 0.5) / (fair + 0.5)) + EDGE_A_TURN * (TURNS[level]! - turns);
    // The rivals' cards have changed too.
    draft.variance += 0.03 ** 2;
    const trust = draft.variance / (draft.variance + 0.7 / fair);
    draft.edge += trust * (seen - draft.edge);
    draft.variance *= 1 - trust;
  }
  return turns;
}

function redrawWorst(random: Random, nation: Nation, drafts: Draft[]): void {
  const worst = drafts.reduce((a, b) => (Math.abs(b.edge) > Math.abs(a.edge) ? b : a));
  if (Math.abs(worst.edge) < REDRAW.edge) return;
  const others = drafts.filter((draft) => draft !== worst);
  const levels = byLevel(others).map((cards) => cards.map(({ kinds }) => kinds));
  const options = kindsBeside(levels, worst.level, emblems.get(nation)!)
    .filter((kinds) => needsAttack(kinds) === needsAttack(worst.kinds) && `${kinds}` !== `${worst.kinds}`)
    .map((kinds) => draftOf(nation, others, worst.level, kinds))
    .filter(({ numbers }) => numbers.every(Number.isInteger));
  if (options.length > 0) drafts[drafts.indexOf(worst)] = pick(random, options);
}

function goalsText(): string {
  const card = (draft: Draft): string =>
    `      { ${goalsOf(draft)
      .map(({ kind, least }) => `"${kind}": ${least}`)
      .join(', ')} }`;
  const level = (drafts: Draft[]): string => `    [\n${drafts.map(card).join(',\n')}\n    ]`;
  const entries = Object.entries(progress.cards).map(
    ([id, drafts]) => `  "${id}": [\n${byLevel(drafts).map(level).join(',\n')}\n  ]`,
  );
  return `{\n${entries.join(',\n')}\n}\n`;
}

const spread = (): string => {
  const edges = Object.values(progress.cards).flatMap((drafts) => drafts.map(({ edge }) => edge ** 2));
  return Math.sqrt(sum(edges) / edges.length).toFixed(3);
};

const packs = PACKS.filter((pack) => again.length === 0 || again.includes(pack)).map(
  (pack) => NEWEST_EDITION.packs[pack],
);
if (again.length > 0) progress.round = Math.min(progress.round, REDRAW.again);
mkdirSync(folder, { recursive: true });
while (progress.round < ROUNDS.length) {
  const round = progress.round++;
  const [games, random] = [ROUNDS[round]!, seededRandom(round)];
  let seed = FIRST_SEED + round * 100_000;
  const turns = TURNS.map((_, level) => packs.map((pack) => observe(pack, level, games, (seed += games))));
  const before = spread();
  for (const nation of packs.flat()) {
    const drafts = progress.cards[nation.id]!;
    refit(random, nation, drafts, round < REDRAW.to ? 0.1 : 0.4);
    if (round >= REDRAW.from && round < REDRAW.to) redrawWorst(random, nation, drafts);
  }
  const lengths = turns.map((means) => (sum(means) / means.length).toFixed(1)).join(', ');
  console.log(`Round ${round + 1}: ${lengths} turns; edges ${before}, refitted to ${spread()}`);
  writeFileSync(file, JSON.stringify(progress));
  writeFileSync(join(folder, 'goals.json'), goalsText());
}
