import i18next from 'i18next';
import { useEffect, useState } from 'react';
import { Desk } from '../../../../classroom/live/desk';
import type { BattlesMatch } from '../../../../game/battles/state';
import { BATTLES, type Battles } from '../../../../host/battles/definition';
import { newId } from '../../../../storage/shelf';
import { HOSTING } from '../../../battles/computer/hosting';
import { CLOCK, hostHere } from '../../../shell/game';
import { openSession, sessionOf, storeIn, type Session } from '../../../shell/session';
import { newKey } from '../../../shell/tickets';
import { stayInTouch } from '../stay-in-touch';
import { shelfId, useLiveTickets } from '../tickets';

const THIS_TAB = newId();

/** Makes this the lesson that the device is in, and this the tab that plays it. */
export function claimLesson(code: string): void {
  useLiveTickets.setState(({ attended }) => ({
    attended: {
      ...(attended?.code === code ? attended : { code, key: newKey(), place: null }),
      tab: THIS_TAB,
    },
  }));
}

export function useHasLesson(code: string): boolean {
  return useLiveTickets(({ attended }) => attended?.code === code && attended.tab === THIS_TAB);
}

export interface OpenDesk {
  readonly desk: Desk;
  /** Puts a game on the shelf as it is now. */
  shelve(match: BattlesMatch): Promise<Session>;
}

function shelfOf(code: string): OpenDesk['shelve'] {
  const sessions = new Map<string, Promise<Session>>();
  const open = async (id: string, match: BattlesMatch): Promise<Session> => {
    const found = await openSession(BATTLES, id);
    const title = i18next.t('lesson:place', { ...match.setup.lesson! });
    return found.ok ? found.value : sessionOf(BATTLES, id, 0, { title, match, uid: newId() });
  };
  return async (match) => {
    const id = shelfId(code, match.setup.lesson!.game);
    if (!sessions.has(id)) sessions.set(id, open(id, match));
    const session = await sessions.get(id)!;
    session.setState({ match });
    return session;
  };
}

/** Keeps this page at its table for as long as it is shown. */
export function useDesk(code: string): OpenDesk | null {
  const [open, setOpen] = useState<OpenDesk | null>(null);
  useEffect(() => {
    const shelve = shelfOf(code);
    const [desk, leave] = stayInTouch(
      (request) =>
        new Desk(code, {
          clock: CLOCK,
          request,
          ticket: () => useLiveTickets.getState().attended!,
          keep: (ticket) =>
            useLiveTickets.setState(({ attended }) => ({ attended: { ...attended!, ...ticket } })),
          async load(game) {
            const found = await openSession(BATTLES, shelfId(code, game));
            return found.ok ? (found.value.getState().match as BattlesMatch) : null;
          },
          host: async (match) => hostHere<Battles>(HOSTING, match, { store: storeIn(await shelve(match)) }),
        }),
    );
    void desk.start();
    setOpen({ desk, shelve });
    return leave;
  }, [code]);
  return open;
}
