import type { DeliveryMethod, Rate, Schedule, WeeklySlot } from '@shared/api/delivery/methods';
import type { ShopInfo } from '@shared/api/store/settings';
import { formatWeight } from '@shared/catalogue/weights';
import { formatDay, formatList, formatMoney, keptByLocale } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { describeMinutes } from '@renderer/ui/display/durations';
import { listOrNone, wordArea } from '@renderer/entities/delivery/word-zone';

type ShopUnits = Pick<ShopInfo, 'currency' | 'country'>;

export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];

const weekdayFormat = keptByLocale(
  (tag) => new Intl.DateTimeFormat(tag, { weekday: 'short', timeZone: 'UTC' }),
);

/** The year 2024 began on a Monday. */
export const nameWeekday = (day: number): string => weekdayFormat().format(Date.UTC(2024, 0, day));

/** Such as `Mon–Fri` or `Tue, Thu`. */
function nameWeekdays(weekdays: number[]): string {
  const days = WEEKDAYS.filter((day) => weekdays.includes(day));
  const [first = 0, last = 0] = [days[0], days.at(-1)];
  return days.length > 2 && last - first === days.length - 1
    ? `${nameWeekday(first)}–${nameWeekday(last)}`
    : formatList(days.map(nameWeekday), 'plain');
}

const clockFormat = keptByLocale(
  (tag) => new Intl.DateTimeFormat(tag, { timeStyle: 'short', timeZone: 'UTC' }),
);

const wordClock = (time: string): string => clockFormat().format(new Date(`2024-01-01T${time}Z`));

const wordHours = ({ from, to }: WeeklySlot): string => `${wordClock(from)}–${wordClock(to)}`;

const wordWeeklySlot = (slot: WeeklySlot): string =>
  `${nameWeekdays(slot.weekdays)} ${wordHours(slot)}`;

function wordWhen({ slots }: Schedule): string {
  const days = nameWeekdays(slots.flatMap(({ weekdays }) => weekdays));
  if (slots.length > 2)
    return t('{count, number} time slots, {days}', { count: slots.length, days });
  return slots.every(({ weekdays }) => nameWeekdays(weekdays) === days)
    ? `${days} ${formatList(slots.map(wordHours), 'plain')}`
    : slots.map(wordWeeklySlot).join('; ');
}

export const wordLead = (minutes: number): string =>
  minutes === 0 ? t('None') : describeMinutes(minutes);

/** With all that two people could have set differently. */
export function wordSchedule(schedule: Schedule | null): string {
  if (!schedule) return t('None');
  const { slots, leadMinutes, daysAhead, closedDates } = schedule;
  const withCapacity = (slot: WeeklySlot): string =>
    `${wordWeeklySlot(slot)} (${slot.capacity ?? t('No limit')})`;
  return t('{slots}. Lead time: {lead}. Days ahead: {daysAhead}. Closed dates: {closed}', {
    slots: slots.map(withCapacity).join('; '),
    lead: wordLead(leadMinutes),
    daysAhead,
    closed: listOrNone(closedDates.map(formatDay)),
  });
}

function wordRate({ upToGrams, upToValue, ...rate }: Rate, shop: ShopUnits): string {
  const price = rate.price > 0 ? formatMoney(rate.price, shop.currency) : t('Free');
  const bounds = [
    upToGrams !== null && formatWeight(upToGrams, shop.country),
    upToValue !== null && formatMoney(upToValue, shop.currency),
  ].filter((bound) => bound !== false);
  return bounds.length > 0
    ? t('{price} up to {bound}', { price, bound: formatList(bounds) })
    : price;
}

export const isUnbounded = (rate: Rate): boolean =>
  rate.upToGrams === null && rate.upToValue === null;

export function wordRates(rates: Rate[], shop: ShopUnits): string {
  const worded = rates.map((rate) =>
    isUnbounded(rate) && rates.length > 1
      ? t('otherwise {price}', { price: wordRate(rate, shop) })
      : wordRate(rate, shop),
  );
  return formatList(worded, 'plain') || t('Free');
}

/** Where, for how much and when, in one line. Shipping stands under its zone, which says where. */
export function sumUpMethod(method: DeliveryMethod, shop: ShopUnits): string {
  const { kind, rates, freeAbove, minimumOrder, time, schedule } = method;
  const money = (amount: number): string => formatMoney(amount, shop.currency);
  const isEverCharged = rates.some(({ price }) => price > 0);
  return [
    kind === 'local' && wordArea(method),
    wordRates(rates, shop),
    isEverCharged && freeAbove !== null && t('free above {amount}', { amount: money(freeAbove) }),
    minimumOrder && t('minimum order {amount}', { amount: money(minimumOrder) }),
    time,
    schedule && wordWhen(schedule),
  ]
    .filter(Boolean)
    .join(' · ');
}
