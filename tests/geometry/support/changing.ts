import { accepted } from '../../../src/base/outcome';
import { CLASSIC_RULES } from '../../../src/game/battles/house-rules';
import { battles } from '../../../src/game/battles/rules';
import { classicSetup } from '../../../src/game/battles/setup';
import type { BattlesAction } from '../../../src/game/battles/state';
import { warp } from '../../../src/geometry/generate/noise';
import { countryFrom } from '../../../src/geometry/label';
import { rounded } from '../../../src/geometry/plane';
import { below, pick, seededRandom, type Random } from '../../../src/base/random';
import { changedMap, type Addition, type MapChange, type Merger } from '../../../src/geometry/changes';
import { readDrawing } from '../../../src/geometry/drawing';
import { graphOf, partsIn, removed, type Graph } from '../../../src/geometry/graph';
import {
  EMPTY_MAP,
  MAX_COUNTRIES,
  partnersOf,
  type Country,
  type Ring,
  type SheetMap,
} from '../../../src/geometry/map';
import { mergerOf } from '../../../src/geometry/merge';
import { lengthOf } from '../../../src/geometry/line';
import { fingerAt, TOUCH } from '../../../src/geometry/tolerances';
import { faultsOf, lengthAlong, shapeFaults } from './faults';
import { box, sampled, sizeOf } from './pencil';
import { lineAcross } from './sloppy';
import { frozen, unrulyStroke } from './unruly';

export interface Step {
  /** Null for a refused stroke. */
  change: MapChange | null;
  outcome: string;
  faults: string[];
  zoom: number;
}

export const graphOfMap = ({ countries, borders, seaLanes }: SheetMap): Graph =>
  graphOf(countries.length, [...borders, ...seaLanes]);

const outlineOf = ({ polygons }: Country): number =>
  polygons.flat().reduce((sum, ring) => sum + lengthOf(ring), 0);

/** Everything that is wrong with a division. A border that was there, however short, must stay with a part that has it. */
export function divisionFaults(
  map: SheetMap,
  { country, neighbours, lanes = [], cut }: Addition,
  zoom: number,
): string[] {
  const { from, rest } = cut!;
  const old = map.countries[from]!;
  const { border } = fingerAt(zoom);
  const faults = [...shapeFaults(country, old), ...shapeFaults(rest, old)];
  faults.push(...faultsOf([rest], { country, neighbours: [0] }, zoom).filter((fault) => / 0$/.test(fault)));
  if (Math.abs(sizeOf(country) + sizeOf(rest) - sizeOf(old)) > 1 + 0.005 * outlineOf(old))
    faults.push('land lost or won');
  if (sizeOf(country) > sizeOf(rest) + 0.01) faults.push('the smaller part kept the letter');
  if (country.polygons.length + rest.polygons.length !== old.polygons.length + 1) faults.push('in pieces');
  if (rest.name !== old.name || country.name) faults.push('name');

  const same = (a: readonly number[], b: readonly number[]): boolean =>
    [...new Set(a)].sort().join() === b.toSorted().join();
  const borders = partnersOf(map.borders, from);
  if (!same([...neighbours, ...cut!.neighbours], [from, ...borders])) faults.push('neighbours lost or won');
  if (!same([...lanes, ...(cut!.lanes ?? [])], partnersOf(map.seaLanes, from)))
    faults.push('lanes lost or won');
  for (const other of borders) {
    const shares = [country, rest].map((part) => lengthAlong(part, map.countries[other]!, TOUCH));
    [neighbours, cut!.neighbours].forEach((own, heir) => {
      const share = shares[heir]!;
      if (!own.includes(other) && share > 1.1 * border + 2) faults.push(`no border with ${other}`);
      if (own.includes(other) && share < Math.min(0.9 * border, shares[1 - heir]!) - 2)
        faults.push(`false border with ${other}`);
    });
  }
  return faults;
}

