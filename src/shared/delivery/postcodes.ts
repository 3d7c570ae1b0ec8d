import { groupBy } from '@shared/lists/group-by';

// A pattern is a whole postcode (10115), an area (PA67) or a prefix (101*).

const PATTERN = /^[A-Z\d]{1,10}([ -][A-Z\d]{1,6})?( ?\*|-\*)?$/;
const LONGEST = 16;
/** Such as 10115-10119. */
const RANGE = /^(\d{4}[ -]\d{4}|\d{5}[ -]\d{5})$/;
const WORD = /^([A-Z -]{3,}|[A-Z -]{4,}\*)$/;

/** Where the area ends, in the postcodes that have one. Shoppers do not always type the space. */
const AREAS = [
  /^[A-Z]{1,2}\d[A-Z\d]?(?=\d[A-Z]{2}$)/, // United Kingdom
  /^[A-Z]\d[A-Z](?=\d[A-Z]\d$)/, // Canada
  /^[A-Z]\d[\dW](?=[A-Z\d]{4}$)/, // Ireland
  /^\d{4}(?=[A-Z]{2}$)/, // The Netherlands
  /^\d{5}(?=\d{4}$)/, // ZIP+4
];

/** In capitals and with single spaces, as a zone keeps it. */
export const tidyPostcode = (typed: string): string =>
  typed.normalize('NFKC').toUpperCase().replace(/\s+/g, ' ').trim();

export function isPostcodePattern(typed: string): boolean {
  const pattern = tidyPostcode(typed);
  return PATTERN.test(pattern) && !RANGE.test(pattern) && !WORD.test(pattern);
}

/** Also without the country's letters of `D-10115` or `LV-1050`. */
const compact = (postcode: string): string => postcode.replace(/^[A-Z]{1,2}-(?=\d)|[ -]/g, '');

/** A zone is asked for each address, and may have thousands of patterns. */
const indexes = new WeakMap<readonly string[], Map<string, string[]>>();

function indexOf(patterns: readonly string[]): Map<string, string[]> {
  const index = indexes.get(patterns) ?? groupBy(patterns, compact);
  indexes.set(patterns, index);
  return index;
}

/** A carrier reads `25849` in `DE 25849`, `25849.` and `25849 Pellworm`, so a zone does too. */
function readingsOf(typed: string): string[] {
  const postcode = tidyPostcode(typed).replace(/[^A-Z\d -]/g, '');
  const digits = /^[A-Z]{0,3}(\d{4,})(?!\d)/.exec(compact(postcode))?.[1];
  const beforeTown = postcode.replace(/ [A-Z][A-Z -]{2,}$/, '');
  return [...new Set([postcode, beforeTown, digits ?? ''].map(compact))];
}

/**
 * How many of the postcode's characters the closest of these tidy patterns names. Zero if none holds
 * it.
 */
export function matchPostcode(patterns: readonly string[], typed: string): number {
  const held = readingsOf(typed).flatMap((whole) => patternsHolding(indexOf(patterns), whole));
  return Math.max(0, ...held.map((pattern) => compact(pattern).replace('*', '').length));
}

function patternsHolding(index: Map<string, string[]>, whole: string): string[] {
  const area = AREAS.map((shape) => shape.exec(whole)?.[0]).find(Boolean);
  const spaced = area && `${area} ${whole.slice(area.length)}`;
  const names = [whole, area, /^[A-Z]+/.exec(whole)?.[0]];
  const prefixes = Array.from(whole.slice(0, LONGEST), (_, end) => `${whole.slice(0, end + 1)}*`);

  // The space is what tells `PA6 7*` from `PA67*`.
  const isSpacedAlike = (pattern: string): boolean =>
    !spaced || !/ .*\*$/.test(pattern) || spaced.startsWith(pattern.slice(0, -1));
  return [...names, ...prefixes].flatMap((key) => index.get(key ?? '') ?? []).filter(isSpacedAlike);
}

export const isSamePostcode = (one: string, other: string): boolean =>
  compact(tidyPostcode(one)) === compact(tidyPostcode(other));
