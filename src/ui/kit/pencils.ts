export const INK = {
  paper: '#fbf9f0',

  grid: '#d9e4ea',
  land: '#fffefa',
  sea: '#b5d6e8',
  lane: '#3f7fa6',
  graphite: '#33312e',
  faint: '#6b675f',
  highlighter: '#ffe873',
  neighbour: '#fff6c4',
} as const;

export const HANDWRITING = 'Caveat, cursive';

/** The side of a hatching's tile, in pixels. */
export const HATCH_TILE = 12;

export interface Pencil {
  /** No two that look different have the same. */
  readonly name: string;
  readonly colour: string;
  readonly hatch: string;
  readonly width: number;
  /** In a game with teams, the colour of its side, which washes and outlines the side's land. */
  readonly family?: string;
}

/**
 * Each pencil has a hatching of its own (an SVG path), so that colour is never the only sign. The colours are dark
 * enough to read on paper, and as far apart as that allows for all three kinds of colour blindness.
 */
export const PENCILS = [
  { name: 'red', colour: '#b9222b', hatch: 'M-3 3L3-3M0 12L12 0M9 15L15 9', width: 1.7 },
  { name: 'blue', colour: '#00489e', hatch: 'M3 3h.01M9 9h.01', width: 3.6 },
  { name: 'green', colour: '#0d8250', hatch: 'M-1 3H13M-1 9H13', width: 1.2 },
  { name: 'orange', colour: '#b95500', hatch: 'M-1-1L13 13M-1 13L13-1', width: 1.2 },
  { name: 'purple', colour: '#4c0d68', hatch: 'M3-1V13M9-1V13', width: 1.1 },
  { name: 'pink', colour: '#cb1a86', hatch: 'M3 6a3 3 0 1 0 6 0a3 3 0 1 0-6 0', width: 1.4 },
  { name: 'brown', colour: '#401e08', hatch: 'M-3 6L0 3L6 9L12 3L15 6', width: 1.3 },
  { name: 'black', colour: '#111f25', hatch: 'M6 3.5V8.5M3.5 6H8.5', width: 1.3 },
] as const satisfies readonly Pencil[];

/** Hatching stays light enough to write over. */
export const HATCH_OPACITY = 0.42;
/** What is left of a pencil where it was rubbed at: enough to tell whose it was, too little to be counted. */
export const FADED_OPACITY = 0.5;

/** The tint under a hatching. Team-mates share a stronger one, so that their countries read as one land. */
export function washOf({ colour, family }: Pencil): { colour: string; opacity: number } {
  return family ? { colour: family, opacity: 0.19 } : { colour, opacity: 0.07 };
}
