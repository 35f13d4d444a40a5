import { useState } from 'react';
import { useStore } from 'zustand';
import { choosePowersMove } from '../../../ai/powers/choose';
import { pause } from '../../../base/pause';
import { seededRandom } from '../../../base/random';
import { playMove, stateOf } from '../../../game/match/match';
import { powers } from '../../../game/powers/rules';
import type { PowersAction, PowersEvent, PowersMatch } from '../../../game/powers/state';
import { ONLOOKER, viewFor, type PowersView } from '../../../game/powers/view';
import { playSound, type Sound } from '../../kit/sounds';
import { prefer } from '../../shell/preferences';
import type { Session } from '../../shell/session';
import { useComputerTurn } from '../../shell/use-computer-turn';

export type Report = Extract<PowersEvent, { type: 'conflict' }>;

/** Milliseconds before a computer's move, and before a pass, where there is nothing to watch. */
const MOVE_PAUSE = 380;
const PASS_PAUSE = 90;

export interface Sitting {
  readonly match: PowersMatch;
  /** What the screen may show now. */
  readonly view: PowersView;
  /** The person who is to move, or null while a computer moves, a conflict is read or the game is over. */
  readonly actor: number | null;
  /** A conflict that waits to be read. */
  readonly report: Report | undefined;
  /** Whether two or more people share the device. */
  readonly isShared: boolean;
  /** Whether the last move could not be made. */
  readonly hasFailed: boolean;
  play(action: PowersAction): void;
  readReport(): void;
  liftCurtain(): void;
  dropCurtain(): void;
}

function soundOf({ stage, events }: PowersView): Sound {
  if (stage === 'over') return 'underline';
  if (events.some(({ type }) => type === 'conflict')) return 'cross';
  if (events.some(({ type }) => type === 'attack')) return 'knock';
  return events.length > 0 ? 'write' : 'ink';
}

/** Decides whose eyes the screen is for, and makes the computers' moves. */
export function useTable(session: Session<PowersMatch>): Sitting {
  const match = useStore(session, (saved) => saved.match);
  const { seats } = match.setup.table;
  const open = viewFor(stateOf(match), ONLOOKER);
  // Who has lifted the curtain. It is never saved, so a reload finds the curtain down.
  const [holder, setHolder] = useState(ONLOOKER);
  const [read, setRead] = useState<PowersMatch | null>(null);
  const [failed, setFailed] = useState<PowersMatch | null>(null);

  const people = [...seats.keys()].filter((seat) => !seats[seat]!.computer);
  const isShared = people.length > 1;
  const report = read === match ? undefined : open.events.find((event) => event.type === 'conflict');
  const isWaiting = report !== undefined || open.stage === 'over';
  const actor = !isWaiting && people.includes(open.mover) ? open.mover : null;
  // Everybody leans in to read a conflict, so that drops the curtain too.
  const keepsHold = !isWaiting && (actor === null || actor === holder);
  if (!keepsHold && holder !== ONLOOKER) setHolder(ONLOOKER);
  const viewer = isShared ? (keepsHold ? holder : ONLOOKER) : (people[0] ?? ONLOOKER);

  const play = (action: PowersAction): boolean => {
    // A second tap may arrive before the page is drawn again, and must not move for the next player.
    if (session.getState().match !== match) return true;
    const next = playMove(powers, match, action);
    if (!next.ok) {
      setFailed(match);
      return false;
    }
    session.setState({ match: next.value });
    const after = viewFor(stateOf(next.value), ONLOOKER);
    playSound(soundOf(after));
    if (after.stage === 'over') prefer({ explainsPowers: false });
    return true;
  };

  useComputerTurn(
    isWaiting || actor !== null ? null : match,
    async (signal) => {
      const random = seededRandom(match.setup.seed + match.states.length);
      const action = choosePowersMove(viewFor(stateOf(match), open.mover), random);
      await pause(action.type === 'pass' ? PASS_PAUSE : MOVE_PAUSE, signal);
      if (!play(action)) throw new Error(`The rules refused the computer's ${action.type}.`);
    },
    () => setFailed(match),
  );

  return {
    match,
    view: viewFor(stateOf(match), viewer),
    actor,
    report,
    isShared,
    hasFailed: failed === match,
    play,
    readReport: () => setRead(match),
    liftCurtain: () => setHolder(actor ?? ONLOOKER),
    dropCurtain: () => setHolder(ONLOOKER),
  };
}
