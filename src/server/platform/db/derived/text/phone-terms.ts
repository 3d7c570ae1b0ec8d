import { termsOf, type Term } from './text-search';

/** Digits, with the signs and spaces that people put between them, as whole words of a search. */
const PHONE_NUMBER = /(?<!\S)\(?\+?\d[\d\s()./-]*\d(?!\S)/;

/** Fewer digits are a postal code or an order's number, and more a tracking number. */
export const FEWEST_PHONE_DIGITS = 6;
const MOST_DIGITS = 14;

/** No calling code starts with another. All that are not listed have three digits. */
const CALLING_CODE =
  /^(?:\+|00)(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|[2-9]\d\d)/;

/** What all ways to write a number share: no calling code, no leading zero and no spaces. */
export const nationalDigits = (phone: string): string =>
  phone
    .replace(/[^\d+]/g, '')
    .replace(CALLING_CODE, '')
    .replace(/^0/, '');

/** What a search for people or their orders looks for. Digits that could be a phone number are also tried as one. */
export function termsWithPhoneOf(query: string): Term[] {
  const [phone = ''] = PHONE_NUMBER.exec(query) ?? [];
  const digits = nationalDigits(phone);
  if (digits.length < FEWEST_PHONE_DIGITS || digits.length > MOST_DIGITS || digits === phone) {
    return termsOf(query);
  }
  // Pairs of digits, each looked for alone, would be found in most orders.
  const asTyped = /\S{3}/.test(phone) ? phone.split(/\s+/) : [phone];
  return [[asTyped, [digits]], ...termsOf(query.replace(PHONE_NUMBER, ''))];
}
