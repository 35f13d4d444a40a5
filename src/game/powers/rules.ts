import { sum } from '../../base/arithmetic';
import { accept, refuse } from '../../base/outcome';
import { pick, shuffled } from '../../base/random';
import { chanceOf } from '../match/chance';
import type { Game } from '../match/match';
import { playCard, playsIn } from './action-cards';
import { faceOf, type Card, type UnitFace } from './cards';
import { editionOf } from './editions';
import { isFaceDown, moneyIn } from './holdings';
import { copyOf, drawCards, ownerOf, regionOf, remove, spend } from './piles';
import { hasChoice, moveOn, offer, takeIncome, takeRegions, tellPass } from './stages';
import {
  CARDS_DRAWN,
  HAND_LIMIT,
  OPTIONAL_STAGES,
  STARTING_REGIONS,
  type Player,
  type PowersAction,
  type PowersRefusal,
  type PowersSetup,
  type PowersState,
  type Region,
  type Stage,
} from './state';
import { viewFor, type PowersView } from './view';

function start(setup: PowersSetup): PowersState {
  const { table, nations, difficulty, rules, seed } = setup;
  const edition = editionOf(setup);
  const firstSeat = table.firstSide;
  // prettier-ignore
  const state: PowersState = {
    edition: edition.number, rules, firstSeat, seed, turn: 1, stage: 'regions', mover: firstSeat, played: 0,
    players: [], deck: [], discards: [], supply: [...edition.supply], conflict: null, winners: [], events: [],
  };
  state.deck = shuffled(chanceOf(state), edition.deck);
  state.players = nations.map((nation) => {
    const { regions, goals } = edition.nations.get(nation)!;
    const deeds = { conquests: 0, defences: 0, actions: 0 };
    const unchosen = regions.map(({ id }) => id);
    return {
      nation,
      goals: pick(chanceOf(state), goals[difficulty - 1]!),
      hand: [],
      regions: [],
      unchosen,
      deeds,
      hasActed: false,
      isOut: false,
    };
  });
  for (const player of state.players) drawCards(state, player, HAND_LIMIT);
  return state;
}

const STAGES_OF: Record<PowersAction['type'], readonly Stage[]> = {
  regions: ['regions', 'refuge'],
  income: ['income'],
  draw: ['income'],
  place: ['units', 'money'],
  buy: ['purchase'],
  attack: ['attack'],
  action: ['respond', 'neutral'],
  spoils: ['spoils'],
  pass: OPTIONAL_STAGES,
};

/** Is there a whole amount for each of the player's regions, and do they add up? */
function splits(player: Player, amounts: readonly number[], total: number): boolean {
  return (
    amounts.length === player.regions.length &&
    sum(amounts) === total &&
    amounts.every((amount) => Number.isInteger(amount) && amount >= 0)
  );
}

function lay(state: PowersState, type: 'placed' | 'bought', card: Card, region: Region): void {
  const { kind, id } = faceOf(card);
  const isHidden = kind === 'unit' && isFaceDown(region.units.length);
  (kind === 'unit' ? region.units : kind === 'building' ? region.buildings : region.moneyCards).push(card);
  state.events.push({ type, seat: state.mover, region: region.id, face: isHidden ? null : id });
}

/** Changes `state`, or says why not. */
function carryOut(state: PowersState, action: PowersAction): PowersRefusal | void {
  const { mover: seat, stage } = state;
  const player = state.players[seat]!;
  switch (action.type) {
    case 'regions': {
      const regions = player.unchosen.filter((id) => action.regions.includes(id));
      const wanted = stage === 'regions' ? STARTING_REGIONS : 1;
      if (regions.length !== wanted || action.regions.length !== wanted) return 'bad-regions';
      takeRegions(state, seat, regions);
      break;
    }
    case 'income':
      takeIncome(state, seat);
      break;
    case 'draw':
      state.events.push({ type: 'draw', seat, amount: drawCards(state, player, CARDS_DRAWN) });
      break;
    case 'place': {
      const region = regionOf(player, action.region);
      if (
        !player.hand.includes(action.card) ||
        faceOf(action.card).kind !== (stage === 'units' ? 'unit' : 'money')
      )
        return 'bad-card';
      if (!region) return 'bad-target';
      lay(state, 'placed', remove(player.hand, action.card), region);
      state.played++;
      if (hasChoice(state, seat)) return;
      break;
    }
    case 'buy': {
      const { payment } = action;
      const card = state.supply.find((each) => faceOf(each).id === action.face);
      const region = regionOf(player, action.region);
      if (card === undefined) return 'sold-out';
      if (!region) return 'bad-target';
      if (!splits(player, payment, faceOf<UnitFace>(card).cost)) return 'bad-payment';
      if (player.regions.some((each, index) => moneyIn(each) < payment[index]!)) return 'bad-payment';
      player.regions.forEach((each, index) => spend(state, each, payment[index]!));
      lay(state, 'bought', remove(state.supply, card), region);
      break;
    }
    case 'attack': {
      const { region } = action;
      const defender = ownerOf(state.players, region);
      if (defender < 0 || defender === seat) return 'bad-target';
      state.conflict = { attacker: seat, defender, region, interventions: [], spoils: 0 };
      state.events.push({ type: 'attack', seat, defender, region });
      return offer(state, 'respond', 0);
    }
    case 'action': {
      const plays = playsIn(state, seat).filter(({ card }) => card === action.card);
      const play = plays.find(
        ({ helps, target, region }) =>
          helps === action.helps && target === action.target && region === action.region,
      );
      if (!play) return plays.length === 0 ? 'bad-card' : 'bad-target';
      playCard(state, play);
      break;
    }
    case 'pass':
      tellPass(state);
      break;
    case 'spoils':
      if (!splits(player, action.shares, state.conflict!.spoils)) return 'bad-shares';
      player.regions.forEach((region, index) => (region.counters += action.shares[index]!));
  }
  moveOn(state);
}

export const powers: Game<PowersSetup, PowersState, PowersAction, PowersRefusal, PowersView> = {
  start,
  play(state, action) {
    if (!STAGES_OF[action.type].includes(state.stage)) return refuse('wrong-stage');
    const next = copyOf(state);
    const code = carryOut(next, action);
    return code ? refuse(code) : accept(next);
  },
  viewFor,
};
