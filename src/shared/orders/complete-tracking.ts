import { countryCodeOf } from '@shared/addresses/country-names';
import { CARRIERS, compact } from '../api/sales/carriers';
import type { Tracking, TrackingInput } from '../api/sales/tracking';

/**
 * Fills in the carrier and the link where they can be known. A named carrier is never overruled.
 * `destination` is the code of the country that the parcel goes to.
 */
export function completeTracking(input: TrackingInput, destination: string | null): Tracking {
  const number = compact(input.number);
  const named = input.carrier?.replace(/\s+/g, ' ');
  const spelled = named?.replaceAll('_', ' ');
  const known = CARRIERS.find(({ spelling, format }) =>
    spelled ? spelling.test(spelled) : format?.test(number),
  );
  // "DPD UK" says itself whose site has the parcel.
  const branch = known?.pagesIn && spelled && countryCodeOf(spelled.replace(known.spelling, ''));
  const page = known?.pagesIn?.[branch || (destination ?? '')] ?? known?.page;
  return {
    number,
    carrier: known?.name ?? named ?? '',
    url: input.url ?? (page ? page + encodeURIComponent(number) : null),
  };
}

export type TypedTracking = Required<TrackingInput>;

/** A form's fields. What follows from the number is left empty, so that it follows a new one too. */
export function asTyped(tracking: Tracking | null, destination: string | null): TypedTracking {
  if (!tracking) return { number: '', carrier: '', url: '' };
  const { number, carrier, url } = tracking;
  return {
    number,
    carrier: carrier === completeTracking({ number }, destination).carrier ? '' : carrier,
    url: url === completeTracking({ number, carrier }, destination).url ? '' : (url ?? ''),
  };
}
