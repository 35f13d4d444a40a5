import { accept, type Outcome } from '../../../base/outcome';
import { parseClass, readReplays, type ClassProblem } from '../../../storage/class';
import { makeClassFile } from '../../../storage/class-file';
import { readRecord } from '../../../storage/shelf';
import { downloadJson } from '../../shell/download';
import { keptLesson } from '../lesson/lessons';

/** Hands the teacher a file with the class, its replays, and every lesson that they name. */
export async function saveClass(id: string): Promise<Outcome<void, ClassProblem>> {
  const [record, replays] = await Promise.all([readRecord(id), readReplays(id)]);
  if (!record.ok) return record;
  if (!replays.ok) return replays;
  const read = parseClass(record.value.document);
  if (!read.ok) return read;
  const group = read.value;
  const named = new Set([
    group.lesson,
    ...(group.lessons ?? []),
    ...replays.value.map(({ tag }) => tag.lesson),
  ]);
  const kept = await Promise.all([...named].flatMap((lesson) => (lesson ? [keptLesson(lesson)] : [])));
  const lessons = kept.filter((lesson) => lesson !== null);
  downloadJson(
    group.title,
    makeClassFile({ id, updated: record.value.updated, group, lessons, replays: replays.value }),
  );
  return accept(undefined);
}
