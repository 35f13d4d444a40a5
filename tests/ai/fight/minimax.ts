import { emptyFight, NONE, readFight } from '../../../src/ai/battles/fight/fight';
import type { Value } from '../../../src/ai/battles/solution';
import { firstAttacker, type BattlesState } from '../../../src/game/battles/state';

/** A position is a mask of the countries still standing. */
const MAX_COUNTRIES = 30;
/** A score is this many times the lead, plus 1 if side 0 wins and less 1 if it loses. */
const LEAD = 4;

/** A plain memoised minimax with no pruning: the oracle of the tests and the baseline of the bench. */
export function minimax(state: BattlesState): Value {
  const { neighbours, side, armies, mover, endsWhenStuck, crews } = readFight(state, emptyFight());
  if (neighbours.length > MAX_COUNTRIES) throw new RangeError(`Minimax stops at ${MAX_COUNTRIES} countries.`);
  const countries = [...neighbours.keys()];
  const ofSide = [0, 1].map((owner) => countries.filter((country) => side[country] === owner));
  const crewOf = crews?.ofCountry ?? side;
  const members = crews?.ofSide ?? [[0], [1]];
  const { tieBreak } = state.rules;
  const memo = new Map<number, number>();

  function count(standing: number): number {
    let lead = 0;
    let surplus = 0;
    for (const country of countries) {
      if (!(standing & (1 << country))) continue;
      lead += side[country] === 0 ? 1 : -1;
      surplus += side[country] === 0 ? armies[country]! : -armies[country]!;
    }
    const last = tieBreak === 'armies-then-first-attacker' ? 1 - 2 * firstAttacker(state) : 0;
    return LEAD * lead + Math.sign(lead || (tieBreak === 'none' ? 0 : surplus || last));
  }

  function canCrush(standing: number, crew: number, target: number): boolean {
    let strength = 0;
    for (const from of neighbours[target]!)
      if (standing & (1 << from) && crewOf[from] === crew) strength += armies[from]!;
    return strength > armies[target]!;
  }

  /** `up` and `waiting` are the members who are next for the side to move and for the other side. */
  function score(standing: number, turn: number, up: number, waiting: number, skipped: boolean): number {
    const key = (up * 8 + waiting) * 2 ** 31 + standing * 2 + turn;
    let best = memo.get(key);
    if (best !== undefined) return best;
    const team = members[turn]!;
    for (let offset = 0; offset < team.length && best === undefined; offset++) {
      const member = (up + offset) % team.length;
      for (const target of ofSide[1 - turn]!) {
        if (!(standing & (1 << target)) || !canCrush(standing, team[member]!, target)) continue;
        const value = score(standing ^ (1 << target), 1 - turn, waiting, (member + 1) % team.length, false);
        if (best === undefined || (turn === 0 ? value > best : value < best)) best = value;
      }
    }
    best ??= skipped || endsWhenStuck ? count(standing) : score(standing, 1 - turn, waiting, up, true);
    memo.set(key, best);
    return best;
  }

  const start = countries.reduce(
    (mask, country) => (side[country] === NONE ? mask : mask | (1 << country)),
    0,
  );
  const result =
    state.phase === 'count'
      ? count(start)
      : score(start, mover, crews?.up[mover] ?? 0, crews?.up[1 - mover] ?? 0, false);
  return {
    exact: true,
    lead: Math.round(result / LEAD) || 0,
    winner: result === 0 ? null : result > 0 ? 0 : 1,
  };
}
