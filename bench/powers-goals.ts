/**
 * How hard each goal card of Powers is. Its nation holds it for GAMES games, against the rest of
 * its pack on medium cards. So cards of all levels are measured against the same rivals.
 * Usage: npx tsx bench/powers-goals.ts [GAMES] [EDITION]
 */
import { dealPowers, playOut } from '../src/ai/powers/simulate';
import { sum } from '../src/base/arithmetic';
import { seededRandom } from '../src/base/random';
import { editionOf, NEWEST_EDITION } from '../src/game/powers/editions';
import type { Goal, Nation } from '../src/game/powers/nations';
import { DEFAULT_RULES } from '../src/game/powers/state';
import { shareOfWin } from './powers-rivals';

const games = Number(process.argv[2] ?? 100);
const edition = editionOf({ edition: Number(process.argv[3] ?? NEWEST_EDITION.number) });
/** The cards were not tuned on these games. */
let seed = 200_000;

function percentWon(pack: readonly Nation[], { id }: Nation, goals: readonly Goal[]): number {
  const options = { edition: edition.number, nations: pack, players: pack.length, rules: DEFAULT_RULES };
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const random = seededRandom(seed++);
    const start = dealPowers({ ...options, difficulty: 2 }, random);
    const seat = start.players.findIndex(({ nation }) => nation === id);
    const players = start.players.map((player, index) => (index === seat ? { ...player, goals } : player));
    wins += shareOfWin(playOut({ ...start, players }, random), seat);
  }
  return (100 * wins) / games;
}

const mean = (percents: number[]): number => sum(percents) / percents.length;
const range = (percents: number[]): string =>
  `${Math.min(...percents).toFixed(0)}–${Math.max(...percents).toFixed(0)}%`;

/** For each nation, level and card. */
const won = Object.values(edition.packs).flatMap((pack) =>
  pack.map((nation) => {
    const levels = nation.goals.map((cards) => cards.map((goals) => percentWon(pack, nation, goals)));
    console.log(nation.id, levels.map((cards) => cards.map(Math.round).join(' ')).join(' | '));
    return levels;
  }),
);

['Easy', 'Medium', 'Hard'].forEach((name, level) => {
  const nations = won.map((levels) => levels[level]!);
  const all = mean(nations.flat()).toFixed(1);
  console.log(`${name}: ${all}%; a nation ${range(nations.map(mean))}; a card ${range(nations.flat())}`);
});
const gaps = won.flatMap((levels) =>
  levels.slice(1).flatMap((harder, level) => harder.flatMap((a) => levels[level]!.map((b) => b - a))),
);
const wrong = gaps.filter((gap) => gap <= 0).length;
console.log(
  `Of ${gaps.length} pairs of a nation's cards one level apart, the harder won no less in ${wrong}.`,
);
