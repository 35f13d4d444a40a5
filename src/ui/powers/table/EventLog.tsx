import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Table } from '../../../game/match/table';
import type { PowersEvent } from '../../../game/powers/state';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { inPencil, pencilOf } from '../../shell/players';
import { lineOf } from './story';

/** The most lines that are written beside the table. */
const PAGE = 30;

interface LinesProps {
  table: Table;
  events: readonly PowersEvent[];
  news: readonly PowersEvent[];
}

/** The latest first. */
function Lines({ table, events, news }: LinesProps): ReactNode {
  return (
    <ol className="pw-lines" reversed>
      {events.toReversed().map((event, age) => (
        <li
          key={events.length - age}
          className={event.type === 'turn' ? 'hand' : news.includes(event) ? 'new' : undefined}
          style={'seat' in event ? inPencil(pencilOf(table, event.seat)) : undefined}
        >
          {lineOf(table, event)}
        </li>
      ))}
    </ol>
  );
}

/** What has happened, with `news`, the part that the player to move has missed, picked out. */
export function EventLog({ table, events, news }: LinesProps): ReactNode {
  const { t } = useTranslation('powers');
  const [isOpen, setOpen] = useState(false);
  return (
    <section className={events.length > 0 ? 'pw-log' : 'pw-log empty'} aria-label={t('story.title')}>
      <Button disabled={events.length === 0} onClick={() => setOpen(true)}>
        {t('story.title')}
      </Button>
      <Lines table={table} events={events.slice(-PAGE)} news={news} />
      {isOpen && (
        <Dialog title={t('story.title')} onClose={() => setOpen(false)}>
          <Lines table={table} events={events} news={news} />
        </Dialog>
      )}
    </section>
  );
}
