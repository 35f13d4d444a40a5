import { formatCount } from '../limits';
import type { Summary } from './run';

/** Standard deviations that hold 95% of a normal distribution. */
const Z = 1.96;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Wilson's interval, which stays accurate for few games and for shares near 0 or 1. */
function interval(share: number, games: number): string {
  const pull = Z ** 2 / games;
  const centre = (share + pull / 2) / (1 + pull);
  const margin = (Z * Math.sqrt((share * (1 - share) + pull / 4) / games)) / (1 + pull);
  return `${percent(Math.max(0, centre - margin))} to ${percent(centre + margin)}`;
}

export function makeReport(
  { games, draws, seats, medianTurns, digest, nations = {}, turnLimitShare }: Summary,
  names: readonly string[],
): string {
  const rowOf = (name: string, count: number, played = games): string[] => [
    name,
    formatCount(count),
    percent(count / played),
    interval(count / played, played),
  ];
  const heading = ['', 'games', 'share', '95% interval'];
  const rows = [
    heading,
    ...seats.map(({ wins }, seat) => rowOf(`Seat ${seat + 1} (${names[seat]}) wins`, wins)),
    ...Object.entries(nations)
      .filter(([, nation]) => nation.games > 0)
      .map(([name, nation]) => rowOf(`${name} wins`, nation.wins, nation.games)),
    rowOf('Draws', draws),
  ];
  const widths = heading.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!)))
      .join('  '),
  );
  return [
    ...lines,
    '',
    `Games: ${formatCount(games)}`,
    `Median turns: ${medianTurns}`,
    ...(turnLimitShare === undefined ? [] : [`Reached the turn limit: ${percent(turnLimitShare)}`]),
    `Digest: ${digest}`,
  ].join('\n');
}
