import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { cellAt } from '../../../game/siege/field';
import { isOnTable, type Piece, type PlacedPiece } from '../../../game/siege/pieces';

interface SliderProps {
  label: string;
  value: number;
  /** The value as it is shown and read out. */
  words: string;
  min: number;
  max: number;
  step: number;
  onChange(value: number): void;
}

export function Slider({ label, words, onChange, ...range }: SliderProps): ReactNode {
  return (
    <label className="sg-slider">
      <span>
        {label} <b aria-hidden>{words}</b>
      </span>
      <input
        type="range"
        {...range}
        aria-valuetext={words}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </label>
  );
}

interface PickerProps {
  label: string;
  offered: readonly Piece[];
  chosen: Piece | undefined;
  onChoose(id: number | null): void;
}

/** Counted from one. */
function placeOf({ pose: { at } }: PlacedPiece): ReturnType<typeof cellAt> {
  // A prisoner's `home` is where it is to go, so the base is told from where it stands.
  const { column, row, level } = cellAt(Number(at[0] > 0), at);
  return { column: column + 1, row: row + 1, level: level + 1 };
}

/** The way to choose a standing piece without a pointer. */
export function PiecePicker({ label, offered, chosen, onChoose }: PickerProps): ReactNode {
  const { t } = useTranslation('siege');
  return (
    <select
      className="sg-picker"
      aria-label={label}
      value={chosen?.pose ? chosen.id : ''}
      onChange={({ target }) => onChoose(target.value ? Number(target.value) : null)}
    >
      <option value="">{label}</option>
      {offered.filter(isOnTable).map((piece) => (
        <option key={piece.id} value={piece.id}>
          {t('pick.place', placeOf(piece))}
        </option>
      ))}
    </select>
  );
}
