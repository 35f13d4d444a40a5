/** In milliseconds. */
export const DAY = 86_400_000;

/** A day is a date on the calendar, written `2027-01-31`. It has no time and no zone. */
export type Day = string;

/** Days since 1970 began. */
export const numberOf = (day: Day): number => Date.parse(day) / DAY;
const dayAt = (number: number): Day => new Date(number * DAY).toISOString().slice(0, 10);

export const daysAfter = (day: Day, days: number): Day => dayAt(numberOf(day) + days);

/** The date on the wall where the device is. */
export const dayOf = (now: Date): Day =>
  dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY);

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(numberOf(text)) && daysAfter(text, 0) === text;

/** The solved days in a row up to today. Today is not over, so a run up to yesterday still stands. */
export function runOf(solved: readonly Day[], today: Day): number {
  const days = new Set(solved);
  const last = days.has(today) ? today : daysAfter(today, -1);
  let run = 0;
  while (days.has(daysAfter(last, -run))) run++;
  return run;
}

/** Whole days since 1970 began, for a time in milliseconds. */
export const daysAt = (time: number): number => Math.floor(time / DAY);
