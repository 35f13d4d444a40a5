import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { favouriteOf } from '../../../ai/battles/coach/judgement';
import { startOf } from '../../../ai/battles/coach/review';
import { courseOf } from '../../../ai/battles/coach/turning-points';
import { actionsOf, type BattlesView } from '../../../host/battles/view';
import { verdictInWords } from '../ending/result';
import { MoveResult } from './MoveResult';
import type { Findings } from './use-review';
import { chancesInWords } from './wording';

interface Props {
  views: readonly BattlesView[];
  findings: Findings;
  at: number;
}

/** What the graph shows at one position, in words. */
export function CoachWords({ views, findings, at }: Props): ReactNode {
  const { t } = useTranslation('coach');
  const { judgements, finalFrom, progress, points } = findings;
  const view = views[at]!;
  const log = actionsOf(views.at(-1)!);
  if (at === log.length) {
    const summary = (): string => {
      if (progress !== 'done') return t(`review.${progress}`);
      return points.length > 0
        ? t('review.points', { total: points.length })
        : t(`review.${courseOf(log, findings)}`);
    };
    return (
      <>
        <b className="coach-result">{verdictInWords(view.state, view.setup.table)}</b> {summary()}
      </>
    );
  }
  if (at < startOf(log)) return t('review.drawing');
  if (at < finalFrom) return t(progress === 'failed' ? 'review.failed' : 'review.working');
  const point = points.find((each) => each.at === at);
  if (point) {
    return (
      <>
        <MoveResult view={view} option={point.played} kind="played" />
        <MoveResult view={view} option={point.better} kind="better" />
      </>
    );
  }
  const chances = judgements[at]!;
  return (
    <>
      <b>{t('review.now', { chances: chancesInWords(view, chances, favouriteOf(chances)) })}</b>{' '}
      {!chances.exact && <span className="aside">{t('review.meaning')}</span>}
    </>
  );
}
