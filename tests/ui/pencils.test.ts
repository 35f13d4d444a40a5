import { expect, test } from 'vitest';
import { plainSeats, tableOf } from '../../src/game/match/table';
import { INK, PENCILS } from '../../src/ui/kit/pencils';
import { pencilOf } from '../../src/ui/shell/players';

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
// prettier-ignore
const VISIONS = {
  usual: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};

const dot = (a, b) => a.reduce((total, value, index) => total + value * b[index], 0);
const linear = (hex) =>
  [1, 3, 5]
    .map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
const luminance = (rgb) => dot(rgb, [0.2126, 0.7152, 0.0722]);

function lab(rgb) {
  const curve = (value) => (value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116);
  const x = curve(dot(rgb, [0.4124, 0.3576, 0.1805]) / 0.9505);
  const y = curve(luminance(rgb));
  const z = curve(dot(rgb, [0.0193, 0.1192, 0.9505]) / 1.089);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

const seen = (colour, vision) => lab(VISIONS[vision].map((row) => Math.max(0, dot(row, linear(colour)))));
function gap(a, b, vision) {
  const [from, to] = [a, b].map(({ colour }) => seen(colour, vision));
  return Math.hypot(...from.map((value, axis) => value - to[axis]));
}
const pairsOf = (items) => items.flatMap((a, at) => items.slice(0, at).map((b) => [a, b]));
const contrast = ({ colour }) => (luminance(linear(INK.paper)) + 0.05) / (luminance(linear(colour)) + 0.05);

test.each(Object.keys(VISIONS))('no two pencils are alike with %s vision', (vision) => {
  const gaps = pairsOf(PENCILS).map(([a, b]) => gap(a, b, vision));
  expect(gaps).toHaveLength(28);
  expect(Math.min(...gaps)).toBeGreaterThan(17);
});

test.each(PENCILS)('$name can be read on the paper', (pencil) => {
  expect(contrast(pencil)).toBeGreaterThan(4.5);
});

/** Every way to put so many players in sides, as the sides' sizes in order. */
const splitsOf = (players) =>
  players === 0
    ? [[]]
    : Array.from({ length: players }, (_, at) => at + 1).flatMap((size) =>
        splitsOf(players - size).map((rest) => [size, ...rest]),
      );

const TEAM_GAMES = [3, 4, 5, 6, 7, 8]
  .flatMap(splitsOf)
  .filter((sizes) => sizes.length > 1 && Math.max(...sizes) > 1)
  .map((sizes) => {
    const table = tableOf(plainSeats(sizes.flatMap((size, side) => Array(size).fill(side))));
    const players = table.seats.map(({ side }, seat) => ({ ...pencilOf(table, seat), side }));
    return { split: sizes.join('v'), players };
  });

test.each(Object.keys(VISIONS))('every enemy is farther off than any ally, with %s vision', (vision) => {
  expect(TEAM_GAMES).toHaveLength(240);
  for (const { split, players } of TEAM_GAMES) {
    for (const player of players) {
      const gaps = (isAlly) =>
        players
          .filter(({ side }) => (side === player.side) === isAlly)
          .map((other) => gap(player, other, vision));
      expect(Math.min(...gaps(false)), split).toBeGreaterThan(Math.max(17, ...gaps(true)));
    }
  }
});

test('team-mates share a family, but no shade and no hatching, and each can be read', () => {
  for (const { split, players } of TEAM_GAMES) {
    expect(Math.min(...players.map(contrast)), split).toBeGreaterThan(4.5);
    const kinds = (key) => new Set(players.map(key)).size;
    const sides = kinds(({ side }) => side);
    expect([kinds(({ family }) => family), kinds(({ side, family }) => side + family)], split).toEqual([
      sides,
      sides,
    ]);
    expect([kinds(({ colour }) => colour), kinds(({ hatch }) => hatch)], split).toEqual([
      players.length,
      players.length,
    ]);
  }
});

test('lone players keep the pencils that they chose', () => {
  const table = tableOf([5, 0, 7].map((pencil, side) => ({ name: '', pencil, side })));
  expect([0, 1, 2].map((seat) => pencilOf(table, seat))).toEqual([PENCILS[5], PENCILS[0], PENCILS[7]]);
});
