import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Choices, ImportOptions } from '../../../geometry/import';

interface SelectProps {
  label: string;
  value: string | undefined;
  onChange(value: string): void;
  children: ReactNode;
}

function Select({ label, value = '', onChange, children }: SelectProps): ReactNode {
  return (
    <label className="field">
      {label}
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {children}
      </select>
    </label>
  );
}

const optionFor = (value: string, text = value): ReactNode => (
  <option key={value} value={value}>
    {text}
  </option>
);

interface Props {
  choices: Choices;
  options: ImportOptions;
  onChange(options: ImportOptions): void;
}

/** Only what the file leaves a choice of. Options that could not go with a new choice are dropped. */
export function ImportChoices({ choices, options, onChange }: Props): ReactNode {
  const { t, i18n } = useTranslation('import');
  const { objects, nameFields, groupings, parts } = choices;
  const { object = choices.object, nameField = choices.nameField, groupBy, only } = options;
  const { compare } = new Intl.Collator(i18n.language, { numeric: true });
  const keyOf = (field: string, value: string): string => JSON.stringify([{ field, value }]);
  // A heading such as NAME_1 says little without one of its values.
  const sampleOf = (field: string): string => {
    const value = parts.find((part) => part.field === field)?.values[0]?.value;
    return value ? `${field}: ${value}…` : field;
  };
  return (
    <div className="import-choices">
      {objects.length > 1 && (
        <Select label={t('choices.object')} value={object} onChange={(object) => onChange({ object })}>
          {objects.map((name) => optionFor(name))}
        </Select>
      )}
      {parts.length > 0 && (
        <Select
          label={t('choices.only')}
          value={only && JSON.stringify(only)}
          onChange={(key) =>
            onChange({ ...options, groupBy: undefined, only: key ? JSON.parse(key) : undefined })
          }
        >
          {optionFor('', t('choices.all'))}
          {parts.map(({ field, values }) => (
            <optgroup key={field} label={field}>
              {values
                .toSorted((a, b) => compare(a.value, b.value))
                .map(({ value, count }) => optionFor(keyOf(field, value), `${value} (${count})`))}
            </optgroup>
          ))}
        </Select>
      )}
      {groupings.length > 0 && (
        <Select
          label={t('choices.groupBy')}
          value={groupBy}
          onChange={(field) => onChange({ ...options, groupBy: field || undefined })}
        >
          {optionFor('', t('choices.ungrouped'))}
          {groupings.map(({ field, count }) => optionFor(field, `${sampleOf(field)} (${count})`))}
        </Select>
      )}
      {!groupBy && nameFields.some(({ field }) => field !== choices.nameField) && (
        <Select
          label={t('choices.nameField')}
          value={nameField}
          onChange={(field) => onChange({ object: options.object, only, nameField: field || undefined })}
        >
          {choices.nameField === undefined && optionFor('', '—')}
          {nameFields.map(({ field, example }) => optionFor(field, `${field} (${example})`))}
        </Select>
      )}
    </div>
  );
}
