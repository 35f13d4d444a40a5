import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Table } from '../../../game/match/table';
import type { Edition } from '../../../game/powers/editions';
import type { StoryEvent } from '../../../host/powers/story';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { inPencil, pencilOf } from '../../shell/players';
import { isDeed, linesOf } from './story';

/** The most lines that are written beside the table. */
const PAGE = 30;

interface Props {
  table: Table;
  edition: Edition;
  events: readonly StoryEvent[];
  news: readonly StoryEvent[];
}

/** The latest first. */
function Lines({ table, edition, events, news, most }: Props & { most?: number }): ReactNode {
  const hasDeeds = news.some(isDeed);
  return (
    <ol className="pw-lines" reversed>
      {linesOf(table, edition, events, most)
        .toReversed()
        .map(({ events: told, text }) => {
          const last = told.at(-1)!;
          const pencil =
            'seat' in last && told.length === 1 ? inPencil(pencilOf(table, last.seat)) : undefined;
          return (
            <li
              key={events.lastIndexOf(last)}
              className={last.type === 'turn' ? 'hand' : news.includes(last) ? 'new' : undefined}
              data-idle={hasDeeds && !isDeed(last)}
              style={pencil}
            >
              {text}
            </li>
          );
        })}
    </ol>
  );
}

/** What has happened, with `news`, the part that the player to move has missed, picked out. */
export function EventLog(props: Props): ReactNode {
  const { events } = props;
  const { t } = useTranslation('powers');
  const [isOpen, setOpen] = useState(false);
  return (
    <section className={events.length > 0 ? 'pw-log' : 'pw-log empty'} aria-label={t('story.title')}>
      <Button disabled={events.length === 0} onClick={() => setOpen(true)}>
        {t('story.title')}
      </Button>
      <Lines {...props} most={PAGE} />
      {isOpen && (
        <Dialog title={t('story.title')} onClose={() => setOpen(false)}>
          <Lines {...props} />
        </Dialog>
      )}
    </section>
  );
}
