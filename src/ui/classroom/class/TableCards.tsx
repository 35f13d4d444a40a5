import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sameJson } from '../../../base/json';
import type { TableResult } from '../../../classroom/class';
import { Sides } from './Sides';
import { useFitted } from './use-fitted';

interface CardProps {
  table: number;
  names: readonly string[];
  result: TableResult | null;
  onOpen(table: number): void;
}

/** Each change reads the class afresh, so cards are compared by value: one result redraws one card. */
const TableCard = memo(function TableCard({ table, names, result, onOpen }: CardProps): ReactNode {
  const { t } = useTranslation('class');
  return (
    <button type="button" className="class-table" onClick={() => onOpen(table)}>
      <span className="unseen">{t('round.table', { table })} </span>
      <b aria-hidden>{table}</b>
      <Sides names={names} result={result} />
    </button>
  );
}, sameJson);

/** Who sits where, for a round that is not live. */
export function TableCards({
  tables,
  onOpen,
}: Pick<CardProps, 'onOpen'> & { tables: readonly Omit<CardProps, 'onOpen'>[] }): ReactNode {
  const fitted = useFitted();
  return (
    <div className="class-tables" ref={fitted}>
      {tables.map((table) => (
        <TableCard key={table.table} {...table} onOpen={onOpen} />
      ))}
    </div>
  );
}
