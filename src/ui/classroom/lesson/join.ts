import type { LessonTag } from '../../../game/battles/lesson';
import type { BattlesSetup, BattlesState } from '../../../game/battles/state';
import { stateOf } from '../../../game/match/match';
import { BATTLES } from '../../../host/battles/definition';
import { newId } from '../../../storage/shelf';
import { go } from '../../shell/route';
import { beginGame, openSession } from '../../shell/session';

export type LessonPlace = Omit<LessonTag, 'game'>;

/** Opens a table's game. Scanning the code again returns to a game that is under way, so it is no way to start afresh. */
export async function joinTable(setup: BattlesSetup, place: LessonPlace, title: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const id = [place.lesson, place.group, place.round, place.table, attempt].join('-');
    const found = await openSession(BATTLES, id);
    if (found.ok) {
      if (!BATTLES.isOver(stateOf(found.value.getState().match) as BattlesState)) return go(BATTLES.kind, id);
    } else if (!('document' in found))
      return void beginGame(BATTLES, { ...setup, lesson: { ...place, game: newId() } }, { id, title });
  }
}
