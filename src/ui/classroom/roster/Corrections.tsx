import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ENCODINGS } from '../../../base/encodings';
import type { RosterResult } from '../../../classroom/roster';
import { COMMAS } from '../../../classroom/roster/result';
import { Button } from '../../kit/Button';
import { Choice } from '../../kit/fields';
import type { Source } from './source';

interface Props {
  roster: RosterResult;
  source: Source;
  onChange(source: Source): void;
}

/** Puts right a wrong guess at the sheet, the commas, the columns that hold the name, or a file's encoding. */
export function Corrections({ roster, source, onChange }: Props): ReactNode {
  const { t } = useTranslation('class');
  const { columns = [], used = [] } = roster.ok ? roster : {};
  const { sheets = [], commas } = roster;
  const sheet = source.sheet ?? roster.sheet;
  const encoding = source.encoding ?? roster.encoding;
  const choose = (part: number, column: string): void => {
    const parts = [...used];
    parts.splice(part, 1, ...(column === '' ? [] : [Number(column)]));
    onChange({ ...source, columns: [...new Set(parts)] });
  };
  return (
    <div className="row class-corrections">
      {sheets.length > 1 && (
        <label className="field">
          {t('list.sheet')}
          <select
            value={sheet ?? ''}
            onChange={({ target }) => onChange({ input: source.input, sheet: target.value })}
          >
            {!sheet && <option value="" />}
            {sheets.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {commas && (
        <Choice
          label={t('list.commas')}
          value={source.commas ?? commas}
          options={COMMAS}
          nameOf={(option) => t(`list.${option}`)}
          onChange={(option) => onChange({ ...source, columns: undefined, commas: option })}
        />
      )}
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
        <Button onClick={() => onChange({ ...source, columns: undefined, encoding: undefined })}>
          {t('list.reset')}
        </Button>
      )}
    </div>
  );
}
