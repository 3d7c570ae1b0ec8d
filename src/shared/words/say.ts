import { IntlMessageFormat } from 'intl-messageformat';
import { translationOf } from './catalogue';
import {
  countryNames,
  formatDateTime,
  formatDay,
  formatList,
  formatMinor,
  keptByLocale,
} from './formats';
import { currentLocale, ENGLISH, inLocale, type Locale } from './locale';
import type { Value, Values, Words } from './phrase';

const compiled = keptByLocale((tag, text: string) => new IntlMessageFormat(text, tag));

/** The message in the current language, ready for its values. */
export const messageFor = (key: string): IntlMessageFormat =>
  compiled(translationOf(key, currentLocale().language));

/** Numbers stay numbers, for the message to choose a plural by. */
function plainValue(value: Value): string | number {
  if (typeof value === 'number') return value;
  if (typeof value !== 'object') return String(value);
  if ('key' in value) return say(value);
  if ('minor' in value) return formatMinor(value.minor, value.currency);
  if ('day' in value) return formatDay(value.day);
  if ('country' in value) return countryNames().of(value.country) ?? value.country;
  if ('moment' in value) return formatDateTime(value.moment, value.timeZone);
  const items = value.items.map((item) => String(plainValue(item)));
  return formatList(items, value.kind);
}

/** Words in the current language. */
export function say(words: Words): string {
  if (typeof words === 'string') return words;
  const values = Object.entries(words.values ?? {}).map(
    ([name, value]) => [name, plainValue(value)] as const,
  );
  return String(messageFor(words.key).format(Object.fromEntries(values)));
}

export const sayIn = (locale: Locale, words: Words): string => inLocale(locale, () => say(words));

/** For logs and the command line. */
export const inEnglish = (words: Words): string => sayIn(ENGLISH, words);

/** A message in the current language. The text is ICU MessageFormat, written out in the call. */
export const t = (text: string, values?: Values): string => say({ key: text, values });
