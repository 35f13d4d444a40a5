import type { Random } from '../../../base/random';
import type { BattlesState } from '../../../game/battles/state';
import { listAttacks } from './attacks';
import { Board } from './board';
import { Options } from './options';
import { Placements } from './placements';
import { Referee } from './referee';
import learned from './weights.json';

/** Learned by self-play in bench/opponent-training.ts. The ending changes what a good placement is. */
const WEIGHTS = {
  'all-stuck': Float64Array.from(learned['all-stuck']),
  'first-stuck': Float64Array.from(learned['first-stuck']),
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

/** Plays a position to the count on instinct alone. */
export class Playout {
  readonly board: Board;
  readonly referee: Referee;
  readonly options = new Options();
  readonly placements: Placements;

  constructor(
    state: BattlesState,
    readonly random: Random,
    weights: Float64Array = WEIGHTS[state.rules.ending],
  ) {
    this.board = new Board(state);
    this.referee = new Referee(this.board);
    this.placements = new Placements(this.board, this.options, weights);
  }

  /** Fills `options` with all that the player to move should consider. */
  listMoves(): void {
    if (this.board.phase === 'occupy') this.placements.listAll();
    else listAttacks(this.board, this.options);
  }

  /** Roughly how many playouts it takes to see all that can still happen, after which more are a waste. */
  playoutsToExhaust(): number {
    const { board } = this;
    board.rewind();
    let playouts = PLAYOUTS_PER_LINE;
    for (let free = board.phase === 'occupy' ? board.freeCount : 0; free > 0; free--)
      playouts *= AMOUNTS * free;
    // Pressure only falls in a fight, so a country that is safe now stays safe.
    let endangered = 0;
    board.holder.forEach((side, country) => {
      if (side >= 0 && board.threat(country, side) > board.armies[country]!) playouts *= ++endangered;
    });
    return playouts;
  }

  playOption(option: number): void {
    this.referee.play(this.options.countries[option]!, this.options.amounts[option]!);
  }

  /** Leaves the result with the referee, and gives the number of moves that it took. */
  finish(): number {
    const { board, options, random } = this;
    let moves = 0;
    for (; board.phase === 'occupy'; moves++) {
      this.placements.listSome(random, SITES);
      this.playOption(options.draw(random, 1));
    }
    for (; board.phase === 'fight'; moves++) {
      listAttacks(board, options);
      this.playOption(board.sideCount === 2 ? options.best() : options.draw(random, 2));
    }
    this.referee.count();
    return moves;
  }
}
