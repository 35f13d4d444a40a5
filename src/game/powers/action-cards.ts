import { pick } from '../../base/random';
import { chanceOf } from '../match/chance';
import { faceOf, type ActionFace, type Card } from './cards';
import { measure, moneyIn, safestRegion, shownDefenceOf, usualPayment, type Holdings } from './holdings';
import { demolish, drawCards, ownerOf, regionOf, remove, spend } from './piles';
import type { Player, PowersAction, PowersState, Stage } from './state';

export type CardPlay = Extract<PowersAction, { type: 'action' }>;

interface Seen extends Holdings {
  readonly handSize: number;
}

function suitsStage(card: Card, stage: Stage): boolean {
  const face = faceOf(card);
  return face.kind === 'action' && stage === (face.helps.length > 0 ? 'respond' : 'neutral');
}

/** The ways in which a card can be played now. It needs only what every seat can see. */
export function playsOf(card: Card, stage: Stage, seat: number, players: readonly Seen[]): CardPlay[] {
  if (!suitsStage(card, stage)) return [];
  const face = faceOf<ActionFace>(card);
  const needsRegion = face.effect === 'gain' || face.effect === 'harvest' || face.effect === 'treaty';
  if (needsRegion && players[seat]!.regions.length === 0) return [];
  if (stage === 'respond') return face.helps.map((helps) => ({ type: 'action', card, helps }));
  const others = (suits: (other: Seen) => boolean): CardPlay[] =>
    players.flatMap((other, target) =>
      target !== seat && suits(other) ? [{ type: 'action', card, target }] : [],
    );
  switch (face.effect) {
    case 'embargo':
      return others((other) => other.regions.some((region) => moneyIn(region) > 0));
    case 'steal':
      return others((other) => other.handSize > 0);
    case 'treaty':
      return others((other) => other.regions.length > 0);
    case 'demolish':
      return players
        .flatMap((other, target) => (target === seat ? [] : other.regions))
        .flatMap(({ id, buildings }): CardPlay[] =>
          buildings.length > 0 ? [{ type: 'action', card, region: id }] : [],
        );
    default:
      return [{ type: 'action', card }];
  }
}

export function playsIn(state: PowersState, seat: number): CardPlay[] {
  const { hand, hasActed } = state.players[seat]!;
  if (hasActed || !hand.some((card) => suitsStage(card, state.stage))) return [];
  const seen = state.players.map(({ regions, deeds, hand }) => ({ regions, deeds, handSize: hand.length }));
  const plays: CardPlay[] = [];
  for (const card of hand) plays.push(...playsOf(card, state.stage, seat, seen));
  return plays;
}

function gain(player: Player, amount: number): void {
  player.regions[safestRegion(player, shownDefenceOf)]!.counters += amount;
}

function takeEffect(state: PowersState, player: Player, { card, target, region }: CardPlay): void {
  const { effect, amount } = faceOf<ActionFace>(card);
  const other = state.players[target ?? ownerOf(state.players, region ?? '')]!;
  if (effect === 'gain' || effect === 'treaty') gain(player, amount);
  if (effect === 'treaty') gain(other, amount);
  if (effect === 'draw') drawCards(state, player, amount);
  if (effect === 'harvest') for (const each of player.regions) each.counters += amount;
  if (effect === 'steal') player.hand.push(remove(other.hand, pick(chanceOf(state), other.hand)));
  if (effect === 'demolish') demolish(state, regionOf(other, region)!);
  if (effect === 'embargo') {
    const payment = usualPayment(other, Math.min(amount, measure(other, 'money')));
    payment.forEach((part, index) => spend(state, other.regions[index]!, part));
  }
}

/** Plays a card that `playsIn` offered. What it does to a conflict's sums waits for the conflict to be settled. */
export function playCard(state: PowersState, play: CardPlay): void {
  const { mover: seat, conflict } = state;
  const player = state.players[seat]!;
  const { card, ...aim } = play;
  remove(player.hand, card);
  takeEffect(state, player, play);
  state.discards.push(card);
  player.hasActed = true;
  player.deeds.actions++;
  state.events.push({ ...aim, seat, face: faceOf(card).id });
  if (!conflict || !play.helps) return;
  state.conflict = {
    ...conflict,
    interventions: [...conflict.interventions, { seat, card, helps: play.helps }],
  };
}
