import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface GroupProps {
  label: string;
  children: ReactNode;
}

/** Fields under a heading. A `fieldset` with a `legend` would change height under the finger in WebKit, and lose the tap. */
export function Group({ label, children }: GroupProps): ReactNode {
  const heading = useId();
  return (
    <div role="group" aria-labelledby={heading}>
      <div id={heading} className="group-name">
        {label}
      </div>
      {children}
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  nameOf(option: Value): ReactNode;
  onChange(value: Value): void;
}

/** One of a few options, all in sight; the chosen one is marked with the highlighter. */
export function Choice<Value>({ label, value, options, nameOf, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <Group label={label}>
      <div className="choice">
        {options.map((option) => (
          <label key={String(option)}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{nameOf(option)}</span>
          </label>
        ))}
      </div>
    </Group>
  );
}

interface TickProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Tick({ label, checked, onChange }: TickProps): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** Reports only whole numbers in range. Anything else stays as typed, is explained, and keeps its form from being sent. */
export function NumberField({ label, value, min, max, onChange }: NumberProps): ReactNode {
  const { t } = useTranslation();
  const [wrong, setWrong] = useState<string | null>(null);
  return (
    <label className="field">
      {label}
      <input
        type="number"
        inputMode="numeric"
        required
        min={min}
        max={max}
        value={wrong ?? value}
        aria-invalid={wrong !== null}
        onChange={({ target }) => {
          setWrong(target.validity.valid ? null : target.value);
          if (target.validity.valid) onChange(target.valueAsNumber);
        }}
      />
      {wrong !== null && <small className="problem">{t('kit.range', { min, max })}</small>}
    </label>
  );
}
