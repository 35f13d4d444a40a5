import { create } from 'zustand';
import { CLASSIC_RULES, type HouseRules } from '../../../game/battles/house-rules';
import { COUNTRIES_PER_PLAYER } from '../../../game/battles/setup';
import type { BattlesSetup } from '../../../game/battles/state';
import { plainSeats, tableOf, type Seat, type UndoPolicy } from '../../../game/match/table';
import { EMPTY_MAP } from '../../../geometry/map';
import type { MapEntry } from '../gallery/entry';

export interface Player extends Seat {
  /** Only set for a player whose armies differ from everybody's. */
  readonly armies?: number;
}

/** The set-up page as filled in so far. Choices that are hidden keep their values, and are ignored. */
export interface SetupForm {
  readonly players: readonly Player[];
  readonly hasTeams: boolean;
  readonly hasHandicap: boolean;
  readonly armies: number;
  /** Null while it follows the number of players. */
  readonly countries: number | null;
  /** Null when the players will draw. */
  readonly entry: MapEntry | null;
  readonly rules: HouseRules;
  readonly undo: UndoPolicy;
  readonly hints: boolean;
  readonly clock: number | null;
}

export const CLASSIC_FORM: SetupForm = {
  players: plainSeats([0, 1]),
  hasTeams: false,
  hasHandicap: false,
  armies: CLASSIC_RULES.armies as number,
  countries: null,
  entry: null,
  rules: CLASSIC_RULES,
  undo: 'free',
  hints: true,
  clock: null,
};

/** Outlives the page, so that the same people need not type their names again. */
export const useSetupForm = create<SetupForm>(() => CLASSIC_FORM);

/** A map that comes with sea lanes is played with them, unless the players then say otherwise. */
export function onEntry(form: SetupForm, entry: MapEntry | null): SetupForm {
  const seaLanes = form.rules.seaLanes || Boolean(entry?.map.seaLanes.length);
  return { ...form, entry, rules: { ...form.rules, seaLanes } };
}

export function playsInTeams(form: SetupForm): boolean {
  return form.hasTeams && form.players.length > 2;
}

export function setupFrom(form: SetupForm): BattlesSetup {
  const seats = form.players.map(({ name, pencil, side, computer }, index) => ({
    name: name.trim(),
    pencil,
    side: playsInTeams(form) ? side : index,
    ...(computer && { computer }),
  }));
  const armies = form.hasHandicap ? form.players.map((player) => player.armies ?? form.armies) : form.armies;
  return {
    table: { ...tableOf(seats, form.undo), hints: form.hints, clock: form.clock },
    rules: { ...form.rules, armies },
    countries: form.entry?.map.countries.length ?? form.countries ?? COUNTRIES_PER_PLAYER * seats.length,
    map: form.entry?.map ?? EMPTY_MAP,
    ...(form.entry?.title && { mapName: form.entry.title }),
  };
}
