// How fair are Swiss rounds? Each row plays a class through with random results, from 200 seeds.
import { seededRandom } from '../src/base/random';
import { classOf, faultsOf, playedOut } from '../tests/classroom/classes';

const SEEDS = 200;
const CLASSES = [
  [5, 5],
  [6, 5],
  [7, 7],
  [8, 7],
  [10, 9],
  [14, 13],
  [24, 5],
  [24, 10],
  [24, 23],
  [25, 10],
] as const;

console.table(
  CLASSES.map(([pupils, rounds]) => {
    const faults = Array.from({ length: SEEDS }, (_, seed) =>
      faultsOf(playedOut({ ...classOf(pupils), system: 'swiss' }, rounds, seededRandom(seed + 1))),
    );
    const count = (isFaulty: (fault: (typeof faults)[number]) => boolean): number =>
      faults.filter(isFaulty).length;
    const mean = (key: 'alternation' | 'gap'): number =>
      Number((faults.reduce((sum, fault) => sum + fault[key], 0) / SEEDS).toFixed(2));
    return {
      pupils,
      rounds,
      'stops early': count((fault) => fault.rounds < rounds),
      'guest out of turn': count((fault) => fault.isGuestOutOfTurn),
      'a colour three times': count((fault) => fault.hasThreeRunning),
      'colours that alternate': mean('alternation'),
      'gap in points': mean('gap'),
    };
  }),
);
