import type { Point } from '../../../geometry/map';
import { distance } from '../../../geometry/plane';
import { boxAt, type Size } from './claims';
import { SEA, type LandGrid } from './land-grid';
import { CROWDED_SIZES, leastBlock, namedBlocks, plainBlocks, type Block, type Words } from './lettering';
import { framed, isWithin, Spots, type Site } from './spots';

/** The writing is made smaller while more than this share of it would have to leave its countries. */
const MOST_MOVED = 0.1;
/** With more moved labels than this, their names would bury the map. */
const FEW_MOVED = 5;
/** So would a single name, on a map that has fewer pixels than this either way. */
const ROOM_FOR_NAMES = 400;
/** From this radius, in pixels, a country has its letter above its number, even if they stick out. */
const ROOM_FOR_BOTH = 14;
/** Where a block is tried against the land, as shares of its size. */
const PROBES = [-0.44, -0.22, 0, 0.22, 0.44].flatMap((x) => [-0.36, 0, 0.36].map((y): Point => [x, y]));
/** So many of them may be on a neighbour's land. */
const MOST_ABROAD = 2;

/** A country's writing, and where it goes. Its size is that of its frame, if it has one. */
export interface Label extends Block {
  /** Its middle, on the sheet. */
  readonly at: Point;
  /** It is off its country, and tied to that by a leader. */
  readonly isMoved: boolean;
}

export interface Reader {
  /** The length of a pixel, in sheet units. */
  readonly pixel: number;
  /** Degrees that keep the writing upright: a multiple of 90. */
  readonly rotation: number;
  /** The pixels that show when the land is in the middle, along the sheet's axes. Labels keep to them, or to the land. */
  readonly screen?: Size;
  /** Every label gets a square, in which it can turn to any edge without moving. */
  readonly isSquare?: boolean;
}

export function turned([x, y]: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos, Math.sin].map((part) => Math.round(part((degrees * Math.PI) / 180)));
  return [x * cos! - y * sin!, x * sin! + y * cos!];
}

function squared(block: Block): Block {
  const side = Math.max(block.width, block.height);
  return { ...block, width: side, height: side };
}

function crowdedSpots(
  words: readonly Words[],
  places: readonly Omit<Site, 'size'>[],
  shaped: typeof squared,
): [Spots, Block[]] {
  let found: [Spots, Block[]];
  for (const size of CROWDED_SIZES) {
    const blocks = words.map((each) => shaped(leastBlock(each, size)));
    found = [new Spots(places.map((place, country) => ({ ...place, size: blocks[country]! }))), blocks];
    if (found[0].crowdedOut <= MOST_MOVED * words.length) break;
  }
  return found!;
}

/**
 * Lays out all the writing together, so that none covers any other. First every number, or letter, gets a spot: on its
 * country or else aside. Then each grows into what room is left, and takes its name if that fits.
 */
export function layOutLabels(land: LandGrid, words: readonly Words[], reader: Reader): Label[] {
  const { pixel, rotation, screen = { width: 0, height: 0 } } = reader;
  const toPixels = ([x, y]: Point): Point => turned([x / pixel, y / pixel], -rotation);
  const [right, down] = [turned([pixel, 0], rotation), turned([0, pixel], rotation)];
  const toSheet = ([x, y]: Point): Point => [x * right[0] + y * down[0], x * right[1] + y * down[1]];
  const { box } = land;
  const [width, height] = turned(
    [
      Math.max(screen.width, (box.right - box.left) / pixel),
      Math.max(screen.height, (box.bottom - box.top) / pixel),
    ],
    rotation,
  ).map(Math.abs) as [number, number];
  const stage = boxAt(toPixels([(box.left + box.right) / 2, (box.top + box.bottom) / 2]), { width, height });

  const places = land.countries.map(({ centre, radius }) => ({
    centre: toPixels(centre),
    room: radius / pixel,
  }));
  const shaped: typeof squared = reader.isSquare ? squared : (block) => block;
  const [spots, least] = crowdedSpots(words, places, shaped);
  const isSea = (spot: Point): boolean => land.ownerAt(toSheet(spot)) === SEA;
  const found = spots.homes.map((home, country) => home ?? spots.moveAside(country, stage, isSea));

  const isCrowded =
    spots.homes.filter((home) => !home).length > FEW_MOVED || Math.min(width, height) < ROOM_FOR_NAMES;

  const isFree = (country: number, spot: Point, size: Size): boolean =>
    !spots.writing.meet(boxAt(spot, size), country);

  const suits = (country: number, [x, y]: Point, size: Size): boolean => {
    if (!isFree(country, [x, y], size) || spots.leaders.meet(boxAt([x, y], size), country)) return false;
    const { centre, room } = places[country]!;
    if (distance([x, y], centre) + Math.hypot(size.width, size.height) / 2 <= room) return true;
    const owners = PROBES.map((probe) =>
      land.ownerAt(toSheet([x + probe[0] * size.width, y + probe[1] * size.height])),
    );
    const abroad = owners.filter((owner) => owner !== SEA && owner !== country);
    return abroad.length <= MOST_ABROAD && isWithin(boxAt([x, y], size), stage);
  };

  const grownAtHome = (country: number, spot: Point): [Point, Block] => {
    const { room } = places[country]!;
    for (const named of namedBlocks(words[country]!, room)) {
      const block = shaped(named);
      // A name that dwarfs its country hides it, even if it only sticks out to sea.
      if (block.height <= 3 * room + 12 && suits(country, spot, block)) return [spot, block];
    }
    const plain = plainBlocks(words[country]!, room)
      .map(shaped)
      .find((block) =>
        room >= ROOM_FOR_BOTH
          ? isFree(country, spot, block)
          : room >= ROOM_FOR_BOTH / 2 && suits(country, spot, block),
      );
    return [spot, plain ?? least[country]!];
  };

  /** A moved label grows away from its country, and only over the sea. */
  const grownAside = (country: number, spot: Point): [Point, Block] => {
    const small = { ...least[country]!, ...framed(least[country]!) };
    const [dx, dy] = [0, 1].map((axis) =>
      Math.sign(Math.round(spot[axis]! - places[country]!.centre[axis]!)),
    );
    for (const block of isCrowded ? [] : namedBlocks(words[country]!, 0)) {
      const size = shaped({ ...block, ...framed(block) });
      const at: Point = [
        spot[0] + (dx! * (size.width - small.width)) / 2,
        spot[1] + (dy! * (size.height - small.height)) / 2,
      ];
      if (isSea(at) && suits(country, at, size)) return [at, size];
    }
    return [spot, small];
  };

  return found.map((spot, country) => {
    const isMoved = !spots.homes[country];
    const [at, block] = (isMoved ? grownAside : grownAtHome)(country, spot);
    spots.writing.add(boxAt(at, block), country);
    return { ...block, at: toSheet(at), isMoved };
  });
}
