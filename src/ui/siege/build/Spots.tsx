import { useRef, type ReactNode } from 'react';
import { loweredPose, type Placement } from '../../../game/siege/building';
import { isOnTable, SHAPES } from '../../../game/siege/pieces';
import { cameraOf, project, scaleAt, type Camera } from '../scene/camera';
import { pickAt } from '../scene/picking';
import type { StageProps } from '../scene/scene';
import { useSize } from '../scene/use-size';
import { framingOf, freeArea, NO_SWING } from '../scene/viewpoints';

interface Props extends Pick<StageProps, 'scene' | 'viewpoint' | 'inset' | 'turn'> {
  side: number;
  spots: readonly Placement[];
}

/** Centimetres. */
const RADIUS = 0.4;

/** Lies over the stage, with a dot wherever a touch would stand a figure. */
export function Spots({ scene, viewpoint, inset, turn = 0, side, spots }: Props): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  const standing = scene.pieces.filter(isOnTable);
  const { ghost } = scene;
  const inTheWay = ghost ? [...standing, { ...ghost, id: -1, owner: side, home: side }] : standing;

  const dots = (camera: Camera): ReactNode =>
    spots.map((spot) => {
      const [x, y, z] = loweredPose('figure', side, spot, standing)!.at;
      const feet = [x, y - SHAPES.figure[0]!.half[1], z] as const;
      const at = project(camera, feet);
      const { cell } = pickAt(camera, inTheWay, at);
      if (cell?.column !== spot.column || cell.row !== spot.row) return null;
      const rx = RADIUS * scaleAt(camera, feet);
      return <ellipse key={at.join()} cx={at[0]} cy={at[1]} rx={rx} ry={rx * Math.sin(camera.pitch)} />;
    });
  const swing = { ...NO_SWING, yaw: (turn * Math.PI) / 2 };
  return (
    <div ref={element} className="sb-spots" aria-hidden>
      {size && (
        // Made anew for each view, so that it stays hidden while the view travels.
        <svg key={`${turn} ${scene.closeUp}`} className="sb-spot">
          {dots(cameraOf(framingOf(scene, viewpoint, freeArea(size.width, size.height, inset), swing)))}
        </svg>
      )}
    </div>
  );
}
