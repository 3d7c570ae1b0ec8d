import type { Address } from '@shared/api/sales/orders';
import type { Reader } from '@server/platform/db/database';
import { fold } from '@server/platform/db/derived/text/text-search';
import { selectLines } from '@server/sales/books/order-books';
import { typedAddressOf } from '@server/sales/orders/address';
import { isGoods } from '@server/sales/orders/is-goods';
import type { OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import { loadShipments } from '@server/sales/shipments/shipment-rows';
import { trackingOf } from '@server/sales/shipments/tracking';

type SearchedColumns = Pick<
  OrderRow,
  'number' | 'customer_name' | 'customer_email' | 'shipping_address'
>;

/** All that an order can be found by. The customer's name comes first, so it serves sorting too. */
export function orderSearchText(
  order: SearchedColumns,
  lines: Pick<OrderLineRow, 'name' | 'sku'>[],
  trackingNumbers: string[] = [],
): string {
  const text = fold(
    order.customer_name,
    order.customer_email,
    typedAddressOf(order)?.fullName ?? '',
    String(order.number),
    trackingNumbers.join(' '),
    ...lines.flatMap(({ name, sku }) => [name, sku]),
  );
  return text + addressSearchText(order);
}

/** Ends an order's search text. Codes lose their spaces, so that they are found however they are typed. */
export function addressSearchText(order: Pick<OrderRow, 'shipping_address'>): string {
  const address: Partial<Address> = typedAddressOf(order) ?? {};
  const { city, postalCode, phone, company } = address;
  const parts = [
    city,
    postalCode?.replace(/\s/g, ''),
    fold(phone ?? '').replace(/\D/g, ''),
    company,
  ];
  return parts.map((part) => (part ? `\n${fold(part)}` : '')).join('');
}

/** The same for a stored order, after a change to it or its shipment. */
export async function loadSearchText(db: Reader, order: OrderRow): Promise<string> {
  const lines = await selectLines(db, [order.id]);
  const numbers = (await loadShipments(db, [order])).flatMap(
    (one) => trackingOf(one)?.number ?? [],
  );
  return orderSearchText(order, lines.filter(isGoods), numbers);
}
