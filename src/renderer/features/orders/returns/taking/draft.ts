import type { Product } from '@shared/api/catalogue/products';
import { LIMITS } from '@shared/api/rules/limits';
import type { Order } from '@shared/api/sales/orders';
import type { ReturnReason } from '@shared/api/sales/return-terms';
import type { ReturnRequest } from '@shared/api/sales/returns';
import { sumOf, sumOver } from '@shared/lists/sums';
import { unitsOut } from '@shared/orders/returnable';

export interface Wish {
  lineId: string;
  quantity: number;
  reason?: ReturnReason;
  note: string;
  /** Unset until staff say, and then it follows from the reason. */
  restock?: boolean;
  /** The units that were chosen for staff, and that a scan only confirms. */
  presumed?: number;
}

export interface NewGood {
  product: Pick<Product, '_id' | 'name' | 'options'>;
  quantity: number;
}

/** A return as far as staff have put it together. */
export interface Draft {
  /** One for each line that can come back. Its quantity is zero until it is chosen. */
  wishes: Wish[];
  goods: NewGood[];
  shipping: boolean;
}

export const isRestocked = ({ restock, reason }: Wish): boolean =>
  restock ?? (reason !== 'faulty' && reason !== 'damaged');

/** It begins with what the customer asked for, or else with the order's only unit. */
export function firstDraft(order: Order, request?: ReturnRequest): Draft {
  const items = order.orderItems.filter((item) => unitsOut(item) > 0);
  const only = sumOver(items, unitsOut) === 1 ? 1 : 0;
  const wishes = items.map((item): Wish => {
    const { lineId } = item;
    const asked = request?.lines.find((line) => line.lineId === lineId);
    const quantity = asked ? Math.min(asked.quantity, unitsOut(item)) : only;
    return { lineId, quantity, presumed: quantity, note: '', reason: asked && request?.reason };
  });
  return { wishes, goods: [], shipping: false };
}

export const withWish = (draft: Draft, lineId: string, changes: Partial<Wish>): Draft => ({
  ...draft,
  wishes: draft.wishes.map((wish) => (wish.lineId === lineId ? { ...wish, ...changes } : wish)),
});

/** With no units, the product is taken off. */
export function withGood(draft: Draft, product: NewGood['product'], quantity: number): Draft {
  const goods = new Map(draft.goods.map((good) => [good.product._id, good]));
  goods.set(product._id, { product, quantity: Math.min(quantity, LIMITS.quantity) });
  return { ...draft, goods: [...goods.values()].filter((good) => good.quantity > 0) };
}

export const withMore = (draft: Draft, product: NewGood['product'], units: number): Draft =>
  withGood(
    draft,
    product,
    units +
      sumOf(
        draft.goods.filter((good) => good.product._id === product._id),
        'quantity',
      ),
  );

/** A scanned item is one that comes back, for as long as the order has any. Otherwise it is new. */
export function withScan(draft: Draft, order: Order, product: Product): Draft {
  for (const item of order.orderItems.filter(({ _id }) => _id === product._id)) {
    const wish = draft.wishes.find(({ lineId }) => lineId === item.lineId);
    if (wish?.presumed) return withWish(draft, item.lineId, { presumed: wish.presumed - 1 });
    if (wish && wish.quantity < unitsOut(item))
      return withWish(draft, item.lineId, { quantity: wish.quantity + 1 });
  }
  return withMore(draft, product, 1);
}

export const chosenIn = ({ wishes }: Draft): Wish[] =>
  wishes.filter(({ quantity }) => quantity > 0);
