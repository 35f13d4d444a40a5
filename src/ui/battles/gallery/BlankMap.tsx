import { type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SheetMap } from '../../../geometry/map';
import { looksOf } from '../board/looks';
import { MapPicture } from '../board/MapPicture';

type Props = Omit<ComponentProps<typeof MapPicture>, 'looks'> & { map: SheetMap };

/** A map with no armies on it. */
export function BlankMap({ map, ...rest }: Props): ReactNode {
  // The names follow the language.
  useTranslation();
  return <MapPicture looks={looksOf(map, [], { seats: [] })} lanes={map.seaLanes} {...rest} />;
}
