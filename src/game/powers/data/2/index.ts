import { FIRST_EDITION } from '../1';
import goals from './goals.json' with { type: 'json' };

const withNewGoals = (nations: readonly { id: string }[]): unknown[] =>
  nations.map((nation) => ({ ...nation, goals: goals[nation.id as keyof typeof goals] }));

/** The first edition's deck and regions, with other goal cards. */
export const SECOND_EDITION = {
  deck: FIRST_EDITION.deck,
  packs: Object.fromEntries(
    Object.entries(FIRST_EDITION.packs).map(([pack, nations]) => [pack, withNewGoals(nations)]),
  ),
};
