import { countryCodeOf } from '@shared/addresses/country-names';
import {
  addressSchema,
  type Address,
  type OrderAddress,
  type OrderBillingAddress,
} from '@shared/api/sales/orders';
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
