import { expect, test } from 'vitest';
import { namesOf, newClass } from '../../src/classroom/class';
import { compareResults } from '../../src/classroom/results';
import { compareGames } from '../../src/classroom/comparison';
import { podiumOf, standingsCsv, standingsOf } from '../../src/classroom/standings';
import { attack, drawings, game, occupy, play } from '../game/games';
import { fixture } from '../storage/documents';

test('namesakes get labels that nobody else has', () => {
  expect(namesOf(newClass('', ['Jo', 'Jo (1)', 'Jo', 'Al']))).toEqual(['Jo (2)', 'Jo (1)', 'Jo (3)', 'Al']);
});

test('a whole side scores, and equal points share a place', () => {
  const rows = standingsOf(JSON.parse(fixture('class-1.json')));
  expect(rows.map(({ place, name, points }) => `${place} ${name} ${points}`)).toEqual([
    '1 Ada (1) 2',
    '1 Ewa 2',
    '3 Ada (2) 1',
    '3 Dan 1',
    '5 Ben 0',
  ]);
});

test('the podium holds all who tie, and nobody without a point', () => {
  const group = JSON.parse(fixture('class-1.json'));
  const steps = () => podiumOf(group).map((step) => step.map(({ place, name }) => `${place} ${name}`));
  expect(steps()).toEqual([
    ['1 Ada (1)', '1 Ewa'],
    ['3 Ada (2)', '3 Dan'],
  ]);
  group.rounds[0][1].result = null;
  expect(steps()).toEqual([['1 Ada (1)', '1 Ewa']]);
});

test('pupils who share a pencil share its sums, in the last columns', () => {
  const group = JSON.parse(fixture('class-1.json'));
  group.rounds[0][0].result.game.sums = [
    [7, 5],
    [6, 2],
  ];
  const rows = standingsCsv(group, [], ',').split('\r\n');
  expect(rows).toEqual(
    expect.arrayContaining(['1,"Ada (1)",1,1,0,0,2,5,7', '1,"Ewa",1,1,0,0,2,5,7', '5,"Ben",1,0,0,1,0,2,6']),
  );
});

test.each([',', ';'])('no cell is a formula, however a CSV with "%s" is split', (separator) => {
  const names = [
    '=1+1',
    '+A1',
    '-2',
    '@SUM(A1)',
    ' =1',
    '\t=1',
    '＝1',
    'a;=1',
    'a,=1',
    'a\n=1',
    '"=1',
    'Anne-Marie "Jo"',
  ];
  const csv = standingsCsv(newClass('', names), ['Place', 'Name'], separator);
  for (const cell of csv.split(/[,;\t\r\n]/)) expect(cell).not.toMatch(/^[\s"]*[=+\-@＝]/);
  expect(csv).toContain(`1${separator}"Anne-Marie ""Jo"""${separator}0`);
});

test('a handed-in game is weighed against what its table holds', () => {
  const result = (id, hasReplay = false, winner = 0) => ({
    winner,
    game: id && { id, standing: [3, 1], hasReplay },
  });
  expect(compareResults(null, result('a'))).toBe('new');
  expect(compareResults(result(null), result('a'))).toBe('new');
  expect(compareResults(result('a', true), result('a'))).toBe('already');
  expect(compareResults(result('a'), result('a', true))).toBe('replay-added');
  expect(compareResults(result('a'), result('b'))).toBe('differs');
  expect(compareResults(result(null, false, 1), result('a'))).toBe('differs');
});

test('games are compared by first choice, first capture and spread', () => {
  const start = play(game({ countries: 2 }), ...drawings(2));
  const games = [
    play(start, occupy('A', 9), occupy('B', 2), attack('B', 'A')),
    play(start, occupy('A', 3), occupy('B', 5), attack('A', 'B')),
  ];
  expect(
    compareGames(
      games.map((match, winner) => ({ match, winner })),
      2,
    ),
  ).toEqual({
    occupiedFirst: [2, 0],
    crushedFirst: [1, 1],
    spreads: {
      winners: { armies: [4.5, 2.5], countries: 1, largest: 7 },
      losers: { armies: [1.5, 1], countries: 1, largest: 2.5 },
    },
  });
});
