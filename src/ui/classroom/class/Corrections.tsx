import i18next from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ENCODINGS } from '../../../base/encodings';
import type { Roster, RosterResult } from '../../../classroom/roster';
import { Button } from '../../kit/Button';

export interface Source {
  readonly input: string | File;
  readonly columns?: readonly number[];
  readonly encoding?: string;
}

type Remark = Roster['notes'][number] | Exclude<RosterResult, Roster>;

export function rosterSentence({ code, values }: Remark): string {
  return i18next.t(`class:roster.${code}`, { replace: values, defaultValue: code });
}

interface Props {
  /** Null when the list cannot be read as it is set. */
  roster: Roster | null;
  source: Source;
  onChange(source: Source): void;
}

/** Puts right a wrong guess at the columns that hold the name, or at a file's encoding. */
export function Corrections({ roster, source, onChange }: Props): ReactNode {
  const { t } = useTranslation('class');
  const { columns = [], used = [] } = roster ?? {};
  const encoding = source.encoding ?? roster?.encoding;
  const choose = (part: number, column: string): void => {
    const parts = [...used];
    parts.splice(part, 1, ...(column === '' ? [] : [Number(column)]));
    onChange({ ...source, columns: [...new Set(parts)] });
  };
  return (
    <div className="row class-corrections">
      {columns.length > 1 &&
        (['first', 'second'] as const).map((name, part) => (
          <label key={name} className="field">
            {t(`list.${name}`)}
            <select value={used[part] ?? ''} onChange={({ target }) => choose(part, target.value)}>
              {part > 0 && <option value="">{t('list.none')}</option>}
              {columns.map(({ index, header, sample }) => (
                <option key={index} value={index}>
                  {index + 1}. {[header, sample].filter(Boolean).join(': ')}
                </option>
              ))}
            </select>
          </label>
        ))}
      {used.length === 2 && (
        <Button look="outline" onClick={() => onChange({ ...source, columns: [...used].reverse() })}>
          {t('list.swap')}
        </Button>
      )}
      {encoding && (
        <label className="field">
          {t('list.encoding')}
          <select value={encoding} onChange={({ target }) => onChange({ ...source, encoding: target.value })}>
            {ENCODINGS.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {(source.columns || source.encoding) && (
        <Button onClick={() => onChange({ input: source.input })}>{t('list.reset')}</Button>
      )}
    </div>
  );
}
