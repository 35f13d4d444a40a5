import type { Field } from './field';
import { NONE, type Fight, type Prover } from './fight';
import type { Meter } from './meter';
import { MoveOrder } from './move-order';
import { MISSING, type ProofCache } from './proof-cache';

/** Each this many contested countries count as one more node, so that nodes are about equal work on any map. */
const COUNTRIES_PER_NODE = 8;
/** With more contested countries than this, a proof seldom finishes. */
const DOUBTFUL_FROM = 64;

/**
 * Proves any fight. It tries every move, because a move can hurt: under `first-stuck` it uses up a turn, and in a
 * team that may not combine it passes the turn to another member.
 */
export class FieldProver implements Prover {
  least = 0;
  most = 0;
  guess = 0;
  target = NONE;
  private unit = 1;
  private perArmy = 0;
  /** What `survey` found. */
  private floor = 0;
  private ceiling = 0;
  private readonly key = new Int32Array(2);
  private readonly order: MoveOrder;

  constructor(
    private readonly field: Field,
    private readonly cache: ProofCache,
    private readonly meter: Meter,
  ) {
    this.order = new MoveOrder(field);
  }

  load({ mover }: Fight, unit: number, perArmy: number): boolean {
    this.field.load();
    this.cache.reset();
    this.meter.isDoubtful = this.field.size > DOUBTFUL_FROM;
    this.unit = unit;
    this.perArmy = perArmy;
    this.survey(mover);
    this.least = this.floor;
    this.most = this.ceiling;
    this.guess = (this.floor + this.ceiling + 1) >> 1;
    const member = this.field.memberToMove(mover);
    this.target = member !== NONE && this.order.list(0, mover, member, 1) ? this.order.target(0, 0) : NONE;
    return true;
  }

  secures(gain: number): boolean {
    return this.search(this.field.fight.mover, gain, 0);
  }

  /** Bounds the gain of `side`, which is to move, and hashes the position. */
  private survey(side: number): void {
    const { field, key, unit, perArmy } = this;
    const { fight } = field;
    let prey = 0,
      preyArmies = 0,
      surePrey = 0,
      surePreyArmies = 0;
    let own = 0,
      ownArmies = 0,
      sureOwn = 0,
      sureOwnArmies = 0;
    key[0] = key[1] = 0;
    for (let at = 0; at < field.size; at++) {
      const country = field.contested[at]!;
      if (!field.reach[country]) continue;
      key[0] = field.hashed(key[0], country, 0x9e3779b1);
      key[1] = field.hashed(key[1], country, 0x85ebca6b);
      const armies = fight.armies[country]!;
      const doomed = field.isDoomed(country) ? 1 : 0;
      if (fight.side[country] === side) {
        own++;
        ownArmies += armies;
        sureOwn += doomed;
        sureOwnArmies += doomed * armies;
      } else {
        prey++;
        preyArmies += armies;
        surePrey += doomed;
        surePreyArmies += doomed * armies;
      }
    }
    if (fight.endsWhenStuck) {
      // Turns alternate to the end, so the mover gains one country if it moves last and none otherwise. A side has
      // at least a move for each doomed enemy, and at most one for each enemy in reach.
      this.floor = (surePrey > own ? unit : 0) - perArmy * ownArmies;
      this.ceiling = (sureOwn >= prey ? 0 : unit) + perArmy * preyArmies;
    } else {
      // The game goes on until every doomed country has fallen, and nothing falls that is out of reach now.
      this.floor = unit * (surePrey - own) + perArmy * (surePreyArmies - ownArmies);
      this.ceiling = unit * (prey - sureOwn) + perArmy * (preyArmies - sureOwnArmies);
    }
  }

  private search(side: number, gain: number, ply: number): boolean {
    const { field, cache, order, meter } = this;
    if (meter.count(1 + Math.floor(field.size / COUNTRIES_PER_NODE))) return false;
    const member = field.memberToMove(side);
    if (member === NONE && field.fight.endsWhenStuck) return gain <= 0;
    this.survey(side);
    // A stuck side under `all-stuck` ends here: it can save nothing, so floor and ceiling meet.
    if (gain <= this.floor || gain > this.ceiling) return gain <= this.floor;
    const a = this.key[0]!,
      b = this.key[1]!,
      waiting = field.up[1 - side]!;
    const entry = ply > 0 ? cache.find(a, b, member, waiting, side, gain) : MISSING;
    if (entry !== MISSING) return cache.won(entry);
    const count = order.list(ply, side, member);
    let won = false;
    for (let rank = 0; rank < count && !won; rank++) {
      const target = order.target(ply, rank);
      const worth = this.unit + this.perArmy * field.fight.armies[target]!;
      const undo = field.crush(target, member);
      won = !this.search(1 - side, worth - gain + 1, ply + 1);
      field.restore(target, undo);
      if (meter.isOut) return false;
      if (won && ply === 0) this.target = target;
    }
    cache.store(a, b, member, waiting, side, gain, won, 0);
    return won;
  }
}
