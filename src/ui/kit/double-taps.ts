/** Milliseconds from lifting a finger, and pixels from where it was, within which the next tap is the same one again. */
const ECHO_TIME = 350;
const ECHO_REACH = 40;
/** Pixels. A pointer that travels further is drawing or dragging. */
const TAP_TRAVEL = 16;

/** What is meant to be pressed again and again. A control of ours says so with `data-repeats`. */
const REPEATERS = '[data-repeats], input, textarea, select, label';
const CONTROLS = `${REPEATERS}, button, a, summary`;

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  readonly control: Element | null;
}

function tapOf({ clientX: x, clientY: y, timeStamp: time, target }: PointerEvent): Tap {
  return { x, y, time, control: target instanceof Element ? target.closest(CONTROLS) : null };
}

const distance = (a: Tap, b: Tap): number => Math.hypot(a.x - b.x, a.y - b.y);

function isEcho(first: Tap, second: Tap): boolean {
  if (second.time - first.time > ECHO_TIME || distance(first, second) > ECHO_REACH) return false;
  if (!first.control?.isConnected || !first.control.matches(REPEATERS)) return true;
  // Neighbouring keys of a keypad are closer together than a finger's reach.
  return !second.control?.matches(REPEATERS) || (second.control !== first.control && covers(first, second));
}

/** Something has come between the finger and what it tapped first, as a dialog does. */
function covers(first: Tap, second: Tap): boolean {
  return second.control!.closest('dialog') !== first.control!.closest('dialog');
}

/**
 * The second half of a double tap lands on whatever has appeared under the finger: the next card's Delete, or the next
 * player's Pass. So the whole page ignores it, and a held Enter or Space likewise. Times are the events' own, so a
 * device that is slow to answer the first tap is covered too.
 */
export function ignoreDoubleTaps(): void {
  let last: Tap | null = null;
  let pressed: Tap | null = null;
  let ignored: number | null = null;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => window.addEventListener(type, listener, { capture: true });

  on('pointerdown', (event) => {
    pressed = tapOf(event);
    ignored = last && isEcho(last, pressed) ? event.pointerId : null;
    if (ignored !== null) swallow(event);
  });
  on('pointerup', (event) => {
    if (event.pointerId === ignored) return swallow(event);
    const lifted = tapOf(event);
    last =
      pressed && distance(pressed, lifted) <= TAP_TRAVEL ? { ...lifted, control: pressed.control } : null;
  });
  // A key or a screen reader clicks with no count of clicks.
  on('click', (event) => ignored !== null && event.detail > 0 && swallow(event));
  on('keydown', (event) => {
    const presses =
      (event.key === 'Enter' || event.key === ' ') && !(event.target as Element).matches?.(REPEATERS);
    if (event.repeat && presses) swallow(event);
  });
}
