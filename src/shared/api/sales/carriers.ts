/* eslint-disable words/no-bare-text -- Carriers' names are the same in every language. */
interface Carrier {
  name: string;
  /** How people write it, often with a service after it: "UPS Ground". */
  spelling: RegExp;
  /** Only a form of number that no other carrier uses. */
  format?: RegExp;
  /** The number goes at its end. Missing if no site serves every country. */
  page?: string;
  /** For the countries in which the carrier has a site of its own. */
  pagesIn?: Partial<Record<string, string>>;
}

const DPD_UK = 'https://track.dpd.co.uk/search?reference=';
const EVRI = 'https://www.evri.com/track/parcel/';

export const CARRIERS: Carrier[] = [
  {
    name: 'UPS',
    spelling: /^(ups\b|united parcel)/i,
    format: /^1Z[A-Z\d]{16}$/,
    page: 'https://www.ups.com/track?tracknum=',
  },
  {
    name: 'USPS',
    spelling: /^(usps\b|(united states|u\.?s\.?) postal)/i,
    // A label's barcode has 420 and the ZIP code before the number.
    format: /^((420\d{5}(\d{4})?)?9[1-5]\d{20}(\d{4})?|[A-Z]{2}\d{9}US)$/,
    page: 'https://tools.usps.com/go/TrackConfirmAction?tLabels=',
  },
  {
    name: 'FedEx',
    spelling: /^fed(eral)? ?ex/i,
    page: 'https://www.fedex.com/fedextrack/?trknbr=',
  },
  {
    name: 'DHL',
    spelling: /^dhl/i,
    format: /^(JJD\d{16,20}|0034043\d{13})$/,
    page: 'https://www.dhl.com/global-en/home/tracking.html?tracking-id=',
    pagesIn: {
      DE: 'https://www.dhl.de/de/privatkunden/pakete-empfangen/verfolgen.html?piececode=',
    },
  },
  {
    name: 'DPD Local',
    spelling: /^dpd ?local\b/i,
    page: 'https://track.dpdlocal.co.uk/search?reference=',
  },
  {
    name: 'DPD',
    spelling: /^dpd\b/i,
    page: 'https://tracking.dpd.de/status/en_US/parcel/',
    pagesIn: {
      DE: 'https://tracking.dpd.de/status/de_DE/parcel/',
      FR: 'https://trace.dpd.fr/fr/trace/',
      GB: DPD_UK,
      GG: DPD_UK,
      IE: 'https://dpd.ie/tracking?consignmentNumber=',
      IM: DPD_UK,
      JE: DPD_UK,
      PL: 'https://tracktrace.dpd.com.pl/parcelDetails?typ=1&p1=',
    },
  },
  {
    name: 'GLS',
    spelling: /^gls\b/i,
    page: 'https://gls-group.com/EU/en/parcel-tracking?match=',
    pagesIn: {
      CA: 'https://gls-canada.com/en/express/tracking/load-tracking/',
      US: 'https://www.gls-us.com/track-and-trace?TrackingNumbers=',
    },
  },
  {
    name: 'Royal Mail',
    spelling: /^royal ?mail/i,
    format: /^[A-Z]{2}\d{9}GB$/,
    page: 'https://www.royalmail.com/track-your-item#/tracking-results/',
  },
  { name: 'Evri', spelling: /^evri\b/i, page: EVRI },
  {
    name: 'Hermes',
    spelling: /^(my ?)?hermes\b/i,
    pagesIn: {
      DE: 'https://www.myhermes.de/empfangen/sendungsverfolgung/sendungsinformation#',
      GB: EVRI,
    },
  },
  {
    name: 'La Poste',
    spelling: /^(la ?poste|colissimo)/i,
    format: /^[A-Z]{2}\d{9}FR$/,
    page: 'https://www.laposte.fr/outils/suivre-vos-envois?code=',
  },
  {
    name: 'Canada Post',
    spelling: /^(canada ?post|postes canada)/i,
    format: /^[A-Z]{2}\d{9}CA$/,
    page: 'https://www.canadapost-postescanada.ca/track-reperage/en#/search?searchFor=',
  },
  {
    name: 'Australia Post',
    spelling: /^aus(tralia)? ?post/i,
    format: /^[A-Z]{2}\d{9}AU$/,
    page: 'https://auspost.com.au/mypost/track/details/',
  },
  {
    name: 'Japan Post',
    spelling: /^(japan ?post|日本郵便)/i,
    format: /^[A-Z]{2}\d{9}JP$/,
    page: 'https://trackings.post.japanpost.jp/services/srv/search/direct?locale=en&reqCodeNo1=',
  },
];

export const CARRIER_NAMES = CARRIERS.map((carrier) => carrier.name);

/** What a column of a carrier's file can hold. */
export const TRACKING_FIELDS = ['order', 'number', 'carrier', 'url', 'voided'] as const;
export type TrackingField = (typeof TRACKING_FIELDS)[number];

/** Labels print the number in groups. */
export const compact = (number: string): string => number.replace(/\s/g, '').toUpperCase();

/** Longer than the groups that a label prints. */
const WHOLE_NUMBER = /(?=[A-Z]{0,7}\d)[A-Z\d]{8,}/gi;

const isKnown = (number: string): boolean => CARRIERS.some(({ format }) => format?.test(number));

/** Such as `DHL 0123456789`, whose parts would be run together into no parcel's number. */
export const hasWordBesideNumber = (text: string): boolean =>
  !isKnown(compact(text)) && text.search(WHOLE_NUMBER) >= 0 && /(^|\s)[A-Z]{3,}(\s|$)/i.test(text);

/** Whether the text is two parcels' numbers: each written whole, or each of a carrier's own form. */
export function holdsTwoNumbers(text: string): boolean {
  const number = compact(text);
  if (isKnown(number)) return false;
  const half = Math.floor(number.length / 2);
  const halves = [number.slice(0, half), number.slice(-half)];
  return (text.match(WHOLE_NUMBER)?.length ?? 0) > 1 || halves.every(isKnown);
}
