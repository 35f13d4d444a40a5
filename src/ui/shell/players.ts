import { t } from 'i18next';
import type { CSSProperties } from 'react';
import { hasTeams, sidesOf, teamNumberOf, type Table } from '../../game/match/table';
import { FAMILIES, pencilIn, type Family } from '../kit/families';
import { PENCILS, type Pencil } from '../kit/pencils';

export type Seated = Pick<Table, 'seats' | 'teamNumbers' | 'teamNames'>;

const membersOf = (table: Seated, side: number): readonly number[] => sidesOf(table.seats)[side] ?? [];

export const isTeam = (table: Seated, side: number): boolean => membersOf(table, side).length > 1;

/** Sides take the families in the order of their numbers, so the fewer they are, the farther apart. */
function familyOf(table: Seated, side: number): Family {
  const number = teamNumberOf(table, side);
  const earlier = table.seats.filter((seat) => teamNumberOf(table, seat.side) < number);
  return FAMILIES[new Set(earlier.map((seat) => seat.side)).size]!;
}

/** With teams at the table, a player keeps the hatching that they chose, and their side gives the colour. */
export function pencilOf(table: Seated, seat: number): Pencil {
  const { pencil, side } = table.seats[seat]!;
  if (!hasTeams(table)) return PENCILS[pencil]!;
  const members = membersOf(table, side);
  return pencilIn(familyOf(table, side), pencil, {
    member: members.indexOf(seat),
    members: members.length,
    sides: sidesOf(table.seats).length,
  });
}

/** What a player is called who gave no name: their colour, and in a team their hatching too. */
export function pencilName(table: Seated, seat: number): string {
  const { pencil, side } = table.seats[seat]!;
  const { name } = PENCILS[pencil]!;
  if (!hasTeams(table)) return t(`pencils.${name}`);
  const colour = t(`pencils.${familyOf(table, side).name}`);
  return isTeam(table, side) ? t(`members.${name}`, { ns: 'teams', colour }) : colour;
}

export function playerName(table: Seated, seat: number): string {
  return table.seats[seat]!.name.trim() || pencilName(table, seat);
}

/** A team's name, or a lone player's. */
export function sideName(table: Seated, side: number): string {
  if (!isTeam(table, side)) return playerName(table, membersOf(table, side)[0]!);
  return table.teamNames?.[side]?.trim() || t(`teams.${familyOf(table, side).name}`);
}

/** Lends a player's colour to the buttons and names inside an element. */
export function inPencil(pencil: Pencil): CSSProperties {
  return { '--pencil': pencil.colour } as CSSProperties;
}

export function sideColour(table: Seated, side: number): string {
  const { colour, family = colour } = pencilOf(table, membersOf(table, side)[0]!);
  return family;
}

/** Lends a side's colour, and the tint of its land. */
export function inSide(table: Seated, side: number): CSSProperties {
  const colour = sideColour(table, side);
  return { '--pencil': colour, '--wash': `${colour}0a` } as CSSProperties;
}
