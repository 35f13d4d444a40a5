import { clamp } from '../../../base/arithmetic';
import type { HouseRules } from '../../../game/battles/house-rules';
import type { Budget } from '../../budget';
import { Estimator } from './estimate';
import { Field } from './field';
import { FieldProver } from './field-prover';
import { balanceOf, emptyFight, NONE, type Prover } from './fight';
import { FrontProver } from './front-prover';
import { Meter } from './meter';
import { ProofCache } from './proof-cache';

/** More than all the armies on a sheet, so that no number of armies makes up for a country. */
const COUNTRY_OVER_ARMIES = 1 << 21;

/**
 * Finds the value of `fight` by asking a prover whether a gain can be reached, which is far cheaper than a
 * full search.
 */
class Solver {
  readonly fight = emptyFight();
  target = NONE;
  exact = true;
  private readonly meter = new Meter();
  private readonly cache = new ProofCache();
  private readonly field = new Field(this.fight);
  private readonly classic = new FrontProver(this.cache, this.meter);
  private readonly general = new FieldProver(this.field, this.cache, this.meter);
  private readonly estimator = new Estimator(this.field);

  /** Side 0's lead; at or outside the window, a bound on it. */
  lead(budget: Budget | null, alpha: number, beta: number): number {
    const { fight, meter } = this;
    const balance = balanceOf(fight, 1, 0);
    const floor = (fight.mover === 0 ? alpha : -beta) - balance;
    const ceiling = (fight.mover === 0 ? beta : -alpha) - balance;
    meter.start(budget);
    const prover = this.proverFor(1, 0);
    let { least, most, guess } = prover;
    while (least < most && least < ceiling && most > floor) {
      const gain = Math.min(Math.max(guess, least + 1, floor + 1), most, ceiling);
      const secured = prover.secures(gain);
      if (meter.isOut) break;
      if (secured) least = gain;
      else most = gain - 1;
      guess = gain;
    }
    meter.settle();
    this.exact = !meter.isOut;
    this.target = prover.target;
    let gain = most <= floor ? most : least;
    if (budget && meter.isOut) {
      const likely = this.estimator.gain(budget);
      // A move that is proved to do as well as the estimate is the better one to play.
      if (likely > least || least === prover.least) this.target = this.estimator.target;
      gain = clamp(likely, least, most);
    }
    return fight.mover === 0 ? balance + gain : 0 - balance - gain;
  }

  /** The winner of a fight whose lead has just been found to be 0. Improves `target` to match. */
  winnerOfTie(tieBreak: HouseRules['tieBreak'], firstAttacker: number, budget: Budget | null): number | null {
    if (tieBreak === 'none') return null;
    const { fight, meter } = this;
    const { mover } = fight;
    const ofEqualArmies = tieBreak === 'armies' ? null : firstAttacker;
    if (this.exact) {
      meter.start(budget);
      const prover = this.proverFor(COUNTRY_OVER_ARMIES, 1);
      const level = -balanceOf(fight, COUNTRY_OVER_ARMIES, 1);
      const holds = this.reaches(prover, ofEqualArmies === 1 - mover ? level + 1 : level);
      const wins = holds && (ofEqualArmies !== null || this.reaches(prover, level + 1));
      meter.settle();
      this.exact = !meter.isOut;
      if (this.exact) return wins ? mover : holds ? null : 1 - mover;
    }
    const armies = balanceOf(fight, 0, 1);
    return armies === 0 ? ofEqualArmies : armies > 0 ? mover : 1 - mover;
  }

  private reaches(prover: Prover, gain: number): boolean {
    if (gain <= prover.least) return true;
    if (gain > prover.most || !prover.secures(gain) || this.meter.isOut) return false;
    this.target = prover.target;
    return true;
  }

  private proverFor(unit: number, perArmy: number): Prover {
    if (this.classic.load(this.fight, unit, perArmy)) return this.classic;
    this.general.load(this.fight, unit, perArmy);
    return this.general;
  }
}

/** A search runs to its end before the next begins, so one solver, and one cache, serves the whole thread. */
export const solver = new Solver();
