import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Desk } from '../../../../classroom/live/desk';
import type { LiveTable } from '../../../../classroom/live/orders';
import type { Place } from '../../../../classroom/live/places';
import { Alert } from '../../../kit/Alert';
import { Button } from '../../../kit/Button';
import { PENCILS } from '../../../kit/pencils';
import { Swatch } from '../../../kit/Swatch';
import { problemText } from '../words';

interface Props {
  desk: Desk;
  tables: readonly LiveTable[];
  onSeated?(): void;
}

/** The table, and then whose tablet this is. Names are never asked for. */
export function TableChoice({ desk, tables, onSeated }: Props): ReactNode {
  const { t } = useTranslation(['live', 'lesson']);
  const [number, setNumber] = useState<number | null>(null);
  const [tried, setTried] = useState<{ seats: Place['seats']; refusal: string | null } | null>(null);
  const table = tables.find((each) => each.table === number);
  if (!table)
    return (
      <>
        <h2>{t('choice.which')}</h2>
        <div className="live-choice">
          {tables.map(({ table }) => (
            <Button
              key={table}
              look="outline"
              aria-label={t('lesson:join.table', { table })}
              onClick={() => setNumber(table)}
            >
              {table}
            </Button>
          ))}
        </div>
      </>
    );
  const sit = async (seats: Place['seats'], mayTake = false): Promise<void> => {
    setTried({ seats, refusal: null });
    const refusal = await desk.sit(table, seats, mayTake);
    setTried({ seats, refusal });
    if (!refusal) onSeated?.();
  };
  const goBack = (): void => (setNumber(null), setTried(null));
  const only = (seat: 0 | 1): ReactNode => (
    <Button look="outline" style={{ color: PENCILS[seat].colour }} onClick={() => sit([seat])}>
      <Swatch pencil={PENCILS[seat]} />
      {t(seat === 0 ? 'choice.red' : 'choice.blue')}
    </Button>
  );
  if (tried?.refusal === 'seat-taken') {
    // The tablet that has this colour is most likely the opponent's.
    const colour = tried.seats.length === 1 && (tried.seats[0] === 0 ? 'red' : 'blue');
    return (
      <div className="stack live-who">
        <p role="alert">{t(colour ? `choice.has.${colour}` : 'choice.taken', { table: number })}</p>
        {colour && only(colour === 'red' ? 1 : 0)}
        <Button look={colour ? 'outline' : 'solid'} onClick={goBack}>
          {t('choice.other')}
        </Button>
        <Button look="outline" onClick={() => sit(tried.seats, true)}>
          {t(colour ? `choice.am.${colour}` : 'choice.take', { table: number })}
        </Button>
      </div>
    );
  }
  return (
    <fieldset className="stack live-who" disabled={tried?.refusal === null}>
      <h2>{t('choice.who', { table: number })}</h2>
      <Button look="solid" onClick={() => sit([0, 1])}>
        {t('choice.both')}
      </Button>
      {only(0)}
      {only(1)}
      {tried?.refusal && <Alert>{problemText(tried.refusal)}</Alert>}
      <Button onClick={goBack}>{t('choice.other')}</Button>
    </fieldset>
  );
}
