import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { reasonFor } from '../../../ai/battles/coach/reasons';
import { turningPointsOf } from '../../../ai/battles/coach/turning-points';
import { actionsOf, type BattlesView } from '../../../host/battles/view';
import { Button } from '../../kit/Button';
import { pencilOf, playerName, sideName } from '../../shell/players';
import { reasonInWords } from '../computer/ask-hint';
import { ChancesGraph } from './ChancesGraph';
import { useJudgements } from './use-judgements';

interface Props {
  /** The game before each move, and at its end. */
  views: readonly BattlesView[];
  at: number;
  onGo(at: number): void;
  children: ReactNode;
}

/** Who stood to win at each move, and where that changed. */
export function CoachPanel({ views, at, onGo, children }: Props): ReactNode {
  const { t } = useTranslation('coach');
  const { setup, map, history } = views.at(-1)!;
  const states = useMemo(() => views.map(({ state }) => state), [views]);
  const { found, progress } = useJudgements(states);
  const points = turningPointsOf(actionsOf(views.at(-1)!), states, found);
  const point = points.find(({ move }) => move + 1 === at);
  const better = point?.exact ? found[point.move]!.best : null;

  const outlook = (): string => {
    const judgement = found[at];
    if (!judgement)
      return t(
        states[at]!.phase === 'draw'
          ? 'review.drawing'
          : `review.${progress === 'failed' ? 'failed' : 'working'}`,
      );
    const share = Math.max(...judgement.shares);
    const name = sideName(setup.table, judgement.shares.indexOf(share));
    if (!judgement.exact)
      return t('review.likely', { name, percent: Math.min(95, Math.round(share * 20) * 5) });
    if (at === states.length - 1) return share === 1 ? t('review.won', { name }) : t('review.drawn');
    return share === 1 ? t('review.wins', { name }) : t('review.draws');
  };

  return (
    <div className="hud-panel broad coach">
      <p className="coach-title aside" aria-hidden>
        {t('review.graph')}
      </p>
      <ChancesGraph
        pencils={states[0]!.sides.map((seats) => pencilOf(setup.table, seats[0]!))}
        judgements={found}
        points={points}
        first={states.findIndex(({ phase }) => phase !== 'draw')}
        last={states.length - 1}
        at={at}
        onGo={onGo}
      />
      <p className="coach-words" role="status">
        {point && (
          <mark>
            {t(point.exact ? 'review.mistake' : 'review.swing', {
              name: playerName(setup.table, history[point.move]!.seat),
            })}
          </mark>
        )}{' '}
        {better &&
          t('review.better', {
            advice: reasonInWords(map, better, reasonFor(states[point!.move]!, better)),
          })}{' '}
        {outlook()}
      </p>
      <div className="row coach-points" aria-busy={progress === 'working'}>
        {progress === 'done' && (
          <span className="aside">{t(points.length > 0 ? 'review.points' : 'review.noPoints')}</span>
        )}
        {progress === 'done' &&
          points.map(({ move }, index) => (
            <Button
              key={move}
              look="outline"
              aria-label={t('review.point', { number: index + 1 })}
              aria-pressed={move + 1 === at}
              onClick={() => onGo(move + 1)}
            >
              {index + 1}
            </Button>
          ))}
        {children}
      </div>
    </div>
  );
}
