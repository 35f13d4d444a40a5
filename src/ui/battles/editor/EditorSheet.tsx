import { useEffect, useMemo, type ReactNode } from 'react';
import { SHEET, type Point } from '../../../geometry/map';
import { INK } from '../../kit/pencils';
import { canvasOf, Shape } from '../../kit/sheet/konva';
import type { Viewport } from '../../kit/sheet/viewport';
import { useLoaded } from '../../shell/use-loaded';
import { looksOf } from '../board/looks';
import { BoardSheet, countryNear } from '../board/MapSheet';
import { draw, isLinking, link, neighboursIn, touch, type EditorProps } from './editing';

const UNDERLAY_OPACITY = 0.4;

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
  const { attend, fingerZoom } = viewport;
  const looks = useMemo(() => {
    const neighbours = chosen === null || tool === 'name' ? [] : neighboursIn(map, chosen);
    return looksOf(map, [], { seats: [] }).map((look, country) => {
      if (country === chosen || country === reached) return { ...look, glow: 'highlighter' as const };
      return neighbours.includes(country) ? { ...look, glow: 'neighbour' as const } : look;
    });
  }, [map, tool, chosen, reached]);
  // A country that no finger has picked may be too small to notice.
  const shown = map.countries[(tool === 'name' ? chosen : reached) ?? -1];
  const [centre, radius = 0] = [shown?.centre, shown?.radius];
  useEffect(() => attend(centre ? { centre, radius, others: [] } : null), [attend, centre, radius]);
  // A picture hides the paper's squares, which tell the sea from the land, and still shows what was rubbed out.
  const coast = useMemo(
    () => (underlay ? map.countries.flatMap(({ polygons }) => polygons) : null),
    [map, underlay],
  );
  const near = (point: Point): number | null => countryNear(map, viewport, point);
  return (
    <BoardSheet
      scene={{ looks, arrows: [], links: [], lanes: map.seaLanes }}
      viewport={viewport}
      coast={coast}
      showsEdge
      repeats={false}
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
      {underlay && <Underlay url={underlay} />}
    </BoardSheet>
  );
}
