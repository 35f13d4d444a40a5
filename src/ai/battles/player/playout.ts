import type { Random } from '../../../base/random';
import type { BattlesState } from '../../../game/battles/state';
import { listAttacks } from './attacks';
import { Options } from './options';
import { Placements } from './placements';
import { PlayoutPosition } from './playout-position';
import { PlayoutRules } from './playout-rules';
import learned from './weights.json';

/** Learned by self-play in bench/opponent-training.ts. The ending changes what a good placement is, and so does a
 * third side, which gains from any quarrel between the other two. */
const WEIGHTS = {
  'all-stuck': Float64Array.from(learned['all-stuck']),
  'first-stuck': Float64Array.from(learned['first-stuck']),
  'many-sides': Float64Array.from(learned['many-sides']),
};

/** The countries that a playout looks at for each placement. */
export const SITES = 6;
/** The part of a reward that goes by the lead, so that a won game is made safer and a lost one closer. */
const LEAD_PART = 0.3;

/** For `playoutsToExhaust`: the amounts usual in a country, and the visits that settle one line of play. */
const AMOUNTS = 6;
const PLAYOUTS_PER_LINE = 30;

export function rewardOf(share: number, lead: number): number {
  return (1 - LEAD_PART) * share + LEAD_PART * (0.5 + (0.5 * lead) / (Math.abs(lead) + 3));
}

/** Plays a position to the count by the moves' ratings alone, without searching. */
export class Playout {
  readonly position: PlayoutPosition;
  readonly rules: PlayoutRules;
  readonly options = new Options();
  readonly placements: Placements;

  constructor(
    state: BattlesState,
    readonly random: Random,
    weights: Float64Array = WEIGHTS[
      state.sides.length > 2 && state.rules.ending === 'all-stuck' ? 'many-sides' : state.rules.ending
    ],
  ) {
    this.position = new PlayoutPosition(state);
    this.rules = new PlayoutRules(this.position);
    this.placements = new Placements(this.position, this.options, weights);
  }

  /** Fills `options` with all that the player to move should consider. */
  listMoves(): void {
    if (this.position.phase === 'occupy') this.placements.listAll();
    else listAttacks(this.position, this.options);
  }

  /** Roughly how many playouts it takes to see all that can still happen, after which more are a waste. */
  playoutsToExhaust(): number {
    const { position } = this;
    position.rewind();
    let playouts = PLAYOUTS_PER_LINE;
    for (let free = position.phase === 'occupy' ? position.freeCount : 0; free > 0; free--)
      playouts *= AMOUNTS * free;
    // Pressure only falls in a fight, so a country that is safe now stays safe.
    let endangered = 0;
    position.holder.forEach((side, country) => {
      if (side >= 0 && position.threat(country, side) > position.armies[country]!) playouts *= ++endangered;
    });
    return playouts;
  }

  playOption(option: number): void {
    this.rules.play(this.options.countries[option]!, this.options.amounts[option]!);
  }

  /** Leaves the result in `rules.shares`, and gives the number of moves that it took. */
  finish(): number {
    const { position, options, random } = this;
    let moves = 0;
    for (; position.phase === 'occupy'; moves++) {
      this.placements.listSome(random, SITES);
      this.playOption(options.draw(random, 1));
    }
    for (; position.phase === 'fight'; moves++) {
      listAttacks(position, options);
      this.playOption(position.sideCount === 2 ? options.best() : options.draw(random, 2));
    }
    this.rules.count();
    return moves;
  }
}