export function mergerFaults(map: SheetMap, { kept, gone, country, neighbours }: Merger): string[] {
  const parts = [map.countries[kept]!, map.countries[gone]!];
  const both = { ...country, polygons: parts.flatMap(({ polygons }) => polygons) };
  const faults = shapeFaults(country, both);
  const shared = lengthAlong(parts[0]!, parts[1]!, 0.1);
  const won = sizeOf(country) - sizeOf(both);
  if (
    won < -1 - 0.005 * outlineOf(both) ||
    won > 20 + 3 * lengthAlong(parts[0]!, parts[1]!, 3) + 0.01 * outlineOf(both)
  )
    faults.push('land lost or won');
  if (partnersOf(map.borders, kept).includes(gone)) {
    if (outlineOf(country) > outlineOf(both) - 1.8 * shared + 8) faults.push('a crack along the old border');
    if (country.polygons.length >= both.polygons.length) faults.push('in pieces');
  }
  const others = map.countries.map((other, index) =>
    index === kept || index === gone ? { ...other, polygons: [], centre: [-1, -1] as const } : other,
  );
  const all = [...partnersOf(map.borders, kept), ...partnersOf(map.borders, gone), ...neighbours];
  const isNew = (fault: string): boolean =>
    /^overlaps|^no border/.test(fault) || neighbours.some((other) => fault === `false border with ${other}`);
  const hadFault = (fault: string): boolean =>
    parts.some((part) => faultsOf(others, { country: part, neighbours: all }, 1).includes(fault));
  return [
    ...faults,
    ...faultsOf(others, { country, neighbours: all }, 1).filter((fault) => isNew(fault) && !hadFault(fault)),
  ];
}

function stroked(random: Random, map: SheetMap): Step {
  const isAcross = map.countries.length > 0 && random() < 0.35;
  const { stroke, zoom } = isAcross
    ? { stroke: lineAcross(random, pick(random, map.countries)), zoom: pick(random, [1, 1, 3]) }
    : unrulyStroke(random, map.countries);
  const read = readDrawing(map, frozen(stroke), { zoom, dividing: true, seaLanes: true });
  if (!read.ok) return { change: null, outcome: read.code, faults: [], zoom };
  const { country, neighbours, lanes, cut } = read.value;
  const faults = cut
    ? divisionFaults(map, read.value, zoom)
    : faultsOf(map.countries, { country, neighbours: [...neighbours] }, zoom).filter(
        (fault) => !lanes || fault !== 'disconnected',
      );
  const isEnclave = cut && cut.rest.polygons.flat().length > map.countries[cut.from]!.polygons.flat().length;
  const outcome = isEnclave ? 'enclave' : cut ? 'division' : lanes ? 'island' : 'country';
  return { change: { type: 'draw', ...read.value }, outcome, faults, zoom };
}

function corrected(random: Random, map: SheetMap): Step {
  const graph = graphOfMap(map);
  const country = below(random, graph.length);
  if (random() < 0.3 && partsIn(removed(graph, country)) === 1)
    return { change: { type: 'rub-out', country }, outcome: 'rub-out', faults: [], zoom: 1 };
  const merger = mergerOf(map, country, pick(random, graph[country]!));
  return {
    change: { type: 'merge', ...merger },
    outcome: 'merger',
    faults: mergerFaults(map, merger),
    zoom: 1,
  };
}

/** Draws, divides, merges and rubs out at random, under `dividing` and `seaLanes`, and checks the map after each step. */
export function* changingMap(random: Random, steps: number, start?: SheetMap): Generator<Step> {
  let map = start ?? EMPTY_MAP;
  const continent = !start && random() < 0.5 && readDrawing(map, box(150, 120, 1200, 700), {});
  if (continent && continent.ok) map = changedMap(map, { type: 'draw', ...continent.value });
  const rules = { ...CLASSIC_RULES, dividing: true, seaLanes: true };
  let state = battles.start({ ...classicSetup(), rules, countries: MAX_COUNTRIES, map });
  for (let step = 0; step < steps; step++) {
    const made = (map.countries.length > 2 && random() < 0.15 ? corrected : stroked)(random, frozen(map));
    if (made.change) {
      map = changedMap(map, made.change);
      state = accepted(battles.play(state, made.change as BattlesAction));
    }
    const graph = graphOfMap(map);
    if (partsIn(graph) > 1) made.faults.push('disconnected');
    if (graph.join(';') !== state.neighbours.join(';')) made.faults.push('the rules have another graph');
    yield made;
  }
}

/** The same map with a point every so many units along outlines as ragged as a real coast. */
export function roughened(map: SheetMap, spacing: number): SheetMap {
  const bend = warp(seededRandom(1), { spacing: 4 * spacing, depth: 0.9 * spacing });
  const rough = (ring: Ring): Ring => sampled(ring, spacing).map((point) => rounded(bend(point)));
  const countries = map.countries.map(({ polygons }) =>
    countryFrom(polygons.map((rings) => rings.map(rough))),
  );
  return { ...map, countries };
}
