import { shuffled, type Random } from '../base/random';

/** The number of tables whose teams come nearest to `teamSize`; the fewer tables of two equally good. */
function tablesFor(pupils: number, teamSize: number): number {
  const fewer = Math.max(1, Math.floor(pupils / (2 * teamSize)));
  const more = fewer + 1;
  if (2 * more > pupils) return fewer;
  // How far the average team is from the size wanted, cross-multiplied to stay in whole numbers.
  const miss = (tables: number): number => Math.abs(pupils - 2 * tables * teamSize);
  return miss(more) * fewer < miss(fewer) * more ? more : fewer;
}

/**
 * Deals pupils 0 to `pupils` − 1 into an even number of teams that differ by at most one pupil.
 * Teams 0 and 1 face each other, then 2 and 3. The larger teams come last, so at most one table is uneven.
 */
export function makeTeams(pupils: number, teamSize: number, random: Random): number[][] {
  if (!Number.isInteger(pupils) || pupils < 2) throw new RangeError('Teams need at least two pupils.');
  if (!Number.isInteger(teamSize) || teamSize < 1) throw new RangeError('A team has at least one pupil.');
  const teams = 2 * tablesFor(pupils, teamSize);
  const size = Math.floor(pupils / teams);
  const smaller = teams - (pupils % teams);
  const order = shuffled(random, [...Array(pupils).keys()]);
  const startOf = (team: number): number => team * size + Math.max(0, team - smaller);
  return Array.from({ length: teams }, (_, team) =>
    order.slice(startOf(team), startOf(team + 1)).sort((a, b) => a - b),
  );
}
