import { countryCodeOf } from '@shared/addresses/country-names';
import type { Address, OrderAddress, OrderBillingAddress } from '@shared/api/sales/orders';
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
