import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameResult } from '../../../storage/result';
import { Unreadable } from '../../shell/Unreadable';
import { verdictText } from '../class/words';
import type { Report } from './in-tray';
import { LandingNote } from './LandingNote';

export interface ShownRound {
  /** The class's id. */
  readonly id: string;
  readonly round: number;
}

export type Mood = 'good' | 'plain' | 'waiting' | 'bad';

/** Colour is never the only sign. */
const MARKS: Record<Mood, string> = { good: '✓', plain: '✓✓', waiting: '…', bad: '!' };

function strayOf({ tag }: GameResult, { id, round }: ShownRound): 'class' | 'round' | null {
  return tag.group !== id ? 'class' : tag.round !== round ? 'round' : null;
}

/** Only a result that is in, whole and for the round on the screen, lets a table walk away. */
export function moodOf(report: Report, shown: ShownRound): Mood {
  if ('failure' in report) return 'bad';
  const { landing, progress, result } = report;
  if (progress) return 'waiting';
  if (strayOf(result, shown)) return 'bad';
  return landing.code === 'already'
    ? 'plain'
    : ['new', 'replay-added'].includes(landing.code)
      ? 'good'
      : 'bad';
}

interface Props {
  report: Report;
  shown: ShownRound;
  onReplace(): void;
  onKeep(): void;
}

export function ReportCard({ report, shown, ...answers }: Props): ReactNode {
  const { t } = useTranslation(['scan', 'class']);
  const mood = moodOf(report, shown);
  const card = (title: string, body: ReactNode): ReactNode => (
    <section className={`scan-report ${mood}`}>
      <h3>
        <span aria-hidden>{MARKS[mood]} </span>
        {title}
      </h3>
      {body}
    </section>
  );
  if ('failure' in report) {
    const { failure } = report;
    const why = failure.code === 'foreign' ? <p>{t('results.foreign')}</p> : <Unreadable failure={failure} />;
    return card(t('results.notOne'), why);
  }
  const { result, landing, progress } = report;
  const { round, table } = result.tag;
  const stray = strayOf(result, shown);
  if (stray === 'class' && landing.code === 'missing')
    return card(t('results.otherClass'), <p>{t('results.unknownClass')}</p>);
  const place = stray ? t('class:result.place', { round, table }) : t('class:round.table', { table });
  return card(
    landing.seated ? `${place}: ${verdictText(result.winner)}` : place,
    <>
      {stray && landing.seated && <p className="problem">{t(`results.stray.${stray}`)}</p>}
      {progress && (
        <label className="hand scan-large">
          {t('results.hold')}
          <progress value={progress[0]} max={progress[1]} />
        </label>
      )}
      <LandingNote result={result} landing={landing} {...answers} />
      {report.isScoreAlone && <p>{t('results.scoreAlone')}</p>}
    </>,
  );
}
