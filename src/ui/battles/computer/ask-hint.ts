import i18next from 'i18next';
import type { Hint } from '../../../ai/battles/coach/hint';
import type { Reason } from '../../../ai/battles/coach/reasons';
import { countryOf, type Move } from '../../../ai/battles/solution';
import type { BattlesState } from '../../../game/battles/state';
import type { SheetMap } from '../../../geometry/map';
import type { Draft } from '../play/draft';
import { countryName } from '../words';
import { think } from './brain';

const coach = i18next.getFixedT(null, 'coach');

export function reasonInWords(
  map: SheetMap,
  move: Move,
  { code, threat, marks, ours, theirs }: Reason,
): string {
  const other = threat?.target ?? marks?.[0];
  return coach(`${move.type}.${code}` as 'attack.only', {
    replace: {
      ...{ ...move, ours, theirs },
      country: countryName(map, countryOf(move)),
      other: other === undefined ? '' : countryName(map, other),
    },
  });
}

function draftOf(map: SheetMap, { move, reason, outlook }: Hint): Partial<Draft> {
  const advice = {
    // Worded as it is read, so that it follows a change of language.
    get words() {
      return `${reasonInWords(map, move, reason)} ${coach(`outlook.${outlook}`)}`;
    },
    threat: reason.threat,
    marks: reason.marks,
    isHint: true,
  };
  const made =
    move.type === 'attack'
      ? { chosen: move.target, leftOut: [] }
      : { chosen: move.country, armies: move.armies, isPreset: true };
  return { ...made, isLane: false, isSettled: false, advice };
}

/** The coach's move, set up so that one more tap plays it. */
export async function askHint(
  state: BattlesState,
  map: SheetMap,
  signal: AbortSignal,
): Promise<Partial<Draft>> {
  const hint = await think((brain) => brain.hintFor(state), signal);
  return hint ? draftOf(map, hint) : {};
}
