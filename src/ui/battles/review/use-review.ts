import { proxy } from 'comlink';
import { useEffect, useMemo, useState } from 'react';
import type { Review } from '../../../ai/battles/coach/review';
import { turningPointsOf, type TurningPoint } from '../../../ai/battles/coach/turning-points';
import { actionsOf, type BattlesView } from '../../../host/battles/view';
import { think } from '../computer/brain';

export interface Findings extends Review {
  readonly progress: 'working' | 'done' | 'failed';
  /** None until the coach is done, so that their numbers never change. */
  readonly points: readonly TurningPoint[];
}

const NOTHING: Findings = { judgements: [], finalFrom: Infinity, progress: 'working', points: [] };

/** What the coach has found so far in a game, given as the view before each move and at its end. */
export function useReview(views: readonly BattlesView[], isWanted: boolean): Findings {
  const game = useMemo(() => [actionsOf(views.at(-1)!), views.map(({ state }) => state)] as const, [views]);
  const [found, setFound] = useState({ game, findings: NOTHING });
  useEffect(() => {
    if (!isWanted) return;
    const stop = new AbortController();
    let findings = NOTHING;
    const report = (news: Partial<Findings>): void => {
      findings = { ...findings, ...news };
      if (!stop.signal.aborted) setFound({ game, findings });
    };
    think((brain) => brain.review(...game, proxy(report)), stop.signal).then(
      () => report({ progress: 'done', points: turningPointsOf(...game, findings) }),
      () => report({ progress: 'failed' }),
    );
    return () => stop.abort();
  }, [game, isWanted]);
  return found.game === game ? found.findings : NOTHING;
}
