import { groupBy } from '@shared/lists/group-by';
import type { StockMoveRow } from '@server/catalogue/stock/tables';
import type { Reader } from '@server/platform/db/database';
import { selectMoney, selectPostings, selectSales } from '@server/sales/books/order-books';
import { loadRefunds, type RefundWithLines } from '@server/sales/books/refund-rows';
import type {
  MoneyEntryRow,
  PostingRow,
  PostingShareRow,
  SaleEntryRow,
} from '@server/sales/books/tables';
import type { ReturnLineRow } from '@server/sales/changes/returns/tables';
import type { InvoiceRow } from '@server/sales/invoices/tables';
import type { OrderEventRow, OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import type { PayPalAttemptRow } from '@server/sales/paypal/tables';
import { loadShipments } from '@server/sales/shipments/shipment-rows';
import type { ShipmentLineRow, ShipmentRow } from '@server/sales/shipments/tables';

const ORDER_COLUMNS = [
  'id',
  'number',
  'currency',
  'payment_status',
  'fulfilment_status',
  'items_price',
  'discount_price',
  'shipping_price',
  'tax_price',
  'total_price',
  'balance',
  'prices_include_tax',
  'paid_at',
  'due_on',
  'is_invoiced',
  'is_changed',
  'delivered_at',
  'is_cancelling',
  'is_on_hold',
  'hold_reason',
  'is_sample',
  'is_test',
] as const;

const LINE_COLUMNS = [
  'id',
  'order_id',
  'kind',
  'product_id',
  'name',
  'unit_price',
  'quantity',
  'discount',
  'net',
  'tax',
  'tax_rate',
] as const;

export type Line = Pick<OrderLineRow, (typeof LINE_COLUMNS)[number]>;

/** An order with every row that says what was sold, paid, refunded and taken from stock for it. */
export interface Books extends Pick<OrderRow, (typeof ORDER_COLUMNS)[number]> {
  lines: Line[];
  sales: SaleEntryRow[];
  money: MoneyEntryRow[];
  postings: PostingRow[];
  shares: PostingShareRow[];
  invoices: InvoiceRow[];
  returnLines: Pick<ReturnLineRow, 'line_id' | 'quantity' | 'amount' | 'restocks'>[];
  attempts: Pick<PayPalAttemptRow, 'status' | 'capture_id'>[];
  refunds: RefundWithLines[];
  /** The refunds that a job will ask PayPal about. */
  awaited: { refund_id: string }[];
  /** Without those that were called off. */
  shipments: ShipmentRow[];
  shipmentLines: Pick<ShipmentLineRow, 'line_id' | 'quantity'>[];
  events: Pick<OrderEventRow, 'move' | 'from_status' | 'to_status'>[];
  /** Only those of products that still exist: a deleted product takes no units back. */
  stockMoves: Pick<StockMoveRow, 'product_id' | 'change' | 'reason'>[];
}

/** The books of the orders that follow an id, in the order of their ids. */
export async function readBooks(db: Reader, afterId: string, limit: number): Promise<Books[]> {
  const orders = await db
    .selectFrom('orders')
    .select(ORDER_COLUMNS)
    .where('id', '>', afterId)
    .orderBy('id')
    .limit(limit)
    .execute();
  if (orders.length === 0) return [];

  const ids = orders.map(({ id }) => id);
  const lines = byOrder(
    await db.selectFrom('order_lines').select(LINE_COLUMNS).where('order_id', 'in', ids).execute(),
  );
  const sales = byOrder(await selectSales(db, ids));
  const money = byOrder(await selectMoney(db, ids));
  const postings = byOrder(await selectPostings(db, ids));
  const shares = byOrder(
    await db
      .selectFrom('postings')
      .innerJoin('posting_shares', 'posting_id', 'postings.id')
      .select('order_id')
      .selectAll('posting_shares')
      .where('order_id', 'in', ids)
      .execute(),
  );
  const invoices = byOrder(
    await db
      .selectFrom('invoices')
      .selectAll()
      .where('order_id', 'in', ids)
      .orderBy('order_id')
      .orderBy('number')
      .execute(),
  );
  const returnLines = byOrder(
    await db
      .selectFrom('returns')
      .innerJoin('return_lines', 'return_id', 'returns.id')
      .select(['order_id', 'line_id', 'quantity', 'amount', 'restocks'])
      .where('order_id', 'in', ids)
      .execute(),
  );
  const attempts = byOrder(
    await db
      .selectFrom('paypal_attempts')
      .select(['order_id', 'status', 'capture_id'])
      .where('order_id', 'in', ids)
      .execute(),
  );
  const refunds = byOrder(await loadRefunds(db, ids));
  const awaited = byOrder(
    await db
      .selectFrom('paypal_refunds')
      .innerJoin('refunds', 'refunds.id', 'refund_id')
      .select(['order_id', 'refund_id'])
      .where('order_id', 'in', ids)
      .execute(),
  );
  const shipments = byOrder(await loadShipments(db, orders));
  const shipmentLines = byOrder(
    await db
      .selectFrom('shipments')
      .innerJoin('shipment_lines', 'shipment_id', 'shipments.id')
      .select(['order_id', 'line_id', 'quantity'])
      .where('order_id', 'in', ids)
      .where('called_off_at', 'is', null)
      .execute(),
  );
  const events = byOrder(
    await db
      .selectFrom('order_events')
      .select(['order_id', 'move', 'from_status', 'to_status'])
      .where('order_id', 'in', ids)
      .execute(),
  );
  const stockMoves = byOrder(
    await db
      .selectFrom('stock_moves')
      .innerJoin('products', 'products.id', 'product_id')
      .select(['order_id', 'product_id', 'change', 'reason'])
      .where('order_id', 'in', ids)
      .execute(),
  );

  return orders.map((order) => ({
    ...order,
    lines: lines(order),
    sales: sales(order),
    money: money(order),
    postings: postings(order),
    shares: shares(order),
    invoices: invoices(order),
    returnLines: returnLines(order),
    attempts: attempts(order),
    refunds: refunds(order),
    awaited: awaited(order),
    shipments: shipments(order),
    shipmentLines: shipmentLines(order),
    events: events(order),
    stockMoves: stockMoves(order),
  }));
}

function byOrder<Row extends { order_id: string | null }>(
  rows: Row[],
): (order: { id: string }) => Row[] {
  const groups = groupBy(rows, (row) => row.order_id);
  return ({ id }) => groups.get(id) ?? [];
}
