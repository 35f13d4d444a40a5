import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sidesOf } from '../../../game/match/table';
import type { Connection } from '../../../host/connection';
import type { RoomSnapshot } from '../../../host/room/protocol';
import { parseSave } from '../../../storage/save';
import { adoptGame } from '../../shell/arrivals';
import type { GameModule } from '../../shell/game';
import { listed } from '../../shell/i18n';
import { sideName } from '../../shell/players';
import { noteOnTicket, ticketFor } from '../../shell/tickets';
import type { OpenRoom } from './use-room';

/** Puts a finished game on this device's shelf, and gives its id there. */
async function shelve(
  { request }: OpenRoom,
  { definition }: GameModule,
  rematch: number,
): Promise<string | null> {
  const answer = await request('save', { rematch });
  const saved = 'save' in answer ? parseSave(definition, answer.save) : null;
  return saved?.ok ? adoptGame(definition, saved.value, { isQuiet: true }) : null;
}

/**
 * Keeps the room's card on the shelf up to date, and shelves each of its games that ends, also while this device was
 * away. Gives the id of the present game, once that is over and shelved.
 */
export function useShelving(
  open: OpenRoom,
  game: GameModule,
  room: RoomSnapshot,
  connection: Connection,
  isOnline: boolean,
): string | undefined {
  const { t } = useTranslation('rooms');
  const { code } = open.client;
  const { rematches, over, table, moment } = room;
  const players = listed(sidesOf(table.seats).map((_, side) => sideName(table, side)));
  const isOwnTurn = room.actors.some((seat) => room.seats.includes(seat));
  const standing = game.faceOf(connection.snapshot().view, table).progress;
  const progress = isOwnTurn ? `${t('tab.own')} · ${standing}` : standing;
  useEffect(() => {
    const { shelved = rematches } = ticketFor(code);
    noteOnTicket(code, { shelved, face: { game: room.game, players, progress, isOver: over } });
  }, [code, room.game, players, progress, over, rematches]);

  const [shelved, setShelved] = useState<{ moment: number; id: string }>();
  useEffect(() => {
    if (!isOnline) return;
    let isWanted = true;
    void (async () => {
      const last = over ? rematches : rematches - 1;
      for (
        let rematch = Math.min(ticketFor(code).shelved ?? rematches, rematches);
        rematch <= last && isWanted;
        rematch++
      ) {
        const id = await shelve(open, game, rematch);
        if (!id) return;
        noteOnTicket(code, { shelved: rematch + 1 });
        if (rematch === rematches) setShelved({ moment, id });
      }
    })();
    return () => void (isWanted = false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `moment` matters only once the game is over
  }, [open, game, code, rematches, over, isOnline]);
  return over && shelved?.moment === moment ? shelved.id : undefined;
}
