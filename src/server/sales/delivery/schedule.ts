import { Temporal } from 'temporal-polyfill';
import type { Schedule } from '@shared/api/delivery/methods';
import { isoDay } from '@shared/time/dates';
import { MINUTE_MS } from '@shared/time/durations';

export interface DatedSlot {
  start: number;
  end: number;
  capacity: number | null;
}

/** Those that can be booked now, full or not, soonest first. */
export function slotsAhead(schedule: Schedule, now: number, timeZone: string): DatedSlot[] {
  const today = Temporal.PlainDate.from(isoDay(now, timeZone));
  const days = Array.from({ length: schedule.daysAhead + 1 }, (_, days) => today.add({ days }));
  const earliest = now + schedule.leadMinutes * MINUTE_MS;
  return days
    .flatMap((day) => slotsOn(day, schedule, timeZone))
    .filter(({ start }) => start >= earliest);
}

/** All those of the day that the moment is in. */
export const slotsThatDay = (schedule: Schedule, moment: number, timeZone: string): DatedSlot[] =>
  slotsOn(Temporal.PlainDate.from(isoDay(moment, timeZone)), schedule, timeZone);

function slotsOn(day: Temporal.PlainDate, schedule: Schedule, timeZone: string): DatedSlot[] {
  const weekly = schedule.slots.filter(({ weekdays }) => weekdays.includes(day.dayOfWeek));
  if (weekly.length === 0 || schedule.closedDates.includes(day.toString())) return [];
  const momentOf = clockOf(day, timeZone);
  return (
    weekly
      .map(({ from, to, capacity }) => ({ start: momentOf(from), end: momentOf(to), capacity }))
      // Summer time can skip a whole slot.
      .filter(({ start, end }) => start < end)
      .sort((a, b) => a.start - b.start)
  );
}

/** Gives the moment at which the shop's clock shows a time such as `09:30` on that day. */
function clockOf(day: Temporal.PlainDate, timeZone: string): (time: string) => number {
  const midnight = day.toZonedDateTime(timeZone);
  if (midnight.hoursInDay === 24) {
    // Asking the time zone for each of a café's many slots would take too long.
    return (time) =>
      midnight.epochMilliseconds +
      (Number(time.slice(0, 2)) * 60 + Number(time.slice(3))) * MINUTE_MS;
  }
  return (plainTime) => {
    const shown = day.toZonedDateTime({ timeZone, plainTime });
    const isSkipped = shown.toPlainTime().toString({ smallestUnit: 'minute' }) !== plainTime;
    // A time that the clock jumps over comes with the jump.
    const jump = isSkipped ? shown.add({ seconds: 1 }).getTimeZoneTransition('previous') : null;
    return (jump ?? shown).epochMilliseconds;
  };
}
