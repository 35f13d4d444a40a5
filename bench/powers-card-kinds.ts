/** Which three kinds of goal each card asks for. The numbers are found in powers-card-numbers.ts. */
import { pick, type Random } from '../src/base/random';
import { GOAL_KINDS, type GoalKind, type Nation } from '../src/game/powers/nations';

export type Kinds = readonly GoalKind[];

export const CARDS_A_LEVEL = 4;
/** A defence won is left out, since it waits on another's choice. */
const KINDS = GOAL_KINDS.filter((kind) => kind !== 'defences');
const WON_BY_ATTACK: Kinds = ['conquests', 'regions', 'income'];
/** One heap of units meets all three, whatever their numbers. */
const WON_BY_UNITS: Kinds = ['units', 'attack', 'fortress'];
const TRIPLES: Kinds[] = KINDS.flatMap((a, i) =>
  KINDS.slice(i + 1).flatMap((b, j) => KINDS.slice(i + j + 2).map((c) => [a, b, c])),
).filter((kinds) => shared(kinds, WON_BY_ATTACK) <= 1 && shared(kinds, WON_BY_UNITS) < 3);

function shared(some: Kinds, others: Kinds): number {
  // More income takes another region, so the two are one goal to the player.
  const errand = (kind: GoalKind): GoalKind => (kind === 'income' ? 'regions' : kind);
  return some.filter((kind) => others.map(errand).includes(errand(kind))).length;
}

export const needsAttack = (kinds: Kinds): boolean => shared(kinds, WON_BY_ATTACK) > 0;

/** The kind that is on most of a nation's cards. */
export function emblemOf({ goals }: Nation): GoalKind {
  const count = (kind: GoalKind): number => goals.flat(2).filter((goal) => goal.kind === kind).length;
  return KINDS.toSorted((a, b) => count(b) - count(a))[0]!;
}

/** All that may join a level's other cards, with the emblem first. */
export function kindsBeside(levels: readonly Kinds[][], level: number, emblem: GoalKind): Kinds[] {
  const beside = levels[level]!;
  const lacksEmblem = beside.filter((kinds) => !kinds.includes(emblem)).length;
  return TRIPLES.filter(
    (kinds) =>
      (kinds.includes(emblem) || lacksEmblem === 0) &&
      // Keeping a region is so much harder than taking one that it cannot be made easy.
      (level > 0 || kinds.every((kind) => kind === emblem || (kind !== 'regions' && kind !== 'income'))) &&
      beside.every((other) => shared(kinds, other) <= 1) &&
      levels.flat().every((other) => shared(kinds, other) < 3),
  ).map((kinds) => kinds.toSorted((a, b) => Number(b === emblem) - Number(a === emblem)));
}

/** `attacks` is, for each level, how many of its cards need an attack. */
export function drawKinds(random: Random, emblem: GoalKind, attacks: readonly number[]): Kinds[][] {
  const wanted = WON_BY_ATTACK.includes(emblem) ? attacks.map(() => CARDS_A_LEVEL - 1) : attacks;
  const levels: Kinds[][] = attacks.map(() => []);
  levels.forEach((cards, level) => {
    while (cards.length < CARDS_A_LEVEL) {
      const options = kindsBeside(levels, level, emblem).filter(
        (kinds) => needsAttack(kinds) === cards.length < wanted[level]!,
      );
      // A dead end begins the level again.
      if (options.length === 0) cards.length = 0;
      else cards.push(pick(random, options));
    }
  });
  return levels;
}
