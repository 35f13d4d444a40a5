import { MAX_COUNTRIES } from '../../../geometry/map';
import { NONE, type Fight } from './fight';

const MAX_CREWS = 8;
const ONE_CREW_A_SIDE = [[0], [1]] as const;

/**
 * A fight of any size under any house rule, with moves that can be taken back. Attackers never gain armies, so a
 * country that cannot be crushed now never can be: only the `contested` ones are ever looked at.
 */
export class Field {
  /** The countries that could be crushed at the start. */
  readonly contested = new Int32Array(MAX_COUNTRIES);
  size = 0;
  /** For each country, a bit for each crew that can crush it now. */
  readonly reach = new Uint8Array(MAX_COUNTRIES);
  /** For each side, which of its members is up next. */
  readonly up = new Int32Array(2);
  private readonly crew = new Int8Array(MAX_COUNTRIES);
  /** For each country and crew: the armies that the crew must lose around it before it is out of reach. */
  private readonly excess = new Int32Array(MAX_COUNTRIES * MAX_CREWS);
  private readonly isCrushed = new Uint8Array(MAX_COUNTRIES);
  private crews: readonly (readonly number[])[] = ONE_CREW_A_SIDE;

  constructor(readonly fight: Fight) {}

  load(): void {
    const { neighbours, side, armies, crews } = this.fight;
    this.crews = crews?.ofSide ?? ONE_CREW_A_SIDE;
    this.up[0] = crews?.up[0] ?? 0;
    this.up[1] = crews?.up[1] ?? 0;
    this.size = 0;
    for (let country = 0; country < neighbours.length; country++) {
      this.crew[country] = crews && side[country] !== NONE ? crews.ofCountry[country]! : side[country]!;
      this.reach[country] = this.isCrushed[country] = 0;
      for (let crew = 0; crew < MAX_CREWS; crew++)
        this.excess[country * MAX_CREWS + crew] = -armies[country]!;
    }
    for (let country = 0; country < neighbours.length; country++) this.press(country, armies[country]!);
    for (let country = 0; country < neighbours.length; country++) {
      if (this.reach[country]) this.contested[this.size++] = country;
    }
  }

  /** The first of the side's members, from the one who is up, with an attack; NONE if the side is stuck. */
  memberToMove(side: number): number {
    let able = 0;
    for (let at = 0; at < this.size; at++) able |= this.reach[this.contested[at]!]!;
    const crews = this.crews[side]!;
    for (let offset = 0; offset < crews.length; offset++) {
      const member = (this.up[side]! + offset) % crews.length;
      if (able & (1 << crews[member]!)) return member;
    }
    return NONE;
  }

  /** The bit in `reach` of a side's member. */
  bitOf(side: number, member: number): number {
    return 1 << this.crews[side]![member]!;
  }

  /** Returns what `restore` needs to take the move back. */
  crush(target: number, member: number): number {
    const side = 1 - this.fight.side[target]!;
    const undo = this.reach[target]! | (this.up[side]! << MAX_CREWS);
    this.up[side] = (member + 1) % this.crews[side]!.length;
    this.reach[target] = 0;
    this.isCrushed[target] = 1;
    this.press(target, -this.fight.armies[target]!);
    return undo;
  }

  restore(target: number, undo: number): void {
    this.up[1 - this.fight.side[target]!] = undo >> MAX_CREWS;
    this.reach[target] = undo & ((1 << MAX_CREWS) - 1);
    this.isCrushed[target] = 0;
    this.press(target, this.fight.armies[target]!);
  }

  /** True if some crew would still be strong enough after losing every country that it can lose. */
  isDoomed(country: number): boolean {
    const { neighbours, armies } = this.fight;
    const around = neighbours[country]!;
    for (let crews = this.reach[country]!; crews; crews &= crews - 1) {
      const crew = 31 - Math.clz32(crews & -crews);
      let excess = this.excess[country * MAX_CREWS + crew]!;
      for (let at = 0; at < around.length; at++) {
        const other = around[at]!;
        if (this.reach[other] && this.crew[other] === crew) excess -= armies[other]!;
      }
      if (excess > 0) return true;
    }
    return false;
  }

  /** How far crushing `target` goes towards saving its neighbours, in countries. */
  relief(target: number): number {
    const crew = this.crew[target]!;
    if (crew === NONE) return 0;
    const around = this.fight.neighbours[target]!;
    let relief = 0;
    for (let at = 0; at < around.length; at++) {
      const country = around[at]!;
      if (!(this.reach[country]! & (1 << crew))) continue;
      const part = this.fight.armies[target]! / this.excess[country * MAX_CREWS + crew]!;
      relief += part >= 1 ? 1 : part / 2;
    }
    return relief;
  }

  /** Mixes into `hash` all that matters about a country that can be crushed. */
  hashed(hash: number, country: number, multiplier: number): number {
    for (let crews = this.reach[country]!; crews; crews &= crews - 1) {
      const at = country * MAX_CREWS + 31 - Math.clz32(crews & -crews);
      // An excess is at most 2,000,000, which is 21 bits, and that leaves 11 for its place.
      hash = Math.imul(hash ^ ((at << 21) | this.excess[at]!), multiplier);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  /** Adds `armies` to the attack that a country's crew can make on each enemy neighbour. */
  private press(from: number, armies: number): void {
    const crew = this.crew[from]!;
    if (crew === NONE) return;
    const { neighbours, side } = this.fight;
    const around = neighbours[from]!;
    for (let at = 0; at < around.length; at++) {
      const country = around[at]!;
      if (side[country] !== 1 - side[from]! || this.isCrushed[country]) continue;
      if ((this.excess[country * MAX_CREWS + crew]! += armies) > 0) this.reach[country]! |= 1 << crew;
      else this.reach[country]! &= ~(1 << crew);
    }
  }
}
