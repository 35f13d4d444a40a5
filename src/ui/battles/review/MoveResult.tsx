import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Option } from '../../../ai/battles/coach/review';
import { type BattlesView } from '../../../host/battles/view';
import { SIGNS } from './scenes';
import { chancesInWords, moveInWords } from './wording';

/** A move with its own result, on a line of its own. */
export function MoveResult(props: {
  view: BattlesView;
  option: Option;
  kind: 'played' | 'better' | 'tried' | 'found';
}): ReactNode {
  const { t } = useTranslation('coach');
  const { view, option, kind } = props;
  const sign = kind === 'played' || kind === 'tried' ? 'bad' : 'good';
  return (
    <span className={`outcome ${sign}`}>
      <b>
        <span aria-hidden>{SIGNS[sign]} </span>
        {t(`outcome.${kind}`, { move: moveInWords(view, option.move) })}
      </b>{' '}
      <span>
        {t('outcome.then', { chances: chancesInWords(view, option.chances, view.state.turn.side) })}
      </span>{' '}
    </span>
  );
}
