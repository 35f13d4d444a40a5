import type { ReactNode } from 'react';
import { accepted } from '../../../base/outcome';
import { attackersOf, fullAttack } from '../../../game/battles/attacks';
import { EXAMPLE_MAP, EXAMPLE_PLACEMENTS, EXAMPLE_TARGETS, LAST_COAST } from '../../../game/battles/example';
import { battles } from '../../../game/battles/rules';
import { classicSetup, onMap } from '../../../game/battles/setup';
import type { BattlesState } from '../../../game/battles/state';
import { PENCILS } from '../../kit/pencils';
import { arrowsOf, looksOf } from '../board/looks';
import { MapPicture } from '../board/MapPicture';

const MOVES_SHOWN = { draw: 0, occupy: 3, attack: 6, count: 9 };
const SETUP = onMap(classicSetup(), EXAMPLE_MAP);

/** The pictures are played through the rules, so they cannot show something that the game would not do. */
function stateAfter(moves: number): BattlesState {
  let state = battles.start(SETUP);
  for (const [country, armies] of EXAMPLE_PLACEMENTS.slice(0, moves)) {
    state = accepted(battles.play(state, { type: 'occupy', country, armies }));
  }
  for (const target of EXAMPLE_TARGETS.slice(0, Math.max(0, moves - EXAMPLE_PLACEMENTS.length))) {
    state = accepted(battles.play(state, fullAttack(state, target)));
  }
  return state;
}

export function ExamplePicture({
  step,
  label,
}: {
  step: keyof typeof MOVES_SHOWN;
  label?: string;
}): ReactNode {
  const state = stateAfter(MOVES_SHOWN[step]);
  const looks = looksOf(EXAMPLE_MAP, state.holdings, SETUP.table);
  const [target] = EXAMPLE_TARGETS;
  const attackers = step === 'attack' ? attackersOf(state, target) : [];
  if (step === 'attack') looks[target] = { ...looks[target]!, glow: 'highlighter' };
  // The last country is shown as the line from coast to coast that will make it.
  const coast = step === 'draw' && looks.pop() && LAST_COAST;
  return (
    <MapPicture looks={looks} arrows={arrowsOf(looks, { target, attackers })} width={480} label={label}>
      {coast && <polyline points={coast.join(' ')} fill="none" stroke={PENCILS[1].colour} strokeWidth={12} />}
    </MapPicture>
  );
}
