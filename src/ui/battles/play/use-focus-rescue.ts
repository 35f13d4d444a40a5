import { useEffect, useRef } from 'react';

/** When a move takes away the button that made it, a keyboard goes on from the list rather than from nowhere. */
export function useFocusRescue(home: () => HTMLElement | null | undefined, moment: unknown): void {
  const usesKeyboard = useRef(false);
  useEffect(() => {
    const stop = new AbortController();
    window.addEventListener('keydown', ({ key }) => (usesKeyboard.current ||= key === 'Tab'), stop);
    window.addEventListener('pointerdown', () => (usesKeyboard.current = false), stop);
    return () => stop.abort();
  }, []);
  useEffect(() => {
    const focused = document.activeElement;
    if (usesKeyboard.current && (focused === document.body || focused?.matches(':disabled'))) home()?.focus();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- once for each move
  }, [moment]);
}
