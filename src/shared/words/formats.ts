import { decimalsOf, toMajor } from '@shared/money/money';
import { isoDateTime, isoDay } from '@shared/time/dates';
import { currentLocale, localeTag } from './locale';

// Numbers and dates as people read them in the current locale. Files for programs use none of this.

/** Making a format takes far longer than using one, so each is kept for its locale and arguments. */
export function keptByLocale<Key extends string[], Format>(
  make: (tag: string, ...key: Key) => Format,
): (...key: Key) => Format {
  const formats = new Map<string, Format>();
  return (...key) => {
    const tag = localeTag();
    const name = [tag, ...key].join(' ');
    const format = formats.get(name) ?? make(tag, ...key);
    formats.set(name, format);
    return format;
  };
}

const isEnglish = (): boolean => currentLocale().language === 'en';

const moneyFormat = keptByLocale(
  (tag, currency: string) =>
    new Intl.NumberFormat(tag, {
      style: 'currency',
      currency,
      currencyDisplay: 'narrowSymbol',
      minimumFractionDigits: decimalsOf(currency),
      maximumFractionDigits: decimalsOf(currency),
    }),
);

/** An amount in major units: `$1,234.50`, or `1.234,50 €`. */
export const formatMoney = (amount: number, currency: string): string =>
  moneyFormat(currency).format(amount);

const roundMoneyFormat = keptByLocale(
  (tag, currency: string) =>
    new Intl.NumberFormat(tag, {
      style: 'currency',
      currency,
      currencyDisplay: 'narrowSymbol',
      maximumFractionDigits: 0,
    }),
);

/** For a banknote: `$20`. */
export const formatRoundMoney = (amount: number, currency: string): string =>
  roundMoneyFormat(currency).format(amount);

export const formatMinor = (minor: number, currency: string): string =>
  formatMoney(toMajor(minor, currency), currency);

const numberFormat = keptByLocale(
  (tag) => new Intl.NumberFormat(tag, { maximumFractionDigits: 4 }),
);

/** `1,200`, or `1.200`. */
export const formatNumber = (number: number): string => numberFormat().format(number);

const percentFormat = keptByLocale(
  (tag) => new Intl.NumberFormat(tag, { style: 'unit', unit: 'percent', maximumFractionDigits: 4 }),
);

/** 7.5 as `7.5%`, or `7,5 %`. */
export const formatPercent = (percent: number): string => percentFormat().format(percent);

const dateFormat = keptByLocale(
  (tag, timeZone: string) => new Intl.DateTimeFormat(tag, { dateStyle: 'medium', timeZone }),
);

/** `2026-12-31`, or `31.12.2026`, on the calendar of the time zone. */
export const formatDate = (moment: string | number, timeZone: string): string =>
  isEnglish() ? isoDay(moment, timeZone) : dateFormat(timeZone).format(new Date(moment));

/** The same for a `YYYY-MM-DD`. */
export const formatDay = (day: string): string => formatDate(day, 'UTC');

const dateTimeFormat = keptByLocale(
  (tag, timeZone: string) =>
    new Intl.DateTimeFormat(tag, { dateStyle: 'medium', timeStyle: 'short', timeZone }),
);

export const formatDateTime = (moment: string | number, timeZone: string): string =>
  isEnglish() ? isoDateTime(moment, timeZone) : dateTimeFormat(timeZone).format(new Date(moment));

/** For a time of day, or a range of them. */
export const clockFormat: (timeZone: string) => Intl.DateTimeFormat = keptByLocale(
  (tag, timeZone: string) => new Intl.DateTimeFormat(tag, { timeStyle: 'short', timeZone }),
);

/** `plain` is `a, b, c`, and `lines` gives each its own. */
export type ListKind = 'and' | 'or' | 'plain' | 'lines';

const listFormat = keptByLocale(
  (tag, kind: string) =>
    // British English, as all our texts are, puts no comma before the last item.
    new Intl.ListFormat(tag === 'en' ? 'en-GB' : tag, {
      type: kind === 'or' ? 'disjunction' : 'conjunction',
    }),
);

export function formatList(items: readonly string[], kind: ListKind = 'and'): string {
  if (kind === 'lines') return items.join('\n');
  return kind === 'plain' ? items.join(', ') : listFormat(kind).format(items);
}

export const countryNames: () => Intl.DisplayNames = keptByLocale(
  (tag) => new Intl.DisplayNames(tag, { type: 'region' }),
);
