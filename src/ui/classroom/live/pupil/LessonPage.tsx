import { useLayoutEffect, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parseCode } from '../../../../host/room/code';
import { Button } from '../../../kit/Button';
import { Page } from '../../../shell/Page';
import { useIsStatic } from '../../../shell/rooms';
import type { ScreenProps } from '../../../shell/route';
import { problemText } from '../words';
import { AtTable } from './AtTable';
import { TableChoice } from './TableChoice';
import { claimLesson, useDesk, useHasLesson, type OpenDesk } from './use-desk';
import './pupil.css';

function Outside({ problem, children }: { problem?: string | null; children?: ReactNode }): ReactNode {
  const { t } = useTranslation('live');
  return <Page title={t('title')}>{problem ? <p role="alert">{problemText(problem)}</p> : children}</Page>;
}

/** Tells one connection from the next, since a screen is made for one. */
const numbers = new WeakMap<object, number>();
let connections = 0;

function Seated(open: OpenDesk): ReactNode {
  const { t } = useTranslation(['live', 'class']);
  const { desk } = open;
  const state = useSyncExternalStore(desk.subscribe, () => desk.state);
  const { orders, place, connection, problem, unseated } = state;
  if (connection) {
    if (!numbers.has(connection)) numbers.set(connection, connections++);
    return <AtTable key={numbers.get(connection)} {...open} state={state} connection={connection} />;
  }
  if (problem || place || !orders?.tables.length)
    return (
      <Outside problem={problem}>
        <p role="status">{t(orders && !place ? 'waiting' : 'joining')}</p>
      </Outside>
    );
  return (
    <Page title={t('class:round.title', { round: orders.round })}>
      {unseated && <p role="alert">{t(unseated === 'taken' ? 'unseated' : 'moved')}</p>}
      <TableChoice key={orders.round} desk={desk} tables={orders.tables} />
    </Page>
  );
}

function Attending({ code }: { code: string }): ReactNode {
  const open = useDesk(code);
  return open && <Seated {...open} />;
}

/** Two tabs would each host the table's game, so only the last to be opened has it. */
function InOneTab({ code }: { code: string }): ReactNode {
  const { t } = useTranslation('live');
  useLayoutEffect(() => claimLesson(code), [code]);
  return useHasLesson(code) ? (
    <Attending code={code} />
  ) : (
    <Outside>
      <p role="status">{t('otherTab')}</p>
      <div className="row">
        <Button look="solid" onClick={() => claimLesson(code)}>
          {t('thisTab')}
        </Button>
      </div>
    </Outside>
  );
}

/** `#/lesson/CODE`: a pupil's device, for the whole of a live lesson. */
export default function LessonPage({ path: [typed = ''] }: ScreenProps): ReactNode {
  const code = parseCode(typed);
  if (useIsStatic()) return <Outside problem="static" />;
  return code ? <InOneTab code={code} /> : <Outside problem="no-such-room" />;
}
