// How many simulated pictures of each kind give exactly the graph that was drawn?
import { readPicture } from '../src/geometry/picture';
import { shapeOf, simulated, STYLES } from '../tests/geometry/picture/simulate';

const [FIRST_SEED, SIZES] = [500, [8, 14, 20, 26]];

console.table(
  Object.entries(STYLES).map(([name, style], kind) => {
    const readings = SIZES.map((countries, index) => {
      const { map, picture } = simulated(style, countries, FIRST_SEED + 10 * kind + index);
      const result = readPicture(picture);
      const found = result.ok ? result.map : { countries: [], borders: [] };
      return {
        isExact: String(shapeOf(found)) === String(shapeOf(map)),
        surplus: found.countries.length - countries,
      };
    });
    return {
      name,
      exact: `${readings.filter(({ isExact }) => isExact).length} of ${SIZES.length}`,
      'countries too many': readings.map(({ surplus }) => surplus).join(' '),
    };
  }),
);
