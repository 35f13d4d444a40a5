import { changedMap } from '../../geometry/changes';
import { EMPTY_MAP, type SheetMap } from '../../geometry/map';
import { stateOf } from '../match/match';
import { plainSeats, rematchTable, tableOf } from '../match/table';
import { verdictOf } from './count';
import { CLASSIC_RULES } from './house-rules';
import { changesMap, type BattlesMatch, type BattlesSetup } from './state';

export const COUNTRIES_PER_PLAYER = 10;

/** More make a game too long to finish at one sitting. */
const MOST_SUGGESTED = 30;

export const usualCountries = (players: number): number =>
  Math.min(MOST_SUGGESTED, COUNTRIES_PER_PLAYER * players);

/** The classic rules on an empty sheet. `sides` gives each player's side. */
export function classicSetup(sides: readonly number[] = [0, 1]): BattlesSetup {
  return {
    table: tableOf(plainSeats(sides)),
    rules: CLASSIC_RULES,
    countries: COUNTRIES_PER_PLAYER * sides.length,
    map: EMPTY_MAP,
  };
}

/** The same game on a finished map, so that it starts with the armies. */
export function onMap(setup: BattlesSetup, map: SheetMap): BattlesSetup {
  return { ...setup, map, countries: map.countries.length };
}

/** The shapes live in the set-up and the log, where the rules never look at them. */
export function mapOf({ setup, log }: Pick<BattlesMatch, 'setup' | 'log'>): SheetMap {
  const map = setup.rules.seaLanes ? setup.map : { ...setup.map, seaLanes: [] };
  return log.filter(changesMap).reduce(changedMap, map);
}

export function rematchSetup(match: BattlesMatch, sheet: 'same-map' | 'new-map'): BattlesSetup {
  const { newMapCountries = match.setup.countries, ...last } = match.setup;
  const setup = { ...last, table: rematchTable(last.table, verdictOf(stateOf(match)).winner) };
  const map = mapOf(match);
  return sheet === 'same-map' && map.countries.length > 0
    ? { ...onMap(setup, map), newMapCountries }
    : { ...setup, countries: newMapCountries, map: EMPTY_MAP, mapName: undefined };
}
