import * as v from 'valibot';
import { battlesSetupSchema } from '../game/battles/schema';
import type { BattlesSetup } from '../game/battles/state';
import { EMPTY_MAP } from '../geometry/map';
import { envelope, parseDocument } from './format';

export const LAST_TABLE_KEY = 'paper-battles-last-table';
export const LAST_POWERS_KEY = 'paper-battles-last-powers-table';

/** The same players, size and rules on an empty sheet, with no games won yet. */
export function afresh({ table, rules, countries, newMapCountries }: BattlesSetup): BattlesSetup {
  const series = { wins: table.series.wins.map(() => 0), draws: 0 };
  return {
    table: { ...table, firstSide: 0, series },
    rules,
    countries: newMapCountries ?? countries,
    map: EMPTY_MAP,
  };
}

export const makeLastTable = (setup: BattlesSetup): object => envelope('last-table', { setup });

/** Null if there is none, or it is spoilt. */
export function parseLastTable(data: unknown): BattlesSetup | null {
  const parsed = parseDocument('last-table', v.object({ setup: battlesSetupSchema }), data);
  return parsed.ok ? afresh(parsed.value.setup) : null;
}
