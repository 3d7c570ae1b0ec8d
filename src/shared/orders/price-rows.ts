import { formatDay } from '@shared/words/formats';
import { t } from '@shared/words/say';
import type { Order } from '../api/sales/orders';
import { billOf, creditedOn, paidSoFar } from './paid-by';

/** The sums of an order or a cart, in major units. */
export type Prices = Pick<
  Order,
  | 'currency'
  | 'itemsPrice'
  | 'discountCode'
  | 'discountPrice'
  | 'shippingPrice'
  | 'taxPrice'
  | 'pricesIncludeTax'
  | 'totalPrice'
>;

export type PriceRow = [label: string, amount: number];

/** What stands above the total, on screen, on paper and in e-mail. */
export function priceRowsOf(prices: Prices, { isShipped }: { isShipped: boolean }): PriceRow[] {
  const { discountCode, discountPrice } = prices;
  const rows: (PriceRow | false)[] = [
    [t('Items|their price together'), prices.itemsPrice],
    discountPrice > 0 && [t('Discount {code}', { code: discountCode ?? '' }), -discountPrice],
    isShipped && [t('Shipping'), prices.shippingPrice],
    [prices.pricesIncludeTax ? t('Tax, included') : t('Tax'), prices.taxPrice],
  ];
  return rows.filter((row) => row !== false);
}

/** What has become of an order's total. The last row is the outcome. Empty if the total says it all. */
export function balanceRowsOf(order: Order): PriceRow[] {
  const { cancelledPrice, returnedPrice, balance, dueOn } = order;
  if (order.cancellation && balance === 0) return [];
  const paid = balance === 0 ? 0 : paidSoFar(order);
  const credited = creditedOn(order);
  const rows: (PriceRow | false)[] = [
    cancelledPrice > 0 && [t('Cancelled'), -cancelledPrice],
    returnedPrice > 0 && [t('Returned'), -returnedPrice],
    credited > 0 && [t('Credited'), -credited],
    paid > 0 && [t('Paid so far'), paid],
  ];
  const shown = rows.filter((row) => row !== false);
  if (balance < 0) return [...shown, [t('To be paid back'), -balance]];
  if (balance > 0 && dueOn)
    return [...shown, [t('Due by {day}', { day: formatDay(dueOn) }), balance]];
  if (balance === 0 && returnedPrice + credited > 0)
    return [...shown, [t('New total'), billOf(order)]];
  return shown.length > 0 ? [...shown, [t('Left to pay'), balance]] : [];
}
