import i18next from 'i18next';
import type { Table } from '../../../game/match/table';
import type { CardPlay } from '../../../game/powers/action-cards';
import { faceOf } from '../../../game/powers/cards';
import { defenceOf, isFaceDown, measure } from '../../../game/powers/holdings';
import { CARDS_A_STAGE, CARDS_DRAWN, HAND_LIMIT, type PowersAction } from '../../../game/powers/state';
import type { PowersView } from '../../../game/powers/view';
import type english from '../../../locales/en/powers.json';
import { playerName } from '../../shell/players';
import { faceName, regionName } from '../cards/words';
import { needsHand, regionsWanted, splitOf, type Draft } from './draft';
import { atLeast } from './RegionTile';

const say = i18next.getFixedT(null, 'powers');

type Words = typeof english;
type Answer = Exclude<keyof Words['do'], `draw_${string}`> | 'draw';

interface Offer {
  readonly label: string;
  /** Null while the move is not complete. */
  readonly action: PowersAction | null;
}

/** What the person to move is asked, and the buttons that answer. */
export interface Asking {
  readonly question: string;
  readonly offers: readonly Offer[];
}

function playLabel(table: Table, { conflict }: PowersView, { helps, target }: CardPlay): string {
  if (helps && helps !== 'self') return say('do.help', { name: playerName(table, conflict![helps]) });
  return target === undefined ? say('do.play') : say('do.aim', { name: playerName(table, target) });
}

/** The strength that an attack would have and the defence that it would meet, before any action card. */
function odds({ players }: PowersView, attacker: number, id: string): Record<string, string> {
  const region = players.flatMap(({ regions }) => regions).find((each) => each.id === id)!;
  return {
    region: regionName(id),
    attack: atLeast(measure(players[attacker]!, 'attack'), players[attacker]!.regions),
    defence: atLeast(defenceOf(region), [region]),
  };
}

/** The conflict that is being settled, as far as the viewer can tell. */
export function standoffOf(table: Table, view: PowersView): string {
  if (view.stage !== 'respond') return '';
  const { attacker, region, interventions } = view.conflict!;
  const cards = interventions.map(({ seat, card, helps }) =>
    say(`story.${helps === 'self' ? 'action' : helps}`, {
      name: playerName(table, seat),
      card: faceName(faceOf(card).id),
    }),
  );
  return [
    say('standoff', { name: playerName(table, attacker), ...odds(view, attacker, region) }),
    ...cards,
  ].join(' ');
}

export function askingOf(
  table: Table,
  view: PowersView,
  choices: readonly PowersAction[],
  draft: Draft,
): Asking {
  const { stage, mover, played } = view;
  const { card, ware, region, regions = [] } = draft;
  const player = view.players[mover]!;
  const ask = (key: keyof Words['ask'], words = {}, ...offers: Offer[]): Asking => ({
    question: say(`ask.${key}`, words),
    offers,
  });
  const offer = (key: Answer, action: PowersAction | null, words = {}): Offer => ({
    label: say(`do.${key}`, words),
    action,
  });
  const plays = choices.filter((choice) => 'card' in choice && choice.card === card);
  if (needsHand(stage) && view.seat !== mover)
    return ask(stage === 'units' || stage === 'money' ? 'curtain' : 'curtainOrPass');
  switch (stage) {
    case 'regions':
    case 'refuge': {
      const isComplete = regions.length === regionsWanted(stage);
      return ask(stage, {}, offer('settle', isComplete ? { type: 'regions', regions } : null));
    }
    case 'income': {
      const count = Math.min(CARDS_DRAWN, HAND_LIMIT - player.handSize, view.deckSize + view.discardsSize);
      const amount = measure(player, 'income');
      return ask(
        stage,
        {},
        offer('income', { type: 'income' }, { amount }),
        offer('draw', { type: 'draw' }, { count }),
      );
    }
    case 'units':
    case 'money':
      return plays.length > 0 ? ask('where') : ask(stage, { number: played + 1, most: CARDS_A_STAGE });
    case 'purchase': {
      if (!ware || ware.cost > measure(player, 'money'))
        return ask(ware ? 'dear' : stage, { money: measure(player, 'money') });
      if (!region) return ask('where');
      const payment = splitOf(view, draft)!.amounts;
      const { units } = player.regions.find(({ id }) => id === region)!;
      return ask(
        ware.kind === 'unit' && isFaceDown(units.length) ? 'buyHidden' : 'buy',
        { card: faceName(ware.id), region: regionName(region) },
        offer('buy', { type: 'buy', face: ware.id, region, payment }, { cost: ware.cost }),
      );
    }
    case 'attack':
      if (!region) return ask(stage);
      return ask('odds', odds(view, mover, region), offer('attack', { type: 'attack', region }));
    case 'spoils': {
      const { total, amounts } = splitOf(view, draft)!;
      return ask(stage, { total }, offer('keep', { type: 'spoils', shares: amounts }));
    }
    default: {
      if (plays.length === 0) return ask(stage === 'respond' ? stage : 'neutral');
      const ready = (plays as CardPlay[]).filter((play) => play.region === region);
      const offers = ready.map((action) => ({ label: playLabel(table, view, action), action }));
      return ask(ready.length > 0 ? 'play' : 'where', { card: faceName(faceOf(card!).id) }, ...offers);
    }
  }
}
