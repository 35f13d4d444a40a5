import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Puzzle } from '../../../classroom/puzzles';
import { byLetter } from '../../../geometry/map';
import { MAX_PUZZLE_ARMIES, type SetPuzzle } from '../../../storage/puzzle';
import { countryName } from '../../battles/words';
import { Choice, NumberField } from '../../kit/fields';
import { svgPath } from '../../kit/svg-path';
import { PuzzlePicture } from './PuzzlePicture';
import { useEdited } from './stores';

export const COLOURS = ['red', 'blue'] as const;
const HOLDERS = [null, 0, 1] as const;
const FIRST_ARMIES = 5;

/** The map, and the fields for the country that is chosen on it. */
export function EditorMap({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const { t } = useTranslation('puzzles');
  const { map, holdings, gentle } = useEdited();
  const [picked, setPicked] = useState(0);
  const chosen = Math.min(picked, holdings.length - 1);
  const held = holdings[chosen];
  const holder = held?.[0] ?? null;
  const write = (country: number, holding: SetPuzzle['holdings'][number]): void =>
    useEdited.setState({ holdings: holdings.map((old, at) => (at === country ? holding : old)) });
  const give = (country: number, side: number | null): void =>
    write(country, side === null ? null : [side, holdings[country]?.[1] ?? FIRST_ARMIES]);
  const tap = (country: number): void => {
    setPicked(country);
    if (!holdings[country]) give(country, 0);
    else if (country === chosen) give(country, holder === 0 ? 1 : null);
  };
  return (
    <div className="stack puzzle-map">
      <PuzzlePicture puzzle={puzzle} chosen={chosen} width={420}>
        {map.countries.map(({ polygons }, country) => (
          <path
            data-repeats
            key={country}
            className="tappable"
            d={svgPath(polygons)}
            onClick={() => tap(country)}
          />
        ))}
      </PuzzlePicture>
      <p className="aside">{t('editor.help')}</p>
      <div className="row">
        <label className="field">
          {t('editor.country')}
          <select value={chosen} onChange={({ target }) => setPicked(Number(target.value))}>
            {byLetter(map, holdings.keys()).map((country) => (
              <option key={country} value={country}>
                {countryName(map, country)}
              </option>
            ))}
          </select>
        </label>
        {held && (
          <NumberField
            key={chosen}
            label={t(gentle ? 'editor.counters' : 'editor.armies')}
            value={held[1]}
            min={1}
            max={MAX_PUZZLE_ARMIES}
            onChange={(armies) => write(chosen, [held[0], armies])}
          />
        )}
      </div>
      <Choice<number | null>
        label={t('editor.holder')}
        value={holder}
        options={HOLDERS}
        nameOf={(side) => t(side === null ? 'editor.nobody' : `editor.${COLOURS[side]!}`)}
        onChange={(side) => give(chosen, side)}
      />
    </div>
  );
}
