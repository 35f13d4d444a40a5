import { useEffect, useEffectEvent, useMemo } from 'react';
import type { Point } from '../../../geometry/map';
import { MAX_INK_POINTS, type Connection, type Ink } from '../../../host/connection';
import { useDraft } from '../../shell/use-draft';

/** Milliseconds between the pieces of a line that is being drawn. */
const PIECE_TIME = 80;

const NO_LINE: readonly Point[] = [];

/** Passes a growing stroke on in pieces. */
function senderTo(send: (ink: Ink) => void): (stroke: readonly Point[]) => void {
  let line = NO_LINE;
  let sent = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const flush = (): void => {
    const points = line
      .slice(sent, sent + MAX_INK_POINTS)
      .map(([x, y]): Point => [Math.round(x), Math.round(y)]);
    send({ from: sent, points });
    sent += points.length;
    timer = sent < line.length ? setTimeout(flush, PIECE_TIME) : undefined;
  };
  return (stroke) => {
    if (stroke.length <= line.length) sent = 0;
    line = [...stroke];
    timer ??= setTimeout(flush, PIECE_TIME);
  };
}

/** Across devices: the line that somebody else is drawing in this turn, and the function that shows them ours. */
export function useLiveInk(
  { ink }: Connection,
  moment: number,
): [theirs: readonly Point[], onInk: ((stroke: readonly Point[]) => void) | undefined] {
  const [theirs, setTheirs] = useDraft(moment, NO_LINE);
  const hear = useEffectEvent(({ from, points }: Ink) =>
    setTheirs((line) => [...line.slice(0, from), ...points]),
  );
  useEffect(() => ink?.subscribe((piece) => hear(piece)), [ink]);
  return [theirs, useMemo(() => ink && senderTo(ink.send), [ink])];
}
