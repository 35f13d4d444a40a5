import { useMemo, useRef, type ComponentProps, type ReactNode, type RefCallback } from 'react';
import { verdictOf } from '../../../game/battles/count';
import { standing, type BattlesState } from '../../../game/battles/state';
import { hasTeams, type Table } from '../../../game/match/table';
import { isRealMap, type MultiPolygon, type Pair, type Point, type SheetMap } from '../../../geometry/map';
import { unionOf } from '../../../geometry/outline';
import { countryAt } from '../../../geometry/picking';
import { boundsOf, WHOLE_SHEET } from '../../kit/sheet/camera';
import { Sheet } from '../../kit/sheet/Sheet';
import { useViewport, type Viewport } from '../../kit/sheet/viewport';
import { pencilOf } from '../../shell/players';
import { usePreferences } from '../../shell/preferences';
import { useLoaded } from '../../shell/use-loaded';
import { Board, type Aim, type Facing, type Scene, type Territory } from './Board';
import { coastOf } from './fronts';
import { loadHandwriting } from './handwriting';

/** Pixels by which a tap may miss a country. */
const REACH = 22;
/** Sheet units of sea kept in sight round a finished map. */
const SEA_MARGIN = 20;

const shapesOf = (countries: SheetMap['countries']): MultiPolygon[] =>
  countries.map(({ polygons }) => polygons);

/** The whole sheet while it is being drawn on, and then just the land. Real places keep north at the top. */
export function useMapViewport(
  map: SheetMap,
  isDrawing: boolean,
  taken = 0,
): [Viewport | null, RefCallback<HTMLElement>] {
  const land = isDrawing ? null : map.countries;
  const subject = useMemo(() => (land ? boundsOf(shapesOf(land), SEA_MARGIN) : WHOLE_SHEET), [land]);
  return useViewport(subject, !isRealMap(map), taken);
}

export function countryNear(map: SheetMap, { unit, camera }: Viewport, point: Point): number | null {
  return countryAt(map.countries, point, (REACH * unit) / camera.scale);
}

function winnersLand(state: BattlesState, map: SheetMap, table: Table): Territory | null {
  const { winner } = verdictOf(state);
  // With teams, every side has its outline all along.
  if (state.phase !== 'count' || winner === null || hasTeams(table)) return null;
  const seats = state.sides[winner]!;
  const held = map.countries.filter((_, country) => seats.includes(standing(state, country)?.seat ?? -1));
  return { polygons: unionOf(shapesOf(held)), colour: pencilOf(table, seats[0]!).colour };
}

type SheetProps = Omit<ComponentProps<typeof Sheet>, 'children'>;

interface BoardSheetProps extends SheetProps {
  scene: Scene;
  graph?: readonly Pair[] | null;
  coast?: MultiPolygon | null;
  territory?: Territory | null;
  facing?: Facing;
  /** More Konva nodes, over the board. */
  children?: ReactNode;
}

/** A map on the canvas, in a game or in the editor. */
export function BoardSheet({
  scene,
  graph = null,
  coast = null,
  territory = null,
  facing,
  children,
  ...sheet
}: BoardSheetProps): ReactNode {
  const { camera, unit, free } = sheet.viewport;
  const [width, height] = camera.turned ? [free.height, free.width] : [free.width, free.height];
  const aim = useRef<Aim>(null);
  const names = scene.looks.map(({ name }) => name).join('');
  // The canvas measures its writing once, so it starts afresh when another alphabet has come.
  const alphabets = useLoaded(
    () =>
      loadHandwriting(names)
        .catch(() => [])
        .then((faces) => faces.length),
    [names],
  );
  if (alphabets === undefined) return null;
  return (
    <Sheet {...sheet} onTap={(at) => sheet.onTap?.(aim.current?.(at) ?? at)}>
      <Board
        key={alphabets}
        {...scene}
        graph={graph}
        aim={aim}
        screen={{ width: width / unit, height: height / unit }}
        coast={coast}
        territory={territory}
        pixel={unit / camera.scale}
        facing={facing}
        rotation={camera.turned ? -90 : 0}
      />
      {children}
    </Sheet>
  );
}

interface Props extends Omit<BoardSheetProps, 'showsEdge' | 'graph' | 'coast' | 'territory'> {
  state: BattlesState;
  table: Table;
  map: SheetMap;
  /** The countries are still being counted. */
  hidesWinner?: boolean;
}

/** A position of Battles on the canvas. */
export function MapSheet({ state, table, map, hidesWinner, ...sheet }: Props): ReactNode {
  const coast = state.phase === 'draw' ? null : coastOf(map.countries);
  const territory = useMemo(() => winnersLand(state, map, table), [state, map, table]);
  const showsGraph = usePreferences((preferences) => preferences.showsGraph);
  return (
    <BoardSheet
      {...sheet}
      showsEdge={state.phase === 'draw'}
      graph={showsGraph ? map.borders : null}
      coast={coast}
      territory={hidesWinner ? null : territory}
    />
  );
}
