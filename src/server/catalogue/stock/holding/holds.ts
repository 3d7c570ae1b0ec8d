import { sql, type SelectQueryBuilder } from 'kysely';
import {
  IN_SHOP_STATUSES,
  PACKED_STATUSES,
  TO_SEND_STATUSES,
  type FulfilmentStatus,
  type PaymentStatus,
} from '@shared/api/sales/order-terms';
import { groupBy } from '@shared/lists/group-by';
import type { Reader } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import { isOneOf } from '@server/platform/db/query/is-one-of';
import { unindexed } from '@server/platform/db/query/paging';
import type { Flag, Tables } from '@server/platform/db/tables';

/** The units of one product that are kept for an order and have not left. */
export interface Hold {
  order_id: string;
  number: number;
  fulfilment_status: FulfilmentStatus;
  payment_status: PaymentStatus;
  product_id: string;
  is_backordered: Flag;
  units: number;
}

export const isPacked = (hold: Hold): boolean => PACKED_STATUSES.includes(hold.fulfilment_status);

/** These units were taken from stock and never given back, but the order will not get them. */
const REFUNDED_WITHOUT_RESTOCK = sql`(
  select coalesce(sum(refund_lines.quantity), 0) from refunds
  join refund_lines on refund_id = refunds.id
  join order_lines as line on line.order_id = refunds.order_id and line.id = refund_lines.line_id
  where refunds.order_id = orders.id and line.product_id = stock_moves.product_id
    and refunds.status = 'completed' and restocks = 0
)`;

const SHIPPED = sql`case when ${isOneOf('fulfilment_status', IN_SHOP_STATUSES)} then 0 else (
  select coalesce(sum(shipment_lines.quantity), 0) from shipments
  join shipment_lines on shipment_id = shipments.id
  join order_lines as line on line.order_id = shipments.order_id and line.id = shipment_lines.line_id
  where shipments.order_id = orders.id and line.product_id = stock_moves.product_id
    and called_off_at is null
) end`;

/** Units that left and were then refunded are in both of those. They must not count against a line that was added later. */
const COUNTED_TWICE = sql`case when is_changed = 0 then 0 else (
  select coalesce(sum(case when shipped > kept then shipped - kept else 0 end), 0) from (
    select (
      select coalesce(sum(quantity), 0) from shipments
      join shipment_lines on shipment_id = shipments.id
      where shipments.order_id = line.order_id and line_id = line.id and called_off_at is null
    ) as shipped, (
      select coalesce(sum(quantity), 0) from sale_entries
      where order_id = line.order_id and line_id = line.id and cause <> 'return'
    ) as kept
    from order_lines as line
    where line.order_id = orders.id and line.product_id = stock_moves.product_id
  ) as line_units
) end`;

const IS_BACKORDERED = sql<Flag>`(
  select allows_backorder | has_backorders from products where id = stock_moves.product_id
)`;

/** Units that never left stay held until PayPal confirms their refund, though all else has gone. */
const HOLDING_ORDERS = sql<string>`(
  select id from orders where ${isOneOf('fulfilment_status', TO_SEND_STATUSES)}
  union all select (select order_id from refunds where id = refund_id) from paypal_refunds
)`;

/** It starts from the orders in the shop, which are few beside a best seller's ledger. */
export function selectHolds(
  db: Reader,
  productIds: string[],
): SelectQueryBuilder<Tables, 'orders' | 'stock_moves', Hold> {
  const units = sql<number>`-sum(change) - ${REFUNDED_WITHOUT_RESTOCK} - ${SHIPPED} + ${COUNTED_TWICE}`;
  return db
    .selectFrom('orders')
    .crossJoin('stock_moves')
    .select(['orders.id as order_id', 'number', 'fulfilment_status', 'payment_status'])
    .select(['product_id', units.as('units'), IS_BACKORDERED.as('is_backordered')])
    .where('orders.id', 'in', HOLDING_ORDERS)
    .whereRef('stock_moves.order_id', '=', 'orders.id')
    .where('stock_moves.reason', '<>', 'return')
    .where(unindexed(isAmong(db, 'product_id', productIds)))
    .groupBy(['product_id', 'orders.id'])
    .having(units, '>', 0);
}

/** Backorders are served strictly in turn, so that paying sooner takes nobody's goods. */
const givesWay = (hold: Hold): boolean => hold.payment_status === 'unpaid' && !hold.is_backordered;

/** Who goes without first: orders that are not packed, of those the unpaid, and of those the newest. */
export const byWeakestClaim = (a: Hold, b: Hold): number =>
  Number(isPacked(a)) - Number(isPacked(b)) ||
  Number(givesWay(b)) - Number(givesWay(a)) ||
  b.number - a.number;

/** Gives the function that lists the holds on one of the products, the weakest claim first. */
export async function loadHolds(
  db: Reader,
  products: { id: string }[],
): Promise<(productId: string) => Hold[]> {
  const ids = products.map(({ id }) => id);
  const holds = ids.length > 0 ? await selectHolds(db, ids).execute() : [];
  const byProduct = groupBy(holds.sort(byWeakestClaim), (hold) => hold.product_id);
  return (productId) => byProduct.get(productId) ?? [];
}
