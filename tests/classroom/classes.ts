import { pick, seededRandom, type Random } from '../../src/base/random';
import { newClass, type SchoolClass } from '../../src/classroom/class';
import { drawRound } from '../../src/classroom/rounds';
import { scoresOf } from '../../src/classroom/standings';

export const classOf = (size: number) =>
  newClass(
    '4b',
    Array.from({ length: size }, (_, at) => `Pupil ${at + 1}`),
  );

/** The class after more rounds with random results, or after as many as could be drawn. */
export function playedOut(group: SchoolClass, rounds: number, random: Random): SchoolClass {
  for (let round = 0; round < rounds; round++) {
    const drawn = drawRound(group, random);
    if (!drawn.ok) break;
    const tables = drawn.value.rounds
      .at(-1)!
      .map(({ sides }) => ({ sides, result: { winner: pick(random, [0, 1, null] as const), game: null } }));
    group = { ...drawn.value, rounds: [...group.rounds, tables] };
  }
  return group;
}

export const played = (group: SchoolClass, rounds: number, seed = 1) =>
  playedOut(group, rounds, seededRandom(seed));

/** How fairly a class of pupils who play alone was drawn. */
export function faultsOf(group: SchoolClass) {
  const colours = group.pupils.map(() => '');
  const guestTurns = group.pupils.map(() => 0);
  const gaps: number[] = [];
  let isGuestOutOfTurn = false;
  group.rounds.forEach((round, index) => {
    const scores = scoresOf({ ...group, rounds: group.rounds.slice(0, index) });
    for (const { sides } of round) {
      gaps.push(Math.abs(scores[sides[0][0]!]!.points - scores[sides[1][0]!]!.points));
      sides.forEach((side, seat) => side.forEach((pupil) => (colours[pupil] += 'RB'[seat]!)));
      for (const guest of sides.flatMap((side) => side.slice(1)))
        if (guestTurns[guest]!++ > Math.min(...guestTurns.filter((_, other) => other !== guest)))
          isGuestOutOfTurn = true;
    }
  });
  const changes = colours.flatMap((each) => [...each.slice(1)].map((colour, at) => colour !== each[at]));
  return {
    rounds: group.rounds.length,
    isGuestOutOfTurn,
    hasThreeRunning: colours.some((each) => /RRR|BBB/.test(each)),
    alternation: changes.filter(Boolean).length / changes.length,
    gap: gaps.reduce((a, b) => a + b, 0) / gaps.length,
  };
}
