import { countryNames } from '@shared/words/formats';
import { LANGUAGES } from '@shared/words/languages';
import { COUNTRY_CODES } from './country-rules';
import { OTHER_NAMES } from './other-names';

/** For an ISO code, in the current language. */
export const countryName = (code: string): string => countryNames().of(code) ?? code;

/** Only the letters count, so `U.S.A.` is `USA`, and `St. Kitts & Nevis` is `Saint Kitts and Nevis`. */
export const plainName = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/^\s*(the|die)\s|\s(and|und)\s/g, ' ')
    .replace(/\b(saint|sankt)\b/g, 'st')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** `Oesterreich`, as typed on a keyboard without umlauts. */
const spellOutUmlauts = (name: string): string =>
  name.normalize('NFD').replace(/([aou])\u0308/gi, '$1e');

function listNames(): Map<string, string[]> {
  const languages = LANGUAGES.map((tag) => new Intl.DisplayNames(tag, { type: 'region' }));
  const namesOf = (code: string): string[] =>
    [code, ...languages.map((names) => names.of(code) ?? code), ...(OTHER_NAMES[code] ?? [])]
      .flatMap((name) => [name, spellOutUmlauts(name)])
      .map(plainName);
  return new Map(COUNTRY_CODES.map((code) => [code, namesOf(code)]));
}

let namesByCode: Map<string, string[]> | undefined;
let codesByName: Map<string, string> | undefined;

/** A country's code, its name in each of our languages and its other names, all made plain. */
export const plainNamesOf = (code: string): string[] =>
  (namesByCode ??= listNames()).get(code) ?? [];

/** The ISO code for a code or a name as someone typed it. Null if it names no country. */
export function countryCodeOf(typed: string): string | null {
  codesByName ??= new Map(
    COUNTRY_CODES.flatMap((code) => plainNamesOf(code).map((name) => [name, code] as const)),
  );
  return codesByName.get(plainName(typed)) ?? null;
}
