import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { editionOf } from '../../../game/powers/editions';
import type { Connection } from '../../../host/connection';
import type { Powers } from '../../../host/powers/definition';
import { inPencil, pencilOf } from '../../shell/players';
import { useSavedGame } from '../../shell/saved-game';
import { useDraft } from '../../shell/use-draft';
import { Dock } from './Dock';
import { choicesFor, shownOf, splitOf, targetsOf, type Draft } from './draft';
import { EventLog } from './EventLog';
import { Guide } from './Guide';
import { Mats } from './Mats';
import { Prompt } from './Prompt';
import { RegionChoice } from './RegionChoice';
import { ReportDialog } from './ReportDialog';
import { Scores } from './Scores';
import { tell } from './story';
import { TopBar } from './TopBar';
import { usePlay } from './use-play';
import './table.css';
import './mats.css';
import './prompt.css';
import './dock.css';
import './dialogs.css';
import './report.css';

export function PowersScreen({ connection }: { connection: Connection<Powers> }): ReactNode {
  const { t } = useTranslation('powers');
  const play = usePlay(connection);
  const { table, moment, view, actor, report } = play;
  const { stage } = view;
  const edition = editionOf(view);
  const hasSeats = connection.seats.length > 0;
  const bar = useSavedGame()?.bar;

  const [kept, setDraft] = useDraft<Draft>(moment, {});
  const draft = shownOf(view, kept);

  const choices = choicesFor(view, actor);
  const split = actor === null ? null : splitOf(view, draft);
  const isChoosingRegions = actor !== null && (stage === 'regions' || stage === 'refuge');
  const pick = (region: string): void => {
    if (stage === 'units' || stage === 'money') play.act({ type: 'place', card: draft.card!, region });
    else if (stage === 'attack' && region === draft.region) setDraft({});
    else setDraft({ ...draft, region });
  };

  const cloth = useRef<HTMLDivElement>(null);
  const startsAtTop = isChoosingRegions || stage === 'over';
  useEffect(() => {
    // The button that made the move has gone, and the keyboard needs somewhere to go on from.
    if (hasSeats && document.activeElement === document.body) cloth.current?.focus({ preventScroll: true });
    if (startsAtTop) cloth.current?.scrollTo(0, 0);
  }, [moment, view.seat, report, startsAtTop, hasSeats]);

  const isReading = draft.card !== undefined || draft.ware || (stage === 'attack' && draft.region);
  const reader = actor ?? view.seat;
  const latest = view.story.length - view.events.length;
  const lead = stage === 'over' ? view.winners[0]! : view.mover;
  return (
    <main
      className={isReading ? 'pw-table reading' : 'pw-table'}
      style={inPencil(pencilOf(table, lead))}
      data-stage={stage}
      data-move={moment}
      data-actor={actor ?? undefined}
    >
      <div className="pw-head">
        <TopBar table={table} view={view} />
        {bar}
      </div>
      <div ref={cloth} className="pw-cloth squared" role="group" aria-label={t('table')} tabIndex={0}>
        {stage === 'over' && <Scores table={table} view={view} />}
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
          chosen={
            stage === 'respond'
              ? view.conflict!.region
              : stage === 'spoils' && draft.amounts
                ? undefined
                : draft.region
          }
          split={split}
          onPick={pick}
        />
      </div>
      <Guide play={play} />
      <EventLog
        table={table}
        edition={edition}
        events={view.story}
        news={view.story.slice(view.newsFrom[reader] ?? latest)}
      />
      <p className="unseen" aria-live="polite" aria-atomic>
        {tell(table, edition, view.story.slice(latest))}
      </p>
      <div className="pw-near">
        <Prompt play={play} choices={choices} draft={draft} split={split} onDraft={setDraft} />
        {stage !== 'over' && hasSeats && (
          <Dock play={play} choices={choices} draft={draft} onDraft={setDraft} />
        )}
      </div>
      {report && (
        <ReportDialog
          table={table}
          edition={edition}
          report={report}
          leadUp={play.leadUp}
          onClose={play.readReport}
        />
      )}
    </main>
  );
}
