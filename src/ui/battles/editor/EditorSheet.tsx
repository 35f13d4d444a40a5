import { useMemo, type ReactNode } from 'react';
import { SHEET, type Point } from '../../../geometry/map';
import { INK } from '../../kit/pencils';
import { canvasOf, Shape } from '../../kit/sheet/konva';
import { Sheet } from '../../kit/sheet/Sheet';
import type { Viewport } from '../../kit/sheet/viewport';
import { useLoaded } from '../../shell/use-loaded';
import { Board } from '../board/Board';
import { loadHandwriting } from '../board/handwriting';
import { looksOf } from '../board/looks';
import { countryNear } from '../board/MapSheet';
import { draw, isLinking, link, neighboursIn, touch, type EditorProps } from './editing';

const UNDERLAY_OPACITY = 0.3;

/** Land is opaque, so the picture is multiplied into it, which looks like one that shows through tracing paper. */
function Underlay({ url }: { url: string }): ReactNode {
  const image = useLoaded(() => {
    const loading = Object.assign(new Image(), { src: url });
    return loading.decode().then(
      () => loading,
      () => null,
    );
  }, [url]);
  return (
    image && (
      <Shape
        name="underlay"
        opacity={UNDERLAY_OPACITY}
        globalCompositeOperation="multiply"
        sceneFunc={(context) => canvasOf(context).drawImage(image, 0, 0, SHEET.width, SHEET.height)}
      />
    )
  );
}

interface Props extends EditorProps {
  viewport: Viewport;
  /** The country that the list has reached. */
  reached: number | null;
  underlay?: string;
}

export function EditorSheet({ editing, edit, viewport, reached, underlay }: Props): ReactNode {
  const { map, tool, chosen, lines } = editing;
  const { camera, unit, fingerZoom } = viewport;
  const looks = useMemo(() => {
    const neighbours = chosen === null || tool === 'name' ? [] : neighboursIn(map, chosen);
    return looksOf(map, [], { seats: [] }).map((look, country) => {
      if (country === chosen || country === reached) return { ...look, glow: 'highlighter' as const };
      return neighbours.includes(country) ? { ...look, glow: 'neighbour' as const } : look;
    });
  }, [map, tool, chosen, reached]);
  const names = map.countries.map(({ name }) => name).join('');
  const font = useLoaded(() => loadHandwriting(names).catch(() => []), [names]);
  const near = (point: Point): number | null => countryNear(map, viewport, point);
  if (!font) return null;
  return (
    <Sheet
      viewport={viewport}
      showsEdge
      ink={tool === 'draw' ? INK.graphite : isLinking(editing) ? INK.lane : null}
      lines={lines}
      // A finger may follow a pen as soon as that has changed something.
      turn={map}
      onStroke={(stroke) =>
        edit((now) =>
          isLinking(now) ? link(now, near(stroke[0]!), near(stroke.at(-1)!)) : draw(now, stroke, fingerZoom),
        )
      }
      onTap={(at) => edit((now) => touch(now, near(at)))}
    >
      <Board
        looks={looks}
        arrows={[]}
        links={[]}
        lanes={map.seaLanes}
        graph={null}
        coast={null}
        territory={null}
        pixel={unit / camera.scale}
        isSurrounded={false}
        rotation={camera.turned ? -90 : 0}
      />
      {underlay && <Underlay url={underlay} />}
    </Sheet>
  );
}
