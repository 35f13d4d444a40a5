import { threatsIn } from '../../../ai/battles/coach/danger';
import { targetsOf } from '../../../game/battles/attacks';
import { indexAfter } from '../../../geometry/changes';
import type { Pair } from '../../../geometry/map';
import { pencilOf } from '../../shell/players';
import type { Scene } from '../board/Board';
import { arrowsOf, looksOf, type CountryLook } from '../board/looks';
import type { Play } from './play';
import { chosenAttackers } from './touches';

/** The country whose neighbours are shown: the one touched, or else the one just drawn or merged. */
function focusOf({ view, state, draft }: Play): number | null {
  const last = view.history.at(-1)?.action;
  if (draft.chosen !== null) return draft.chosen;
  return last?.type === 'draw' ? state.holdings.length - 1 : last?.type === 'merge' ? indexAfter(last) : null;
}

/** What the board shows of the match and of the move in the making. */
export function sceneOf(play: Play, showsDanger: boolean): Scene {
  const { state, table, map, mover, draft } = play;
  const looks = looksOf(map, state.holdings, table);
  const mark = (country: number, marks: Partial<CountryLook>): void => {
    looks[country] = { ...looks[country]!, ...marks };
  };
  const pencil = pencilOf(table, mover);
  const focus = focusOf(play);
  const attackers = chosenAttackers(play);
  const links: Pair[] = [];
  if (focus !== null) {
    mark(focus, { glow: 'highlighter' });
    for (const neighbour of attackers.length > 0 ? [] : state.neighbours[focus]!) {
      mark(neighbour, { glow: 'neighbour' });
      links.push([focus, neighbour]);
    }
  }
  const isPlacing = state.phase === 'occupy' && !draft.isLane && !play.isCorrecting;
  if (isPlacing && draft.chosen !== null && !state.holdings[draft.chosen]) {
    mark(draft.chosen, { pencil, armies: String(draft.armies || '?') });
  }
  if (state.phase === 'fight' && attackers.length === 0 && !play.isWaiting && !play.slots.hidesSums) {
    for (const target of targetsOf(state)) mark(target, { ring: pencil.colour });
  }
  if (showsDanger && state.phase !== 'count' && !play.slots.hidesSums) {
    for (const { target } of threatsIn(state)) mark(target, { isInDanger: true });
  }
  const counted = play.ending.counting?.called.at(-1);
  if (counted) mark(counted.country, { glow: 'highlighter' });
  const arrows = arrowsOf(looks, { target: focus!, attackers });
  if (draft.advice?.threat) arrows.push(...arrowsOf(looks, draft.advice.threat, true));
  for (const country of draft.advice?.marks ?? []) mark(country, { ring: pencil.colour });
  return { looks, arrows, links, lanes: map.seaLanes };
}
