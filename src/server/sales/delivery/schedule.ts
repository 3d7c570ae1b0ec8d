import { Temporal } from 'temporal-polyfill';
import type { Schedule } from '@shared/api/delivery/methods';
import { sumOver } from '@shared/lists/sums';
import { isoDay } from '@shared/time/dates';
import { MINUTE_MS } from '@shared/time/durations';
import { endOfDay } from '@server/store/settings/shop-days';

export interface DatedSlot {
  start: number;
  end: number;
  capacity: number | null;
}

const dayOf = (moment: number, timeZone: string): Temporal.PlainDate =>
  Temporal.PlainDate.from(isoDay(moment, timeZone));

/** Those that can be booked now, full or not, soonest first. */
export function slotsAhead(
  schedule: Schedule,
  now: number,
  timeZone: string,
  firstDay: string | null = null,
): DatedSlot[] {
  const today = dayOf(now, timeZone);
  const days = Array.from({ length: schedule.daysAhead + 1 }, (_, days) => today.add({ days }));
  const earliest = now + schedule.leadMinutes * MINUTE_MS;
  return days
    .filter((day) => firstDay === null || day.toString() >= firstDay)
    .flatMap((day) => slotsOn(day, schedule, timeZone))
    .filter(({ start }) => start >= earliest);
}

/** The most that checkout lists of it at once. */
export const mostSlotsOf = ({ slots, daysAhead }: Schedule): number =>
  sumOver(slots, ({ weekdays }) => weekdays.length) * Math.ceil((daysAhead + 1) / 7);

/** All those of the day that the moment is in. */
export const slotsThatDay = (schedule: Schedule, moment: number, timeZone: string): DatedSlot[] =>
  slotsOn(dayOf(moment, timeZone), schedule, timeZone);

/** The one of `slotsAhead` that starts then, without working out every other day's. */
export function findSlot(
  schedule: Schedule,
  start: number,
  now: number,
  timeZone: string,
): DatedSlot | undefined {
  const isTooSoon = start < now + schedule.leadMinutes * MINUTE_MS;
  if (
    isTooSoon ||
    start >= endOfDay(dayOf(now, timeZone).add({ days: schedule.daysAhead }).toString(), timeZone)
  )
    return undefined;
  return slotsThatDay(schedule, start, timeZone).find((slot) => slot.start === start);
}

function slotsOn(day: Temporal.PlainDate, schedule: Schedule, timeZone: string): DatedSlot[] {
  const { dayOfWeek } = day;
  const weekly = schedule.slots.filter(({ weekdays }) => weekdays.includes(dayOfWeek));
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
    const start = midnight.epochMilliseconds;
    return (time) => start + (Number(time.slice(0, 2)) * 60 + Number(time.slice(3))) * MINUTE_MS;
  }
  return (plainTime) => {
    const shown = day.toZonedDateTime({ timeZone, plainTime });
    const isSkipped = shown.toPlainTime().toString({ smallestUnit: 'minute' }) !== plainTime;
    // A time that the clock jumps over comes with the jump.
    const jump = isSkipped ? shown.add({ seconds: 1 }).getTimeZoneTransition('previous') : null;
    return (jump ?? shown).epochMilliseconds;
  };
}
