import { countryCodeOf } from '@shared/addresses/country-names';
import { countryOfRegion, regionReached } from '@shared/addresses/regions';
import type { Area, Zone, ZoneTax } from '@shared/api/delivery/zones';
import type { Address } from '@shared/api/sales/orders';
import { matchPostcode } from '@shared/delivery/postcodes';
import { toRate } from '@shared/money/pricing';
import { asCountry, asList, type Value } from '@shared/words/phrase';
import type { DeliveryPlan, Method } from './delivery-plan';

/** As much of an address as says where it is. */
export type Place = Pick<Address, 'country' | 'region'> & { postalCode?: string };

export interface Destination {
  place: Place;
  /** Null if the country is not recognised. */
  country: string | null;
  /** Those that hold it, the narrowest first. */
  zones: Zone[];
  tax: ZoneTax;
}

interface Codes {
  country: string | null;
  region: string | null;
  postcode: string;
}

/** The higher, the more closely a zone names an address: by postcode, then region, then country. */
type Closeness = [postcode: number, region: number, country: number];

const closestFirst = (a: Closeness, b: Closeness): number =>
  b[0] - a[0] || b[1] - a[1] || b[2] - a[2];

export const isWorldwide = ({ countries, regions, postcodes }: Area): boolean =>
  countries.length + regions.length + postcodes.length === 0;

export const isOnlyPostcodes = ({ countries, regions, postcodes }: Area): boolean =>
  postcodes.length > 0 && countries.length + regions.length === 0;

export function locate(plan: DeliveryPlan, place: Place, homeCountry: string | null): Destination {
  const country = countryCodeOf(place.country);
  const postcode = place.postalCode ?? '';
  const region =
    country && plan.zones.some(({ regions }) => regions.length > 0)
      ? regionReached(country, place.region ?? '', postcode)
      : null;
  const mayBeHome = country === null || homeCountry === null || country === homeCountry;
  const matches = plan.zones
    // 10115 is in Berlin and in New York. Postcodes are abroad only if their zone says so.
    .filter((zone) => mayBeHome || !isOnlyPostcodes(zone))
    .flatMap((zone) => {
      const closeness = closenessOf(zone, { country, region, postcode });
      return closeness ? [{ zone, closeness }] : [];
    })
    .sort((a, b) => closestFirst(a.closeness, b.closeness));

  // A method that is switched off still counts: its zone is then closed, not the rest of the world.
  const shipped = matches.find(({ zone }) =>
    plan.methods.some(({ kind, zoneId }) => kind === 'ship' && zoneId === zone._id),
  );
  const isTaken = (closeness: Closeness): boolean =>
    !!shipped && closestFirst(shipped.closeness, closeness) < 0;
  const zones = matches
    .filter(({ zone, closeness }) => !(zone.isElsewhere && isTaken(closeness)))
    .map(({ zone }) => zone);

  const taxing = zones.find((zone) => zone.tax && !(mayBeHome && isWorldwide(zone)));
  return { place, country, zones, tax: taxing?.tax ?? null };
}

/** Null if the area does not hold the place. Of two lists, the shorter is the closer. */
function closenessOf(area: Area, { country, region, postcode }: Codes): Closeness | null {
  const countries = area.countries.length > 0 ? area.countries : area.regions.map(countryOfRegion);
  if (countries.length > 0 && !countries.includes(country ?? '')) return null;

  // Regions narrow their own country, and leave the zone's others whole.
  const regions = area.regions.filter((code) => countryOfRegion(code) === country);
  if (regions.length > 0 && !regions.includes(region ?? '')) return null;

  const named = area.postcodes.length > 0 ? matchPostcode(area.postcodes, postcode) : null;
  if (named === 0) return null;
  const shortness = (list: string[]): number => (list.length > 0 ? 1 / list.length : 0);
  return [named ?? 0, shortness(regions), shortness(countries)];
}

/** The method's zone, if it holds the destination. */
export const zoneServing = ({ zoneId }: Method, { zones }: Destination): Zone | undefined =>
  zones.find(({ _id }) => _id === zoneId);

/** The rate that takes the place of one of the shop's own. Both are as `toRate` gives them. */
export function rateUnder(tax: ZoneTax, homeRate: number): number {
  if (tax?.kind === 'export') return 0;
  const mapped = tax?.kind === 'own' && tax.rates.find(({ home }) => toRate(home) === homeRate);
  return mapped ? toRate(mapped.own) : homeRate;
}

/** Such as `10115, Germany`. */
export function namePlace({ place, country: code }: Destination): Value {
  const country = code === null ? place.country : asCountry(code);
  return place.postalCode ? asList([place.postalCode, country], 'plain') : country;
}
