import type { ReactNode } from 'react';
import type { Point } from '../../../geometry/map';
import { INK } from '../../kit/pencils';
import type { Viewport } from '../../kit/sheet/viewport';
import { pencilOf } from '../../shell/players';
import { usePreferences } from '../../shell/preferences';
import type { Facing } from '../board/Board';
import { countryNear, MapSheet } from '../board/MapSheet';
import type { Play } from './play';
import { sceneOf } from './scene';
import { finishLane, finishStroke, touchCountry } from './touches';
import { useCloseUp } from './use-close-up';
import { useLiveInk } from './use-live-ink';

export function PlaySheet({
  play,
  viewport,
  facing,
}: {
  play: Play;
  viewport: Viewport;
  facing?: Facing;
}): ReactNode {
  const { snapshot, state, table, map, mover, isWaiting, draft } = play;
  const showsDanger = usePreferences((preferences) => preferences.showsDanger);
  const countryAt = (point: Point): number | null => countryNear(map, viewport, point);
  const scene = sceneOf(play, showsDanger && table.hints);
  const pencil = state.phase === 'draw' ? pencilOf(table, mover).colour : null;
  const [theirs, onInk] = useLiveInk(play.connection, snapshot.moment);
  useCloseUp(play, viewport);
  const watched = isWaiting ? theirs : draft.sent;
  const onStroke = (stroke: readonly Point[]): void => {
    const [from, to] = [countryAt(stroke[0]!), countryAt(stroke.at(-1)!)];
    if (draft.isLane) finishLane(play, from, to);
    // A finger that slides between the two countries to be merged must not cut either.
    else if (draft.isMerging) touchCountry(play, to === draft.chosen ? from : to);
    else void finishStroke(play, stroke, viewport.fingerZoom);
  };
  return (
    <MapSheet
      viewport={viewport}
      state={state}
      table={table}
      map={map}
      scene={play.slots.decorate?.(scene, play) ?? scene}
      facing={facing}
      hidesWinner={play.ending.counting !== null}
      ink={isWaiting ? null : draft.isLane ? INK.lane : pencil}
      lines={draft.lines}
      watched={watched.length > 0 ? { line: watched, colour: pencilOf(table, mover).colour } : undefined}
      onInk={onInk}
      turn={snapshot.moment}
      onStroke={onStroke}
      onTap={(at) => isWaiting || touchCountry(play, countryAt(at))}
    />
  );
}
