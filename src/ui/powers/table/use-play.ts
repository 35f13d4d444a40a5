import { useEffect, useRef, useState } from 'react';
import { ONLOOKER, type Table } from '../../../game/match/table';
import type { PowersAction } from '../../../game/powers/state';
import type { PowersView } from '../../../game/powers/view';
import { actingSeat, type Connection } from '../../../host/connection';
import type { Powers, PowersScreenView } from '../../../host/powers/definition';
import type { StoryEvent } from '../../../host/powers/story';
import type { Request } from '../../../host/requests';
import { playSound, type Sound } from '../../kit/sounds';
import { spokesSeat, usePause, useSnapshot } from '../../shell/game';
import { prefer } from '../../shell/preferences';
import { useDraft } from '../../shell/use-draft';
import { leadUpTo, type Report } from './story';

/** Milliseconds for which a conflict is shown on a screen that has no seat, and so nobody to tap it away. */
const READING_TIME = 7000;

export interface Play {
  readonly table: Table;
  /** Changes with every move. */
  readonly moment: number;
  /** What the screen may show now. */
  readonly view: PowersScreenView;
  /** The person here who is to move, or null while somebody else moves, a conflict is read or the game is over. */
  readonly actor: number | null;
  /** A conflict that waits to be read. */
  readonly report: Report | undefined;
  /** What led to it. */
  readonly leadUp: readonly StoryEvent[];
  /** Whether two or more people share the device. */
  readonly isShared: boolean;
  /** Whether the last move could not be made. */
  readonly hasFailed: boolean;
  act(intent: PowersAction | Request): void;
  readReport(): void;
  liftCurtain(): void;
  dropCurtain(): void;
}

function soundOf({ stage, events }: PowersView): Sound {
  if (stage === 'over') return 'underline';
  if (events.some(({ type }) => type === 'conflict')) return 'cross';
  if (events.some(({ type }) => type === 'attack')) return 'knock';
  return events.some(({ type }) => type !== 'pass') ? 'write' : 'ink';
}

function useMoveEffects(view: PowersView, moment: number): void {
  const heard = useRef(moment);
  useEffect(() => {
    if (heard.current === moment) return;
    heard.current = moment;
    playSound(soundOf(view));
    if (view.stage === 'over') prefer({ explainsPowers: false });
  }, [view, moment]);
}

/** Decides whose eyes the screen is for. */
export function usePlay(connection: Connection<Powers>): Play {
  const open = useSnapshot(connection);
  const { table, moment, revision, over } = open;
  const { story, events } = open.view;
  // Who has lifted the curtain. It is never saved, so a reload finds the curtain down.
  const [holder, setHolder] = useState(ONLOOKER);
  const [read, setRead] = useState(story.length - events.length);
  const [wasRefused, setRefused] = useDraft(moment, false);

  // Of several that came while the page was asleep, only the last is shown. The log has the rest.
  const unread = story.findLastIndex(({ type }, index) => index >= read && type === 'conflict');
  const report = story[unread] as Report | undefined;
  const actor = report ? null : actingSeat(connection.seats, open);
  // Everybody leans in to read a conflict, so that drops the curtain too.
  const keepsHold = !report && !over && (actor === null || actor === holder);
  if (!keepsHold && holder !== ONLOOKER) setHolder(ONLOOKER);
  const isShared = connection.seats.length > 1;
  const { view } = useSnapshot(connection, isShared ? (keepsHold ? holder : ONLOOKER) : connection.seats[0]);
  usePause(connection, report !== undefined);
  useMoveEffects(open.view, moment);
  const isUnattended = connection.seats.length === 0;
  useEffect(() => {
    const timer =
      isUnattended && unread >= 0 ? setTimeout(() => setRead(unread + 1), READING_TIME) : undefined;
    return () => clearTimeout(timer);
  }, [isUnattended, unread]);

  return {
    ...{ table, moment, view, actor, report, isShared },
    leadUp: report ? leadUpTo(story, unread) : [],
    hasFailed: open.hasFailed || wasRefused,
    async act(intent) {
      const ruling = await connection.send(spokesSeat(connection, open), intent, revision);
      setRefused(!ruling.ok && ruling.code !== 'stale');
    },
    readReport: () => setRead(unread + 1),
    liftCurtain: () => setHolder(actor ?? ONLOOKER),
    dropCurtain: () => setHolder(ONLOOKER),
  };
}
