import { playsIn } from './action-cards';
import { faceOf, type UnitFace } from './cards';
import { settle } from './conflict';
import { editionOf } from './editions';
import { goalsMet, measure } from './holdings';
import { emptyRegion } from './piles';
import {
  CARDS_A_STAGE,
  HAND_LIMIT,
  OPTIONAL_STAGES,
  TURN_LIMIT,
  type PowersState,
  type Stage,
} from './state';

const TURN: readonly Stage[] = ['refuge', 'income', 'units', 'money', 'purchase', 'attack', 'neutral'];

export function takeIncome(state: PowersState, seat: number): void {
  const player = state.players[seat]!;
  for (const region of player.regions) region.counters += region.printed.income;
  state.events.push({ type: 'income', seat, amount: measure(player, 'income') });
}

export function takeRegions(state: PowersState, seat: number, regions: readonly string[]): void {
  const player = state.players[seat]!;
  player.unchosen = player.unchosen.filter((id) => !regions.includes(id));
  player.regions = regions.map((id) => emptyRegion(editionOf(state).regions.get(id)!));
  state.events.push({ type: 'regions', seat, regions });
}

/** Stopping after one card is no pass, and nor is sitting out once the turn's action card is spent. */
export function tellPass({ stage: now, mover: seat, played, players, events }: PowersState): void {
  const stage = OPTIONAL_STAGES.find((each) => each === now);
  const isSpent = (stage === 'respond' || stage === 'neutral') && players[seat]!.hasActed;
  if (stage && played === 0 && !isSpent) events.push({ type: 'pass', seat, stage });
}

export function hasChoice(state: PowersState, seat: number): boolean {
  const player = state.players[seat]!;
  const holds = (kind: string): boolean =>
    state.played < CARDS_A_STAGE && player.hand.some((card) => faceOf(card).kind === kind);
  if (player.isOut) return false;
  switch (state.stage) {
    case 'regions':
    case 'refuge':
      return player.regions.length === 0 && player.unchosen.length > 1;
    case 'income':
      return player.hand.length < HAND_LIMIT && state.deck.length + state.discards.length > 0;
    case 'units':
      return holds('unit');
    case 'money':
      return holds('money');
    case 'purchase': {
      const money = measure(player, 'money');
      return state.supply.some((card) => faceOf<UnitFace>(card).cost <= money);
    }
    case 'attack':
      return (
        measure(player, 'units') > 0 &&
        state.players.some((other) => other !== player && other.regions.length > 0)
      );
    default:
      return playsIn(state, seat).length > 0;
  }
}

/** Stage 6, and the start of the next turn. */
function endTurn(state: PowersState): void {
  const { players } = state;
  players.forEach((player, seat) => {
    player.hasActed = false;
    if (player.isOut || player.regions.length + player.unchosen.length > 0) return;
    player.isOut = true;
    state.discards.push(...player.hand.splice(0));
    state.events.push({ type: 'out', seat });
  });
  const left = [...players.keys()].filter((seat) => !players[seat]!.isOut);
  const met = players.map((player) => goalsMet(player, player.goals));
  const most = Math.max(...left.map((seat) => met[seat]!));
  if (most === players[0]!.goals.length || state.turn === TURN_LIMIT || left.length === 1) {
    state.stage = 'over';
    state.winners = left.filter((seat) => met[seat] === most);
    return;
  }
  state.events.push({ type: 'turn', turn: ++state.turn });
  offer(state, TURN[0]!, 0);
}

/** Gives the move to the first player who has a choice, from the one who is `place`-th in the order of play. */
export function offer(state: PowersState, stage: Stage, place: number): void {
  const count = state.players.length;
  Object.assign(state, { stage, played: 0 });
  for (; place < count; place++) {
    state.mover = ((state.conflict?.attacker ?? state.firstSeat) + place) % count;
    if (hasChoice(state, state.mover)) return;
    const { isOut, regions, unchosen } = state.players[state.mover]!;
    if (isOut) continue;
    tellPass(state);
    if (stage === 'income') takeIncome(state, state.mover);
    if (stage === 'refuge' && regions.length === 0) takeRegions(state, state.mover, unchosen);
  }
  if (stage === 'respond') {
    settle(state);
    Object.assign(state, { stage: 'spoils', mover: state.conflict!.attacker });
    if (state.conflict!.spoils === 0) moveOn(state);
  } else if (stage === 'neutral') endTurn(state);
  // The first turn has no income.
  else offer(state, stage === 'regions' ? 'units' : TURN[TURN.indexOf(stage) + 1]!, 0);
}

/** The mover has finished with this stage. */
export function moveOn(state: PowersState): void {
  const stage = state.stage === 'spoils' ? 'attack' : state.stage;
  if (stage === 'attack') state.conflict = null;
  const count = state.players.length;
  offer(state, stage, ((state.mover - (state.conflict?.attacker ?? state.firstSeat) + count) % count) + 1);
}
