import { practiceOf, type LessonTag } from '../../../game/battles/lesson';
import type { BattlesSetup } from '../../../game/battles/state';
import { BATTLES } from '../../../host/battles/definition';
import { bringBack, listBin } from '../../../storage/bin';
import { tagOf, lessonSetup, type Lesson } from '../../../storage/lesson';
import { isLockedSave } from '../../../storage/lock';
import { newId } from '../../../storage/shelf';
import { go } from '../../shell/route';
import { beginGame, documentOf, openSession } from '../../shell/session';

export type LessonPlace = Omit<LessonTag, 'game'>;

/**
 * Opens a table's game. Scanning the code again returns to it, also from the bin, so it is no way to start afresh.
 * A class has one game for each table and round; without a class, a finished game is followed by a new one.
 */
export async function joinTable(setup: BattlesSetup, place: LessonPlace, title: string): Promise<void> {
  const bin = await listBin();
  const isDue = (document: unknown): boolean => place.group !== null || isLockedSave(document);
  const round = place.redraws ? `${place.round}_${place.redraws}` : place.round;
  for (let attempt = 1; ; attempt++) {
    const id = [place.lesson, place.group, round, place.table, attempt].join('-');
    const found = await openSession(BATTLES, id);
    const binned = bin.ok && bin.value.find(({ document }) => document.id === id);
    if (found.ok) {
      if (isDue(documentOf(found.value))) return go(BATTLES.kind, id);
    } else if ('document' in found) continue;
    else if (!binned)
      return void beginGame(BATTLES, { ...setup, lesson: { ...place, game: newId() } }, { id, title });
    else if (isDue(binned.document.document)) {
      await bringBack(binned.id);
      return go(BATTLES.kind, id);
    }
  }
}

/** By a projector game's id, the address of the teacher's page that began it. */
const origins = new Map<string, string>();

export const originOf = ({ game }: LessonTag): string | undefined => origins.get(game);

/** Opens the lesson's game for the teacher to play in front of the class. */
export async function playOnProjector(lesson: Lesson, title: string): Promise<void> {
  const tag = { ...tagOf(lesson), group: null, round: 1, table: 1, game: newId() };
  origins.set(tag.game, location.hash);
  beginGame(BATTLES, practiceOf({ ...(await lessonSetup(lesson)), lesson: tag }), { title, isBlank: true });
}
