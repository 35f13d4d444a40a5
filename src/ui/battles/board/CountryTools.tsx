import { useState, type ReactNode } from 'react';
import type { SheetMap } from '../../../geometry/map';
import { placeNames } from '../../../geometry/place-names';
import { Button } from '../../kit/Button';
import { NameDialog } from '../../kit/NameDialog';
import { currentLanguage } from '../../shell/i18n';
import { countryName, say } from '../words';

/** Longer names than this can be stored, as imported ones are, but are too long to write in a country. */
export const LONGEST_TYPED_NAME = 40;

interface Props {
  map: SheetMap;
  country: number;
  /** A tool that is not given is not offered. An empty name takes the old one away. */
  onName?(name: string): void;
  /** The neighbour to merge with is yet to be chosen. */
  onMerge?(): void;
  onRubOut?(): void;
}

/** The corrections that can be made to one country, in a game and in the editor. */
export function CountryTools({ map, country, onName, onMerge, onRubOut }: Props): ReactNode {
  const [isNaming, setNaming] = useState(false);
  const old = placeNames(map, currentLanguage())[country] ?? '';
  const tool = (key: 'name' | 'merge' | 'rubOut', deed: () => void): ReactNode => (
    <Button look="outline" onClick={deed}>
      {say(`correct.${key}`)}
    </Button>
  );
  const rename = (name: string): void => {
    setNaming(false);
    if (name !== old) onName?.(name);
  };
  return (
    <>
      {onName && tool('name', () => setNaming(true))}
      {onMerge && tool('merge', onMerge)}
      {onRubOut && tool('rubOut', onRubOut)}
      {isNaming && (
        <NameDialog
          title={say('correct.nameFor', { country: countryName(map, country) })}
          name={old}
          maxLength={LONGEST_TYPED_NAME}
          onName={rename}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}
