/** A result's score and moves, bit by bit. Every order and width here is part of the packing, and must never change. */
import { strFromU8, strToU8 } from 'fflate';
import { concatenated } from '../base/lists';
import { accept } from '../base/outcome';
import type { SumsDone } from '../game/battles/lesson';
import type { BattlesAction } from '../game/battles/state';
import { BitReader, BitWriter } from './bits';
import type { Parsed } from './format';
import { packJson, unpackJson } from './link-packing';
import type { GameResult } from './result';

export type Score = Omit<GameResult, 'log'>;

/** Bits in a group, for numbers that are mostly below 2, 4, 16 and 32. */
const [TINY, FEW, SOME, MANY] = [1, 2, 4, 5];
const DRAW = 2;

/** The commonest come first, and cost least. */
const TYPES = [
  'occupy',
  'attack',
  'draw',
  'lane',
  'stop-drawing',
  'draw-more',
  'resign',
  'count-now',
  'rub-out',
  'merge',
  'name',
] as const;

/** The fields of an action that are written as bits. Any other, such as a drawn country, follows the moves as JSON. */
const IN_BITS: Record<BattlesAction['type'], readonly string[]> = {
  occupy: ['country', 'armies', 'sums'],
  attack: ['target', 'attackers', 'sums'],
  draw: ['neighbours'],
  lane: ['between'],
  'stop-drawing': [],
  'draw-more': [],
  resign: ['seat'],
  'count-now': [],
  'rub-out': [],
  merge: [],
  name: [],
};

const hasFields = (fields: object): boolean => Object.values(fields).some((value) => value !== undefined);

function writeSums(bits: BitWriter, sums: SumsDone | undefined, width: number): void {
  if (bits.flag(sums !== undefined)) for (const count of sums!) bits.number(count, width);
}

function readSums(bits: BitReader, width: number): { sums?: SumsDone } {
  return bits.flag() ? { sums: [bits.number(width), bits.number(width)] } : {};
}

export function writeScore(bits: BitWriter, { tag, seats, winner }: Score): void {
  const { lesson, group, round, table, game, sums, gentle, ...more } = tag;
  bits.id(lesson);
  bits.id(group ?? '');
  bits.number(round, SOME);
  bits.number(table, SOME);
  bits.id(game);
  bits.flag(sums);
  bits.flag(gentle);
  // A tag may gain fields without the packing changing.
  bits.list(hasFields(more) ? [...strToU8(JSON.stringify(more))] : [], FEW, (byte) => bits.fixed(byte, 8));
  bits.fixed(winner ?? DRAW, 2);
  for (const seat of seats) {
    bits.number(seat.standing, SOME);
    bits.number(seat.conquests, SOME);
    writeSums(bits, seat.sums, MANY);
  }
}

/** Not yet validated. */
export function readScore(bits: BitReader): object {
  const tag = {
    lesson: bits.id(),
    group: bits.id() || null,
    round: bits.number(SOME),
    table: bits.number(SOME),
    game: bits.id(),
    sums: bits.flag(),
    gentle: bits.flag(),
  };
  const more = strFromU8(Uint8Array.from(bits.list(FEW, () => bits.fixed(8))));
  const winner = bits.fixed(2);
  const seat = (): object => ({
    standing: bits.number(SOME),
    conquests: bits.number(SOME),
    ...readSums(bits, MANY),
  });
  return {
    tag: { ...tag, ...(more && (JSON.parse(more) as object)) },
    seats: [seat(), seat()],
    winner: winner === DRAW ? null : winner,
  };
}

function writeMove(bits: BitWriter, action: BattlesAction): void {
  const country = (index: number): void => bits.number(index, MANY);
  bits.number(TYPES.indexOf(action.type), TINY);
  switch (action.type) {
    case 'occupy':
      country(action.country);
      bits.number(action.armies, SOME);
      return writeSums(bits, action.sums, TINY);
    case 'attack':
      country(action.target);
      bits.list(action.attackers, FEW, country);
      return writeSums(bits, action.sums, FEW);
    case 'draw':
      return bits.list(action.neighbours, FEW, country);
    case 'lane':
      return action.between.forEach(country);
    case 'resign':
      return bits.number(action.seat, TINY);
  }
}

function readMove(bits: BitReader): object {
  const country = (): number => bits.number(MANY);
  const type = TYPES[bits.number(TINY)];
  switch (type) {
    case 'occupy':
      return { type, country: country(), armies: bits.number(SOME), ...readSums(bits, TINY) };
    case 'attack':
      return { type, target: country(), attackers: bits.list(FEW, country), ...readSums(bits, FEW) };
    case 'draw':
      return { type, neighbours: bits.list(FEW, country) };
    case 'lane':
      return { type, between: [country(), country()] };
    case 'resign':
      return { type, seat: bits.number(TINY) };
    default:
      return { type };
  }
}

/** Null if it is too large for any link. */
export function packLog(log: readonly BattlesAction[]): Uint8Array | null {
  const bits = new BitWriter();
  bits.list(log, MANY, (action) => writeMove(bits, action));
  const more = log.map(({ type, ...fields }) =>
    Object.fromEntries(Object.entries(fields).filter(([key]) => !IN_BITS[type].includes(key))),
  );
  const json = more.some(hasFields) ? packJson(more) : new Uint8Array();
  return json && concatenated([bits.bytes(), json]);
}

/** Not yet validated. Throws if the bytes make no sense. */
export function unpackLog(bytes: Uint8Array): Parsed<object[]> {
  const bits = new BitReader(bytes);
  const moves = bits.list(MANY, () => readMove(bits));
  if (bits.rest().length === 0) return accept(moves);
  const more = unpackJson(bits.rest());
  return more.ok ? accept(moves.map((move, at) => ({ ...(more.value as object[])[at], ...move }))) : more;
}
