/** From `paperSize` in Unicode CLDR's supplemental data, which `Intl` does not offer. */
const LETTER_COUNTRIES = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

export const paperSizeIn = (country: string): 'a4' | 'letter' =>
  LETTER_COUNTRIES.includes(country) ? 'letter' : 'a4';
