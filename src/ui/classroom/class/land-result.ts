import { accept, refuse } from '../../../base/outcome';
import { compareResults, namesOf, pairingAt, withResult, type TableResult } from '../../../classroom/class';
import { battlesView } from '../../../host/battles/view';
import { changeClass, type ClassProblem } from '../../../storage/class';
import { replayResult, resultOf, type GameResult } from '../../../storage/result';
import { keptLesson } from '../lesson/lessons';
import { sideNames } from './Sides';

export interface Landing {
  readonly code:
    ReturnType<typeof compareResults> | ClassProblem | 'no-class' | 'no-round' | 'no-table' | 'false';
  /** Who sits at the table, and what it held before. */
  readonly seated?: { readonly names: readonly string[]; readonly held: TableResult | null };
  /** The game came with moves, but this device does not have the lesson that they were played in. */
  readonly isUnchecked?: boolean;
}

const NO_SUMS = [0, 0] as const;

export function tableResultOf({ tag, winner, seats }: GameResult, hasReplay = false): TableResult {
  const sums = seats.some((seat) => seat.sums) && { sums: seats.map((seat) => seat.sums ?? NO_SUMS) };
  return {
    winner,
    game: { id: tag.game, standing: seats.map(({ standing }) => standing), hasReplay, ...sums },
  };
}

/** Enters a result at the table that it names. One that differs from the table's goes in only if `mayReplace`. */
export async function landResult(result: GameResult, mayReplace = false): Promise<Landing> {
  const { tag, log } = result;
  const lesson = log && (await keptLesson(tag.lesson));
  const match = lesson && (await replayResult(result, lesson));
  if (lesson && !match) return { code: 'false' };
  if (tag.group === null) return { code: 'no-class' };
  const handed = match ? tableResultOf(resultOf(battlesView(match), tag), true) : tableResultOf(result);
  let landing!: Landing;
  const changed = await changeClass<'no-round' | 'no-table'>(
    tag.group,
    (group) => {
      const pairing = pairingAt(group, tag);
      if (!pairing) return refuse(group.rounds[tag.round - 1] ? 'no-table' : 'no-round');
      const found = compareResults(pairing.result, handed);
      const code = found === 'differs' && mayReplace ? 'new' : found;
      const seated = { names: sideNames(pairing, namesOf(group)), held: pairing.result };
      landing = { code, seated, isUnchecked: log !== null && !lesson };
      return accept(code === 'already' || code === 'differs' ? group : withResult(group, tag, handed));
    },
    lesson ? result : undefined,
  );
  return changed.ok ? landing : { code: changed.code };
}
