import { DAY_MS } from './durations';

const formats = new Map<string, Intl.DateTimeFormat>();

/** A stored time as the API writes it. */
export const toMoment = (time: number): string => new Date(time).toISOString();

export const toMomentOrNull = (time: number | null): string | null =>
  time === null ? null : toMoment(time);

/** For programs: `YYYY-MM-DD HH:mm` on the clock of the given time zone. */
export function isoDateTime(moment: string | number, timeZone: string): string {
  let format = formats.get(timeZone);
  if (!format) {
    // Swedish writes dates in ISO order.
    format = new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeStyle: 'short', timeZone });
    formats.set(timeZone, format);
  }
  return format.format(new Date(moment));
}

/** For programs: `YYYY-MM-DD` on the calendar of the given time zone. */
export function isoDay(moment: string | number, timeZone: string): string {
  return isoDateTime(moment, timeZone).slice(0, 10);
}

/** Whether the text is a `YYYY-MM-DD` that the calendar has. */
export function isDay(text: string): boolean {
  return (
    /^[1-9]\d{3}-\d\d-\d\d$/.test(text) &&
    !Number.isNaN(Date.parse(text)) &&
    new Date(text).toISOString().startsWith(text)
  );
}

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
