import { useImperativeHandle, type ReactNode, type Ref } from 'react';
import { laneLine } from '../../../geometry/lane';
import type { MultiPolygon, Pair, Point } from '../../../geometry/map';
import { countryAt } from '../../../geometry/picking';
import { INK } from '../../kit/pencils';
import { Line } from '../../kit/sheet/konva';
import type { Size } from './claims';
import { CountryFill } from './CountryNodes';
import { Fronts } from './FrontNodes';
import { arrowBetween, labelAt } from './label-lines';
import { CountryLabel, LabelMarks, Leader } from './LabelNodes';
import { Attack, Graph, Outline } from './LineNodes';
import { borderWidthOf, type ArrowLook, type CountryLook } from './looks';
import { useLabels } from './use-labels';

export interface Scene {
  readonly looks: readonly CountryLook[];
  readonly arrows: readonly ArrowLook[];
  /** Neighbours to be joined by a dotted line. */
  readonly links: readonly Pair[];
  readonly lanes: readonly Pair[];
  /** A line for the player to draw over. */
  readonly tracing?: readonly Point[];
}

/** How the writing is turned when people read it from more than one side. */
export interface Facing {
  /** For each country, quarter turns clockwise. */
  readonly quarters: readonly number[];
  /** Some of it may lie sideways. */
  readonly isRound: boolean;
}

export interface Territory {
  readonly polygons: MultiPolygon;
  readonly colour: string;
}

/** Pixels by which a tap at sea may miss a label. */
const LABEL_REACH = 10;

/** Where a tap was aimed: on a label, that is the middle of the label's country. */
export type Aim = (tap: Point) => Point;

interface Props extends Scene {
  /** Every border, when the neighbour graph is to be shown. */
  graph: readonly Pair[] | null;
  /** The outline of all the land, once the map is finished. */
  coast: MultiPolygon | null;
  /** The winners' land, once the game is. */
  territory: Territory | null;
  /** The length of a pixel, in sheet units. */
  pixel: number;
  /** Degrees that keep the writing upright. */
  rotation: number;
  facing?: Facing;
  /** The pixels that the map may use, along the sheet's axes. */
  screen?: Size;
  aim?: Ref<Aim>;
}

/** The map as Konva nodes, in sheet coordinates. It is told what to show and knows no rules. */
export function Board({
  looks,
  arrows,
  links,
  lanes,
  tracing,
  graph,
  coast,
  territory,
  pixel,
  rotation,
  facing,
  screen,
  aim,
}: Props): ReactNode {
  const reader = { pixel, rotation };
  const labels = useLabels(looks, { ...reader, screen, isSquare: facing?.isRound });
  const written = looks.map((look, country) => ({
    ...look,
    pixel,
    rotation: rotation + 90 * (facing?.quarters[country] ?? 0),
    label: labels[country]!,
  }));
  const countries = looks.map((look) => look.country);
  useImperativeHandle(aim, () => (tap: Point) => {
    const country = labelAt(labels, tap, reader, countryAt(countries, tap, 0) === null ? LABEL_REACH : 0);
    return country === null ? tap : countries[country]!.centre;
  });
  const isByLand = (link: Pair): boolean => !lanes.some((lane) => link.every((end) => lane.includes(end)));
  const dotted = (pairs: readonly Pair[], colour: string, dash: number[]): ReactNode =>
    pairs.map(([a, b]) => (
      <Line
        key={`${a} ${b}`}
        points={arrowBetween(labels[a]!, labels[b]!, reader).flat()}
        tension={0.5}
        stroke={colour}
        strokeWidth={2.6 * pixel}
        dash={dash.map((length) => length * pixel)}
        lineCap="round"
      />
    ));
  return (
    <>
      {coast && <Outline shapes={[coast]} colour={INK.sea} width={14 * pixel} pixel={pixel} opacity={0.55} />}
      {looks.map((look) => (
        <CountryFill key={look.letter} {...look} pixel={pixel} />
      ))}
      <Fronts looks={looks} pixel={pixel} />
      <Outline
        shapes={looks.map((look) => look.country.polygons)}
        colour={INK.graphite}
        width={borderWidthOf(looks, pixel)}
        pixel={pixel}
      />
      {territory && (
        <Outline
          shapes={[territory.polygons]}
          colour={territory.colour}
          width={2.3 * borderWidthOf(looks, pixel)}
          pixel={pixel}
        />
      )}
      {graph && <Graph looks={looks} pairs={graph} pixel={pixel} />}
      {tracing && (
        <Line
          points={tracing.flat()}
          stroke={INK.faint}
          strokeWidth={5 * pixel}
          dash={[0.1, 12 * pixel]}
          lineCap="round"
        />
      )}
      {lanes.map((lane) => (
        <Line
          key={lane.join()}
          points={laneLine(countries, lane, 34 * pixel).flat()}
          stroke={INK.lane}
          strokeWidth={2.6 * pixel}
          dash={[7 * pixel, 6 * pixel]}
          lineCap="round"
          lineJoin="round"
        />
      ))}
      {dotted(links.filter(isByLand), INK.faint, [0.1, 6])}
      {written.map(
        (each) =>
          (each.label.isMoved || each.ring || each.isInDanger) && <LabelMarks key={each.letter} {...each} />,
      )}
      {written.map((each) => each.label.isMoved && <Leader key={each.letter} {...each} />)}
      {arrows.map(({ from, to, ...look }) => (
        <Attack
          key={`${from} ${to}`}
          {...look}
          line={arrowBetween(labels[from]!, labels[to]!, reader)}
          pixel={pixel}
        />
      ))}
      {written.map((each) => (
        <CountryLabel key={each.letter} {...each} isSurrounded={facing !== undefined} />
      ))}
    </>
  );
}
