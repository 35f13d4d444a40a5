import { pause } from '../../../base/pause';
import type { BattlesAction } from '../../../game/battles/state';
import type { Level } from '../../../game/match/table';
import { freshSeed } from '../../shell/seed';
import { useComputerTurn } from '../../shell/use-computer-turn';
import type { Play } from '../play/use-play';
import { say } from '../words';
import { think } from './brain';

/** Milliseconds. An instant move would be missed, and an attack is shown with its arrows before it lands. */
const LEAST_WAIT = 350;
const SHOW_ATTACK = 650;

async function makeMove(
  { director, match, state, map, sketch, act }: Play,
  level: Level,
  signal: AbortSignal,
): Promise<void> {
  const shapes = state.phase === 'draw' ? map.countries : [];
  const started = performance.now();
  const action =
    director?.reply?.(match) ??
    (await think<BattlesAction | null>((brain) => brain.move(state, shapes, level, freshSeed()), signal));
  if (action?.type === 'attack') {
    sketch({ chosen: action.target, leftOut: [] });
    await pause(SHOW_ATTACK, signal);
  } else await pause(LEAST_WAIT - (performance.now() - started), signal);
  if (action) act(action);
}

/** Makes the move whenever `play.computer` says that it is a computer's. */
export function useComputer(play: Play): void {
  const { match, computer } = play;
  useComputerTurn(
    computer && match,
    (signal) => makeMove(play, computer!, signal),
    () => play.sketch({ problem: say('computer.failed') }),
  );
}
