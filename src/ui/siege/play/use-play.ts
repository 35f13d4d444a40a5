import { useMemo } from 'react';
import type { Table } from '../../../game/match/table';
import { actingSide, moverOf, type Card, type SiegeIntent } from '../../../game/siege/state';
import { actingSeat, type Connection } from '../../../host/connection';
import type { Request } from '../../../host/requests';
import type { Siege, SiegeScreenView } from '../../../host/siege/definition';
import { spokesSeat, useSnapshot } from '../../shell/game';
import { useDraft } from '../../shell/use-draft';
import { useShowing, type Showing } from './use-showing';

export interface Play {
  readonly table: Table;
  /** The seats that this device plays. */
  readonly seats: readonly number[];
  /** Changes when the players have seen another action. */
  readonly seen: number;
  /** The game as far as they have seen it, from the side that must then act, with its hand if it is played here. */
  readonly view: SiegeScreenView;
  readonly mover: number;
  /** The side and hand of this device's first seat, whoever is to act. An onlooker's side is -1. */
  readonly own: Pick<SiegeScreenView, 'side' | 'hand'>;
  readonly showing: Showing | null;
  /** The card that a thief takes in what is being shown, if this device may know it. */
  readonly stolen: Card | null;
  readonly isOver: boolean;
  /** Whether a person at this device may act now. */
  readonly isOpen: boolean;
  readonly hasFailed: boolean;
  act(intent: SiegeIntent | Request, seat?: number): void;
  endShowing(): void;
}

export function usePlay(connection: Connection<Siege>): Play {
  const { seen, isBehind, showing, endShowing } = useShowing(connection);
  const mover = moverOf(seen);
  const snapshot = useSnapshot(connection, mover);
  const known = snapshot.view.moves === seen.moves ? snapshot.view : seen;
  const view = useMemo(() => ({ ...known, side: actingSide(known) }), [known]);
  const [sending, setSending] = useDraft<'busy' | 'failed' | null>(snapshot.moment, null);
  const { seats } = connection;
  const own = useSnapshot(connection, seats[0]).view;
  const { stolen } = own;
  return {
    ...{ seats, view, mover, own, showing, endShowing },
    table: snapshot.table,
    seen: seen.moves,
    stolen: stolen && stolen.moves === showing?.after.moves ? stolen.card : null,
    isOver: snapshot.over,
    isOpen:
      !isBehind &&
      snapshot.view.moves === seen.moves &&
      actingSeat(seats, snapshot) === mover &&
      sending !== 'busy',
    hasFailed: snapshot.hasFailed || sending === 'failed',
    async act(intent, seat = spokesSeat(connection, snapshot)) {
      if (intent.type === 'shoot') setSending('busy');
      const ruling = await connection.send(seat, intent, snapshot.revision);
      setSending(ruling.ok || ruling.code === 'stale' ? null : 'failed');
    },
  };
}
