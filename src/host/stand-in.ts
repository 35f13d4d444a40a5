import { accepted } from '../base/outcome';
import { stateOf } from '../game/match/match';
import type { Situation } from './decide';
import type { Definition, GameTypes, StandIn } from './definition';
import { isHeld, type Change, type Progress } from './events';

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Rejects as soon as `signal` is aborted. */
  wait(milliseconds: number, signal: AbortSignal): Promise<void>;
}

/** What screens are told while the host makes a move. */
export interface Activity<G extends GameTypes> {
  readonly standIn: StandIn | null;
  /** The move that is about to be made, if the game shows it coming. */
  readonly announced: G['intent'] | null;
  /** The last attempt failed, as when a worker cannot be fetched, and another will follow. */
  readonly hasFailed: boolean;
}

export const IDLE: Activity<never> = { standIn: null, announced: null, hasFailed: false };

/** What the host has to do at this revision, and for which seat, or null if it only waits for people. */
export function dutyIn<G extends GameTypes>(
  definition: Definition<G>,
  progress: Progress<G>,
): 'upkeep' | { readonly seat: number; readonly standIn: StandIn } | null {
  const { match, deadline, isDelegated } = progress;
  const state = stateOf(match);
  if (definition.isOver(state) || isHeld(progress)) return null;
  const { seats } = match.setup.table;
  const actors = definition.actors(state);
  const seat = actors.find((actor) => seats[actor]!.computer) ?? actors[0];
  if (seat === undefined) return 'upkeep';
  const standIn = isDelegated ? 'request' : seats[seat]!.computer ? 'computer' : 'clock';
  // A move would end the proposal before anybody could answer it.
  if (standIn === 'computer' && progress.proposal) return null;
  return standIn === 'clock' && deadline === null ? null : { seat, standIn };
}

/**
 * The change that the host makes by itself at this revision, or null if it only waits for people: a game's upkeep,
 * a computer's move, a delegated move, or the easy computer's move for somebody whose time has run out.
 */
export async function ownChange<G extends GameTypes>(
  { definition, policy, progress, tools }: Situation<G>,
  clock: Clock,
  report: (activity: Partial<Activity<G>>) => void,
): Promise<Change<G> | null> {
  const { match, deadline } = progress;
  const state = stateOf(match);
  const duty = dutyIn(definition, progress);
  if (!duty) return null;
  if (duty === 'upkeep') return { type: 'action', action: await definition.upkeep!(state, tools) };

  const { seat, standIn } = duty;
  const level = match.setup.table.seats[seat]!.computer;
  if (standIn === 'clock') await clock.wait(deadline! - clock.now(), tools.signal);
  report({ standIn });
  const started = clock.now();
  const intent =
    policy.reply?.(match) ?? (await definition.bot(definition.project(match, seat), level ?? 'easy', tools));
  const action = accepted(await definition.resolve(match, seat, intent, tools));
  const { wait = 0, isAnnounced = false } = definition.pace?.(state, intent, standIn) ?? {};
  if (isAnnounced) report({ announced: intent });
  await clock.wait(isAnnounced ? wait : started + wait - clock.now(), tools.signal);
  return { type: 'action', action, standIn };
}
