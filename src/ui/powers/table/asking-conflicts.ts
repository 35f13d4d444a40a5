import type { Table } from '../../../game/match/table';
import type { CardPlay } from '../../../game/powers/action-cards';
import { faceOf, type ActionFace } from '../../../game/powers/cards';
import type { PowersAction } from '../../../game/powers/state';
import type { PowersView } from '../../../game/powers/view';
import { listed } from '../../shell/i18n';
import { playerName } from '../../shell/players';
import { faceName, regionName } from '../cards/words';
import type { Draft } from './draft';
import { ask, offer, say, type Asking, type Offer } from './questions';
import { isAgainstMover, oddsOf, regionIn, riskOf } from './stakes';

export function askAttack(view: PowersView, { region }: Draft): Asking {
  if (!region) {
    const targets = view.players.flatMap(({ regions }, seat) => (seat === view.mover ? [] : regions));
    const isHopeless = targets.every((target) => riskOf(view, target) === 'weak');
    return { ...ask(isHopeless ? 'hopeless' : 'attack'), advisesPass: isHopeless };
  }
  const risk = riskOf(view, regionIn(view, region));
  const attack = offer(risk === 'weak' ? 'anyway' : 'attack', { type: 'attack', region });
  const words = { region: regionName(region), ...oddsOf(view, view.mover, region) };
  const loss = say(`setup.losses.${view.rules.attackerLoses}`);
  return {
    ...ask('odds', words, { ...attack, isRash: risk !== 'strong' }),
    warning: `${say(`risk.${risk}`)} ${say('risk.price', { loss })}`,
    advisesPass: risk === 'weak',
  };
}

/** The conflict that is being settled, as far as the viewer can tell. */
export function standoffOf(table: Table, view: PowersView): string {
  const { attacker, defender, region, interventions } = view.conflict!;
  const cards = interventions
    .filter(({ helps }) => helps !== 'self')
    .map(({ card }) => faceOf<ActionFace>(card));
  const words = {
    name: playerName(table, attacker),
    other: playerName(table, defender),
    region: regionName(region),
    cards: listed(cards.map(({ id }) => faceName(id))),
    ...oddsOf(view, attacker, region),
  };
  if (cards.some(({ effect }) => effect === 'cancel')) return say('story.cancelled', words);
  return cards.length > 0 ? `${say('standoff', words)} ${say('counted', words)}` : say('standoff', words);
}

function offerOf(table: Table, view: PowersView, action: CardPlay): Offer {
  const { helps, target } = action;
  if (target !== undefined) return { label: playerName(table, target), action, seat: target };
  if (!helps || helps === 'self') return offer('play', action);
  const seat = view.conflict![helps];
  if (seat === view.mover) return offer(helps, action);
  const isRash = isAgainstMover(view, action);
  return { ...offer(isRash ? 'enemy' : 'help', action, { name: playerName(table, seat) }), seat, isRash };
}

/** In a conflict, or after the last. */
export function askActionCard(
  table: Table,
  view: PowersView,
  choices: readonly PowersAction[],
  draft: Draft,
): Asking {
  const all = choices.filter((choice) => choice.type === 'action');
  const plays = all.filter(({ card }) => card === draft.card);
  const isSelfHarm = (some: CardPlay[]): boolean => some.every((play) => isAgainstMover(view, play));
  if (plays.length === 0)
    return isSelfHarm(all)
      ? { ...ask('useless'), advisesPass: true }
      : ask(view.conflict ? 'respond' : 'neutral');
  const ready = plays.filter(({ region }) => region === draft.region);
  if (ready.length === 0) return ask('where');
  const { id, effect } = faceOf<ActionFace>(draft.card!);
  const offers = ready.map((play) => offerOf(table, view, play));
  if (isSelfHarm(ready)) return { ...ask('harmful', {}, ...offers), advisesPass: true };
  const aimed = effect === 'treaty' ? 'friend' : 'rival';
  offers.sort((a, b) => Number(a.isRash ?? false) - Number(b.isRash ?? false));
  return ask(ready[0]!.target === undefined ? 'play' : aimed, { card: faceName(id) }, ...offers);
}
