import { carried, mistakesAt, withAnswer, withTold, type Slate } from '../../../classroom/slate';
import type { SumsDone } from '../../../game/battles/lesson';
import { makeSlates, parseSlates, slateOf, SLATES_KEY, withSlate } from '../../../storage/slates';
import type { Play } from '../../battles/play/play';
import { remembered } from '../../shell/remembered';
import { useSavedGame } from '../../shell/saved-game';

const slates = remembered(SLATES_KEY, parseSlates, makeSlates);

export interface MoversSlate {
  /** Notes an answer, and gives how many mistakes there have been at that sum. */
  answer(sum: string, isCorrect: boolean): number;
  /** Notes that a hint has given a sum's answer away. */
  told(sum: string): void;
  /** The sums for the move that is about to be sent. */
  carry(): SumsDone;
}

export function useSlate({ view: { setup, history }, mover: seat }: Play): MoversSlate {
  const saved = useSavedGame();
  const { game: id, round, table, isPractice } = setup.lesson!;
  // Practice games share a tag with each other, and with the game that they came from.
  const game = isPractice && saved?.id ? saved.id : `${id}-${round}-${table}`;
  const read = (): Slate => slateOf(slates.getState(), game);
  const write = (slate: Slate): void => slates.setState((all) => withSlate(all, game, slate));
  return {
    answer(sum, isCorrect) {
      const question = { seat, turn: history.length, sum };
      write(withAnswer(read(), question, isCorrect));
      return mistakesAt(read(), question);
    },
    told: (sum) => write(withTold(read(), { seat, turn: history.length, sum })),
    carry() {
      const { sums, slate } = carried(read(), history, seat);
      write(slate);
      return sums;
    },
  };
}
