import { describe, expect, it } from 'vitest';
import { simplified } from '../../../src/geometry/line';
import type { Point } from '../../../src/geometry/map';
import { areasOf, byId, imported, layerOf, packaged, truePairs, withRings, type Areas } from './support';

const STATES = 'us-atlas/states-10m.json';
const countiesOf = (state: string) =>
  byId(layerOf('us-atlas/counties-10m.json', 'counties', ({ id }) => String(id).startsWith(state)));

/** Moves every corner of every ring on its own, so that no two countries have a point in common. */
function jittered(areas: Areas, by: number): Areas {
  let seed = 1;
  const noise = () => ((seed = (seed * 16807) % 2147483647) / 2147483647 - 0.5) * 2 * by;
  return withRings(areas, (ring) => ring.slice(0, -1).map(([x, y]) => [x! + noise(), y! + noise()]));
}

const rewound = (areas: Areas) => withRings(areas, (ring) => (ring.length % 2 ? ring.toReversed() : ring));

describe('the borders are those of the atlas’s own topology', () => {
  it.each([
    ['the world at 110m', byId(layerOf('world-atlas/countries-110m.json', 'countries', () => true)), 0.02],
    ['the states', byId(layerOf(STATES, 'states', () => true)), 0.01],
    ['the projected states', byId(layerOf('us-atlas/states-albers-10m.json', 'states', () => true)), 0.1],
    ['the counties of Iowa', countiesOf('19'), 0.00005],
    ['the counties of Maryland', countiesOf('24'), 0.0001],
  ])('%s, as TopoJSON, rewound and jittered', (_, layer, jitter) => {
    const truth = truePairs(layer);
    expect(imported(layer).borders).toEqual(truth);
    expect(imported(rewound(areasOf(layer))).borders).toEqual(truth);
    expect(imported(jittered(areasOf(layer), jitter)).borders).toEqual(truth);
  });

  it.each(['02', '08', '13', '15', '26', '36', '44', '51', '53'])('the counties of state %s', (state) => {
    const layer = countiesOf(state);
    const { borders, names } = imported(layer);
    expect(borders).toEqual(truePairs(layer));
    expect(names).toHaveLength(layer.objects.layer.geometries.length);
  });

  it('200 countries at 50m, with their straits and microstates', () => {
    const layer = byId(layerOf('world-atlas/countries-50m.json', 'countries', (_, index) => index < 200));
    const { borders, names } = imported(layer);
    expect(borders).toEqual(truePairs(layer));
    expect(names).toHaveLength(200);
  });

  it('the states, each simplified without regard to its neighbours', () => {
    const isLower48 = (id: unknown) => Number(id) <= 56 && id !== '02' && id !== '15';
    const layer = byId(layerOf(STATES, 'states', ({ id }) => isLower48(id)));
    const coarse = withRings(areasOf(layer), (ring) =>
      simplified(ring as unknown as Point[], 0.05).map((point) => [...point]),
    );
    // The land border of Delaware and New Jersey is no larger than what simplifying takes away.
    const isLonger = (pair: string) => pair !== '10–34';
    expect(imported(coarse).borders.filter(isLonger)).toEqual(truePairs(layer).filter(isLonger));
  });

  it('keeps Four Corners a corner', () => {
    const { borders } = imported(packaged(STATES));
    expect(borders).toContain('Arizona–Utah');
    expect(borders).not.toContain('Arizona–Colorado');
    expect(borders).not.toContain('New Mexico–Utah');
  });
});
