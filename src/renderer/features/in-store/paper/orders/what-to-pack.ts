import { FREE_PRICE_ID } from '@shared/api/sales/order-terms';
import type { OrderItem } from '@shared/api/sales/orders';
import { wordLine } from '@shared/catalogue/word-line';
import { localeTag } from '@shared/words/locale';
import { t } from '@shared/words/say';
import type { Kind } from '@renderer/entities/paper/paper-kinds';
import type { Packing } from './packing';

function obstacleTo(kind: Kind, { order, now, follows }: Packing): string | null {
  const { number, orderItems } = order;
  if (kind === 'receipts') return null;
  if (order.fulfilmentStatus === 'cancelled' || order.isCancelling)
    return t('Order {number} was cancelled', { number });
  if (order.isDisputed || order.isOnHold) return t('Order {number} is on hold', { number });
  if (orderItems.every((item) => item.refundedQuantity >= item.quantity))
    return t('Order {number} was refunded', { number });
  if (kind === 'labels' && order.delivery.kind === 'pickup')
    return t('Order {number} is collected at the shop', { number });
  if (now.length > 0) return null;
  if (follows.length > 0) return t('Order {number} has nothing that can go now', { number });
  // A parcel may be marked shipped before it gets its label.
  return kind === 'labels' ? null : t('Order {number} has nothing left to pack', { number });
}

export interface SortedOrders {
  printed: Packing[];
  skipped: { id: string; message: string }[];
}

export function sortOut(kind: Kind, packings: Packing[]): SortedOrders {
  const sorted: SortedOrders = { printed: [], skipped: [] };
  for (const packing of packings) {
    const obstacle = obstacleTo(kind, packing);
    if (!obstacle) sorted.printed.push(packing);
    else sorted.skipped.push({ id: packing.order._id, message: obstacle });
  }
  return sorted;
}

export interface PickLine extends OrderItem {
  orderCount: number;
}

/** One line a product, by name. SKUs and names repeat in real catalogues, so the id decides. */
export function sumPickList(items: OrderItem[]): PickLine[] {
  const lines = new Map<string, PickLine>();
  for (const item of items) {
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
