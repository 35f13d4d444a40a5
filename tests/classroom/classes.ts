import { accepted } from '../../src/base/outcome';
import { pick, seededRandom } from '../../src/base/random';
import { newClass, type SchoolClass } from '../../src/classroom/class';
import { drawRound } from '../../src/classroom/rounds';

export const classOf = (size: number) =>
  newClass(
    '4b',
    Array.from({ length: size }, (_, at) => `Pupil ${at + 1}`),
  );

/** The class after more rounds with random results. */
export function played(group: SchoolClass, rounds: number, seed = 1): SchoolClass {
  const random = seededRandom(seed);
  for (let round = 0; round < rounds; round++) {
    const drawn = accepted(drawRound(group, random));
    const tables = drawn.rounds
      .at(-1)!
      .map(({ sides }) => ({ sides, result: { winner: pick(random, [0, 1, null] as const), game: null } }));
    group = { ...drawn, rounds: [...group.rounds, tables] };
  }
  return group;
}
