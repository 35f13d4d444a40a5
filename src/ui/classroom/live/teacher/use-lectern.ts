import { useEffect, useState } from 'react';
import { Lectern } from '../../../../classroom/live/lectern';
import type { Plan, PlannedTable } from '../../../../classroom/live/plan';
import type { LessonTag } from '../../../../game/battles/lesson';
import type { BattlesView } from '../../../../host/battles/view';
import { tagOf, lessonSetup, type Lesson } from '../../../../storage/lesson';
import { newId } from '../../../../storage/shelf';
import { CLOCK } from '../../../shell/game';
import { stayInTouch } from '../stay-in-touch';
import { useLiveTickets } from '../tickets';

/** Keeps a class live for as long as the caller is shown and `id` is not null. `land` must stay the same. */
export function useLectern(id: string | null, land: (view: BattlesView) => Promise<void>): Lectern | null {
  const [lectern, setLectern] = useState<Lectern | null>(null);
  useEffect(() => {
    if (id === null) return;
    const [made, leave] = stayInTouch(
      (request) =>
        new Lectern({
          ...{ clock: CLOCK, request, newId, land },
          ticket: () => useLiveTickets.getState().taught[id] ?? null,
          keep: (ticket) =>
            useLiveTickets.setState(({ taught }) => ({ taught: { ...taught, [id]: ticket } })),
        }),
    );
    setLectern(made);
    return () => (leave(), setLectern(null));
  }, [id, land]);
  return lectern;
}

export function planOf(
  lesson: Lesson,
  place: Pick<LessonTag, 'group' | 'round' | 'redraws'>,
  tables: readonly PlannedTable[],
): Plan {
  const tag = { ...tagOf(lesson), ...place, table: 1, game: 'any' };
  return {
    round: place.round,
    lesson: tag.lesson,
    tables,
    setup: async () => ({ ...(await lessonSetup(lesson)), lesson: tag }),
  };
}
