/** Languages in which a file may name its countries. The first is that of the atlases, and of most files. */
const LANGUAGES = ['en', 'de', 'pl', 'ru', 'fr', 'es'];

/** English names in common files that `Intl` does not have, or has only in some browsers. */
const ALIASES: Readonly<Record<string, string>> = {
  AG: 'Antigua and Barb.',
  AX: 'Åland|Aland Islands',
  BA: 'Bosnia and Herz.|Bosnia',
  BN: 'Brunei Darussalam',
  CD: 'DR Congo|Dem. Rep. Congo|Democratic Republic of the Congo|Congo, Democratic Republic of the|Congo DRC',
  CF: 'Central African Rep.',
  CG: 'Congo|Republic of the Congo',
  CI: 'Ivory Coast',
  CV: 'Cabo Verde|Cape Verde',
  CZ: 'Czech Republic|Czech Rep.',
  DO: 'Dominican Rep.',
  EH: 'W. Sahara',
  FK: 'Falkland Is.|Falkland Islands (Malvinas)',
  FO: 'Faeroe Is.|Faeroe Islands',
  GB: 'United Kingdom of Great Britain and Northern Ireland',
  GQ: 'Eq. Guinea',
  IR: 'Iran (Islamic Republic of)|Iran, Islamic Republic of',
  KP: 'Dem. Rep. Korea|Democratic People’s Republic of Korea|Korea, Democratic People’s Republic of',
  KR: 'Republic of Korea|Korea, Republic of',
  LA: 'Lao PDR|Lao People’s Democratic Republic',
  LY: 'Libyan Arab Jamahiriya',
  MD: 'Republic of Moldova|Moldova, Republic of',
  MK: 'Macedonia|The former Yugoslav Republic of Macedonia',
  MM: 'Burma',
  PS: 'State of Palestine',
  RS: 'Republic of Serbia',
  RU: 'Russian Federation',
  SB: 'Solomon Is.',
  SS: 'S. Sudan',
  SY: 'Syrian Arab Republic',
  SZ: 'Swaziland',
  TF: 'Fr. S. Antarctic Lands|French Southern and Antarctic Lands',
  TL: 'East Timor',
  TR: 'Turkey|Türkiye',
  TZ: 'United Republic of Tanzania',
  US: 'United States of America|USA',
  VA: 'Vatican|Holy See',
  VN: 'Viet Nam',
};

/** Their long names are official mouthfuls. */
const BETTER_SHORT = ['HK', 'MO', 'PS'];
/** Codes that `Intl` knows, but that are no country today. */
const NOT_COUNTRIES = /^(AN|BU|CS|DD|DY|EU|EZ|FX|HV|NH|NT|Q[M-Z]|RH|SU|TP|UK|UN|VD|X[^K]|YD|YU|ZR|ZZ)$/;

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** What is left of a name without its case, accents, punctuation and small words. */
const keyOf = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/\bsaint\b/g, 'st')
    .replace(/\b(the|and)\b|\P{L}/gu, '');

interface Gazetteer {
  readonly names: ReadonlyMap<string, string>;
  readonly codes: ReadonlyMap<string, string>;
}

const gazetteers = new Map<string, Gazetteer>();

function makeGazetteer(language: string): Gazetteer {
  const [long, short] = (['long', 'short'] as const).map(
    (style) => new Intl.DisplayNames(language, { type: 'region', style, fallback: 'none' }),
  );
  const [names, codes] = [new Map<string, string>(), new Map<string, string>()];
  for (const code of ALPHABET.flatMap((first) => ALPHABET.map((second) => first + second))) {
    const full = NOT_COUNTRIES.test(code) ? undefined : long!.of(code);
    if (!full) continue;
    const name = (BETTER_SHORT.includes(code) ? short!.of(code)! : full).replace(/ \(.*\)$/, '');
    names.set(code, name);
    const aliases = language === 'en' ? (ALIASES[code]?.split('|') ?? []) : [];
    for (const each of [full, name, ...aliases]) codes.set(keyOf(each), code);
  }
  return { names, codes };
}

function gazetteerOf(language: string): Gazetteer {
  if (!gazetteers.has(language)) gazetteers.set(language, makeGazetteer(language));
  return gazetteers.get(language)!;
}

/** The ISO 3166 code of the country that has this name in one language, or else in any that files often use. */
export function countryCodeOf(name: string, language?: string): string | undefined {
  const key = keyOf(name);
  for (const each of language ? [language] : LANGUAGES) {
    const code = gazetteerOf(each).codes.get(key);
    if (code) return code;
  }
  return undefined;
}

export const countryNameOf = (code: string, language: string): string | undefined =>
  gazetteerOf(language).names.get(code);
