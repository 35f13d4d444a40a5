import { sameJson } from '../../../base/json';
import {
  CARDS_A_STAGE,
  CARDS_DRAWN,
  DEFAULT_RULES,
  HAND_LIMIT,
  STARTING_REGIONS,
  TURN_LIMIT,
  type PowersRules,
} from '../../../game/powers/state';
import { say } from './words';

/** Each chapter's rules, and the drawing beside each. */
const CHAPTERS = {
  start: { aim: 'goal', setup: 'hills', piles: 'back', signs: 'attack' },
  turn: {
    income: 'harvest',
    units: 'infantry',
    money: 'money-3',
    purchase: 'watchtower',
    conflicts: 'attack',
    goals: 'goal',
  },
  conflict: {
    actions: 'surprise',
    sums: 'trade',
    taken: 'high-ground',
    held: 'defence',
    example: 'artillery',
  },
  more: { deeds: 'treaty', refuge: 'island', end: 'ceasefire', house: 'research' },
  paper: { cutting: 'lost-orders', oneSided: 'back', counters: 'coin' },
};

const LIMITS = {
  hand: HAND_LIMIT,
  regions: STARTING_REGIONS,
  drawn: CARDS_DRAWN,
  played: CARDS_A_STAGE,
  turns: TURN_LIMIT,
};

export interface Chapter {
  readonly title: string;
  readonly rules: readonly { readonly art: string; readonly title: string; readonly text: string }[];
}

/** The rules as they hold under `house`. What may be agreed is told only to those who have agreed nothing. */
export function ruleBook(medium: 'screen' | 'paper', house: PowersRules = DEFAULT_RULES): Chapter[] {
  const values = {
    ...LIMITS,
    attacker: say(`rule.held.${house.attackerLoses}`),
    defender: say(`rule.held.${house.defenderLosesBuilding ? 'building' : 'nothing'}`),
  };
  const isTold = ([rule]: string[]): boolean => rule !== 'house' || sameJson(house, DEFAULT_RULES);
  return Object.entries(CHAPTERS)
    .filter(([chapter]) => chapter !== 'paper' || medium === 'paper')
    .map(([chapter, rules]) => ({
      title: say(`chapter.${chapter}`),
      rules: Object.entries(rules)
        .filter(isTold)
        .map(([rule, art]) => ({
          art,
          title: say(`rule.${rule}.title`),
          text: say(`rule.${rule}.text`, values),
        })),
    }));
}
