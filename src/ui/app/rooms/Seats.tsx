import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH, peopleAt } from '../../../game/match/table';
import type { Ruling } from '../../../host/definition';
import type { RoomSnapshot } from '../../../host/room/protocol';
import { Alert } from '../../kit/Alert';
import { Button } from '../../kit/Button';
import { Question } from '../../kit/Dialog';
import { Tick } from '../../kit/fields';
import { isTeam, playerName, sideName } from '../../shell/players';
import { PlayerTag } from '../../shell/PlayerTag';
import { prefer, usePreferences } from '../../shell/preferences';
import type { OpenRoom } from './use-room';
import { problemText } from './words';

/** Milliseconds after the last letter at which a name is sent. */
const TYPING_PAUSE = 500;

interface Props {
  open: OpenRoom;
  room: RoomSnapshot;
  isCreator: boolean;
}

/** Names the first seat of this device, or the one that it is about to take. */
function NameField({ open, room: { table, seats } }: Omit<Props, 'isCreator'>): ReactNode {
  const { t } = useTranslation('rooms');
  const [seat] = seats;
  const preferred = usePreferences(({ name }) => name);
  const [typed, setTyped] = useState<string | null>(null);
  const send = useEffectEvent((name: string) => {
    if (seat !== undefined && name.trim() !== table.seats[seat]!.name)
      void open.manage({ type: 'name', seat, name });
  });
  useEffect(() => {
    const timer = typed === null ? undefined : setTimeout(() => send(typed), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <label className="field">
      {t('name')}
      <input
        value={typed ?? (seat === undefined ? preferred : table.seats[seat]!.name)}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="off"
        onChange={({ target: { value } }) => (setTyped(value), prefer({ name: value }))}
      />
    </label>
  );
}

/** Who sits where, and what this device may do about it. */
export function Seats({ open, room, isCreator }: Props): ReactNode {
  const { t } = useTranslation(['rooms', 'common']);
  const { table, seats, free, connected, isClosed } = room;
  const [problem, setProblem] = useState<string | null>(null);
  const [doubt, setDoubt] = useState<{ seat: number; deed(): unknown } | null>(null);
  const attempt = async (ruling: Promise<Ruling<void>>): Promise<void> => {
    const done = await ruling;
    setProblem(done.ok ? null : done.code === 'lost' ? 'failed' : done.code);
  };

  const row = (seat: number): ReactNode => {
    const { computer, side } = table.seats[seat]!;
    const [isOwn, isFree] = [seats.includes(seat), free.includes(seat)];
    const state = isOwn
      ? 'own'
      : isFree
        ? 'free'
        : computer
          ? 'computer'
          : connected.includes(seat)
            ? 'here'
            : 'away';
    // Somebody else's seat is not taken from them by one stray tap.
    const carefully = (deed: () => unknown) => () =>
      state === 'here' || state === 'away' ? setDoubt({ seat, deed }) : deed();
    const sit = (): Promise<void> =>
      attempt(open.sit(seat, seats.length === 0 ? usePreferences.getState().name : undefined));
    return (
      <div key={seat} className="room-seat" role="group" aria-label={playerName(table, seat)}>
        <span className="hand">
          <PlayerTag table={table} seat={seat} />
        </span>
        <small>
          {isTeam(table, side) && `${sideName(table, side)}, `}
          {t(`seat.${state}`)}
        </small>
        <span className="room-deeds">
          {isFree && (
            <Button look={seats.length === 0 ? 'solid' : 'word'} onClick={sit}>
              {t(seats.length === 0 ? 'sit' : 'sitToo')}
            </Button>
          )}
          {!isFree && (isOwn || isCreator) && (
            <Button onClick={carefully(() => attempt(open.manage({ type: 'free', seat })))}>
              {t(isOwn ? 'leave' : 'free')}
            </Button>
          )}
          {isCreator && !isOwn && !computer && peopleAt(table).length > 1 && (
            <Button
              onClick={carefully(() => attempt(open.manage({ type: 'computer', seat, level: 'fair' })))}
            >
              {t('computer')}
            </Button>
          )}
        </span>
      </div>
    );
  };
  return (
    <section className="stack">
      {(seats.length > 0 || free.length > 0) && <NameField open={open} room={room} />}
      <div>{[...table.seats.keys()].map(row)}</div>
      {problem && <Alert>{problemText(problem)}</Alert>}
      {isCreator && (
        <Tick
          label={t('close')}
          checked={isClosed}
          onChange={(is) => attempt(open.manage({ type: 'close', isClosed: is }))}
        />
      )}
      {doubt && (
        <Question
          question={t('unseat', { name: playerName(table, doubt.seat) })}
          yes={t('unseatYes')}
          onYes={doubt.deed}
          onClose={() => setDoubt(null)}
        />
      )}
    </section>
  );
}
