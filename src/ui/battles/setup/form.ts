import { create } from 'zustand';
import { MAX_ARMIES, type HouseRules } from '../../../game/battles/house-rules';
import { classicSetup, usualCountries } from '../../../game/battles/setup';
import type { BattlesSetup } from '../../../game/battles/state';
import {
  hasTeams as isInTeams,
  tableOf,
  teamNumberOf,
  withTeamNames,
  type Seat,
  type TeamNames,
  type UndoPolicy,
} from '../../../game/match/table';
import { EMPTY_MAP } from '../../../geometry/map';
import type { MapEntry } from '../gallery/entry';
import { useLastTable } from './last-table';

export interface Player extends Seat {
  /** Only set for a player whose armies differ from everybody's. */
  readonly armies?: number;
  /** Has the ready handicap, which follows everybody's armies. It holds only between two players. */
  readonly isChild?: boolean;
}

/** The set-up page as filled in so far. Choices that are hidden keep their values, and are ignored. */
export interface SetupForm {
  readonly players: readonly Player[];
  readonly hasTeams: boolean;
  readonly teamNames?: TeamNames;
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

/** With twice the armies, the easy computer player is about a match for the strong one. */
const CHILDS_SHARE = 2;

const childsArmies = (armies: number): number => Math.min(MAX_ARMIES, CHILDS_SHARE * armies);

/** The form that gives a set-up, but for its map. */
export function formOf({ table, rules, countries }: BattlesSetup): SetupForm {
  const { seats, undo, hints, clock } = table;
  const hasTeams = isInTeams(table);
  const armies = [rules.armies].flat();
  const [fewest, most] = [Math.min(...armies), Math.max(...armies)];
  const hasChild = seats.length === 2 && most > fewest && most === childsArmies(fewest);
  const hasHandicap = typeof rules.armies !== 'number' && !hasChild;
  return {
    players: seats.map((seat, at) => ({
      ...seat,
      side: hasTeams ? teamNumberOf(table, seat.side) - 1 : at % 2,
      ...(hasHandicap && { armies: armies[at] }),
      isChild: hasChild && armies[at] === most,
    })),
    teamNames: Object.fromEntries(
      table.teamNames?.map((name, side) => [teamNumberOf(table, side), name]) ?? [],
    ),
    armies: fewest,
    countries: countries === usualCountries(seats.length) ? null : countries,
    entry: null,
    ...{ hasTeams, hasHandicap, rules, undo, hints, clock },
  };
}

export const CLASSIC_FORM = formOf(classicSetup());

/** It starts as the last table, and outlives the page, so that nobody types their name twice. */
export const useSetupForm = create<SetupForm>(() => formOf(useLastTable.getState().setup));

useLastTable.subscribe(({ setup }) => useSetupForm.setState(({ entry }) => ({ ...formOf(setup), entry })));

/** The ready handicap, for one of two players or for neither. */
export function withChild(form: SetupForm, child: number | null): SetupForm {
  const players = form.players.map((player, at) => ({ ...player, armies: undefined, isChild: at === child }));
  return { ...form, players, hasHandicap: false };
}

/** Null if there is no handicap, and undefined for one of the players' own. */
export function childIn({ players, hasHandicap }: SetupForm): number | null | undefined {
  if (hasHandicap) return undefined;
  const child = players.findIndex(({ isChild }) => isChild);
  return players.length === 2 && child >= 0 ? child : null;
}

/** A player's own number under a handicap. A child's starts at the ready one. */
export function armiesOf(form: SetupForm, { armies, isChild }: Player): number {
  const usual = isChild && form.players.length === 2 ? childsArmies(form.armies) : form.armies;
  return form.hasHandicap ? (armies ?? usual) : usual;
}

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
  const armies = childIn(form) === null ? form.armies : form.players.map((player) => armiesOf(form, player));
  return {
    table: {
      ...withTeamNames(tableOf(seats, form.undo), form.teamNames),
      hints: form.hints,
      clock: form.clock,
    },
    rules: { ...form.rules, armies },
    countries: form.entry?.map.countries.length ?? form.countries ?? usualCountries(seats.length),
    map: form.entry?.map ?? EMPTY_MAP,
    ...(form.entry?.title && { mapName: form.entry.title }),
  };
}
