import { memo, useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH } from '../../../classroom/roster/result';
import type { Edit, PreviewRow } from './edits';

type OnEdit = (key: string, was: string, edit: Edit) => void;

interface RowProps {
  id: string;
  was: string;
  name: string;
  isTicked: boolean;
  /** What the tick and the field are called. */
  tickLabel: string;
  nameLabel: string;
  remark: string;
  onEdit: OnEdit;
}

/** It takes only plain values, so that a change to one row of a thousand draws one. */
const Row = memo(function Row({ id, was, name, isTicked, tickLabel, nameLabel, remark, onEdit }: RowProps) {
  const remarkId = useId();
  return (
    <li className={isTicked ? undefined : 'unticked'}>
      <label className="tick">
        <input
          type="checkbox"
          aria-label={`${tickLabel}: ${name}`}
          aria-describedby={remark ? remarkId : undefined}
          checked={isTicked}
          onChange={({ target }) => onEdit(id, was, { isTicked: target.checked })}
        />
      </label>
      <input
        type="text"
        dir="auto"
        aria-label={nameLabel}
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={({ target }) => onEdit(id, was, { name: target.value })}
      />
      {remark && (
        <small id={remarkId} className="aside">
          {remark}
        </small>
      )}
    </li>
  );
});

interface Props {
  className: string;
  rows: readonly PreviewRow[];
  remarkOn(row: PreviewRow): string;
  onEdit: OnEdit;
}

/** Rows of a class list, to tick and to edit. */
export function Rows({ className, rows, remarkOn, onEdit }: Props): ReactNode {
  const { t } = useTranslation('class');
  const labels = { tickLabel: t('list.tick'), nameLabel: t('list.name') };
  return (
    <ul className={`class-rows ${className}`}>
      {rows.map((row) => (
        <Row
          key={row.key}
          id={row.key}
          was={row.entry.name}
          name={row.name}
          isTicked={row.isTicked}
          remark={remarkOn(row)}
          onEdit={onEdit}
          {...labels}
        />
      ))}
    </ul>
  );
}
