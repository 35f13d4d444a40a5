import { namesOf, type SchoolClass } from './class';

/** Whole numbers, which a child of seven can add up. */
const POINTS = { won: 2, drawn: 1, lost: 0 };

export const SCORE_COLUMNS = ['played', 'won', 'drawn', 'lost', 'points', 'sumsRight', 'sumsAsked'] as const;
export type Score = Record<(typeof SCORE_COLUMNS)[number], number>;

export interface Standing extends Score {
  readonly pupil: number;
  readonly name: string;
  /** Equal points share a place. */
  readonly place: number;
}

/** Everybody on a side gets its result, and the sums that were done with its pencil. */
export function scoresOf({ pupils, rounds }: SchoolClass): Score[] {
  const scores = pupils.map(() => ({
    played: 0,
    won: 0,
    drawn: 0,
    lost: 0,
    points: 0,
    sumsRight: 0,
    sumsAsked: 0,
  }));
  for (const { sides, result } of rounds.flat()) {
    if (!result) continue;
    sides.forEach((side, seat) => {
      const outcome = result.winner === null ? 'drawn' : result.winner === seat ? 'won' : 'lost';
      const [asked, right] = result.game?.sums?.[seat] ?? [0, 0];
      for (const score of side.map((pupil) => scores[pupil]!)) {
        score.played++;
        score.sumsAsked += asked;
        score.sumsRight += right;
        score[outcome]++;
        score.points += POINTS[outcome];
      }
    });
  }
  return scores;
}

export function standingsOf(group: SchoolClass): Standing[] {
  const names = namesOf(group);
  const rows = scoresOf(group)
    .map((score, pupil) => ({ ...score, pupil, name: names[pupil]! }))
    .sort((a, b) => b.points - a.points || b.won - a.won);
  let place = 0;
  return rows.map((row, index) => {
    if (row.points !== rows[index - 1]?.points) place = index + 1;
    return { ...row, place };
  });
}

const PODIUM_PLACES = [1, 2, 3];

/** The steps that somebody has earned. All who tie stand on one, and the places that they use up stay empty. */
export function podiumOf(group: SchoolClass): Standing[][] {
  const rows = standingsOf(group).filter(({ points }) => points > 0);
  return PODIUM_PLACES.map((place) => rows.filter((row) => row.place === place)).filter(
    (step) => step.length > 0,
  );
}

/** A spreadsheet that expects another separator starts a cell in mid-name, so those places are guarded too. */
const FORMULA_START = /[,;\t\r\n](?=[\s"\p{C}]*[=+\-@＝＋－＠])/gu;

const guarded = (text: string): string => `,${text}`.replace(FORMULA_START, "$&'").slice(1);
const cell = (value: string | number): string =>
  typeof value === 'number' ? String(value) : `"${guarded(value).replaceAll('"', '""')}"`;

/** `headers` name the place, the pupil and the `SCORE_COLUMNS`. The byte-order mark tells Excel that it is UTF-8. */
export function standingsCsv(group: SchoolClass, headers: readonly string[], separator: ',' | ';'): string {
  const rows = standingsOf(group).map((row) => [
    row.place,
    row.name,
    ...SCORE_COLUMNS.map((key) => row[key]),
  ]);
  return `\uFEFF${[headers, ...rows].map((row) => `${row.map(cell).join(separator)}\r\n`).join('')}`;
}
