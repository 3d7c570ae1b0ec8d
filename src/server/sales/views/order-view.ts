import { PAID_STATUSES, TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { Shipment } from '@shared/api/sales/shipments';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { toMoment, toMomentOrNull } from '@shared/time/dates';
import { knownLanguage } from '@shared/words/languages';
import type { Reader } from '@server/platform/db/database';
import { selectLines, selectMoney, selectSales } from '@server/sales/books/order-books';
import { byKind, valueOf } from '@server/sales/books/portions';
import {
  holdsClaim,
  isCompleted,
  loadRefunds,
  type RefundWithLines,
} from '@server/sales/books/refund-rows';
import { cancelledOf, returnedOf } from '@server/sales/books/standing';
import type { MoneyEntryRow, SaleEntryRow } from '@server/sales/books/tables';
import { addressOf, billingAddressOf } from '@server/sales/orders/address';
import { isGoods, isItem } from '@server/sales/orders/is-goods';
import { deliveryOf, termsOf } from '@server/sales/orders/order-delivery';
import type { OrderEventRow, OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import { loadGoods, type GoodsOf } from '@server/sales/shipments/goods';
import { dueOnDelivery, isPaidByDelivery } from '@server/sales/shipments/what-leaves';
import { toOrderItem, toShippingTaxes } from './line-view';
import { toPayments } from './payment-view';
import { toRefund } from './refund-view';
import { viewShipments } from './shipment-view';

export async function viewOrder(db: Reader, row: OrderRow): Promise<Order> {
  return toOrder(row, await loadParts(db, [row]));
}

export async function viewOrders(db: Reader, rows: OrderRow[]): Promise<Order[]> {
  if (rows.length === 0) return [];
  const parts = await loadParts(db, rows);
  return rows.map((row) => toOrder(row, parts));
}

interface Parts {
  lines: Map<string, OrderLineRow[]>;
  /** Only of the orders whose shipping is taxed, whose rest may have been cancelled, that were changed, or that a driver collects for. */
  sales: Map<string, SaleEntryRow[]>;
  money: Map<string, MoneyEntryRow[]>;
  refunds: Map<string, RefundWithLines[]>;
  cancellations: Map<string, OrderEventRow[]>;
  shipments: Map<string, Shipment[]>;
  /** Only of the orders that have goods to send. */
  goodsOf: GoodsOf;
}

async function loadParts(db: Reader, rows: OrderRow[]): Promise<Parts> {
  const ids = rows.map((row) => row.id);
  const lines = await selectLines(db, ids);
  const taxed = lines.filter((line) => !isGoods(line) && line.tax > 0).map((line) => line.order_id);
  const linesOf = byOrder(lines);
  const shipments = await viewShipments(db, ids);
  const sentInPart = ids.filter((id) =>
    hasSentPart(linesOf.get(id) ?? [], shipments.get(id) ?? []),
  );
  const others = rows.filter((row) => row.is_changed || isPaidByDelivery(row)).map(({ id }) => id);
  const booked = [...new Set([...taxed, ...sentInPart, ...others])];
  return {
    lines: linesOf,
    sales: byOrder(booked.length > 0 ? await selectSales(db, booked) : []),
    money: byOrder(await selectMoney(db, ids)),
    refunds: byOrder(await loadRefunds(db, ids)),
    cancellations: byOrder(await loadCancellations(db, rows)),
    shipments,
    goodsOf: await loadGoods(
      db,
      rows.filter((row) => TO_SEND_STATUSES.includes(row.fulfilment_status)),
    ),
  };
}

/** Whether any shipment, even one that was called off, took some of the goods and not all. */
function hasSentPart(lines: OrderLineRow[], shipments: Shipment[]): boolean {
  const sold = sumOf(lines.filter(isGoods), 'quantity');
  return shipments.some((one) => one.lines.length > 0 && sumOf(one.lines, 'quantity') < sold);
}

async function loadCancellations(db: Reader, rows: OrderRow[]): Promise<OrderEventRow[]> {
  const ids = rows.filter((row) => row.fulfilment_status === 'cancelled').map((row) => row.id);
  if (ids.length === 0) return [];
  const events = db.selectFrom('order_events').selectAll().where('order_id', 'in', ids);
  return events.where('to_status', '=', 'cancelled').orderBy('id').execute();
}

const byOrder = <Row extends { order_id: string }>(rows: Row[]): Map<string, Row[]> =>
  groupBy(rows, (row) => row.order_id);

function toOrder(row: OrderRow, parts: Parts): Order {
  const lines = parts.lines.get(row.id) ?? [];
  const cancellation = parts.cancellations.get(row.id)?.at(-1);
  const ownRefunds = parts.refunds.get(row.id) ?? [];
  const claimed = ownRefunds.filter(holdsClaim).flatMap((refund) => refund.lines);
  const shipments = parts.shipments.get(row.id) ?? [];
  const standing = shipments.filter(({ status }) => status !== 'called_off');
  const goods = parts.goodsOf(row);
  const sales = parts.sales.get(row.id) ?? [];
  const cancelled = cancellation ? [] : cancelledOf(sales);
  const returned = returnedOf(sales);
  const progress = {
    claimed,
    returned,
    cancelled,
    goods,
    shipped: standing.flatMap((shipment) => shipment.lines),
  };
  const following = standing.some(({ status }) => status === 'shipped') ? 'toShip' : 'missing';
  const major = (amount: number): number => toMajor(amount, row.currency);
  return {
    _id: row.id,
    number: row.number,
    channel: row.channel,
    language: knownLanguage(row.language) ?? 'en',
    user: { _id: row.user_id, name: row.customer_name, email: row.customer_email },
    customerId: row.customer_id,
    orderItems: lines.filter(isItem).map((line) => toOrderItem(line, progress, row.currency)),
    shippingAddress: addressOf(row),
    billingAddress: billingAddressOf(row),
    delivery: deliveryOf(row),
    isTaxExempt: termsOf(row).isTaxExempt ?? false,
    note: row.customer_note,
    shipments,
    tracking: standing.find(({ tracking }) => tracking)?.tracking ?? null,
    paymentMethod: row.payment_method,
    currency: row.currency,
    itemsPrice: major(row.items_price),
    discountCode: row.discount_code,
    discountPrice: major(row.discount_price),
    shippingPrice: major(row.shipping_price),
    shippingTaxes: toShippingTaxes(lines, sales, row.currency),
    taxPrice: major(row.tax_price),
    pricesIncludeTax: row.prices_include_tax === 1,
    totalPrice: major(row.total_price),
    cancelledPrice: major(valueOf(cancelled)),
    cancelledTax: major(sumOf(cancelled, 'tax')),
    returnedPrice: major(valueOf(returned)),
    returnedTax: major(sumOf(returned, 'tax')),
    isShippingReturned: byKind(lines, returned).shipping.length > 0,
    balance: major(row.balance),
    dueOn: row.due_on,
    isInvoiced: row.is_invoiced === 1,
    isChanged: row.is_changed === 1,
    dueOnDelivery: major(dueOnDelivery(row, sales, goods, following)),
    paymentStatus: row.payment_status,
    fulfilmentStatus: row.fulfilment_status,
    payments: toPayments(parts.money.get(row.id) ?? [], row.currency),
    refunds: ownRefunds.map((refund) => toRefund(refund, lines, row.currency)),
    refundedPrice: major(sumOf(ownRefunds.filter(isCompleted), 'amount')),
    cancellation: cancellation
      ? {
          createdAt: toMoment(cancellation.created_at),
          isExpiry: cancellation.move === 'expire',
          reason: cancellation.detail,
        }
      : null,
    isCancelling: row.is_cancelling === 1,
    isDisputed: row.is_disputed === 1,
    isOnHold: row.is_on_hold === 1,
    isWaitingForGoods: goods.some(({ isBackordered }) => isBackordered),
    isTest: row.is_test === 1,
    isPaid: PAID_STATUSES.includes(row.payment_status),
    paidAt: toMomentOrNull(row.paid_at),
    isDelivered: row.fulfilment_status === 'delivered',
    deliveredAt: toMomentOrNull(row.delivered_at),
    isSample: row.is_sample === 1,
    createdAt: toMoment(row.created_at),
  };
}
