import { useEffect, useEffectEvent, type RefObject } from 'react';
import { redo, rubOut, undo, type Edit } from './editing';

function stepFor({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): Parameters<Edit>[0] | null {
  if (key === 'Delete' || key === 'Backspace')
    return (now) => (now.chosen === null ? now : rubOut(now, now.chosen));
  if (!ctrlKey && !metaKey) return null;
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  return letter === 'Z' ? (shiftKey ? redo : undo) : letter === 'Y' ? redo : null;
}

/** They are heard on the window, since a button that has gone leaves the focus nowhere. */
export function useShortcuts(screen: RefObject<HTMLElement | null>, edit: Edit, onEscape: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const topmost = [...document.querySelectorAll('dialog[open]')].at(-1);
    if (!topmost?.contains(screen.current)) return;
    const step = event.target instanceof HTMLInputElement ? null : stepFor(event);
    if (!step && (event.key !== 'Escape' || event.isComposing)) return;
    event.preventDefault();
    if (step) edit(step);
    else if (!event.repeat) onEscape();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}
