import { below, shuffled } from '../../../base/random';
import { tableOf, type Level, type Seat } from '../../../game/match/table';
import { NEWEST_EDITION } from '../../../game/powers/editions';
import type { Difficulty } from '../../../game/powers/nations';
import { DEFAULT_RULES, type PowersRules, type PowersSetup } from '../../../game/powers/state';
import { freshSeed } from '../../shell/seed';

export interface Ruler extends Seat {
  readonly nation: string;
}

/** A game as it is being agreed. */
export interface Plan {
  readonly rulers: readonly Ruler[];
  readonly difficulty: Difficulty;
  /** A seat, or null to draw lots. */
  readonly first: number | null;
  readonly rules: PowersRules;
}

/** Two of the base nations, by lot. */
export function duel(computer?: Level): Plan {
  const [mine, theirs] = shuffled(Math.random, NEWEST_EDITION.packs.base);
  const rulers = [
    { name: '', pencil: 0, side: 0, nation: mine!.id },
    { name: '', pencil: 1, side: 1, nation: theirs!.id, ...(computer && { computer }) },
  ];
  return { rulers, difficulty: 1, first: 0, rules: DEFAULT_RULES };
}

/** One that nobody has, from the first player's pack if possible. */
export function freeNation(rulers: readonly Ruler[]): string {
  const { packs, nations } = NEWEST_EDITION;
  const pack = Object.values(packs).find((members) => members.some(({ id }) => id === rulers[0]!.nation))!;
  return [...pack, ...nations.values()].find(({ id }) => rulers.every(({ nation }) => nation !== id))!.id;
}

/** Taking somebody's nation gives them yours, so no two are ever alike. */
export function withNation(rulers: readonly Ruler[], taker: Ruler, nation: string): Ruler[] {
  return rulers.map((ruler) => {
    if (ruler === taker) return { ...ruler, nation };
    return ruler.nation === nation ? { ...ruler, nation: taker.nation } : ruler;
  });
}

export function planOf({
  table,
  nations,
  difficulty,
  rules,
}: Pick<PowersSetup, 'table' | 'nations' | 'difficulty' | 'rules'>): Plan {
  const rulers = table.seats.map((seat, at) => ({ ...seat, nation: nations[at]! }));
  return { rulers, difficulty, first: 0, rules };
}

export function setupOf({ rulers, difficulty, first, rules }: Plan): PowersSetup {
  const seats = rulers.map(({ name, pencil, computer }, side) => ({
    name,
    pencil,
    side,
    ...(computer && { computer }),
  }));
  return {
    edition: NEWEST_EDITION.number,
    table: { ...tableOf(seats, 'off'), firstSide: first ?? below(Math.random, seats.length) },
    nations: rulers.map(({ nation }) => nation),
    difficulty,
    rules,
    seed: freshSeed(),
    points: seats.map(() => 0),
  };
}
