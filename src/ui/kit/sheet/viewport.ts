import { useCallback, useLayoutEffect, useMemo, useRef, useState, type RefCallback } from 'react';
import { cameraOf, fingerZoom, fittedView, movedView, viewOnto } from './camera';
import type { Box, Camera, Frame, Interest, ScreenPoint, View } from './camera';
import { measure, type Layout } from './layout';
import { useGlide } from './use-glide';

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
  const measured = useRef<Layout>(null);
  const [wishes, setWishes] = useState<Wishes>({});
  const attend = useCallback(
    (interest: Interest | null) =>
      setWishes((last) => (interest || last.interest ? { moved: last.moved, interest } : last)),
    [],
  );

  useLayoutEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(() =>
      setLayout((measured.current = measure(element, measured.current))),
    );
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
