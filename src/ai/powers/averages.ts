import { sum } from '../../base/arithmetic';
import { faceOf, type Card, type UnitFace } from '../../game/powers/cards';
import { EDITIONS, type Edition } from '../../game/powers/editions';
import type { PowersView } from '../../game/powers/view';

interface Spread {
  readonly mean: number;
  readonly variance: number;
}

/** What to expect of an edition's cards where they cannot be seen. */
export interface Averages {
  /** A face-down unit is taken for any unit in the box. */
  readonly attack: Spread;
  readonly defence: Spread;
  /** The most ordinary unit, which takes a hidden one's place in the rules' own sums. */
  readonly standIn: Card;
  /** In one card drawn from the deck. */
  readonly drawn: { readonly units: number; readonly actions: number; readonly money: number };
}

const meanOf = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

function measureCards({ deck, supply }: Edition): Averages {
  const units = [...deck, ...supply].filter((card) => faceOf(card).kind === 'unit');
  const spreadOf = (key: 'attack' | 'defence'): Spread => {
    const points = units.map((card) => faceOf<UnitFace>(card)[key]);
    const mean = meanOf(points);
    return { mean, variance: meanOf(points.map((each) => (each - mean) ** 2)) };
  };
  const [attack, defence] = [spreadOf('attack'), spreadOf('defence')];
  const offAverage = (card: Card): number =>
    Math.abs(faceOf<UnitFace>(card).attack - attack.mean) +
    Math.abs(faceOf<UnitFace>(card).defence - defence.mean);
  const dealt = deck.map((card) => faceOf(card));
  return {
    attack,
    defence,
    standIn: units.reduce((best, card) => (offAverage(card) < offAverage(best) ? card : best)),
    drawn: {
      units: meanOf(dealt.map(({ kind }) => Number(kind === 'unit'))),
      actions: meanOf(dealt.map(({ kind }) => Number(kind === 'action'))),
      money: meanOf(dealt.map((face) => (face.kind === 'money' ? face.amount : 0))),
    },
  };
}

const AVERAGES = EDITIONS.map(measureCards);

export const averagesOf = ({ edition }: PowersView): Averages => AVERAGES[edition - 1]!;
