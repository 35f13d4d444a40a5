import type { Point } from '../map';
import type { Coordinates } from './projection';

export type Window = readonly [west: number, south: number, east: number, north: number];

export interface Atlas {
  /** A TopoJSON file in a package. */
  readonly file: string;
  readonly object: string;
  readonly coordinates: Coordinates;
  /** New names. Places that end up with the same name become one country. */
  readonly renamed?: Readonly<Record<string, string>>;
  /** Parts within a window that go under another name. */
  readonly claims?: readonly { readonly from: string; readonly to: string; readonly window: Window }[];
  readonly only?: readonly string[];
  readonly without?: readonly string[];
  /** What lies outside is cut off. */
  readonly window?: Window;
  /** In the file's own units. */
  readonly moves?: Readonly<Record<string, Point>>;
}

const WORLD = {
  file: 'world-atlas/countries-50m.json',
  object: 'countries',
  coordinates: 'degrees',
} as const;

const names = (list: string): string[] => list.trim().split(/,\s+/);

/** The lists leave out countries that are too small to tap at the closest zoom. */
export const ATLASES = {
  'south-america': {
    ...WORLD,
    claims: [{ from: 'France', to: 'French Guiana', window: [-56, 1, -50, 7] }],
    renamed: { 'Falkland Is.': 'Falkland Islands' },
    only: names(`Argentina, Bolivia, Brazil, Chile, Colombia, Ecuador, Falkland Islands, French Guiana,
      Guyana, Paraguay, Peru, Suriname, Uruguay, Venezuela`),
    window: [-83, -57, -33, 13],
  },
  africa: {
    ...WORLD,
    renamed: {
      'Central African Rep.': 'Central African Republic',
      'Dem. Rep. Congo': 'DR Congo',
      'Eq. Guinea': 'Equatorial Guinea',
      eSwatini: 'Eswatini',
      'S. Sudan': 'South Sudan',
      Somaliland: 'Somalia',
      'W. Sahara': 'Western Sahara',
    },
    only: names(`Algeria, Angola, Benin, Botswana, Burkina Faso, Burundi, Cameroon, Central African Republic,
      Chad, Congo, Côte d'Ivoire, DR Congo, Djibouti, Egypt, Equatorial Guinea, Eritrea, Eswatini, Ethiopia,
      Gabon, Gambia, Ghana, Guinea, Guinea-Bissau, Kenya, Lesotho, Liberia, Libya, Madagascar, Malawi, Mali,
      Mauritania, Morocco, Mozambique, Namibia, Niger, Nigeria, Rwanda, Senegal, Sierra Leone, Somalia,
      South Africa, South Sudan, Sudan, Tanzania, Togo, Tunisia, Uganda, Western Sahara, Zambia, Zimbabwe`),
    window: [-19, -36, 52, 38],
  },
  europe: {
    ...WORLD,
    // The data follows control on the ground; this follows the borders that the United Nations recognises.
    claims: [{ from: 'Russia', to: 'Ukraine', window: [32, 44, 36.7, 46.5] }],
    renamed: {
      Åland: 'Finland',
      'Bosnia and Herz.': 'Bosnia and Herzegovina',
      Macedonia: 'North Macedonia',
      'N. Cyprus': 'Cyprus',
      Turkey: 'Türkiye',
    },
    only: names(`Albania, Austria, Belarus, Belgium, Bosnia and Herzegovina, Bulgaria, Croatia, Cyprus, Czechia,
      Denmark, Estonia, Finland, France, Germany, Greece, Hungary, Iceland, Ireland, Italy, Kosovo, Latvia,
      Lithuania, Luxembourg, Moldova, Montenegro, Netherlands, North Macedonia, Norway, Poland, Portugal,
      Romania, Russia, Serbia, Slovakia, Slovenia, Spain, Sweden, Switzerland, Türkiye, Ukraine,
      United Kingdom`),
    window: [-24.8, 34, 45, 71.3],
  },
  'us-states': {
    file: 'us-atlas/states-albers-10m.json',
    object: 'states',
    coordinates: 'y-down',
    without: ['District of Columbia'],
    // The file puts Alaska and Hawaii below Arizona. Moved to the Pacific, they get sea lanes to the west coast.
    moves: { Alaska: [-170, -530], Hawaii: [-360, -210] },
  },
} as const satisfies Record<string, Atlas>;

export type AtlasName = keyof typeof ATLASES;
