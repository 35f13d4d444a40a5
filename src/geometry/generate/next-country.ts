import { between, shuffled, type Random } from '../../base/random';
import { contactsOf } from '../borders';
import { haloesIn } from '../land';
import { MAX_COUNTRIES, SHEET, type Country, type Point } from '../map';
import { nearestLand } from '../picking';
import { SHEET_BOX } from '../plane';
import { grown, minus, piecesOf, polygonOf, SHEET_REGION } from '../region';
import { readStroke } from '../stroke';
import { fingerAt, TOUCH } from '../tolerances';
import { chartOf, type Chart } from '../chart';
import { loopRound } from './loop';
import { pointFrom, sitesFor, type Site } from './sites';

const SHEET_AREA = SHEET.width * SHEET.height;
/** Shares of the sheet: the sea to leave if possible, the largest country, and one that is never too large. */
const OF_SHEET = { sea: 0.43, largest: 0.065, modest: 0.02 } as const;
/** On a crowded sheet, the countries to come are planned to take this share of the sea that is left. */
const CROWDED_SHARE = 0.4;
/** Countries stay within this factor of the average so far, unless they are modest or the sheet is full. */
const MAX_OUTGROWTH = 1.8;
/** A country's area varies between these shares of its allowance. */
const VARIETY = { least: 0.65, most: 1.35 } as const;
/** The radius of the smallest loop, in sheet units. */
const SMALLEST_LOOP = 19;
/** Loops drawn at one size before trying a smaller one, and the share that the radius then shrinks to. */
const TRIES_A_SIZE = 5;
const SHRINK = 0.7;
/** A contact shorter than this share of the loop's radius could be taken for a corner. */
const PLAIN_BORDER = 0.35;
/** Radii of the loops drawn round the last scraps of sea, in sheet units. */
const SCRAP_LOOPS = [26, 45, 90] as const;
/** Places tried in each scrap. */
const TRIES_A_SCRAP = 4;

export interface Newcomer {
  country: Country;
  neighbours: number[];
}

/** Draws a country as a player would, leaving room for `remaining` in all. Null if there is no room. */
export function nextCountry(
  countries: readonly Country[],
  remaining: number,
  random: Random,
): Newcomer | null {
  if (countries.length >= MAX_COUNTRIES) return null;
  const chart = chartOf(countries);
  const area = allowance(chart, countries.length, remaining) * between(random, VARIETY.least, VARIETY.most);
  const wanted = Math.max(SMALLEST_LOOP, Math.sqrt(area / Math.PI));
  const drawnAt = (site: Site): Newcomer | null => {
    const result = readStroke(countries, loopRound(random, site));
    return result.ok ? { country: result.country, neighbours: result.neighbours } : null;
  };
  if (countries.length === 0) {
    const centre = pointFrom([SHEET.width / 2, SHEET.height / 2], random(), wanted / 2);
    return drawnAt({ centre, radius: wanted });
  }

  for (let radius = wanted; radius >= SMALLEST_LOOP; radius *= SHRINK) {
    let passable: Newcomer | null = null;
    for (const site of sitesFor(random, chart, radius).slice(0, TRIES_A_SIZE)) {
      const newcomer = drawnAt(site);
      if (newcomer && hasPlainBorders(countries, newcomer, radius)) return newcomer;
      passable ??= newcomer;
    }
    if (passable) return passable;
  }
  for (const site of scrapsOf(random, countries)) {
    const newcomer = drawnAt(site);
    if (newcomer) return newcomer;
  }
  return null;
}

/** The area of a map of so many countries that are drawn at leisure. */
export const landWanted = (countries: number): number =>
  SHEET_AREA * Math.min(1 - OF_SHEET.sea, countries * OF_SHEET.largest);

/** The area that each country still to be drawn may take. */
function allowance({ seaArea }: Chart, drawn: number, remaining: number): number {
  const shares = remaining > 1 ? remaining : 1;
  const average = drawn > 0 ? (SHEET_AREA - seaArea) / drawn : Infinity;
  const atLeisure = (seaArea - OF_SHEET.sea * SHEET_AREA) / shares;
  const whenCrowded = Math.min((CROWDED_SHARE * seaArea) / shares, average / MAX_OUTGROWTH);
  const inKeeping = Math.max(MAX_OUTGROWTH * average, OF_SHEET.modest * SHEET_AREA);
  return Math.min(Math.max(atLeisure, whenCrowded), inKeeping, OF_SHEET.largest * SHEET_AREA);
}

function hasPlainBorders(countries: readonly Country[], { country }: Newcomer, radius: number): boolean {
  const shortest = Math.max(fingerAt().border, PLAIN_BORDER * radius);
  const { touched, neighbours } = contactsOf(countries, country, shortest);
  return touched.length === neighbours.length;
}

/** The coarse chart can miss a pond or an islet, so the last free places are found by exact clipping. */
function* scrapsOf(random: Random, countries: readonly Country[]): Generator<Site> {
  const { room } = fingerAt();
  const sea = minus(SHEET_REGION, haloesIn(countries, SHEET_BOX));
  const isCoastal = (point: Point): boolean => nearestLand(countries, point, 2 * room) !== null;
  for (const scrap of piecesOf(grown(sea, TOUCH - room))) {
    const centres = shuffled(random, polygonOf(scrap).flat().filter(isCoastal)).slice(0, TRIES_A_SCRAP);
    for (const radius of SCRAP_LOOPS) yield* centres.map((centre) => ({ centre, radius }));
  }
}
