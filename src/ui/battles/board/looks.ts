import { clamp } from '../../../base/arithmetic';
import type { Holding } from '../../../game/battles/state';
import type { Table } from '../../../game/match/table';
import { letterIn, type Country, type SheetMap } from '../../../geometry/map';
import { placeNames } from '../../../geometry/place-names';
import { INK, type Pencil } from '../../kit/pencils';
import { currentLanguage } from '../../shell/i18n';
import { pencilOf } from '../../shell/players';
import type { Writing } from './lettering';
import type { Threat } from '../../../ai/battles/coach/danger';

/** How one country is to be drawn, on the canvas or in a still picture. */
export interface CountryLook {
  readonly country: Country;
  readonly letter: string;
  /** In the page's language. */
  readonly name?: string;
  readonly pencil: Pencil | null;
  /** What is written under the letter. */
  readonly armies: string;
  readonly crossedBy: Pencil | null;
  readonly glow?: 'highlighter' | 'neighbour';
  /** The colour of a ring round the number. */
  readonly ring?: string;
  readonly isInDanger?: boolean;
}

export function colourOf({ kind }: Pick<Writing, 'kind'>, { pencil }: CountryLook): string {
  return (kind === 'number' && pencil?.colour) || INK.graphite;
}

/** In sheet units. Among small countries a finer pen leaves room for the numbers. */
export function borderWidthOf(looks: readonly CountryLook[], pixel: number): number {
  const radii = looks.map(({ country }) => country.radius).sort((a, b) => a - b);
  return clamp((radii[radii.length >> 1] ?? 0) / 9, 0.9 * pixel, 2 * pixel);
}

export interface ArrowLook {
  readonly from: number;
  readonly to: number;
  readonly colour: string;
  /** For an attack that is only feared or planned. */
  readonly isDashed?: boolean;
}

/** Each attacker's arrow is in its holder's pencil. */
export function arrowsOf(
  looks: readonly CountryLook[],
  { target, attackers }: Threat,
  isDashed = false,
): ArrowLook[] {
  return attackers.map((from) => ({ from, to: target, colour: looks[from]!.pencil!.colour, isDashed }));
}

export function looksOf(
  map: SheetMap,
  holdings: readonly (Holding | null)[],
  table: Pick<Table, 'seats'>,
): CountryLook[] {
  const names = placeNames(map, currentLanguage());
  return map.countries.map((country, index) => {
    const holding = holdings[index];
    return {
      country,
      letter: letterIn(map, index),
      name: names[index],
      pencil: holding ? pencilOf(table, holding.seat) : null,
      armies: holding ? String(holding.armies) : '',
      crossedBy: holding && holding.crushedBy !== null ? pencilOf(table, holding.crushedBy) : null,
    };
  });
}
