import { isCountryCode } from '@shared/addresses/country-rules';
import { countryOfRegion, isRegionCode } from '@shared/addresses/regions';
import type { Area, ZoneTax } from '@shared/api/delivery/zones';
import { msg, type Phrase } from '@shared/words/phrase';
import { isPostcodePattern } from './postcodes';

// What the server refuses in a zone, for forms to say first. Each gives null if all is well.

export function postcodesProblem(postcodes: readonly string[]): Phrase | null {
  const pattern = postcodes.find((one) => !isPostcodePattern(one));
  if (pattern === undefined) return null;
  return msg(
    '"{pattern}" is not a postal code pattern. Write each as a whole code (10115), an area (PA67) or a prefix (101*).',
    { pattern },
  );
}

export function areaProblem({ countries, regions, postcodes }: Area): Phrase | null {
  const country = countries.find((code) => !isCountryCode(code));
  if (country !== undefined)
    return msg('"{country}" is not a country code such as DE', { country });

  for (const region of regions) {
    if (!isRegionCode(region))
      return msg('"{region}" is not a region code such as US-CA', { region });
    if (countries.length > 0 && !countries.includes(countryOfRegion(region))) {
      return msg('The region {region} is in none of the countries of this zone', { region });
    }
  }
  return postcodesProblem(postcodes);
}

export function zoneTaxProblem(tax: ZoneTax): Phrase | null {
  const homeRates = tax?.kind === 'own' ? tax.rates.map(({ home }) => home) : [];
  const rate = homeRates.find((home, index) => homeRates.indexOf(home) < index);
  if (rate === undefined) return null;
  return msg('The tax rate {rate, number, ::.####}% is listed twice', { rate });
}
