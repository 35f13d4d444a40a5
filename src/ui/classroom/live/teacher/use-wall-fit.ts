import { useLayoutEffect, useRef, type RefObject } from 'react';

// All in rem.
const LEAST_WIDTH = 9.5;
const LEAST_HEIGHT = 6.5;
/** The height of a card's words, and its map's width to its height. */
const WORDS = 4.5;
const MAP_SHAPE = 1.8;
/** For names. Below the last, the page scrolls instead. */
const SIZES = [1.8, 1.6, 1.4, 1.25, 1.1, 1, 0.9, 0.8];
/** Names over a map are sized apart from those that have a card to themselves. */
const WRITINGS = [
  ['--names', '.live-card:not(.has-map) bdi'],
  ['--map-names', '.has-map bdi'],
] as const;
/** No wall holds more cards than this, so there is no point in measuring them. */
const MOST_CARDS = 40;

function fit(wall: HTMLElement): void {
  const cards = wall.childElementCount;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const width = wall.clientWidth / rem;
  const height = (window.innerHeight - wall.offsetTop) / rem - 1;
  const rowWith = (columns: number): number => height / Math.ceil(cards / columns);
  const mapWith = (columns: number): number =>
    Math.min(width / columns, (rowWith(columns) - WORDS) * MAP_SHAPE);
  const choices = Array.from(
    { length: Math.max(1, Math.floor(width / LEAST_WIDTH)) },
    (_, index) => index + 1,
  );
  const columns = choices.reduce((best, each) => (mapWith(each) > mapWith(best) ? each : best));
  const row = Math.max(LEAST_HEIGHT, Math.min(rowWith(columns), (1.2 * width) / columns));
  wall.style.setProperty('--columns', String(columns));
  wall.style.setProperty('--row', `${row}rem`);
  wall.classList.add('is-measured');
  for (const [property] of WRITINGS) wall.style.setProperty(property, `${SIZES.at(-1)}rem`);
  const most = Math.max(wall.offsetHeight, Math.ceil(cards / columns) * row * rem) + 2;
  for (const [property, selector] of cards > MOST_CARDS ? [] : WRITINGS) {
    const names = [...wall.querySelectorAll(selector)];
    for (const size of SIZES) {
      wall.style.setProperty(property, `${size}rem`);
      if (wall.offsetHeight <= most && names.every((name) => name.scrollWidth <= name.clientWidth)) break;
    }
  }
  wall.classList.remove('is-measured');
}

/**
 * Nobody can scroll a wall, so its cards get the columns with which the maps are largest, and the largest writing with
 * which all show and no name is broken. That is worked out again when `contents` changes.
 */
export function useWallFit(contents: string): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const wall = ref.current!;
    const refit = (): void => void (wall.isConnected && fit(wall));
    // Whatever is above or beside the wall may come and go.
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    for (const each of [wall.parentElement!, ...wall.closest('main')!.children]) observer.observe(each);
    window.addEventListener('resize', refit);
    refit();
    return () => (observer.disconnect(), window.removeEventListener('resize', refit));
  }, [contents]);
  return ref;
}
