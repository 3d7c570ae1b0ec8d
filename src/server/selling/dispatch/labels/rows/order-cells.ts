import { iso31661Alpha2ToAlpha3 } from 'iso-3166/1-a2-to-1-a3.js';
import { isRequiredIn, isUsedIn } from '@shared/addresses/address-fields';
import { isRegionCode, regionCodeOf } from '@shared/addresses/regions';
import { isParcelLocker, type Street } from '@shared/addresses/split-street';
import type { LabelField, LayoutFields, OrderField } from '@shared/api/delivery/labels';
import type { OrderAddress } from '@shared/api/sales/orders';
import { fromGrams } from '@shared/catalogue/weights';
import { sumOf, sumOver } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { orderCode } from '@shared/orders/order-code';
import { msg, type Phrase } from '@shared/words/phrase';
import { quoted } from '@server/platform/sheets/table/findings';
import { deliveryOf } from '@server/sales/orders/order-delivery';
import type { NextParcel } from './load-parcels';

/** What the cells of one order's row are made of. */
export interface Source extends NextParcel {
  address: OrderAddress;
  /** Null if street and number could not be told apart. */
  street: Street | null;
  layout: LayoutFields;
}

const POST_NUMBER = /(?:postnummer:? ?)?\b(\d{6,10})\b/i;

/** People put it wherever there is room. */
function postNumberOf({ address, street }: Source): string | undefined {
  if (!street || !isParcelLocker(street)) return undefined;
  return POST_NUMBER.exec([street.extra, address.company, address.fullName].join(', '))?.[1];
}

/** Without the Postnummer, if that has a column of its own. */
function withoutPostNumber(source: Source, text = ''): string {
  const isApart = source.layout.columns.some(({ field }) => field === 'companyOrPostNumber');
  return isApart && postNumberOf(source)
    ? text.replace(POST_NUMBER, '').replace(/^[, ]+|[, ]+$/g, '')
    : text;
}

/** Null if nothing in the parcel has a weight: the packaging alone would be a wrong one. */
function gramsOf({ contents, layout }: Source): number | null {
  const goods = sumOver(contents, ({ grams, quantity }) => grams * quantity);
  return goods > 0 ? goods + layout.packagingGrams : null;
}

function stateOf({
  address: { countryCode, region = '', postalCode },
}: Source): string | undefined {
  if (!countryCode || !isUsedIn(countryCode, 'region')) return undefined;
  if (isRegionCode(`${countryCode}-${region}`)) return region;
  return regionCodeOf(countryCode, region, postalCode)?.slice(3);
}

const alpha3Of = ({ address }: Source): string | undefined =>
  iso31661Alpha2ToAlpha3[address.countryCode ?? ''];

const asDecimal = (number: number, { layout }: Source): string =>
  String(number).replace('.', layout.decimalMark);

/** Label tools know countries by their English names. */
const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });

const namesOf = ({ address }: Source): string[] => address.fullName.split(/\s+/);

export const CELLS: Record<OrderField, (source: Source) => string | undefined> = {
  reference: ({ order }) => orderCode(order.number),
  orderNumber: ({ order }) => String(order.number),
  name: (source) => withoutPostNumber(source, source.address.fullName),
  firstName: (source) => namesOf(source).slice(0, -1).join(' '),
  lastName: (source) => namesOf(source).at(-1),
  company: ({ address }) => address.company,
  companyOrPostNumber: (source) => postNumberOf(source) ?? source.address.company,
  address: ({ address }) => address.address,
  address2: ({ address }) => address.address2,
  street: ({ street, address }) => street?.street ?? address.address,
  houseNumber: ({ street }) => street?.number,
  addressExtra: (source) =>
    withoutPostNumber(source, source.street?.extra ?? source.address.address2),
  postalCode: ({ address }) => address.postalCode,
  city: ({ address }) => address.city,
  region: ({ address }) => address.region,
  regionCode: (source) => stateOf(source) ?? source.address.region,
  country: ({ address }) =>
    address.countryCode ? COUNTRIES.of(address.countryCode) : address.country,
  countryCode: ({ address }) => address.countryCode ?? address.country,
  countryCode3: (source) => alpha3Of(source) ?? source.address.country,
  email: ({ order }) => order.customer_email,
  phone: ({ address }) => address.phone,
  weight(source) {
    const grams = gramsOf(source);
    return grams === null ? '' : asDecimal(fromGrams(grams, source.layout.weightUnit), source);
  },
  contents: ({ contents }) =>
    contents.map(({ quantity, name }) => `${quantity} x ${name}`).join(', '),
  value: (source) =>
    asDecimal(toMajor(sumOf(source.contents, 'value'), source.order.currency), source),
  method: ({ order }) => deliveryOf(order).name,
  note: ({ order }) => order.customer_note,
};

const unknownCountry = ({ order: { number }, address }: Source): Phrase =>
  msg('Order {number}: no code is known for the country {country}', {
    number,
    country: quoted(address.country),
  });

/** What may be wrong with a field. It matters only to a layout that has the field. */
export const DOUBTS: Partial<Record<LabelField, (source: Source) => Phrase | false>> = {
  houseNumber: ({ order: { number }, street, address }) =>
    !street &&
    msg('Order {number}: no house number was found in {address}', {
      number,
      address: quoted(address.address),
    }),
  companyOrPostNumber: (source) =>
    source.street !== null &&
    isParcelLocker(source.street) &&
    !postNumberOf(source) &&
    msg('Order {number} goes to a Packstation or post office, and has no Postnummer', {
      number: source.order.number,
    }),
  countryCode: (source) => !source.address.countryCode && unknownCountry(source),
  countryCode3: (source) => !alpha3Of(source) && unknownCountry(source),
  regionCode: (source) =>
    isRequiredIn(source.address.countryCode, 'region') &&
    !CELLS.regionCode(source) &&
    msg('Order {number} has no state or province', { number: source.order.number }),
  weight(source) {
    const most = source.layout.mostGrams;
    return (
      most !== null &&
      (gramsOf(source) ?? 0) > most &&
      msg('Order {number} weighs over {kilos, number} kg, which is too much for one parcel', {
        number: source.order.number,
        kilos: most / 1000,
      })
    );
  },
};
