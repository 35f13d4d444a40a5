import { useEffect } from 'react';
import { attackersOf, isEnemy } from '../../../game/battles/attacks';
import type { Viewport } from '../../kit/sheet/viewport';
import type { Play } from './play';

/** The countries that matter to a move on this one: its attackers, or else its neighbours. */
function concernedWith({ state, draft }: Play, country: number): readonly number[] {
  const attackers = state.phase === 'fight' && isEnemy(state, country) ? attackersOf(state, country) : [];
  if (attackers.length === 0) return state.neighbours[country]!;
  const threat = draft.advice?.threat;
  return threat ? [...attackers, threat.target] : attackers;
}

/** Moves the view in while a person here has a small country chosen. A sheet that is being drawn on lies still. */
export function useCloseUp(play: Play, { attend }: Viewport): void {
  const { state, map, draft, isWaiting } = play;
  const chosen = isWaiting || state.phase === 'draw' || draft.isLane ? null : draft.chosen;
  const country = chosen === null ? undefined : map.countries[chosen];
  // As text, so that typing a number or leaving an attacker out is no new choice.
  const interest = JSON.stringify(
    country
      ? {
          centre: country.centre,
          radius: country.radius,
          others: concernedWith(play, chosen!).map((other) => map.countries[other]!.centre),
        }
      : null,
  );
  useEffect(() => attend(JSON.parse(interest)), [attend, interest]);
}
