import type { ReactNode } from 'react';
import { isMapOpen } from '../../../game/battles/state';
import { bordersOf, say } from '../words';
import { fairStartInWords, lastMoveInWords, ranOutOfRoom, skipsInWords } from './narration';
import type { Play } from './play';
import { spaceOn } from './sheet-space';
import { chosenAttackers } from './touches';

/** The small line above the prompt: a problem, a word on the move in the making, or what has just happened. */
export function News({ play }: { play: Play }): ReactNode {
  const { snapshot, view, state, map, draft } = play;
  if (snapshot.hasFailed) return <span className="problem">{say('computer.failed')}</span>;
  if (draft.problem) return <span className="problem">{draft.problem}</span>;
  if (draft.advice) return <mark>{draft.advice.words}</mark>;
  if (draft.lines.length > 0) return say('stroke.unfinished');
  if (draft.chosen !== null && !play.isWaiting) {
    const mayChoose = chosenAttackers(play).length > 1 || draft.leftOut.length > 0;
    return mayChoose ? say('fight.toggle') : bordersOf(map, draft.chosen, state.neighbours[draft.chosen]!);
  }
  const space = state.phase === 'draw' ? spaceOn(map, state.rules) : 'open';
  if (space !== 'open') return <mark>{say(`draw.${space}`)}</mark>;
  if (state.phase === 'occupy' && ranOutOfRoom(view))
    return <mark>{say('news.noRoom', { total: map.countries.length })}</mark>;
  const remark = state.phase === 'occupy' && isMapOpen(state) ? fairStartInWords(view) : skipsInWords(view);
  return (
    <span className="last-move">
      {snapshot.wasLate && <mark>{say('news.late')}</mark>} {lastMoveInWords(view)}{' '}
      {remark && (state.phase === 'count' ? remark : <mark>{remark}</mark>)}
    </span>
  );
}
