import type { Rate, WeeklySlot } from '@shared/api/delivery/methods';
import { toMinor } from '@shared/money/money';
import { asMoney, msg, type Phrase } from '@shared/words/phrase';

// What the server refuses in a method, for forms to say first. Each gives null if all is well.

export function ratesProblem(rates: readonly Rate[], currency: string): Phrase | null {
  const twin = rates.find((rate, index) =>
    rates
      .slice(0, index)
      .some((other) => other.upToGrams === rate.upToGrams && other.upToValue === rate.upToValue),
  );
  if (!twin) return null;
  const { upToGrams: grams, upToValue } = twin;
  if (grams !== null) return msg('There are two rates for up to {grams, number} g', { grams });
  if (upToValue === null) return msg('There are two rates with no upper limit');
  const value = asMoney(toMinor(upToValue, currency), currency);
  return msg('There are two rates for up to {value}', { value });
}

export function slotsProblem(slots: readonly WeeklySlot[]): Phrase | null {
  for (const [index, { from, to, weekdays }] of slots.entries()) {
    if (to <= from) return msg('The slot {from}–{to} must end after it starts', { from, to });

    for (const other of slots.slice(0, index)) {
      const weekday = weekdays.find((day) => other.weekdays.includes(day));
      if (weekday === undefined || to <= other.from || other.to <= from) continue;
      return msg(
        'The slots {otherFrom}–{otherTo} and {from}–{to} overlap on {weekday, select, 1 {Monday} 2 {Tuesday} 3 {Wednesday} 4 {Thursday} 5 {Friday} 6 {Saturday} other {Sunday}}',
        { otherFrom: other.from, otherTo: other.to, from, to, weekday },
      );
    }
  }
  return null;
}
