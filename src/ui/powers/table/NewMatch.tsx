import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Table } from '../../../game/match/table';
import type { PowersScreenView } from '../../../host/powers/definition';
import { href } from '../../shell/route';
import { useLastTable } from '../setup/last-table';
import { planOf, setupOf } from '../setup/plan';

interface Props {
  table: Table;
  view: PowersScreenView;
  className: string;
}

/** The way to Set up, with the same players, nations and rules. */
export function NewMatch({ table, view: { players, difficulty, rules }, className }: Props): ReactNode {
  const { t } = useTranslation('powers');
  const keepTable = (): void => {
    const nations = players.map(({ nation }) => nation);
    useLastTable.setState({ setup: setupOf(planOf({ table, nations, difficulty, rules })), isWanted: true });
  };
  return (
    <a className={className} href={href('powers')} onClick={keepTable}>
      {t('end.fresh')}
    </a>
  );
}
