import * as z from 'zod/mini';
import type { Product } from '@shared/api/catalogue/products';
import { LIMITS } from '@shared/api/rules/limits';
import type { DiscountTerms } from '@shared/api/sales/discounts';
import { DELIVERY_KINDS, CHECKOUT_METHODS } from '@shared/api/sales/order-terms';
import type { Address, BillingAddress } from '@shared/api/sales/orders';
import { mostToOrder } from '@shared/catalogue/backorders';
import { t } from '@shared/words/say';
import { asSoldHere } from '@renderer/entities/product/supply/as-sold-here';
import { createSavedStore } from '@renderer/lib/state/local-storage';
import { isShort, storedCartItems, toCartItem, type CartItem } from './cart-item';

const optionalText = z.catch(z.optional(z.string()), undefined);

const storedAddress: z.ZodMiniType<BillingAddress> = z.object({
  fullName: z.string(),
  address: z.string(),
  city: z.string(),
  postalCode: z.prefault(z.string(), ''),
  country: z.string(),
  company: optionalText,
  address2: optionalText,
  region: optionalText,
  phone: optionalText,
  taxNumber: optionalText,
});

const storedDiscount: z.ZodMiniType<DiscountTerms> = z
  .object({
    code: z.string(),
    kind: z.enum(['amount', 'percent']),
    value: z.number().check(z.gt(0)),
    minimum: z.number(),
  })
  .check(z.refine(({ kind, value }) => kind === 'amount' || value <= 100));

const storedDelivery = z.object({
  methodId: z.string(),
  kind: z.enum(DELIVERY_KINDS),
  allowsPayOnDelivery: z.boolean(),
  slotStart: z.nullable(z.string()),
});
export type DeliveryChoice = z.infer<typeof storedDelivery>;

export const cartItems = createSavedStore('cartItems', storedCartItems, []);

const storedGuest = z.object({ name: z.string(), email: z.string() });
export type Guest = z.infer<typeof storedGuest>;

/** Who checks out, unless someone is signed in. */
export const guest = createSavedStore('guest', storedGuest, null);

export const shippingAddress = createSavedStore<Address | null>(
  'shippingAddress',
  storedAddress,
  null,
);

export const billingAddress = createSavedStore('billingAddress', storedAddress, null);

export const deliveryChoice = createSavedStore('deliveryChoice', storedDelivery, null);

export const orderNote = createSavedStore('orderNote', z.string(), null);

export const paymentMethod = createSavedStore('paymentMethod', z.enum(CHECKOUT_METHODS), null);

export const discount = createSavedStore('discount', storedDiscount, null);

/** The key of an order that got no answer, with a guest's address. It lasts as long as the goods in the cart. */
export const orderAttempt = createSavedStore(
  'orderAttempt',
  z.object({ key: z.string(), email: optionalText }),
  null,
);

export const findCartItem = (id: string): CartItem | undefined =>
  cartItems.get().find((item) => item._id === id);

/** Replaces the line of the same product, or else appends. */
export function putCartItem(item: CartItem): void {
  const items = cartItems.get();
  const index = items.findIndex(({ _id }) => _id === item._id);
  cartItems.set(index < 0 ? [...items, item] : items.with(index, item));
}

/** Gives false, and adds nothing, if the shop has not one more. */
export function addUnit(product: Product, shownPrice = product.price): boolean {
  const line = findCartItem(product._id);
  const item = toCartItem(asSoldHere(product), (line?.quantity ?? 0) + 1);
  if (isShort(item)) return false;
  if (!line && cartItems.get().length >= LIMITS.orderLines) {
    throw new Error(
      t('A cart holds at most {count} different products.', { count: LIMITS.orderLines }),
    );
  }
  putCartItem({ ...item, chosenPrice: line?.chosenPrice ?? shownPrice });
  return true;
}

export function removeCartItem(id: string): void {
  cartItems.set(cartItems.get().filter((item) => item._id !== id));
}

/** What is chosen for one order alone. The address and the way to pay serve the next too. */
export function resetDelivery(): void {
  deliveryChoice.set(null);
  orderNote.set(null);
}

export function forgetShopper(): void {
  for (const store of [guest, shippingAddress, billingAddress]) store.set(null);
}

/** All that is chosen after the cart, and so belongs to one user. */
export function resetCheckout(): void {
  resetDelivery();
  forgetShopper();
  paymentMethod.set(null);
  discount.set(null);
}

export function resetCart(): void {
  cartItems.set([]);
  orderAttempt.set(null);
  resetCheckout();
}

/** Lowers each line to what the shop has, and drops those of which it has none. */
export function fitCartToStock(): void {
  const fitted = cartItems
    .get()
    .map((item) => ({ ...item, quantity: Math.min(item.quantity, mostToOrder(item)) }));
  cartItems.set(fitted.filter((item) => item.quantity > 0));
}
