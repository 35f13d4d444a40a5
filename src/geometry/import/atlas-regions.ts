import type { Point } from '../map';
import type { Coordinates } from './layout/projection';

export type Window = readonly [west: number, south: number, east: number, north: number];

export interface Atlas {
  /** A TopoJSON file in a package, or in this project if it starts with a dot. */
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

/** The data follows control on the ground; this follows the borders that the United Nations recognises. */
const CRIMEA = { from: 'Russia', to: 'Ukraine', window: [32, 44, 36.7, 46.5] } as const;

const regionsOf = (country: string): Atlas => ({
  file: `./data/regions/${country}.topojson`,
  object: 'regions',
  coordinates: 'degrees',
});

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
    claims: [CRIMEA],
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
  asia: {
    ...WORLD,
    claims: [CRIMEA],
    renamed: { 'Hong Kong': 'China', Macao: 'China', 'N. Cyprus': 'Cyprus', Turkey: 'Türkiye' },
    only: names(`Afghanistan, Armenia, Azerbaijan, Bangladesh, Bhutan, Brunei, Cambodia, China, Cyprus, Georgia,
      India, Indonesia, Iran, Iraq, Israel, Japan, Jordan, Kazakhstan, Kuwait, Kyrgyzstan, Laos, Lebanon, Malaysia,
      Mongolia, Myanmar, Nepal, North Korea, Oman, Pakistan, Palestine, Philippines, Qatar, Russia, Saudi Arabia,
      South Korea, Sri Lanka, Syria, Taiwan, Tajikistan, Thailand, Timor-Leste, Türkiye, Turkmenistan,
      United Arab Emirates, Uzbekistan, Vietnam, Yemen`),
    window: [25, -11, 146.5, 58],
  },
  'us-states': {
    file: 'us-atlas/states-albers-10m.json',
    object: 'states',
    coordinates: 'y-down',
    without: ['District of Columbia'],
    // The file puts Alaska and Hawaii below Arizona. Moved to the Pacific, they get sea lanes to the west coast.
    moves: { Alaska: [-170, -530], Hawaii: [-360, -210] },
  },
  germany: regionsOf('germany'),
  poland: {
    ...regionsOf('poland'),
    renamed: {
      'Lower Silesian': 'Dolnośląskie',
      'Kuyavian-Pomeranian': 'Kujawsko-pomorskie',
      Lublin: 'Lubelskie',
      Lubusz: 'Lubuskie',
      Łódź: 'Łódzkie',
      'Lesser Poland': 'Małopolskie',
      Masovian: 'Mazowieckie',
      Opole: 'Opolskie',
      Subcarpathian: 'Podkarpackie',
      Podlachian: 'Podlaskie',
      Pomeranian: 'Pomorskie',
      Silesian: 'Śląskie',
      'Warmian-Masurian': 'Warmińsko-mazurskie',
      'Greater Poland': 'Wielkopolskie',
      'West Pomeranian': 'Zachodniopomorskie',
    },
  },
  austria: regionsOf('austria'),
  france: {
    ...regionsOf('france'),
    // The data is from before the mergers of 2016.
    renamed: {
      Auvergne: 'Auvergne-Rhône-Alpes',
      'Rhône-Alpes': 'Auvergne-Rhône-Alpes',
      Bourgogne: 'Bourgogne-Franche-Comté',
      'Franche-Comté': 'Bourgogne-Franche-Comté',
      Centre: 'Centre-Val de Loire',
      Alsace: 'Grand Est',
      'Champagne-Ardenne': 'Grand Est',
      Lorraine: 'Grand Est',
      'Nord-Pas-de-Calais': 'Hauts-de-France',
      Picardie: 'Hauts-de-France',
      'Basse-Normandie': 'Normandie',
      'Haute-Normandie': 'Normandie',
      Aquitaine: 'Nouvelle-Aquitaine',
      Limousin: 'Nouvelle-Aquitaine',
      'Poitou-Charentes': 'Nouvelle-Aquitaine',
      'Languedoc-Roussillon': 'Occitanie',
      'Midi-Pyrénées': 'Occitanie',
      "Provence-Alpes-Côte-d'Azur": "Provence-Alpes-Côte d'Azur",
    },
    without: names('Guadeloupe, Guyane française, Martinique, Mayotte, Réunion'),
  },
  italy: {
    ...regionsOf('italy'),
    renamed: { Apulia: 'Puglia', Sicily: 'Sicilia' },
    window: [6, 36.5, 19, 48],
  },
  brazil: { ...regionsOf('brazil'), window: [-75, -34, -34, 6] },
} as const satisfies Record<string, Atlas>;

export type AtlasName = keyof typeof ATLASES;
