/** SVG path data, for the screen and for the picture alike. */

/** In a box of 60 × 50. */
export const CROWN =
  'M9 42L4 14L19 27L30 6L41 27L56 13L51 42Q30 37 9 42M11 48Q30 43 50 48M4 10h0M30 2h0M56 9h0';
/** In a box of 60 × 50. */
export const STARS =
  'M20 8L25 21L39 22L28 30L32 44L20 36L8 44L12 30L1 21L15 21ZM48 3V17M41 10H55M51 33V43M46 38H56';
/** In a box of 100 × 10, to be stretched. */
export const UNDERLINE = 'M1 4Q45 0 99 2Q55 4 14 9Q55 6 90 8';

/** The size of a gate of five marks, with the space after it, and the gates in a row. */
const GATE = { width: 42, height: 30, perRow: 6 };

/** Tally marks in fives. Each leans a little, as a hand makes it, and always the same way. */
export function tallyMarks(count: number): string[] {
  return Array.from({ length: count }, (_, mark) => {
    const gate = Math.floor(mark / 5);
    const [x, y] = [(gate % GATE.perRow) * GATE.width, Math.floor(gate / GATE.perRow) * GATE.height];
    const wobble = ((mark * 7) % 5) / 2 - 1;
    return mark % 5 === 4
      ? `M${x + 2} ${y + 22 + wobble}q15-8 31-14`
      : `M${x + 7 + (mark % 5) * 7.5} ${y + 4 + wobble}q${wobble} 11 ${-1 - wobble} 22`;
  });
}

/** The box that so many marks need. */
export function tallySize(count: number): { width: number; height: number } {
  const gates = Math.max(1, Math.ceil(count / 5));
  return {
    width: Math.min(gates, GATE.perRow) * GATE.width,
    height: Math.ceil(gates / GATE.perRow) * GATE.height,
  };
}
