import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Table } from '../../../game/match/table';
import type { Piece } from '../../../game/siege/pieces';
import { figuresOf, ROUND_LIMIT } from '../../../game/siege/state';
import type { SiegeView } from '../../../game/siege/view';
import { inPencil, pencilOf, sideName } from '../../shell/players';

interface Props {
  table: Table;
  view: SiegeView;
  /** Those in the picture, so that the count does not give a shot away while it flies. */
  pieces: readonly Piece[];
}

/** The round, and what each side has left. */
export function Scoreboard({ table, view, pieces }: Props): ReactNode {
  const { t } = useTranslation('siege');
  const camp = (side: number): ReactNode => {
    const { shields, loot, prisoner } = view.camps[side]!;
    const count = figuresOf(pieces, side).length;
    const all = pieces.filter(({ kind, owner }) => kind === 'figure' && owner === side);
    const holdings = [
      shields > 0 && t('top.shields', { number: shields }),
      loot.length > 0 && t('top.loot', { number: loot.length }),
      prisoner && pieces[prisoner.id]!.pose && t('top.prisoner'),
    ].filter(Boolean);
    return (
      <div className="sg-camp" style={inPencil(pencilOf(table, view.sides[side]![0]!))}>
        <bdi>{sideName(table, side)}</bdi>
        <svg role="img" aria-label={t('top.figures', { count })} viewBox={`0 0 ${all.length * 14} 24`}>
          {all.map(({ id }, index) => (
            <g key={id} className={index < count ? undefined : 'gone'} transform={`translate(${index * 14})`}>
              <circle cx={7} cy={6} r={3.6} />
              <path d="M5 11H9L12 22H2Z" />
            </g>
          ))}
        </svg>
        {holdings.length > 0 && <small>{holdings.join(', ')}</small>}
      </div>
    );
  };
  return (
    <>
      {camp(0)}
      <p className="sg-round">{t('top.round', { round: Math.max(1, view.round), limit: ROUND_LIMIT })}</p>
      {camp(1)}
    </>
  );
}
