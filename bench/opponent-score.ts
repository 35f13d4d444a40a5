/** A mean of wins (1), draws (½) and losses (0), with its 95% margin of error. */
export function scoreOf(points: readonly number[]): string {
  const mean = points.reduce((total, point) => total + point, 0) / points.length;
  const squares = points.reduce((total, point) => total + (point - mean) ** 2, 0);
  const margin = 1.96 * Math.sqrt(squares / (points.length - 1) / points.length);
  return `${(100 * mean).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
}

/** Wins, draws and losses. */
export function recordOf(points: readonly number[]): number[] {
  return [1, 0.5, 0].map((result) => points.filter((point) => (point % 1 ? 0.5 : point) === result).length);
}
