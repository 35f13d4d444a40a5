import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isOpen, type Round } from '../../../classroom/class';
import { Dialog } from '../../kit/Dialog';
import { playSound, type Sound } from '../../kit/sounds';
import { withRetry } from '../../shell/parts/retry';
import { announced } from '../class/changes';
import { landResult } from '../class/land-result';
import { InTray, isQuestion, type Report } from './in-tray';
import { moodOf, ReportCard, type Mood, type ShownRound } from './ReportCard';
import { Viewfinder } from './Viewfinder';

const SOUNDS: Record<Mood, Sound> = { good: 'chime', plain: 'blip', waiting: 'tick', bad: 'buzz' };

/** A longer list of tables says no more than their count. */
const MOST_LISTED = 20;

interface Props extends ShownRound {
  tables: Round;
  onClose(): void;
}

/** Tables come up to the teacher's camera one after another, and nobody has to touch anything. */
export default function ScanResults({ id, round, tables, onClose }: Props): ReactNode {
  const { t } = useTranslation('scan');
  const [questions, setQuestions] = useState<readonly Report[]>([]);
  const [latest, setLatest] = useState<Report | null>(null);
  const [tray] = useState(
    () =>
      new InTray({
        land: (result, mayReplace) => withRetry(() => announced(landResult(result, mayReplace))),
        show(open, news) {
          setQuestions(open);
          if (!news) return;
          setLatest(isQuestion(news) ? null : news);
          playSound(SOUNDS[moodOf(news, { id, round })]);
        },
      }),
  );
  const missing = tables.flatMap((pairing, index) => (isOpen(pairing) ? [index + 1] : []));
  const cardOf = (report: Report): ReactNode => (
    <ReportCard
      key={report.key}
      report={report}
      shown={{ id, round }}
      onReplace={() => void tray.replace(report.key)}
      onKeep={() => void tray.keep(report.key)}
    />
  );
  return (
    <Dialog title={t('results.title', { round })} className="wide scanning" onClose={onClose}>
      <Viewfinder
        facing="user"
        onCode={(text) => void tray.see(text, performance.now())}
        otherwise={t('results.otherwise')}
      >
        <div role="status">
          <p className="hand scan-large">
            {missing.length > 0 ? t('results.missing', { total: missing.length }) : t('results.all')}
          </p>
          {missing.length > 0 && missing.length <= MOST_LISTED && (
            <p>{t('results.tables', { tables: missing.join(', ') })}</p>
          )}
        </div>
        <div aria-live="polite">{latest ? cardOf(latest) : <p className="aside">{t('results.aim')}</p>}</div>
      </Viewfinder>
      <div className="scan" aria-live="polite">
        {questions.map(cardOf)}
      </div>
    </Dialog>
  );
}
