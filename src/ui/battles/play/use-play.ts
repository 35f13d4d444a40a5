import i18next from 'i18next';
import { useEffect, useEffectEvent, useState } from 'react';
import { isMapOpen, moverOf } from '../../../game/battles/state';
import type { Battles } from '../../../host/battles/definition';
import type { BattlesIntent } from '../../../host/battles/intents';
import { actingSeat, type Connection } from '../../../host/connection';
import type { Refusal } from '../../../host/definition';
import type { Request } from '../../../host/requests';
import { spokesSeat, useSnapshot } from '../../shell/game';
import { useDraft } from '../../shell/use-draft';
import { useEnding } from '../ending/use-ending';
import { NO_DRAFT } from './draft';
import type { Play, Slots } from './play';

function problemIn({ code }: Refusal, { type }: BattlesIntent | Request): string {
  const keys = [...(type === 'draw' ? [`stroke.${code}`] : []), `refused.${code}`, 'refused.wrong-phase'];
  return i18next.t(keys as 'refused.wrong-phase'[], { ns: 'battles' });
}

export function usePlay(connection: Connection<Battles>, slots: Slots): Play {
  const snapshot = useSnapshot(connection);
  const { view, table, revision, moment, announced, forbidden, over } = snapshot;
  const { state, map } = view;
  const [sketched, setDraft] = useDraft(moment, NO_DRAFT);
  const ending = useEnding(view);
  const isWaiting = !over && actingSeat(connection.seats, snapshot) === null;
  // Not part of the draft, since it lasts from one correction to the next.
  const [isCorrecting, setCorrecting] = useState(false);
  if (isCorrecting && (isWaiting || state.phase !== 'occupy' || !isMapOpen(state))) setCorrecting(false);
  // An attack that the host is about to make is shown as a person's would be.
  const watched = announced?.type === 'attack' ? { chosen: announced.target } : { problem: sketched.problem };

  // A problem is a finished sentence, and would stay in the old language.
  const forgetProblem = useEffectEvent(() => setDraft((old) => ({ ...old, problem: null })));
  useEffect(() => {
    const forget = (): void => forgetProblem();
    i18next.on('languageChanged', forget);
    return () => i18next.off('languageChanged', forget);
  }, []);

  const sketch: Play['sketch'] = (change) =>
    setDraft((old) => ({ ...old, problem: null, advice: null, ...change }));
  const act: Play['act'] = async (intent, seat = spokesSeat(connection, snapshot)) => {
    if (intent.type === 'draw') setDraft((old) => ({ ...old, sent: intent.stroke }));
    const ruling = await connection.send(seat, intent, revision);
    if (intent.type === 'draw') setDraft((old) => ({ ...old, sent: [] }));
    // A stale intent is a second finger that pressed before the screen had caught up with the first.
    if (!ruling.ok && ruling.code !== 'stale')
      sketch(slots.onRefusal?.(ruling) ?? { problem: problemIn(ruling, intent) });
    return ruling;
  };
  return {
    ...{
      connection,
      snapshot,
      slots,
      view,
      state,
      table,
      map,
      isWaiting,
      sketch,
      act,
      isCorrecting,
      setCorrecting,
    },
    ending,
    mover: moverOf(state),
    draft: isWaiting ? { ...NO_DRAFT, ...watched } : sketched,
    may: (type) => !forbidden.includes(type),
  };
}
