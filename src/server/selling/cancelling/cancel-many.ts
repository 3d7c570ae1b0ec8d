import { msg, type Phrase, type Words } from '@shared/words/phrase';
import { lockProductsOf, retakeStock } from '@server/catalogue/stock/holding/order-stock';
import type { EnvContext } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { Stamp } from '@server/platform/requests/author';
import { dated } from '@server/sales/books/book-day';
import { bookSaleAgain, cancelledIn } from '@server/sales/books/book-sale';
import { loadBooks, type OrderBooks } from '@server/sales/books/order-books';
import type { Portion } from '@server/sales/books/portions';
import { isPending, type RefundPart } from '@server/sales/books/refund-rows';
import { holdsClaim } from '@server/sales/books/refund-rows';
import { obstacleToSlot } from '@server/sales/delivery/slot-places';
import { obstacleToReuse } from '@server/sales/discounts/use-discount';
import { isPartlySent } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { cancelUnpaid, cancelUnpaidRest } from '@server/sales/refunds/cancel-unpaid';
import { openRefund, waitsForPayPal } from '@server/sales/refunds/open-refund';
import { loadRefundable, planRefund } from '@server/sales/refunds/plan-refund';
import { givenUpBy, limitObstacle, type Refunder } from '@server/sales/refunds/refund-limit';
import { hasPayPal } from '@server/selling/refunding/refund-order';
import { needsRefund } from './cancel-order';

/** By order id. */
type Obstacles = Map<string, Words>;

/** What cancelling gives back on one order. */
export interface MoneyBack {
  order: OrderRow;
  amount: number;
  parts: RefundPart[];
  waitsForPayPal: boolean;
}

const needsPlan = (order: OrderRow): boolean => needsRefund(order) || isPartlySent(order);

/** Which of the paid orders this person cannot refund and why, and what the rest get back. */
export async function reviewCancelling(
  db: Reader,
  orders: OrderRow[],
  { shop, account }: { shop: EnvContext; account: Refunder },
): Promise<{ obstacles: Obstacles; moneyBack: MoneyBack[] }> {
  const canUsePayPal = await hasPayPal(shop, db);
  const obstacles: Obstacles = new Map();
  const moneyBack: MoneyBack[] = [];
  for (const order of orders.filter(needsPlan)) {
    const books = await loadRefundable(db, order);
    try {
      const plan = planRefund(books, { unshipped: isPartlySent(order) }, canUsePayPal);
      if (isPartlySent(order) && plan.lines.length === 0) continue;
      const { amount, parts } = plan;
      const obstacle = limitObstacle(account, books, givenUpBy(plan));
      if (obstacle) obstacles.set(order.id, obstacle);
      else moneyBack.push({ order, amount, parts, waitsForPayPal: waitsForPayPal(books, plan) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      obstacles.set(order.id, error.words);
    }
  }
  return { obstacles, moneyBack };
}

/**
 * Cancels locked orders that passed the review. Money goes back the way it came; refunds through
 * PayPal are only claimed here, and a job sends them one by one.
 */
export async function cancelMany(
  tx: Transaction,
  orders: OrderRow[],
  stamp: Stamp,
  { device }: { device: string },
): Promise<void> {
  await lockProductsOf(tx, orders);
  const unpaid = orders.filter((order) => !needsPlan(order));
  if (unpaid.length > 0) await cancelUnpaid(tx, unpaid, 'cancel', stamp);

  for (const order of orders.filter(needsPlan)) {
    const books = await loadRefundable(tx, order);
    const unshipped = isPartlySent(order);
    const plan = planRefund(books, { unshipped }, true);
    await (unshipped && plan.lines.length === 0
      ? cancelUnpaidRest(tx, books, stamp)
      : openRefund(tx, books, plan, { restock: true, reason: '', device }, stamp));
  }
}

/** Takes the stock and codes that a step gave back from locked orders, and sells them again. Names those that cannot come back. */
export async function reclaimCancelled(
  tx: Transaction,
  orders: OrderRow[],
  stepId: string,
  stamp: Required<Stamp>,
): Promise<Obstacles> {
  await lockProductsOf(tx, orders);
  const today = await dated(tx, stamp);
  const obstacles: Obstacles = new Map();
  const returning: OrderRow[] = [];
  for (const order of orders) {
    const { id, number } = order;
    const books = await loadBooks(tx, order);
    const portions = cancelledIn(books, stepId);
    const obstacle = obstacleToReopening(books, portions);
    if (obstacle) {
      obstacles.set(id, obstacle);
      continue;
    }
    // An order of which a part has left never gave up its code or its slot.
    const isWhole = order.fulfilment_status === 'cancelled';
    const lack =
      (isWhole
        ? ((await obstacleToReuse(tx, order, returning)) ??
          (await obstacleToSlot(tx, order, returning)))
        : null) ?? (await retakeStock(tx, order, portions, stamp));
    if (lack) {
      obstacles.set(id, msg('Order {number} needs {lack}', { number, lack }));
      continue;
    }
    await bookSaleAgain(tx, books, portions, today);
    if (isWhole) returning.push(order);
  }
  return obstacles;
}

function obstacleToReopening({ order, refunds }: OrderBooks, cancelled: Portion[]): Phrase | null {
  const { number } = order;
  const isPaid = order.paid_at !== null && order.total_price > 0;
  if (cancelled.length > 0 && !isPaid) return null;
  if (refunds.some(isPending))
    return msg('Order {number} is being refunded, which cannot be undone', { number });
  return refunds.some(holdsClaim)
    ? msg('Order {number} was refunded, which cannot be undone', { number })
    : msg('Order {number} is now covered by what was paid, which cannot be undone', { number });
}
