import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../src/base/arithmetic';
import { reservesOn } from '../../src/game/battles/fair-start';
import { CLASSIC_RULES, startingReserves } from '../../src/game/battles/house-rules';
import { rematchSetup } from '../../src/game/battles/setup';
import { battles } from '../../src/game/battles/rules';
import { stateOf } from '../../src/game/match/match';
import { sidesOf } from '../../src/game/match/table';
import { checksum } from '../../src/storage/checksum';
import { COUNT_NOW, drawings, game, MORE, occupy, play, resign, rubOut, STOP } from './games';
import { houseRules, seatings } from './random-games';

const reserves = (match) => stateOf(match).reserves;
const fair = (options) => game({ fairStart: true, ...options });

test.each([
  [{ drawn: 20 }, [100, 115]],
  [{ drawn: 17 }, [100, 129]],
  [{ drawn: 20, firstSide: 1 }, [115, 100]],
  [{ drawn: 20, armies: 10 }, [10, 11]],
  [{ drawn: 20, armies: [200, 100] }, [200, 115]],
  [{ drawn: 20, sides: [0, 1, 0, 1] }, [100, 120, 100, 119]],
  [{ drawn: 20, sides: [0, 1, 2] }, [100, 100, 100]],
  [{ drawn: 17, firstAttack: 'first-out' }, [100, 100]],
  [{ drawn: 20, fairStart: false }, [100, 100]],
])('%j starts with %j', (options, expected) => {
  expect(reserves(fair(options))).toEqual(expected);
});

test('the extra comes when the map is finished, and follows its size until the first army is placed', () => {
  const drawing = play(fair({ countries: 20 }), ...drawings(17));
  expect(reserves(drawing)).toEqual([100, 100]);
  const finished = play(drawing, STOP);
  expect(reserves(finished)).toEqual([100, 129]);
  expect(reserves(play(finished, rubOut('B')))).toEqual([100, 117]);
  expect(reserves(play(finished, MORE))).toEqual([100, 100]);
  expect(reserves(play(finished, occupy('A', 1), occupy('B', 129)))).toEqual([99, 0]);
});

test('whoever resigned while drawing gets none of it', () => {
  const match = play(fair({ sides: [0, 1, 0, 1], countries: 8 }), resign(3), ...drawings(8));
  expect(reserves(match)).toEqual([100, 119, 100, 0]);
});

test('a rematch gives it to the other side', () => {
  const over = play(fair({ drawn: 20 }), COUNT_NOW);
  expect(battles.start(rematchSetup(over, 'same-map')).reserves).toEqual([115, 100]);
});

test('only the second of two sides gains, and by at most a half', () => {
  const starts = seatings.chain((seats) =>
    fc.tuple(fc.constant(seats), houseRules(seats.length), fc.integer({ min: 1, max: 200 })),
  );
  fc.assert(
    fc.property(starts, ([seats, rules, countries]) => {
      const { sides } = stateOf(game({ sides: seats }));
      const usual = startingReserves(sides, rules);
      const given = reservesOn({ rules: { ...rules, fairStart: true }, sides, firstSide: 0 }, countries);
      sides.forEach((members, side) => {
        const [before, after] = [usual, given].map((all) => sum(members.map((seat) => all[seat])));
        expect(after).toBeGreaterThanOrEqual(before);
        expect(after).toBeLessThanOrEqual(
          side === 1 && sides.length === 2 ? Math.ceil(1.5 * before) : before,
        );
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the figures are those that saved games were played with', () => {
  const variants = [{}, { firstAttack: 'first-out' }, { tieBreak: 'armies' }];
  const all = variants.flatMap((variant) =>
    [
      [0, 1],
      [0, 1, 0, 1],
    ].flatMap((seats) =>
      [5, 10, 20, 100, 1000].flatMap((armies) => {
        const rules = { ...CLASSIC_RULES, ...variant, armies, fairStart: true };
        const sides = sidesOf(seats.map((side) => ({ side })));
        return Array.from({ length: 201 }, (_, countries) =>
          reservesOn({ rules, sides, firstSide: 0 }, countries),
        );
      }),
    ),
  );
  expect(checksum(String(all))).toMatchInlineSnapshot(`"924e9734"`);
});
