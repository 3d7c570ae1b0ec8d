import { countryCodeOf } from '@shared/addresses/country-names';
import {
  addressSchema,
  type Address,
  type OrderAddress,
  type OrderBillingAddress,
} from '@shared/api/sales/orders';
import { newId } from '@server/platform/db/ids/ids';
import type { OrderRow } from './tables';

type Addressed = Pick<OrderRow, 'shipping_address'>;

export const typedAddressOf = ({ shipping_address }: Addressed): Address | null =>
  shipping_address ? (JSON.parse(shipping_address) as Address) : null;

/** Only what was typed is stored. The code follows from it, for the oldest order too. */
export function addressOf(order: Addressed): OrderAddress | null {
  const typed = typedAddressOf(order);
  return typed && { ...typed, countryCode: countryCodeOf(typed.country) };
}

export const billingAddressOf = (
  order: Pick<OrderRow, 'billing_address'>,
): OrderBillingAddress | null => addressOf({ shipping_address: order.billing_address });

const partsOf = (address: Address): string[] =>
  addressSchema.keyof().options.map((field) => address[field] ?? '');

export const inOneLine = (address: Address): string => partsOf(address).filter(Boolean).join(', ');

/** A field that is empty is the same as one that is left out. */
export const isSameAddress = (one: Address | null, other: Address | null): boolean =>
  JSON.stringify(one && partsOf(one)) === JSON.stringify(other && partsOf(other));

/** Where an order was going before its address changed. What was booked until then keeps that country. */
interface FormerCountry {
  /** An id from the time of the change. */
  until: string;
  /** As it was typed. Null if the goods were to be collected. */
  country: string | null;
}

export type WithCountries = Addressed & Pick<OrderRow, 'former_countries'>;

const countryOf = (order: Addressed): string | null => typedAddressOf(order)?.country ?? null;

const formerCountriesOf = ({ former_countries }: WithCountries): FormerCountry[] =>
  JSON.parse(former_countries ?? '[]') as FormerCountry[];

/** What `former_countries` becomes when a locked order is given another shipping address. */
export function formerCountriesAfter(before: WithCountries, after: Addressed): string | null {
  const country = countryOf(before);
  if (country === countryOf(after)) return before.former_countries;
  return JSON.stringify([...formerCountriesOf(before), { until: newId(), country }]);
}

/** Where the order was going when the posting or the move of money with this id was booked. */
export function countryAt(order: WithCountries, id: string): string | null {
  const former = formerCountriesOf(order).find(({ until }) => id < until);
  return former ? former.country : countryOf(order);
}
