import type { ListKind } from './formats';

/**
 * A message that is not in any language yet: its key, which is the English text, and its values.
 * It is plain data, so it can be stored, or handed over by a worker. `say` words it.
 */
export interface Phrase {
  key: string;
  values?: Values;
}

/** A phrase, or text that stays as it is: a person's own, or a sentence that an earlier version stored. */
export type Words = Phrase | string;

export type Value =
  | Words
  | number
  | boolean
  | { minor: number; currency: string }
  | { day: string }
  | { country: string }
  | { moment: string | number; timeZone: string }
  | { items: readonly Value[]; kind: ListKind };

export type Values = Record<string, Value>;

/** A message for later. The text must be written out in the call, where `npm run words` finds it. */
export const msg = (text: string, values?: Values): Phrase => ({ key: text, values });

// Values that each language writes in its own way.
export const asMoney = (minor: number, currency: string): Value => ({ minor, currency });
export const asDay = (day: string): Value => ({ day });
export const asCountry = (code: string): Value => ({ country: code });
export const asMoment = (moment: string | number, timeZone: string): Value => ({
  moment,
  timeZone,
});
export const asList = (items: readonly Value[], kind: ListKind = 'and'): Value => ({ items, kind });

/** For a column that holds only the shop's own sentences, and never a person's text. */
export const toStoredWords = (words: Words): string =>
  typeof words === 'string' ? words : JSON.stringify({ key: words.key, values: words.values });

/** What only begins like a phrase, as a note that a crash cut short does, stays text. */
export function fromStoredWords(stored: string): Words {
  if (!stored.startsWith('{"key":"')) return stored;
  try {
    return JSON.parse(stored) as Phrase;
  } catch {
    return stored;
  }
}
