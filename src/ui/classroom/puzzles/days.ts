import { useSyncExternalStore } from 'react';
import { dayOf, type Day } from '../../../base/days';
import { pause } from '../../../base/pause';
import type { Puzzle } from '../../../classroom/puzzles';
import { dailySearch } from '../../../classroom/puzzles/daily';
import { DAYS_KEY, makeDays, parseDays } from '../../../storage/records';
import { currentLocale } from '../../shell/i18n';
import { remembered } from '../../shell/remembered';
import { useLoaded } from '../../shell/use-loaded';

export const useDays = remembered(DAYS_KEY, parseDays, makeDays);

export function markDay(day: Day): void {
  useDays.setState(({ solved }) => ({ solved: [...new Set([...solved, day])] }));
}

/** Milliseconds. One timer set for midnight would be late after the device has slept or changed its zone. */
const GLANCE = 1000;

function watchClock(onChange: () => void): () => void {
  const timer = setInterval(onChange, GLANCE);
  return () => clearInterval(timer);
}

export const useToday = (): Day => useSyncExternalStore(watchClock, () => dayOf(new Date()));

export const dayInWords = (day: Day, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(currentLocale(), { ...parts, timeZone: 'UTC' });

/** Milliseconds of searching, after which the page gets a turn. */
const SLICE = 25;

/** Searches in the page, since a worker takes longer to start and warm up than the search takes. */
async function searchOn(day: Day, signal: AbortSignal): Promise<Puzzle> {
  const search = dailySearch(day);
  for (let until = 0; ;) {
    if (performance.now() >= until) {
      await pause(0, signal);
      until = performance.now() + SLICE;
    }
    const step = search.next();
    if (step.done) return step.value;
  }
}

const made = new Map<Day, Puzzle>();

/** Undefined until it is made, and never another day's. */
export function useDailyPuzzle(day: Day): Puzzle | undefined {
  useLoaded(async (signal) => made.has(day) || made.set(day, await searchOn(day, signal)), [day]);
  return made.get(day);
}
