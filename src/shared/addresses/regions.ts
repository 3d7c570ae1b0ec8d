import { plainName } from './country-names';
import table from './regions.json' with { type: 'json' };

/** Google's states and provinces, by codes such as `US-CA`. `npm run addresses` writes the table. */
interface Region {
  names: string[];
  /** A pattern for how its postcodes begin. */
  postcodes?: string;
}

const REGIONS = new Map<string, Region>(Object.entries(table));

export const isRegionCode = (code: string): boolean => REGIONS.has(code);

export const countryOfRegion = (code: string): string => code.slice(0, 2);

export const regionName = (code: string): string => REGIONS.get(code)?.names[0] ?? code;

/** Empty for a country whose addresses name none. */
export const regionsOf = (country: string): string[] =>
  [...REGIONS.keys()].filter((code) => countryOfRegion(code) === country);

/** By the code or name that was typed. An address need not have one, and then its postcode tells. */
export function regionCodeOf(country: string, typed: string, postcode: string): string | null {
  const codes = regionsOf(country);
  const wanted = plainName(typed);
  const isNamed = (code: string): boolean =>
    [code, code.slice(3), ...(REGIONS.get(code)?.names ?? [])].map(plainName).includes(wanted);
  return codes.find(isNamed) ?? codes.find((code) => hasPostcode(code, postcode)) ?? null;
}

/** Where a parcel would arrive: the post goes by the postcode, whatever region is typed beside it. */
export function regionReached(country: string, typed: string, postcode: string): string | null {
  const named = regionCodeOf(country, typed, postcode);
  if (!named || !REGIONS.get(named)?.postcodes || hasPostcode(named, postcode)) return named;
  return regionsOf(country).find((code) => hasPostcode(code, postcode)) ?? named;
}

function hasPostcode(code: string, postcode: string): boolean {
  const start = REGIONS.get(code)?.postcodes;
  return !!start && new RegExp(`^(${start})`, 'i').test(postcode);
}
