import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Table } from '../../../game/match/table';
import { totalOf } from '../../../game/powers/conflict';
import type { Edition } from '../../../game/powers/editions';
import type { Term } from '../../../game/powers/state';
import type { StoryEvent } from '../../../host/powers/story';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { inPencil, pencilOf } from '../../shell/players';
import { PlayerTag } from '../../shell/PlayerTag';
import { Art } from '../cards/Art';
import { faceName, regionName } from '../cards/words';
import { lossesOf, outcomeOf, tell, type Report } from './story';

interface SumProps {
  table: Table;
  edition: Edition;
  seat: number;
  side: 'attack' | 'defence';
  terms: readonly Term[];
}

/** A column sum, as at school. Cards of one name share a row. */
function Sum({ table, edition, seat, side, terms }: SumProps): ReactNode {
  const { t } = useTranslation('powers');
  const sources = [...new Set(terms.map(({ source }) => source))];
  return (
    <div className="pw-sum hand" style={inPencil(pencilOf(table, seat))}>
      <h3>
        <PlayerTag table={table} seat={seat} />
      </h3>
      <ul>
        {sources.map((source, index) => {
          const alike = terms.filter((term) => term.source === source);
          const points = totalOf(alike);
          const terrain = edition.regions.get(source)?.terrain;
          return (
            <li key={index} style={{ '--place': index / sources.length } as CSSProperties}>
              <Art id={terrain ?? source} />
              <span>
                {alike.length > 1 && `${alike.length} × `}
                {terrain ? regionName(source) : faceName(source)}
              </span>
              <b>{points < 0 ? `−${-points}` : `${index > 0 ? '+' : ''}${points}`}</b>
            </li>
          );
        })}
      </ul>
      <p>
        <Art id={side} />
        <span>{t(`report.${side}`)}</span>
        <b>{totalOf(terms)}</b>
      </p>
    </div>
  );
}

interface Props {
  table: Table;
  edition: Edition;
  report: Report;
  leadUp: readonly StoryEvent[];
  onClose(): void;
}

export function ReportDialog({ table, edition, report, leadUp, onClose }: Props): ReactNode {
  const { t } = useTranslation('powers');
  const { seat, defender, region, outcome, attack, defence } = report;
  const lead = Math.sign(totalOf(attack) - totalOf(defence));
  return (
    <Dialog
      title={t('report.title', { region: regionName(region) })}
      className="pw-report-dialog"
      onClose={onClose}
    >
      <div className="pw-report" style={inPencil(pencilOf(table, outcome === 'taken' ? seat : defender))}>
        {outcome === 'cancelled' ? (
          <p>{tell(table, edition, leadUp)}</p>
        ) : (
          <div className="pw-sums">
            <Sum table={table} edition={edition} seat={seat} side="attack" terms={attack} />
            <p className="hand">{['<', '=', '>'][lead + 1]}</p>
            <Sum table={table} edition={edition} seat={defender} side="defence" terms={defence} />
          </div>
        )}
        <div className="pw-verdict">
          <div>
            <p className="pw-outcome hand">{outcomeOf(table, report)}</p>
            {outcome === 'held' && lead === 0 && <p>{t('report.tie')}</p>}
            {lossesOf(table, edition, report).map(({ seat: loser, text }) => (
              <p key={loser} className="pw-loss" style={inPencil(pencilOf(table, loser))}>
                {text}
              </p>
            ))}
          </div>
          <Button look="solid" onClick={onClose}>
            {t('report.on')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
