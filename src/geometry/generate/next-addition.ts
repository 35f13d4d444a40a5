import type { Random } from '../../base/random';
import type { Addition } from '../changes';
import { byLine, passagesOf } from '../divide';
import { additionOf } from '../inherit';
import { MAX_COUNTRIES, partnersOf, type Country, type SheetMap } from '../map';
import { sizeOf } from '../region';
import { lengthBeside, stretchesRound } from '../stretches';
import { fingerAt, TOUCH } from '../tolerances';
import { frontierIn } from './frontier';
import { landWanted, nextCountry } from './next-country';

/** A country with this many fair shares of the land is divided before anything is drawn at sea. */
const TOO_LARGE = 1.75;
/** Rather than add a country smaller than this share of the largest, the largest is divided. */
const TOO_SMALL = 0.3;
/** Frontiers compared in a country, and tried before it is given up. */
const FRONTIERS = { compared: 5, tried: 15 } as const;
/** The largest countries that are tried. If none can be divided, nor can the smaller ones. */
const COUNTRIES_TRIED = 8;
/** A contact shorter than this share of a fair country's width could be taken for a corner. */
const PLAIN_BORDER = 0.17;
/** What counts against a division, where a perfectly round part counts 1 for it. */
const COST = { glance: 0.3, misfit: 0.35 } as const;

/** The computer's country: cut from one that is too large, if the rules allow, or else drawn at sea. Null if there is no room. */
export function nextAddition(
  map: SheetMap,
  remaining: number,
  random: Random,
  { dividing }: { dividing?: boolean },
): Addition | null {
  const { countries } = map;
  if (!dividing || countries.length === 0 || countries.length >= MAX_COUNTRIES)
    return nextCountry(countries, remaining, random);
  const sizes = countries.map(({ polygons }) => sizeOf(polygons));
  const bySize = [...sizes.keys()].sort((a, b) => sizes[b]! - sizes[a]!);
  const largest = sizes[bySize[0]!]!;
  const total = countries.length + Math.max(1, remaining);
  const land = sizes.reduce((sum, size) => sum + size);
  const fair = Math.max(land, landWanted(total)) / total;
  const cutFrom = (least: number): Addition | null => {
    for (const country of bySize.slice(0, COUNTRIES_TRIED)) {
      const parts = Math.max(2, Math.min(Math.round(sizes[country]! / fair), remaining + 1));
      const addition = sizes[country]! >= least && bestDivision(map, country, parts, random);
      if (addition) return addition;
    }
    return null;
  };

  const early = cutFrom(land >= landWanted(total) ? fair : TOO_LARGE * fair);
  if (early) return early;
  const atSea = nextCountry(countries, remaining, random);
  const size = atSea ? sizeOf(atSea.country.polygons) : 0;
  return (size < TOO_SMALL * largest && cutFrom(size / TOO_SMALL)) || atSea;
}

function bestDivision(map: SheetMap, country: number, parts: number, random: Random): Addition | null {
  const finger = fingerAt();
  const old = map.countries[country]!;
  const land = old.polygons.reduce((most, part) => (sizeOf([part]) > sizeOf([most]) ? part : most));
  const found: { addition: Addition; worth: number }[] = [];
  for (let tries = 0; tries < FRONTIERS.tried && found.length < FRONTIERS.compared; tries++) {
    const frontier = frontierIn(random, land, sizeOf([land]), parts);
    const [passage] = passagesOf([{ ...old, polygons: [land] }], frontier);
    const division = passage && byLine({ ...passage, country }, true, finger);
    if (!division || typeof division === 'string') continue;
    const addition = additionOf(map, division, finger);
    found.push({ addition, worth: worthOf(map, addition, parts) });
  }
  return found.sort((a, b) => b.worth - a.worth)[0]?.addition ?? null;
}

/** Both parts should be plump, be a whole number of countries in size, and meet their neighbours plainly. */
function worthOf(map: SheetMap, { country, cut }: Addition, parts: number): number {
  const halves = [country, cut!.rest];
  const sizes = halves.map(({ polygons }) => sizeOf(polygons));
  const share = (sizes[0]! + sizes[1]!) / parts;
  const plumpness = Math.min(...halves.map(({ radius }, half) => radius / Math.sqrt(sizes[half]! / Math.PI)));
  const misfit = Math.abs(Math.log(sizes[0]! / share / Math.max(1, Math.round(sizes[0]! / share))));
  const plain = Math.max(2 * fingerAt().border, PLAIN_BORDER * Math.sqrt(share));
  const glances = (half: Country, other: number): boolean => {
    const shared = lengthBeside(stretchesRound(half), stretchesRound(map.countries[other]!), TOUCH, plain);
    return shared > 0 && shared < plain;
  };
  const glanced = partnersOf(map.borders, cut!.from).filter((other) =>
    halves.some((half) => glances(half, other)),
  );
  return plumpness - COST.misfit * misfit - COST.glance * glanced.length;
}
