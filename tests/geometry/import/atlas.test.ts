import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { ATLASES, atlasMap, type AtlasName } from '../../../src/geometry/import/atlas';
import { mapSchema } from '../../../src/geometry/map-schema';
import { countryAt } from '../../../src/geometry/picking';
import { packaged } from './support';

describe('the atlases', () => {
  it.each<[AtlasName, number, string[]]>([
    ['south-america', 14, ['Argentina–Falkland Islands']],
    ['africa', 50, ['Madagascar–Mozambique']],
    ['europe', 41, ['Cyprus–Türkiye', 'France–United Kingdom', 'Iceland–United Kingdom']],
    ['us-states', 50, ['Alaska–Washington', 'California–Hawaii']],
    [
      'asia',
      47,
      ['China–Taiwan', 'Cyprus–Türkiye', 'India–Sri Lanka', 'Japan–South Korea', 'Malaysia–Philippines'],
    ],
    ['germany', 16, []],
    ['poland', 16, []],
    ['austria', 9, []],
    ['france', 13, ["Corse–Provence-Alpes-Côte d'Azur"]],
    ['italy', 20, ['Calabria–Sicilia', 'Sardegna–Toscana']],
    ['brazil', 27, []],
  ])('%s is small, and every country can be reached and tapped', (name, count, lanes) => {
    const map = atlasMap(name, JSON.parse(packaged(ATLASES[name].file).toString()));
    v.assert(mapSchema, map);
    expect(map.countries).toHaveLength(count);
    expect(JSON.stringify(map).length).toBeLessThan(name === 'asia' ? 120_000 : 90_000);
    expect(map.seaLanes.map((pair) => pair.map((one) => map.countries[one]!.name).join('–')).sort()).toEqual(
      lanes,
    );
    for (const [index, { centre, radius }] of map.countries.entries()) {
      // 44 pixels across, when zoomed in 12 times.
      expect(radius * 2 * 12).toBeGreaterThanOrEqual(44);
      expect(countryAt(map.countries, centre, 0)).toBe(index);
    }
  });

  it('are modules', async () => {
    const { default: map } = await import('virtual:atlas/south-america');
    expect(map.borders).toHaveLength(25);
  });
});
