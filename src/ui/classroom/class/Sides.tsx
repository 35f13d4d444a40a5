import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type TableResult } from '../../../classroom/class';
import { scoreOf } from '../../../classroom/results';
import { PENCILS } from '../../kit/pencils';
import { Swatch } from '../../kit/Swatch';
import { verdictText } from './words';

const SEATS = [0, 1] as const;

interface Props {
  /** Without names, the sides go by their colours. */
  names?: readonly string[];
  result: TableResult | null;
}

/** Red above Blue, each with its hatching, and the winner under the highlighter. */
export function Sides({ names, result }: Props): ReactNode {
  const { t } = useTranslation(['class', 'common']);
  return (
    <span className="class-sides">
      {SEATS.map((seat) => {
        const colour = t(`common:pencils.${PENCILS[seat].name}`);
        const mark = result?.winner === seat ? '★' : result?.winner === null && '=';
        return (
          <span
            key={seat}
            className={result?.winner === seat ? 'won' : ''}
            style={{ color: PENCILS[seat].colour }}
          >
            <Swatch pencil={PENCILS[seat]} />
            {names && <span className="unseen">{colour}: </span>}
            <bdi>{names?.[seat] ?? colour}</bdi> <span aria-hidden>{mark}</span>{' '}
            {result && scoreOf(result)?.[seat]}{' '}
          </span>
        );
      })}
      {result && <span className="unseen">{verdictText(result.winner)}</span>}
    </span>
  );
}
