import { talliesOf, verdictOf, type Tally } from '../../../game/battles/count';
import { hasResigned, type BattlesState } from '../../../game/battles/state';
import type { Table } from '../../../game/match/table';
import { INK } from '../../kit/pencils';
import { listed } from '../../shell/i18n';
import { sideColour, sideName } from '../../shell/players';
import { say } from '../words';

export interface Rank extends Tally {
  readonly side: number;
  /** It has won, or shares the draw. */
  readonly leads: boolean;
  readonly isResigned: boolean;
}

export function ranksOf(state: BattlesState): Rank[] {
  const { leaders } = verdictOf(state);
  return talliesOf(state)
    .map((tally, side) => ({
      ...tally,
      side,
      leads: leaders.includes(side),
      isResigned: hasResigned(state, side),
    }))
    .sort(
      (a, b) =>
        Number(b.leads) - Number(a.leads) ||
        Number(a.isResigned) - Number(b.isResigned) ||
        b.standing - a.standing ||
        b.armies - a.armies,
    );
}

const namesOf = (table: Table, sides: readonly number[]): string =>
  listed(sides.map((side) => sideName(table, side)));

export function verdictInWords(state: BattlesState, table: Table): string {
  const { winner, leaders } = verdictOf(state);
  if (winner !== null) return say('count.winner', { name: sideName(table, winner) });
  if (leaders.length === state.sides.length) return say(leaders.length > 2 ? 'count.allDraw' : 'count.draw');
  return say('count.drawBetween', { names: namesOf(table, leaders) });
}

export interface HeadlineWords {
  /** Small, before the main words. */
  readonly lead: string;
  readonly main: string;
  readonly colour: string;
  /** The colour of each side that has won or shares the draw. */
  readonly underlines: readonly string[];
  readonly isWon: boolean;
}

/** Characters. More names than fit in so many are left to the table. */
const LONGEST_LEAD = 32;
/** Stands where the name goes. */
const NAME_MARK = '\0';

/** The verdict, parted so that the winner's name can be written large. */
export function headlineOf(state: BattlesState, table: Table): HeadlineWords {
  const { winner, leaders } = verdictOf(state);
  const underlines = leaders.map((side) => sideColour(table, side));
  if (winner === null) {
    const names = `${namesOf(table, leaders)}:`;
    const lead = leaders.length < state.sides.length && names.length <= LONGEST_LEAD ? names : '';
    return { lead, main: say('count.draw'), colour: INK.graphite, underlines, isWon: false };
  }
  const [lead = '', end = ''] = say('count.winner', { name: NAME_MARK }).split(NAME_MARK);
  return { lead, main: sideName(table, winner) + end, colour: underlines[0]!, underlines, isWon: true };
}

/** What decided the game, and why its conquests did not. */
export function reasonInWords(state: BattlesState, table: Table): string {
  const { by } = verdictOf(state);
  if (by === 'resignation') return say('count.by.resignation');
  const ranks = ranksOf(state);
  const [first, ...others] = ranks.filter(({ isResigned }) => !isResigned) as [Rank, ...Rank[]];
  const measure = by === 'armies' ? 'armies' : 'standing';
  // The table would seem to contradict the reason if a side that gave up has as many standing.
  const gone = ranks
    .filter((rank) => rank.isResigned && rank.standing >= first.standing)
    .map(({ side }) => side);
  const aside = gone.length > 0 ? `${say('count.resigned', { names: namesOf(table, gone) })} ` : '';
  const decider = aside + say(`count.by.${by}`, { best: first[measure], next: others[0]![measure] });
  const byConquests = [first, ...others].sort((a, b) => b.conquests - a.conquests);
  if (byConquests[0]!.conquests === 0) return decider;
  // In a draw, whoever crushed most is set against the one of the drawn sides that crushed least.
  const leader = byConquests.findLast(({ leads }) => leads)!;
  const rival = byConquests.find((rank) => rank !== leader)!;
  const lead = rival.conquests - leader.conquests;
  const conquests = say(`count.crushed.${lead > 0 ? 'more' : lead === 0 ? 'same' : 'fewer'}`, {
    name: sideName(table, rival.side),
    most: rival.conquests,
    least: leader.conquests,
  });
  return `${decider} ${conquests}`;
}

interface Column {
  readonly key: keyof Tally;
  readonly title: string;
  /** The leaders' numbers in it are why they lead. */
  readonly decides: boolean;
}

/** The numbers shown for each side. Armies are among them only if it came down to those. */
export function columnsOf(state: BattlesState): Column[] {
  const { by } = verdictOf(state);
  return [
    { key: 'standing', title: say('count.standing'), decides: by === 'countries' || by === 'draw' },
    ...(by === 'armies' || by === 'first-attacker'
      ? [{ key: 'armies' as const, title: say('setup.armies'), decides: by === 'armies' }]
      : []),
    { key: 'conquests', title: say('count.conquests'), decides: false },
  ];
}
