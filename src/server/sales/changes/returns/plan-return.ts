import { type Portion, valueOf } from '@server/sales/books/portions';
import { LIMITS } from '@shared/api/rules/limits';
import type { NewReturn } from '@shared/api/sales/returns';
import { isWalkIn } from '@shared/orders/returnable';
import type { Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { OrderBooks } from '@server/sales/books/order-books';
import { obstacleToChange } from '@server/sales/changes/apply-change';
import { lockProductsFor, planStock, type StockChange } from '@server/sales/changes/change-stock';
import { describeOnHold } from '@server/sales/orders/moves';
import { ensureFewLines, ensureTotalAllowed } from '@server/sales/orders/order-limits';
import { loadGoods } from '@server/sales/shipments/goods';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import { priceExchange, type NewLine } from './price-exchange';
import { priceReturned, shippingLeft, type Returned } from './price-returned';

export interface ReturnPlan {
  move: 'return' | 'exchange';
  returned: Returned<NewReturn['lines'][number]>[];
  shipping: Portion[];
  added: NewLine[];
  isHandedOver: boolean;
  stock: StockChange[];
  /** What the balance rises by. */
  difference: number;
}

/** Works out what a return does to a locked order and to stock, or refuses it. It locks the products. */
export async function planReturn(
  tx: Transaction,
  settings: StoredSettings,
  books: OrderBooks,
  wanted: NewReturn,
): Promise<ReturnPlan> {
  const { order } = books;
  const move = wanted.exchange.length > 0 ? 'exchange' : 'return';
  const isHandedOver = move === 'exchange' && (wanted.handOver ?? isWalkIn(order));
  const obstacle =
    obstacleToChange(books, move) ??
    (isHandedOver && order.is_on_hold ? describeOnHold(order) : null);
  if (obstacle) throw new Refusal('move_not_allowed', obstacle);

  const products = await lockProductsFor(
    tx,
    books,
    wanted.exchange.map(({ _id }) => _id),
  );
  const returned = priceReturned(books, (await loadGoods(tx, [order]))(order), wanted.lines);
  const shipping = wanted.shipping ? shippingLeft(books) : [];
  const added = priceExchange(books, { products, settings }, returned, wanted.exchange);
  const lines = added.map(({ line }) => line);
  ensureTotalAllowed(order.total_price + valueOf(lines), order.currency);
  // Twice what is placed, so that each line of the longest order can be exchanged.
  ensureFewLines([...books.lines, ...lines], 2 * LIMITS.orderLines);

  const units = {
    edited: lines.map(({ product_id, quantity }) => ({ productId: product_id, quantity })),
    restocked: returned
      .filter(({ wish }) => wish.restock)
      .map(({ line, wish }) => ({ productId: line.product_id, quantity: wish.quantity })),
  };
  const stock = await planStock(tx, order, products, units, !isHandedOver && !isWalkIn(order));

  const credit = valueOf([...returned.map(({ portion }) => portion), ...shipping]);
  const difference = valueOf(lines) - credit;
  return { move, returned, shipping, added, isHandedOver, stock, difference };
}
