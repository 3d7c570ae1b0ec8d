import { toMajor, toMinor } from '@shared/money';
import { priceOrder, pricingRulesOf } from '@shared/pricing';
import type { Order } from '@shared/schemas/orders';
import type { ShopInfo } from '@shared/schemas/settings';
import type { CartItem } from './cart-item';

export type Prices = Pick<
  Order,
  'currency' | 'itemsPrice' | 'shippingPrice' | 'taxPrice' | 'totalPrice'
>;

/** What the server will charge for the cart, in major units. */
export function priceCart(items: CartItem[], shop: ShopInfo): Prices {
  const { currency } = shop;
  const pricing = priceOrder(
    items.map(({ price, quantity }) => ({ unitPrice: toMinor(price, currency), quantity })),
    pricingRulesOf(shop),
  );
  return {
    currency,
    itemsPrice: toMajor(pricing.itemsPrice, currency),
    shippingPrice: toMajor(pricing.shippingPrice, currency),
    taxPrice: toMajor(pricing.taxPrice, currency),
    totalPrice: toMajor(pricing.totalPrice, currency),
  };
}
