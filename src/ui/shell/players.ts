import { t } from 'i18next';
import type { CSSProperties } from 'react';
import { teamNumberOf, type Seat, type Table } from '../../game/match/table';
import { PENCILS, type Pencil } from '../kit/pencils';
import { listed } from './i18n';

type Seated = Pick<Table, 'seats' | 'teamNumbers'>;

export function pencilOf(table: Seated, seat: number): Pencil {
  return PENCILS[table.seats[seat]!.pencil]!;
}

export function nameOf({ name, pencil }: Seat): string {
  return name.trim() || t(`pencils.${PENCILS[pencil]!.name}`);
}

export function playerName(table: Seated, seat: number): string {
  return nameOf(table.seats[seat]!);
}

export function teamName(table: Seated, side: number): string {
  return t('seats.teamNumber', { number: teamNumberOf(table, side) });
}

/** Characters. A team whose names run to more goes by its number. */
const LONGEST_TEAM_NAME = 28;

export function sideName(table: Seated, side: number): string {
  const names = table.seats.filter((seat) => seat.side === side).map(nameOf);
  const all = listed(names);
  return names.length > 1 && all.length > LONGEST_TEAM_NAME ? teamName(table, side) : all;
}

/** Lends a player's colour to the buttons and names inside an element. */
export function inPencil(pencil: Pencil): CSSProperties {
  return { '--pencil': pencil.colour } as CSSProperties;
}
