import {
  makeWorksheet,
  type Ground,
  type Worksheet,
  type WorksheetOrder,
} from '../../../classroom/worksheet';
import { loadPrintedWords } from '../../../locales/printed';
import { lessonMap, type Lesson } from '../../../storage/lesson';

/** The worksheet for a lesson's map, house rules and wording. */
export async function lessonWorksheet(
  { map, rules, gentle }: Lesson,
  wishes: Pick<WorksheetOrder, 'paper' | 'language' | 'puzzles'>,
): Promise<Worksheet> {
  const ground: Ground = map.type === 'drawn' ? map : { ...map, map: await lessonMap(map) };
  return makeWorksheet({ ...wishes, ground, rules, gentle }, loadPrintedWords);
}
