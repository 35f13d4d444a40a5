import type { LessonTag } from '../../../game/battles/lesson';
import { battles } from '../../../game/battles/rules';
import type { BattlesSetup } from '../../../game/battles/state';
import { startMatch, stateOf } from '../../../game/match/match';
import { BATTLES_FORMAT } from '../../../storage/save';
import { newId } from '../../../storage/shelf';
import { go } from '../../shell/route';
import { openSession, sessionOf } from '../../shell/session';

export type LessonPlace = Omit<LessonTag, 'game'>;

/** Opens a table's game. Scanning the code again returns to a game that is under way, so it is no way to start afresh. */
export async function joinTable(setup: BattlesSetup, place: LessonPlace, title: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const id = [place.lesson, place.group, place.round, place.table, attempt].join('-');
    const found = await openSession(BATTLES_FORMAT, id);
    if (found.ok ? stateOf(found.value.getState().match).phase === 'count' : 'document' in found) continue;
    if (!found.ok) {
      const match = startMatch(battles, { ...setup, lesson: { ...place, game: newId() } });
      sessionOf(BATTLES_FORMAT, id, 0, { title, match });
    }
    return go(BATTLES_FORMAT.kind, id);
  }
}
