import type { Context } from 'konva/lib/Context';
import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import { useCallback, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { pixelRatioFor } from '../../kit/pixel-ratio';
import { canvasOf, Layer, Shape, Stage } from '../../kit/sheet/konva';
import { listenToPointers } from '../../kit/sheet/pointer-input';
import { CameraRig } from './camera-rig';
import type { StageProps } from './scene';
import { StageGestures } from './stage-gestures';
import { useSize } from './use-size';

export type { StageProps };

/** The table in perspective. It fills its positioned parent. */
export function Stage3D(props: StageProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const layer = useRef<KonvaLayer>(null);
  const latest = useRef(props);
  const size = useSize(element);
  const [rig] = useState(() => new CameraRig(() => layer.current?.drawScene()));
  const [gestures] = useState(() => new StageGestures(rig, () => latest.current));
  const paint = useCallback((context: Context) => rig.paint(canvasOf(context)), [rig]);

  useLayoutEffect(() => {
    latest.current = props;
    if (size) rig.update(props, size);
  });
  useLayoutEffect(() => () => rig.stop(), [rig]);
  useEffect(
    () => listenToPointers(element.current!, gestures, (_, factor) => rig.swingBy(0, 0, factor)),
    [rig, gestures],
  );
  // Under a new viewpoint or on a turned tablet, a finger that is down points at something else.
  const view = JSON.stringify(props.viewpoint);
  useLayoutEffect(() => gestures.newTurn(), [gestures, view, size]);
  useLayoutEffect(() => {
    if (!size) return;
    layer.current?.getCanvas().setPixelRatio(pixelRatioFor(size));
    layer.current?.batchDraw();
  }, [size]);

  return (
    <div ref={element} className="sheet" data-viewpoint={props.viewpoint.at} aria-hidden>
      {size && (
        <Stage {...size} listening={false}>
          <Layer ref={layer} listening={false}>
            <Shape sceneFunc={paint} />
          </Layer>
        </Stage>
      )}
    </div>
  );
}
