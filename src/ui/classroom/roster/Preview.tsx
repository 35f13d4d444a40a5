import i18next from 'i18next';
import { useCallback, useMemo, type Dispatch, type ReactNode, type SetStateAction } from 'react';
import { useTranslation } from 'react-i18next';
import { tally } from '../../../base/lists';
import type { RosterResult } from '../../../classroom/roster';
import { listed, ROSTER_REASONS, type Values } from '../../../classroom/roster/result';
import { Alert } from '../../kit/Alert';
import { pupilsOf, strandedOf, withEdit, type Edit, type Edits, type PreviewRow } from './edits';
import { Rows } from './Rows';

function sentenceOf({ code, values }: { code: string; values: Values }): string {
  return i18next.t(`class:roster.${code}`, { replace: values, defaultValue: code });
}

interface Props {
  roster: RosterResult;
  rows: readonly PreviewRow[];
  edits: Edits;
  setEdits: Dispatch<SetStateAction<Edits>>;
  /** The ways to read the list differently. */
  children: ReactNode;
}

/** What was made of a list. A row stays in its part when it is ticked or unticked, so that nothing moves under the finger. */
export function Preview({ roster, rows, edits, setEdits, children }: Props): ReactNode {
  const { t } = useTranslation('class');
  const onEdit = useCallback(
    (key: string, was: string, edit: Edit) => setEdits((old) => withEdit(old, key, was, edit)),
    [setEdits],
  );
  const reasons = useMemo(
    () =>
      new Map(
        roster.ok ? roster.entries.map((entry) => [entry, entry.leftOut && sentenceOf(entry.leftOut)]) : [],
      ),
    [roster],
  );
  const pupils = pupilsOf(rows);
  const counts = tally(pupils);
  const namesake = t('list.namesake');
  const remarkOn = ({ entry, name, isTicked }: PreviewRow): string => {
    if (name !== entry.name) return t('list.was', { name: entry.name });
    return reasons.get(entry) ?? (isTicked && counts.get(name)! > 1 ? namesake : '');
  };

  const leftOut = ROSTER_REASONS.flatMap((code) => rows.filter(({ entry }) => entry.leftOut?.code === code));
  const total = leftOut.filter(({ entry }) => entry.leftOut!.code !== 'headings').length;
  const stranded = strandedOf(edits, rows);
  const notes = roster.ok ? roster.notes.map(sentenceOf) : [];
  if (total > 0) notes.push(t('list.seeLeftOut', { total }));
  if (stranded.length > 0) notes.push(t('list.stranded', { names: listed(stranded) }));
  return (
    <>
      <section className="stack">
        <h2 aria-live="polite">{roster.ok ? t('pupils', { count: pupils.length }) : t('list.unread')}</h2>
        {!roster.ok && <Alert>{sentenceOf(roster)}</Alert>}
        {notes.map((note) => (
          <p key={note} className="class-notes">
            {note}
          </p>
        ))}
        {children}
      </section>
      <section className="stack class-result">
        {roster.ok && (
          <Rows
            className="class-preview"
            rows={rows.filter(({ entry }) => !entry.leftOut)}
            remarkOn={remarkOn}
            onEdit={onEdit}
          />
        )}
        {leftOut.length > 0 && (
          <>
            <h3>{t('list.leftOut')}</h3>
            <Rows className="class-left-out" rows={leftOut} remarkOn={remarkOn} onEdit={onEdit} />
          </>
        )}
      </section>
    </>
  );
}
