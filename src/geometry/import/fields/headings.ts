/** What a field's heading hints at. The values count for more, since headings come in every language and length. */
export interface Hints {
  /** How strongly it promises names: 0 not at all, 1 a kind of region, up to 4 for "name" itself. */
  readonly naming: number;
  /** 0 for countries, and more for each finer kind of region. Infinity where it does not say. */
  readonly level: number;
  /** It holds a type, a person, a state of affairs, or another spelling. */
  readonly isAside: boolean;
  readonly isCode: boolean;
  /** It numbers the rows of a database. */
  readonly isRowNumber: boolean;
}

const word = (words: string): RegExp => new RegExp(`(^| )(${words})( |$)`);

const LEVELS = [
  word('country|cntry|nation|sovereignt|admin|continent|pais|pays|(name|adm|id|gid) 0'),
  word(
    'st|state\\w*|stusps|(bundes)?land|lan|reg|regi[oó]\\w*|parent|folder|woj\\w*|estado|uf|oblast|canton|(name|adm|id|gid) 1',
  ),
  word('prov|provin\\w+|dep|dept|depart\\w+|territory|prefecture|(name|adm|id|gid) 2'),
  word('county\\w*|cnty|district|distrito|(land)?kreis|powiat|(name|adm|id|gid) 3'),
  word('com|comuna|commune|mun|municip\\w+|gemeinde|gmina|city|town|borough|bezirk|ward(no|num\\w*)?'),
];
const NAMES = [
  word('title|label|gen|alias'),
  /name|(^| )(nm|nam|nom|nombre|nome|naam|namn|navn|nazwa|nimi)( |$)/,
  /^(name en|nom|nombre|nome|naam|namn|navn|nazwa|nimi|название)$/,
  /^name$/,
];
const ASIDE =
  /type|class|corporator|council+or|alderman|mayor|governor|senator|president|representative|incumbent|(^| )(typ|tipo|kind|art|bez|cat|category|featurecla|status|part|piece|source|colou?r|fill|stroke|style|file\w*|var\w*|nl|alt|note|comment|descr\w*|user|owner|member|officer|contact|year|date)( |$)/;
const CODE =
  /(code|fips|geoid|fp)( |$)|(^| )(id|gid|cod|cd|kod|key|iso|ags|ars|rs|nuts|hasc|insee|teryt|istat|ref)( |$)/;
const ROW_NUMBER =
  /^(f|o|g|uu|gu|object|global|row|feature|ogc f|cartodb|gml|gx|osm|part|piece|poly(gon)?) ?id( 1)?$/;

export function hintsOf(heading: string): Hints {
  const words = heading
    .slice(0, 100)
    .replace(/(\p{Ll})(\p{Lu})|(\p{L})(\d)/gu, '$1$3 $2$4')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
  const level = LEVELS.findIndex((pattern) => pattern.test(words));
  const [isAside, isCode] = [ASIDE.test(words), CODE.test(words)];
  const naming = Math.max(NAMES.findLastIndex((pattern) => pattern.test(words)) + 1, level < 0 ? 0 : 1);
  return {
    naming: isAside || isCode ? 0 : naming,
    level: level < 0 || isAside ? Infinity : level,
    isAside,
    isCode,
    isRowNumber: ROW_NUMBER.test(words),
  };
}
