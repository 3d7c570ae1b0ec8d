// A pattern is a whole postcode (10115), an area (PA67) or a prefix (101*).

const PATTERN = /^[A-Z\d]{1,10}([ -][A-Z\d]{1,6})?( ?\*|-\*)?$/;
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
const compact = (postcode: string): string =>
  postcode.includes(' ') || postcode.includes('-')
    ? postcode.replace(/^[A-Z]{1,2}-(?=\d)|[ -]/g, '')
    : postcode;

/**
 * How many of the postcode's characters the closest of these tidy patterns names. Zero if none holds
 * it.
 */
export function matchPostcode(patterns: readonly string[], typed: string): number {
  const whole = compact(tidyPostcode(typed));
  const area = AREAS.map((shape) => shape.exec(whole)?.[0]).find(Boolean);
  const spaced = area && `${area} ${whole.slice(area.length)}`;
  const names = [whole, area, /^[A-Z]+/.exec(whole)?.[0]];

  const holds = (pattern: string): boolean => {
    if (!pattern.endsWith('*')) return names.includes(compact(pattern));
    const prefix = pattern.slice(0, -1);
    // The space is what tells `PA6 7*` from `PA67*`.
    if (spaced && prefix.includes(' ')) return spaced.startsWith(prefix);
    return whole.startsWith(compact(prefix));
  };
  const lengths = patterns.filter(holds).map((held) => compact(held).replace('*', '').length);
  return Math.max(0, ...lengths);
}

export const isSamePostcode = (one: string, other: string): boolean =>
  compact(tidyPostcode(one)) === compact(tidyPostcode(other));
