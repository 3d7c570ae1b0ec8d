import { msg, type Words } from '@shared/words/phrase';
import { lockProductsOf, retakeStock } from '@server/catalogue/stock/holding/order-stock';
import type { EnvContext } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { Stamp } from '@server/platform/requests/author';
import { dated } from '@server/sales/books/book-day';
import { bookSaleAgain } from '@server/sales/books/book-sale';
import { loadBooks } from '@server/sales/books/order-books';
import type { RefundPart } from '@server/sales/books/refund-rows';
import { holdsClaim, loadRefunds } from '@server/sales/books/refund-rows';
import { obstacleToSlot } from '@server/sales/delivery/slot-places';
import { obstacleToReuse } from '@server/sales/discounts/use-discount';
import type { OrderRow } from '@server/sales/orders/tables';
import { cancelUnpaid } from '@server/sales/refunds/cancel-unpaid';
import { openRefund, waitsForPayPal } from '@server/sales/refunds/open-refund';
import { planRefund } from '@server/sales/refunds/plan-refund';
import { limitObstacle, type Refunder } from '@server/sales/refunds/refund-limit';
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

/** Which of the paid orders this person cannot refund and why, and what the rest get back. */
export async function reviewCancelling(
  db: Reader,
  orders: OrderRow[],
  { shop, account }: { shop: EnvContext; account: Refunder },
): Promise<{ obstacles: Obstacles; moneyBack: MoneyBack[] }> {
  const canUsePayPal = await hasPayPal(shop, db);
  const obstacles: Obstacles = new Map();
  const moneyBack: MoneyBack[] = [];
  for (const order of orders.filter(needsRefund)) {
    const books = await loadBooks(db, order);
    try {
      const plan = planRefund(books, {}, canUsePayPal);
      const { amount, parts } = plan;
      const obstacle = limitObstacle(account, books, amount);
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
  const unpaid = orders.filter((order) => !needsRefund(order));
  if (unpaid.length > 0) await cancelUnpaid(tx, unpaid, 'cancel', stamp);

  for (const order of orders.filter(needsRefund)) {
    const books = await loadBooks(tx, order);
    const terms = { restock: true, reason: '', device };
    await openRefund(tx, books, planRefund(books, {}, true), terms, stamp);
  }
}

/** Takes the stock and codes of locked, cancelled orders and sells them again. Names those that cannot come back. */
export async function reclaimCancelled(
  tx: Transaction,
  orders: OrderRow[],
  stamp: Stamp,
): Promise<Obstacles> {
  if (orders.length > 0) await lockProductsOf(tx, orders);
  const obstacles: Obstacles = new Map();
  const returning: OrderRow[] = [];
  for (const order of orders) {
    const { id, number } = order;
    if ((await loadRefunds(tx, [id])).some(holdsClaim)) {
      obstacles.set(
        id,
        order.is_cancelling
          ? msg('Order {number} is being refunded, which cannot be undone', { number })
          : msg('Order {number} was refunded, which cannot be undone', { number }),
      );
      continue;
    }
    const lack =
      (await obstacleToReuse(tx, order, returning)) ??
      (await obstacleToSlot(tx, order, returning)) ??
      (await retakeStock(tx, order, stamp));
    if (lack) obstacles.set(id, msg('Order {number} needs {lack}', { number, lack }));
    else returning.push(order);
  }
  const today = await dated(tx, stamp);
  for (const order of returning) await bookSaleAgain(tx, order, today);
  return obstacles;
}
