import i18next from 'i18next';
import type { Hint } from '../../../ai/battles/coach/hint';
import type { Reason } from '../../../ai/battles/coach/reasons';
import type { Move } from '../../../ai/battles/solution';
import type { BattlesState } from '../../../game/battles/state';
import type { SheetMap } from '../../../geometry/map';
import { freshSeed } from '../../shell/seed';
import type { Draft } from '../play/draft';
import { countryName } from '../words';
import { think } from './brain';

const coach = i18next.getFixedT(null, 'coach');

export function reasonInWords(map: SheetMap, move: Move, { code, threat }: Reason): string {
  const other = threat ? countryName(map, threat.target) : '';
  if (move.type === 'attack') {
    return coach(`attack.${code as 'best'}`, { replace: { country: countryName(map, move.target), other } });
  }
  return coach(`occupy.${code as 'best'}`, {
    replace: { country: countryName(map, move.country), armies: move.armies, other },
  });
}

function draftOf(map: SheetMap, { move, reason, outlook }: Hint): Partial<Draft> {
  const advice = {
    // Worded as it is read, so that it follows a change of language.
    get words() {
      return `${reasonInWords(map, move, reason)} ${coach(`outlook.${outlook}`)}`;
    },
    threat: reason.threat,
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
  const hint = await think((brain) => brain.hint(state, freshSeed()), signal);
  return hint ? draftOf(map, hint) : {};
}
