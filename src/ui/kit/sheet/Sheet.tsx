import Konva from 'konva/lib/Core';
import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Point } from '../../../geometry/map';
import { pixelRatioFor } from '../pixel-ratio';
import { playSound } from '../sounds';
import { toSheet } from './camera';
import { Gestures } from './gestures';
import { paintInk } from './ink';
import { canvasOf, Group, Layer, Shape, Stage } from './konva';
import { Paper } from './Paper';
import { listenToPointers } from './pointer-input';
import type { Viewport } from './viewport';

interface Props {
  viewport: Viewport;
  /** The colour that a pointer draws in, or null when it only picks and pans. */
  ink?: string | null;
  showsEdge: boolean;
  /** Lines left unfinished. */
  lines?: readonly (readonly Point[])[];
  /** A line that is not this pointer's: somebody else's, or one that is on its way to the host. */
  watched?: { readonly line: readonly Point[]; readonly colour: string };
  /** Called as a stroke grows, and with no points when it is discarded. */
  onInk?(stroke: readonly Point[]): void;
  /** Changes when the turn does. */
  turn?: unknown;
  onStroke?(stroke: Point[]): void;
  onTap?(at: Point): void;
  /** Taps count however quickly they come. Where a tap alone changes the map, a double tap must be one. */
  repeats?: boolean;
  /** Konva nodes in sheet coordinates. */
  children: ReactNode;
}

/** Squared paper that can be drawn on, tapped, panned and zoomed. Live ink has its own layer and bypasses React. */
export function Sheet(props: Props): ReactNode {
  const { viewport, ink, showsEdge, lines = [], watched, turn, repeats = true, children } = props;
  const { camera, width, height, unit } = viewport;
  const element = useRef<HTMLDivElement>(null);
  const mapLayer = useRef<KonvaLayer>(null);
  const inkLayer = useRef<KonvaLayer>(null);
  const stroke = useRef<Point[]>([]);
  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });

  const [gestures] = useState(() => {
    const takeStroke = (): Point[] => {
      inkLayer.current?.batchDraw();
      return stroke.current.splice(0);
    };
    return new Gestures({
      isDrawing: () => Boolean(latest.current.ink),
      onInk: (at) => {
        if (stroke.current.length > 0) playSound('ink');
        stroke.current.push(toSheet(latest.current.viewport.camera, at));
        inkLayer.current?.batchDraw();
        latest.current.onInk?.(stroke.current);
      },
      onInkDone: () => latest.current.onStroke?.(takeStroke()),
      onInkDiscarded: () => {
        if (takeStroke().length > 0) latest.current.onInk?.([]);
      },
      onTap: (at) => latest.current.onTap?.(toSheet(latest.current.viewport.camera, at)),
      onMove: (from, to, factor) => latest.current.viewport.move(from, to, factor),
    });
  });

  useEffect(
    () =>
      listenToPointers(element.current!, gestures, (at, factor) =>
        latest.current.viewport.move(at, at, factor),
      ),
    [gestures],
  );
  useLayoutEffect(() => gestures.newTurn(), [gestures, turn]);
  // When the tablet turns, the finger is suddenly somewhere else on the sheet: its line ends where it was.
  useLayoutEffect(() => gestures.finish(), [gestures, width, height]);

  const ratio = pixelRatioFor(viewport);
  Konva.pixelRatio = ratio;
  useLayoutEffect(() => {
    for (const layer of [mapLayer.current, inkLayer.current]) {
      layer?.getCanvas().setPixelRatio(ratio);
      layer?.batchDraw();
    }
  }, [ratio]);

  return (
    <div
      data-repeats={repeats || undefined}
      ref={element}
      className={ink ? 'sheet drawing' : 'sheet'}
      aria-hidden
    >
      <Stage width={width} height={height} listening={false}>
        <Layer ref={mapLayer} listening={false}>
          <Paper camera={camera} width={width} height={height} unit={unit} showsEdge={showsEdge} />
          <Group
            name="sheet"
            {...camera.anchor}
            offsetX={camera.centre[0]}
            offsetY={camera.centre[1]}
            scaleX={camera.scale}
            scaleY={camera.scale}
            rotation={camera.turned ? 90 : 0}
          >
            {children}
          </Group>
        </Layer>
        <Layer ref={inkLayer} listening={false}>
          {watched && (
            <Shape
              name="watched"
              sceneFunc={(context) => paintInk(canvasOf(context), camera, watched.line, watched.colour, unit)}
            />
          )}
          {ink && (
            <Shape
              sceneFunc={(context) => {
                for (const line of [...lines, stroke.current])
                  paintInk(canvasOf(context), camera, line, ink, unit);
              }}
            />
          )}
        </Layer>
      </Stage>
    </div>
  );
}
