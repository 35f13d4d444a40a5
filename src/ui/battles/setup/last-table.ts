import { rungOf } from '../../../game/battles/ladder';
import { classicSetup, usualCountries } from '../../../game/battles/setup';
import type { BattlesSetup } from '../../../game/battles/state';
import type { Seat } from '../../../game/match/table';
import { afresh, LAST_TABLE_KEY, makeLastTable, parseLastTable } from '../../../storage/last-table';
import { remembered } from '../../shell/remembered';
import { useLadder } from '../ladder/climbs';

/** What Play starts. */
export const useLastTable = remembered(
  LAST_TABLE_KEY,
  (data) => ({ setup: parseLastTable(data) ?? classicSetup() }),
  ({ setup }) => makeLastTable(setup),
);

/** A ready map's size is not one that anybody agreed to draw. */
export function rememberTable(setup: BattlesSetup): void {
  const countries =
    setup.map.countries.length > 0 ? usualCountries(setup.table.seats.length) : setup.countries;
  useLastTable.setState({ setup: afresh({ ...setup, countries }) });
}

export const personAt = ({ table }: BattlesSetup): Seat | undefined =>
  table.seats.find(({ computer }) => !computer);

/** Naming a player makes the table one to remember. The ladder has buttons of its own, and keeps only the name. */
export function rememberNames(setup: BattlesSetup): void {
  const playersOf = ({ table }: BattlesSetup): string => String(table.seats.map(({ computer }) => computer));
  const isPeople = setup.table.seats.every(({ computer }) => !computer);
  if (isPeople || playersOf(setup) === playersOf(useLastTable.getState().setup)) rememberTable(setup);
  if (rungOf(setup)) useLadder.setState({ name: personAt(setup)!.name });
}
