import { attackersOf, isEnemy } from '../../../game/battles/attacks';
import { standing } from '../../../game/battles/state';
import { joinStrokes } from '../../../geometry/join';
import type { Point } from '../../../geometry/map';
import { countryName, say } from '../words';
import type { Play } from './play';

export function finishLane({ sketch, act }: Play, from: number | null, to: number | null): void {
  if (from === null || to === null || from === to) sketch({ problem: say('lane.ends') });
  else void act({ type: 'lane', between: [from, to] });
}

/** Turns a stroke into a move, a line to be continued, or a few words on why it is neither. */
export async function finishStroke(
  { state, map, draft, sketch, act }: Play,
  stroke: readonly Point[],
  zoom: number,
): Promise<void> {
  const countries = state.rules.dividing ? map.countries : [];
  const { line, rest } = joinStrokes(draft.lines, stroke, { zoom, countries });
  const ruling = await act({ type: 'draw', stroke: line, zoom });
  if (!ruling.ok && ruling.code === 'unfinished') sketch({ lines: [...rest, line], chosen: null });
}

/** The attackers that the player has left in the attack on the chosen country. */
export function chosenAttackers({ state, draft }: Play): number[] {
  if (state.phase !== 'fight' || draft.chosen === null || !isEnemy(state, draft.chosen)) return [];
  return attackersOf(state, draft.chosen).filter((country) => !draft.leftOut.includes(country));
}

/** Why nothing can be done with a country now, if that is so. */
function obstacleAt({ state, map }: Play, country: number): string | null {
  const values = { country: countryName(map, country) };
  if (state.phase === 'occupy') return state.holdings[country] ? say('occupy.taken', values) : null;
  if (state.phase !== 'fight') return null;
  if (isEnemy(state, country))
    return attackersOf(state, country).length > 0 ? null : say('fight.out-of-reach', values);
  if (standing(state, country)) return say('fight.own', values);
  return say(state.holdings[country] ? 'fight.crushed' : 'fight.neutral', values);
}

/** Picks a country out, which also shows its neighbours. */
export function chooseCountry(play: Play, country: number): void {
  const objection = play.slots.objectTo?.(country, play);
  if (objection) return play.sketch({ problem: objection });
  if (!play.isWaiting)
    play.sketch({ chosen: country, leftOut: [], isSettled: false, problem: obstacleAt(play, country) });
}

/** A tap on a country, or on the sea. */
export function touchCountry(play: Play, country: number | null): void {
  const { state, draft, sketch } = play;
  const { chosen, leftOut, isLane } = draft;
  if (country === null) {
    const problem = state.phase === 'draw' && !isLane && chosen === null ? say('stroke.tap') : null;
    sketch({ chosen: null, leftOut: [], isSettled: false, isMerging: false, problem });
  } else if (draft.isMerging && chosen !== null && chosen !== country)
    void play.act({ type: 'merge', between: [chosen, country] });
  else if (isLane && chosen !== null && chosen !== country) finishLane(play, chosen, country);
  else if (state.phase === 'draw' && chosen === country) sketch({ chosen: null, isMerging: false });
  else if (leftOut.includes(country)) sketch({ leftOut: leftOut.filter((other) => other !== country) });
  else if (chosenAttackers(play).includes(country)) sketch({ leftOut: [...leftOut, country] });
  else chooseCountry(play, country);
}
