import { accept } from '../../base/outcome';
import { seededRandom, shuffled } from '../../base/random';
import { stateOf } from '../../game/match/match';
import { plainSeats, tableOf } from '../../game/match/table';
import { NEWEST_EDITION } from '../../game/powers/editions';
import { powers } from '../../game/powers/rules';
import {
  isOfLaterEdition,
  powersActionSchema,
  powersSetupSchema,
  powersSnapshot,
} from '../../game/powers/schema';
import { nextGame } from '../../game/powers/scoring';
import {
  DEFAULT_RULES,
  MAX_PLAYERS,
  type PowersAction,
  type PowersMatch,
  type PowersSetup,
  type PowersState,
} from '../../game/powers/state';
import { viewFor, type PowersView } from '../../game/powers/view';
import type { Definition, Wire } from '../definition';
import type { powersJobs } from './jobs';
import { chaptersOf, type StoryEvent } from './story';

/** A seat's view of the position, with the game's history. */
export interface PowersScreenView extends PowersView {
  readonly difficulty: PowersSetup['difficulty'];
  /** Each seat's points from the earlier games of the series. */
  readonly points: readonly number[];
  /** Everything that the seat saw happen. */
  readonly story: readonly StoryEvent[];
  /** For each seat, where the part of the story begins that has happened since their last turn. */
  readonly newsFrom: readonly number[];
  /** The mover has met this stage in an earlier turn. */
  readonly isFamiliar: boolean;
}

export interface Powers {
  setup: PowersSetup;
  state: PowersState;
  action: PowersAction;
  intent: PowersAction;
  view: PowersScreenView;
  jobs: typeof powersJobs;
}

/** Milliseconds before a computer's move, and before a pass, where there is nothing to watch. */
const MOVE_PAUSE = 380;
const PASS_PAUSE = 90;

function project(match: PowersMatch, seat: number): PowersScreenView {
  const { setup, states } = match;
  const now = stateOf(match);
  const story: StoryEvent[] = [];
  const told = chaptersOf(states, seat).map((events) => story.push(...events));
  const movers = states.map(({ mover }) => mover);
  const newsFrom = now.players.map((_, player) => {
    // The rest of a turn that they are in the middle of is no news to them.
    const lastAway = movers.findLastIndex((mover) => mover !== player);
    return told[Math.max(0, movers.lastIndexOf(player, Math.max(0, lastAway)))]!;
  });
  const isFamiliar = states.some(
    ({ stage, mover, turn }) => stage === now.stage && mover === now.mover && turn < now.turn,
  );
  return {
    ...viewFor(now, seat),
    difficulty: setup.difficulty,
    points: setup.points,
    story,
    newsFrom,
    isFamiliar,
  };
}

/** The story only grows, so just its new part travels. */
const wire: Wire<PowersScreenView, PowersScreenView> = {
  pack: (view, sent) => ({ ...view, story: view.story.slice(sent?.story.length) }),
  unpack: (packed, sent) => ({ ...packed, story: [...(sent?.story ?? []), ...packed.story] }),
};

export const POWERS: Definition<Powers> = {
  kind: 'powers',
  rules: powers,
  schemas: { setup: powersSetupSchema, action: powersActionSchema, intent: powersActionSchema },
  summarise: powersSnapshot,
  isNewer: isOfLaterEdition,
  actors: ({ stage, mover }) => (stage === 'over' ? [] : [mover]),
  isOver: ({ stage }) => stage === 'over',
  resolve: (_match, _seat, intent) => accept(intent),
  project,
  bot: (view, _level, { jobs, seed }) => jobs.chooseMove(view, seed()),
  pace: (_state, { type }) => ({ wait: type === 'pass' ? PASS_PAUSE : MOVE_PAUSE }),
  rematch: (match, _wish, seed) => nextGame(match, seed),
  classic({ players }, { seed, deal }) {
    if (players > MAX_PLAYERS) return null;
    const nations = shuffled(seededRandom(seed()), NEWEST_EDITION.packs.base).slice(0, players);
    return {
      edition: NEWEST_EDITION.number,
      table: tableOf(plainSeats([...nations.keys()]), 'off'),
      nations: nations.map(({ id }) => id),
      difficulty: 1,
      rules: DEFAULT_RULES,
      seed: deal(),
      points: nations.map(() => 0),
    };
  },
  wire,
};
