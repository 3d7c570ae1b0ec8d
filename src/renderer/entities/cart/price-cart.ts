import type { DiscountTerms } from '@shared/api/sales/discounts';
import type { ShopInfo } from '@shared/api/store/settings';
import { toMajor, toMinor } from '@shared/money/money';
import {
  itemsPriceOf,
  priceOrder,
  pricingRulesOf,
  toRate,
  type LineToPrice,
} from '@shared/money/pricing';
import type { Prices } from '@shared/orders/price-rows';
import type { CartItem } from './cart-item';

type PricedLine = Pick<CartItem, 'price' | 'quantity' | 'taxRate'>;

const toLines = (items: PricedLine[], currency: string): LineToPrice[] =>
  items.map(({ price, quantity, taxRate }) => ({
    unitPrice: toMinor(price, currency),
    quantity,
    taxRate: taxRate === null ? undefined : toRate(taxRate),
  }));

/** At the shop's own prices. Those of an order can differ, by the tax where it goes. */
export const subtotalOf = (items: PricedLine[], currency: string): number =>
  toMajor(itemsPriceOf(toLines(items, currency)), currency);

/** The code, unless the items fall short of its minimum. */
export const applicableCode = (
  items: PricedLine[],
  code: DiscountTerms | null,
  currency: string,
): DiscountTerms | null => (code && subtotalOf(items, currency) >= code.minimum ? code : null);

/** What the server will charge for goods that are taken at once, at the counter or a kiosk. */
export function pricePickup(items: PricedLine[], shop: ShopInfo): Prices {
  const { currency, pricesIncludeTax } = shop;
  const pricing = priceOrder(
    toLines(items, currency),
    pricingRulesOf({ ...shop, shippingPrice: 0 }),
  );
  return {
    currency,
    pricesIncludeTax,
    itemsPrice: toMajor(pricing.itemsPrice, currency),
    discountCode: null,
    discountPrice: 0,
    shippingPrice: 0,
    taxPrice: toMajor(pricing.taxPrice, currency),
    totalPrice: toMajor(pricing.totalPrice, currency),
  };
}
