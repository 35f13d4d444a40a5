import type { Reason } from '../../../ai/battles/coach/reasons';
import { countryOf, type Move } from '../../../ai/battles/solution';
import { isMove } from '../../../ai/battles/coach/review';
import { moverOf } from '../../../game/battles/state';
import type { BattlesView } from '../../../host/battles/view';
import type { Pencil } from '../../kit/pencils';
import { pencilOf } from '../../shell/players';
import type { Scene } from '../board/Board';
import { arrowsOf, looksOf } from '../board/looks';

export const SIGNS = { bad: '✗', good: '✓', reply: '!' } as const;

export function plainScene({ setup, state, map }: BattlesView): Scene {
  return { looks: looksOf(map, state.holdings, setup.table), arrows: [], links: [], lanes: map.seaLanes };
}

/** The position, with the move that led to it picked out. */
export function sceneAfter(view: BattlesView): Scene {
  const scene = plainScene(view);
  const action = view.history.at(-1)?.action;
  if (!action || !isMove(action)) return scene;
  const moved = countryOf(action);
  const looks = scene.looks.with(moved, { ...scene.looks[moved]!, glow: 'highlighter' });
  return { ...scene, looks, arrows: action.type === 'attack' ? arrowsOf(looks, action) : [] };
}

export const moversPencil = ({ setup, state }: BattlesView): Pencil => pencilOf(setup.table, moverOf(state));

/** Adds a move that has not been made, under the sign that the words give it. Two may share a country. */
export function withMove(scene: Scene, move: Move, kind: keyof typeof SIGNS, pencil: Pencil): Scene {
  const country = countryOf(move);
  const look = scene.looks[country]!;
  const written =
    move.type === 'attack'
      ? { armies: `${look.armies}${SIGNS[kind]}` }
      : { armies: `${look.armies} ${move.armies}${SIGNS[kind]}`.trim(), pencil };
  const looks = scene.looks.with(country, {
    ...look,
    ...written,
    glow: kind === 'good' ? 'highlighter' : 'neighbour',
  });
  const arrows = move.type === 'attack' ? arrowsOf(looks, move, kind !== 'good') : [];
  return { ...scene, looks, arrows: [...scene.arrows, ...arrows] };
}

/** Adds what a reason points at, as a hint does. */
export function withReason(scene: Scene, { threat, marks = [] }: Reason, { colour }: Pencil): Scene {
  const looks = scene.looks.map((look, country) =>
    marks.includes(country) ? { ...look, ring: colour } : look,
  );
  return { ...scene, looks, arrows: [...scene.arrows, ...(threat ? arrowsOf(looks, threat, true) : [])] };
}
