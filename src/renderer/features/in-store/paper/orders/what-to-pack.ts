import { FREE_PRICE_ID } from '@shared/api/sales/order-terms';
import type { Order, OrderItem } from '@shared/api/sales/orders';
import { wordLine } from '@shared/catalogue/word-line';
import { localeTag } from '@shared/words/locale';
import { t } from '@shared/words/say';
import type { Kind } from '@renderer/entities/paper/paper-kinds';

/** What was refunded is not sent. */
export function itemsToPack({ orderItems }: Order): OrderItem[] {
  return orderItems
    .map((item) => ({ ...item, quantity: item.quantity - item.refundedQuantity }))
    .filter((item) => item.quantity > 0);
}

function obstacleTo(kind: Kind, order: Order): string | null {
  const { number } = order;
  if (kind === 'receipts') return null;
  if (order.fulfilmentStatus === 'cancelled' || order.isCancelling)
    return t('Order {number} was cancelled', { number });
  if (order.isDisputed) return t('Order {number} is on hold', { number });
  if (itemsToPack(order).length === 0) return t('Order {number} was refunded', { number });
  return kind === 'labels' && !order.shippingAddress
    ? t('Order {number} has no address', { number })
    : null;
}

export interface SortedOrders {
  printed: Order[];
  skipped: { id: string; message: string }[];
}

export function sortOut(kind: Kind, orders: Order[]): SortedOrders {
  const sorted: SortedOrders = { printed: [], skipped: [] };
  for (const order of orders) {
    const obstacle = obstacleTo(kind, order);
    if (!obstacle) sorted.printed.push(order);
    else sorted.skipped.push({ id: order._id, message: obstacle });
  }
  return sorted;
}

export interface PickLine extends OrderItem {
  orderCount: number;
}

/** One line a product, by name. SKUs and names repeat in real catalogues, so the id decides. */
export function sumPickList(orders: Order[]): PickLine[] {
  const lines = new Map<string, PickLine>();
  for (const item of orders.flatMap(itemsToPack)) {
    const key = item._id === FREE_PRICE_ID ? `${item._id} ${item.name}` : item._id;
    const { quantity = 0, orderCount = 0 } = lines.get(key) ?? {};
    lines.set(key, {
      ...item,
      quantity: quantity + item.quantity,
      orderCount: orderCount + 1,
    });
  }
  const { compare } = new Intl.Collator(localeTag(), { numeric: true });
  return [...lines.values()].sort(
    (a, b) => compare(a.name, b.name) || compare(wordLine(a).details, wordLine(b).details),
  );
}
