import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { editionOf } from '../../../game/powers/editions';
import type { PowersMatch } from '../../../game/powers/state';
import { POWERS_FORMAT } from '../../../storage/powers';
import { inPencil, pencilOf } from '../../shell/players';
import { SaveWarning } from '../../shell/SaveWarning';
import type { Session } from '../../shell/session';
import { Dock } from './Dock';
import { choicesFor, splitOf, targetsOf, type Draft } from './draft';
import { EventLog } from './EventLog';
import { Guide } from './Guide';
import { Mats } from './Mats';
import { Prompt } from './Prompt';
import { RegionChoice } from './RegionChoice';
import { ReportDialog } from './ReportDialog';
import { Scores } from './Scores';
import { eventsSince, lineOf } from './story';
import { TopBar } from './TopBar';
import { useTable } from './use-table';
import './table.css';
import './mats.css';
import './dock.css';
import './dialogs.css';

export function TableScreen({ session }: { session: Session<PowersMatch> }): ReactNode {
  const { t } = useTranslation('powers');
  const sitting = useTable(session);
  const { match, view, actor, report } = sitting;
  const { table } = match.setup;
  const { stage } = view;

  // A draft may name a card in the hand, so it lasts only as long as the move and the viewer do.
  const moment = `${match.log.length} ${view.seat}`;
  const [kept, keep] = useState<{ moment: string; draft: Draft }>({ moment, draft: {} });
  const draft = kept.moment === moment ? kept.draft : {};
  const setDraft = (next: Draft): void => keep({ moment, draft: next });

  const choices = choicesFor(view, actor);
  const split = actor === null ? null : splitOf(view, draft);
  const isChoosingRegions = actor !== null && (stage === 'regions' || stage === 'refuge');
  const pick = (region: string): void => {
    if (stage === 'units' || stage === 'money') sitting.play({ type: 'place', card: draft.card!, region });
    else setDraft({ ...draft, region, amounts: stage === 'spoils' ? undefined : draft.amounts });
  };

  const cloth = useRef<HTMLDivElement>(null);
  const startsAtTop = isChoosingRegions || stage === 'over';
  useEffect(() => {
    // The button that made the move has gone, and the keyboard needs somewhere to go on from.
    if (document.activeElement === document.body) cloth.current?.focus({ preventScroll: true });
    if (startsAtTop) cloth.current?.scrollTo(0, 0);
  }, [moment, report, startsAtTop]);

  const reader = actor ?? view.seat;
  const lead = stage === 'over' ? view.winners[0]! : view.mover;
  return (
    <main
      className="pw-table"
      style={inPencil(pencilOf(table, lead))}
      data-stage={stage}
      data-move={match.log.length}
      data-actor={actor ?? undefined}
    >
      <TopBar session={session} view={view} />
      <div ref={cloth} className="pw-cloth squared" role="group" aria-label={t('table')} tabIndex={0}>
        {stage === 'over' && <Scores setup={match.setup} view={view} />}
        {isChoosingRegions && (
          <RegionChoice
            view={view}
            chosen={draft.regions ?? []}
            onChange={(regions) => setDraft({ regions })}
          />
        )}
        <Mats
          table={table}
          view={view}
          targets={targetsOf(view, choices, draft)}
          chosen={stage === 'respond' ? view.conflict!.region : draft.region}
          split={split}
          onPick={pick}
        />
      </div>
      <EventLog match={match} news={reader < 0 ? view.events : eventsSince(match, reader)} />
      <p className="unseen" aria-live="polite" aria-atomic>
        {view.events.map((event) => lineOf(table, event)).join(' ')}
      </p>
      <Guide sitting={sitting} />
      <Prompt sitting={sitting} choices={choices} draft={draft} split={split} onDraft={setDraft} />
      {stage !== 'over' && <Dock sitting={sitting} choices={choices} draft={draft} onDraft={setDraft} />}
      {report && (
        <ReportDialog table={table} edition={editionOf(view)} report={report} onClose={sitting.readReport} />
      )}
      <SaveWarning format={POWERS_FORMAT} session={session} />
    </main>
  );
}
