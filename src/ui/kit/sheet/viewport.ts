import { useCallback, useLayoutEffect, useMemo, useState, type RefCallback } from 'react';
import { cameraOf, fingerZoom, fittedView, movedView, viewOnto } from './camera';
import type { Box, Camera, Frame, Interest, ScreenPoint, View } from './camera';
import { useGlide } from './use-glide';

/** The root font size, in pixels, at which sizes on the canvas hold as written. */
const BASE_FONT = 16;
/** A screen narrower than this many pixels has no margin to spare, so its map slides from player to player. */
const PHONE_SIZE = 560;

interface Layout {
  readonly width: number;
  readonly height: number;
  /** Grows with the text on a large screen. */
  readonly unit: number;
  readonly free: Box;
}

export interface Viewport extends Layout {
  readonly camera: Camera;
  readonly fingerZoom: number;
  readonly isFitted: boolean;
  move(from: ScreenPoint, to: ScreenPoint, factor: number): void;
  fit(): void;
  /** Moves in on something small, or with null goes back. A person's own zoom is kept, and their next move ends it. */
  attend(interest: Interest | null): void;
}

interface Wishes {
  /** Where a person has zoomed or panned to. */
  readonly moved?: { readonly subject: Box; readonly view: View };
  readonly interest?: Interest | null;
  /** The view follows a finger, and so does not glide. */
  readonly isHeld?: boolean;
}

/**
 * The room that `free` covers. When the words round it turn from player to player, its `data-seating` says so, and the
 * same margin is left on every edge that they can turn to, so that the map stays still.
 */
function measure(free: HTMLElement): Layout {
  const root = document.documentElement;
  const { clientWidth: width, clientHeight: height } = root;
  const box = free.getBoundingClientRect();
  let [left, top, right, bottom] = [box.left, box.top, width - box.right, height - box.bottom];
  const seating = Math.min(width, height) < PHONE_SIZE ? 'together' : free.dataset.seating;
  if (seating === 'facing')
    [left, top, right, bottom] = [
      Math.max(left, right),
      Math.max(top, bottom),
      Math.max(left, right),
      Math.max(top, bottom),
    ];
  if (seating === 'round') left = top = right = bottom = Math.max(left, top, right, bottom);
  return {
    width,
    height,
    unit: parseFloat(getComputedStyle(root).fontSize) / BASE_FONT,
    free: {
      x: left,
      y: top,
      width: Math.max(1, width - left - right),
      height: Math.max(1, height - top - bottom),
    },
  };
}

/**
 * A camera that fits `subject` into the element given to the returned ref, until the players zoom or pan.
 * `mayTurn` lets the sheet lie along an upright screen, if that is still upright without `taken` pixels of its height.
 */
export function useViewport(
  subject: Box,
  mayTurn: boolean,
  taken = 0,
): [Viewport | null, RefCallback<HTMLElement>] {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [layout, setLayout] = useState<Layout | null>(null);
  const [wishes, setWishes] = useState<Wishes>({});
  const attend = useCallback(
    (interest: Interest | null) =>
      setWishes((last) => (interest || last.interest ? { moved: last.moved, interest } : last)),
    [],
  );

  useLayoutEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(() => setLayout(measure(element)));
    observer.observe(element);
    observer.observe(document.documentElement);
    return () => observer.disconnect();
  }, [element]);

  const viewport = useMemo((): Viewport | null => {
    if (!layout) return null;
    const frame: Frame = { ...layout.free, turned: mayTurn && layout.height - taken > layout.width };
    const fitted = fittedView(frame, subject);
    const viewOf = ({ moved, interest }: Wishes): View => {
      const own = moved?.subject === subject ? moved.view : fitted;
      return interest ? viewOnto(frame, own, interest, own === fitted) : own;
    };
    const view = viewOf(wishes);
    return {
      ...layout,
      camera: cameraOf(frame, view),
      fingerZoom: fingerZoom(frame, view),
      isFitted: view === fitted,
      move: (from, to, factor) =>
        setWishes((last) => ({
          moved: { subject, view: movedView(frame, viewOf(last), from, to, factor) },
          isHeld: true,
        })),
      fit: () => setWishes({}),
      attend,
    };
  }, [layout, mayTurn, wishes, subject, taken, attend]);

  const camera = useGlide(viewport?.camera ?? null, !wishes.isHeld || (viewport?.isFitted ?? false));
  return [viewport && camera && { ...viewport, camera }, setElement];
}
