import { accept, refuse } from '../../../base/outcome';
import { namesOf, pairingAt, type TableResult } from '../../../classroom/class';
import {
  countedTwice,
  isOfEarlierDraw,
  leftOut,
  withHandedIn,
  type Entry,
  type HandedIn,
} from '../../../classroom/results';
import { battlesView } from '../../../host/battles/view';
import { changeClass, type ClassProblem } from '../../../storage/class';
import { replayResult, resultOf, type GameResult } from '../../../storage/result';
import { keptLesson } from '../lesson/lessons';
import { namesAmong, sideNames } from './words';

export interface Landing {
  readonly code: Entry | ClassProblem | 'no-class' | 'no-round' | 'no-table' | 'false';
  /** Who sits at the table, and what it held before. */
  readonly seated?: { readonly names: readonly string[]; readonly held: TableResult | null };
  /** Why a game `differs` at a table that holds no result, and who would count twice. */
  readonly doubt?: { readonly code: NonNullable<HandedIn['doubt']>; readonly names: string };
  /** The table had been given up, and now counts for those who sat there. */
  readonly isBack?: boolean;
  /** Who left the table before its result came, and so does not share it. */
  readonly leftOut?: string;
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

/**
 * Enters a result at the table that it names. One that differs from the table's goes in only if `mayReplace`, and so
 * does one of a round that was taken back.
 */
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
      const {
        group: after,
        entry,
        doubt,
      }: HandedIn = !mayReplace && isOfEarlierDraw(group, tag)
        ? { group, entry: 'differs', doubt: 'taken-back' }
        : withHandedIn(group, tag, handed, mayReplace);
      const names = namesOf(group);
      const now = pairingAt(after, tag)!;
      landing = {
        code: entry,
        seated: { names: sideNames(now, names), held: pairing.result },
        doubt: doubt && { code: doubt, names: namesAmong(countedTwice(group, tag), names) },
        isBack: Boolean(pairing.givenUp && now.result),
        leftOut: namesAmong(leftOut(after, tag), names),
        isUnchecked: log !== null && !lesson,
      };
      return accept(after);
    },
    lesson ? result : undefined,
  );
  return changed.ok ? landing : { code: changed.code };
}
