import { accept } from '../../../base/outcome';
import { pairingAt, type SchoolClass } from '../../../classroom/class';
import { withResult } from '../../../classroom/results';
import { sumsBySeat } from '../../../classroom/sums';
import { battlesView } from '../../../host/battles/view';
import { changeClass, readReplays } from '../../../storage/class';
import { replayResult, type GameResult } from '../../../storage/result';
import { keptLesson } from '../lesson/lessons';

async function enterSums(id: string, replay: GameResult): Promise<void> {
  const { tag } = replay;
  const lesson = await keptLesson(tag.lesson);
  const match = lesson && (await replayResult(replay, lesson));
  if (!match) return;
  const sums = sumsBySeat(battlesView(match));
  await changeClass(id, (now) => {
    const held = pairingAt(now, tag)?.result;
    return accept(
      held?.game?.id === tag.game ? withResult(now, tag, { ...held, game: { ...held.game, sums } }) : now,
    );
  });
}

/** In a class from the first release, only a round's replays know its lesson and its sums. This enters both, once. */
export async function catchUp(id: string, group: SchoolClass): Promise<void> {
  for (const index of group.rounds.keys()) {
    const read = group.lessons?.[index] ? null : await readReplays(id, index + 1);
    const replays = (read?.ok ? read.value : []).filter(
      ({ tag }) => pairingAt(group, tag)?.result?.game?.id === tag.game,
    );
    const lesson = replays[0]?.tag.lesson;
    if (!lesson) continue;
    for (const replay of replays.filter(({ tag }) => tag.sums)) await enterSums(id, replay);
    await changeClass(id, (now) => {
      const lessons = now.rounds.map((_, at) => now.lessons?.[at] ?? (at === index ? lesson : null));
      return accept({ ...now, lessons, lesson: group.lesson ?? lesson });
    });
  }
}
