import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { startOf } from '../../../ai/battles/coach/review';
import { actionsOf, type BattlesView } from '../../../host/battles/view';
import { Button } from '../../kit/Button';
import { pencilOf } from '../../shell/players';
import { ChancesGraph } from './ChancesGraph';
import { CoachWords } from './CoachWords';
import type { Findings } from './use-review';

interface Props {
  /** The game before each move, and at its end. */
  views: readonly BattlesView[];
  findings: Findings;
  at: number;
  onGo(at: number): void;
  /** More buttons. */
  children: ReactNode;
}

/** Who stood to win at each move, and where that changed. */
export function CoachPanel({ views, findings, at, onGo, children }: Props): ReactNode {
  const { t } = useTranslation('coach');
  const end = views.at(-1)!;
  const { points, progress, finalFrom } = findings;
  const [first, last] = [startOf(actionsOf(end)), views.length - 1];
  const isBusy = progress === 'working';
  const next = points.find((point) => point.at > at) ?? points[0];
  return (
    <div className="hud-panel broad coach">
      <p className="coach-title aside" aria-hidden>
        {t('review.graph')}
      </p>
      <ChancesGraph
        pencils={end.state.sides.map((seats) => pencilOf(end.setup.table, seats[0]!))}
        {...{ findings, first, last, at, onGo }}
      />
      <p className="coach-words" role="status">
        <CoachWords views={views} findings={findings} at={at} />
      </p>
      <div className="coach-buttons" aria-busy={isBusy}>
        {isBusy && (
          <progress
            aria-label={t('review.working')}
            max={last - first + 1}
            value={Math.max(0, last - finalFrom)}
          />
        )}
        {next && next.at !== at && (
          <Button look="outline" className="coach-next" data-repeats onClick={() => onGo(next.at)}>
            {t(next === points[0] ? 'review.firstPoint' : 'review.nextPoint')}
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}
