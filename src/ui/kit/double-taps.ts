/** Milliseconds from lifting a finger, and pixels from where it was, within which the next tap is the same one again. */
export const ECHO_TIME = 350;
export const ECHO_REACH = 40;
/** Pixels. A pointer that travels further is drawing or dragging. */
const TAP_TRAVEL = 16;
/** So many quick taps are one. A further one passes, or a finger that kept tapping would never be heard again. */
const LONGEST_RUN = 3;

/** What is meant to be pressed again and again. A control of ours says so with `data-repeats`. */
const REPEATERS = '[data-repeats], textarea, select, input:not([type=checkbox]):not([type=radio])';
const CONTROLS = `${REPEATERS}, input, label, button, a, summary`;

interface Press {
  readonly x: number;
  readonly y: number;
  readonly control: Element | null;
  /** If the control repeats, all the controls that were on the page with it. */
  readonly neighbours: readonly Element[];
  /** Its place in a run of quick taps. All but the first are echoes. */
  readonly place: number;
  /** When the pointer landed, and then when it lifted. */
  time: number;
  hasTravelled?: boolean;
}

const controlOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest(CONTROLS) : null;
const distance = ({ x, y }: Press, event: PointerEvent): number =>
  Math.hypot(x - event.clientX, y - event.clientY);

function echoes(first: Press, second: PointerEvent): boolean {
  if (distance(first, second) > ECHO_REACH) return false;
  if (!first.control?.matches(REPEATERS)) return true;
  const control = controlOf(second.target);
  if (control === first.control) return false;
  // A quick finger goes from a key to the next, or to "Place", in less than its reach.
  const isUncovered = controlOf(document.elementFromPoint(first.x, first.y)) === first.control;
  return !(isUncovered && control && first.neighbours.includes(control));
}

function on<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  window.addEventListener(type, listener, { capture: true, passive: false });
}

function swallow(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * The second half of a double tap lands on whatever has appeared under the finger: the next card's Delete, or the next
 * player's Pass. So the whole page ignores it, and a held Enter or Space likewise. Times are the events' own, so a
 * device that is slow to answer the first tap is covered too.
 */
export function ignoreDoubleTaps(): void {
  // Several hands may be on one screen.
  const presses = new Map<number, Press>();
  let taps: Press[] = [];
  /** The press that the browser's touch, mouse and click events now belong to. */
  let latest: Press | undefined;
  const isIgnored = ({ timeStamp }: Event): boolean =>
    latest !== undefined && latest.place > 1 && timeStamp - latest.time <= ECHO_TIME;

  // An echo may land, since it can still turn out to be a stroke or a pull.
  on('pointerdown', (event) => {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const control = controlOf(event.target);
    const neighbours = control?.matches(REPEATERS) ? [...document.querySelectorAll(CONTROLS)] : [];
    taps = taps.filter((tap) => time - tap.time <= ECHO_TIME);
    const place = 1 + Math.max(0, ...taps.filter((tap) => echoes(tap, event)).map((tap) => tap.place));
    latest = { x, y, time, control, neighbours, place };
    presses.set(event.pointerId, latest);
  });
  on('pointermove', (event) => {
    const press = presses.get(event.pointerId);
    if (press && distance(press, event) > TAP_TRAVEL) press.hasTravelled = true;
  });
  on('pointercancel', (event) => presses.delete(event.pointerId));
  on('pointerup', (event) => {
    const { pointerId, pointerType, target } = event;
    latest = presses.get(pointerId);
    presses.delete(pointerId);
    if (!latest) return;
    latest.time = event.timeStamp;
    if (latest.hasTravelled) return;
    if (latest.place < LONGEST_RUN) taps.push(latest);
    if (latest.place === 1) return;
    swallow(event);
    target?.dispatchEvent(new PointerEvent('pointercancel', { pointerId, pointerType, bubbles: true }));
  });
  // These would focus a field or open a list. On plain text they select a word, which is welcome.
  for (const type of ['touchend', 'mousedown'] as const)
    on(type, (event) => isIgnored(event) && latest?.control && swallow(event));
  // A key or a screen reader clicks with no count of clicks.
  on('click', (event) => isIgnored(event) && event.detail > 0 && swallow(event));
  on('keydown', (event) => {
    const control = controlOf(event.target);
    const isPress = event.key === 'Enter' || (event.key === ' ' && control !== null);
    if (event.repeat && isPress && !control?.matches(REPEATERS)) swallow(event);
  });
}
