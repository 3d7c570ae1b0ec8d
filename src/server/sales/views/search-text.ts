import type { Address } from '@shared/api/sales/orders';
import { groupBy } from '@shared/lists/group-by';
import type { Reader, Transaction } from '@server/platform/db/database';
import { fold } from '@server/platform/db/derived/text/text-search';
import { updateEach } from '@server/platform/db/query/update-each';
import { selectLines } from '@server/sales/books/order-books';
import { typedAddressOf } from '@server/sales/orders/address';
import { isGoods } from '@server/sales/orders/is-goods';
import type { OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import { loadAllShipments } from '@server/sales/shipments/shipment-rows';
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

/** The same for stored orders. A parcel that was called off may come back, so its number counts too. */
async function loadSearchTexts(
  db: Reader,
  orders: OrderRow[],
): Promise<(order: OrderRow) => string> {
  const ids = orders.map(({ id }) => id);
  const lines = groupBy((await selectLines(db, ids)).filter(isGoods), (line) => line.order_id);
  const parcels = groupBy(await loadAllShipments(db, orders), (parcel) => parcel.order_id);
  return (order) =>
    orderSearchText(
      order,
      lines.get(order.id) ?? [],
      parcels.get(order.id)?.flatMap((parcel) => trackingOf(parcel)?.number ?? []),
    );
}

export const loadSearchText = async (db: Reader, order: OrderRow): Promise<string> =>
  (await loadSearchTexts(db, [order]))(order);

/** For locked orders whose tracking numbers have changed. */
export async function renewSearchTexts(tx: Transaction, orders: OrderRow[]): Promise<void> {
  const textOf = await loadSearchTexts(tx, orders);
  const rows = orders.map((order) => ({ id: order.id, search_text: textOf(order) }));
  await updateEach(tx, 'orders', 'search_text', rows);
}
