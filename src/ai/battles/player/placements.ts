import { below, type Random } from '../../../base/random';
import type { Options } from './options';
import type { PlayoutPosition } from './playout-position';
import { KINDS, SITE_TRAITS, STAKE_TRAITS, Survey } from './survey';

/**
 * Early and late placements are rated with different weights. The index is the number of turns that the
 * mover has left.
 */
const STAGE_OF_TURNS = [0, 0, 1, 2, 2, 3, 3, 3, 4];
export const STAGES = 5;
/** The weights of the site for each kind of placement, then those of the stake. */
export const STAGE_WEIGHTS = KINDS * SITE_TRAITS + STAKE_TRAITS;

/** Large amounts to try, as multiples of an even share of the reserve. */
const USUAL_STACKS = Float64Array.of(1, 2);
const ALL_STACKS = Float64Array.of(0.3, 0.6, 1, 1.5, 2, 3, 4);

/** Most of the time is spent here. The number of traits is even, and the processor can work on two sums at once. */
function dot(traits: Float64Array, weights: Float64Array, from: number): number {
  let even = 0;
  let odd = 0;
  for (let at = 0; at < traits.length; at += 2) {
    even += traits[at]! * weights[from + at]!;
    odd += traits[at + 1]! * weights[from + at + 1]!;
  }
  return even + odd;
}

/** Lists and rates the few placements worth trying, out of the millions that may be legal. */
export class Placements {
  readonly survey: Survey;
  /** Where the weights of this turn's stage begin. */
  stage = 0;
  private readonly siteAppeal = new Float64Array(KINDS);
  /** One bit for each kind whose `siteAppeal` is known for the country in hand. */
  private ratedKinds = 0;
  /** Where the options for the country in hand begin. */
  private first = 0;

  constructor(
    private readonly position: PlayoutPosition,
    private readonly options: Options,
    private readonly weights: Float64Array,
  ) {
    this.survey = new Survey(position);
  }

  /** Every free country, with a wide choice of amounts. */
  listAll(): void {
    const { free, freeCount } = this.position;
    this.begin();
    for (let at = 0; at < freeCount; at++) this.listAt(free[at]!, ALL_STACKS);
  }

  /** At most `sites` countries drawn by lot, with the usual amounts: quick, whatever the size of the map. */
  listSome(random: Random, sites: number): void {
    const { free, freeCount } = this.position;
    this.begin();
    for (let at = 0; at < Math.min(sites, freeCount); at++) {
      const drawn = freeCount > sites ? at + below(random, freeCount - at) : at;
      const country = free[drawn]!;
      free[drawn] = free[at]!;
      free[at] = country;
      this.listAt(country, USUAL_STACKS);
    }
  }

  private begin(): void {
    this.survey.beginTurn();
    this.options.length = 0;
    this.stage = STAGE_WEIGHTS * (STAGE_OF_TURNS[this.survey.turns] ?? STAGES - 1);
  }

  private listAt(country: number, stacks: Float64Array): void {
    const { survey } = this;
    const { reserve, rivalReserve, turns, share } = survey;
    survey.visit(country);
    this.ratedKinds = 0;
    this.first = this.options.length;
    // Unplaced armies are lost.
    if (turns === 1) return this.offer(country, reserve);
    this.offer(country, 1);
    this.offer(country, survey.threat);
    for (let prey = 0; prey < survey.preyCount; prey++) this.offer(country, survey.needs[prey]!);
    const isOpen = this.position.freeAround[country]! > 0;
    for (let at = 0; isOpen && at < stacks.length; at++) this.offer(country, Math.round(stacks[at]! * share));
    if (stacks === USUAL_STACKS && turns > 3) return;
    if (isOpen) this.offer(country, survey.threat + rivalReserve);
    this.offer(country, reserve - turns + 1);
    this.offer(country, reserve);
    if (stacks === USUAL_STACKS) return;
    this.offer(country, reserve - rivalReserve - 1);
    this.offer(country, survey.threat + 1);
  }

  private offer(country: number, armies: number): void {
    const { survey, options, weights } = this;
    if (armies < 1 || armies > survey.reserve) return;
    for (let at = this.first; at < options.length; at++) if (options.amounts[at] === armies) return;
    const kind = survey.weigh(armies);
    if (!(this.ratedKinds & (1 << kind))) {
      this.ratedKinds |= 1 << kind;
      this.siteAppeal[kind] = dot(survey.site, weights, this.stage + kind * SITE_TRAITS);
    }
    const stakeAppeal = dot(survey.stake, weights, this.stage + KINDS * SITE_TRAITS);
    options.add(country, armies, this.siteAppeal[kind]! + stakeAppeal);
  }
}
