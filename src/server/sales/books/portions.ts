import { groupBy } from '@shared/lists/group-by';
import { sumOf, sumOver } from '@shared/lists/sums';
import { divideHalfUp, shareOut } from '@shared/money/share-out';
import { isGoods } from '@server/sales/orders/is-goods';
import type { OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import type { SaleEntryRow } from './tables';

/** Some of one line, at one rate of tax. Of a line with several rates, the first has the units. */
export type Portion = Pick<SaleEntryRow, 'line_id' | 'tax_rate' | 'quantity' | 'net' | 'tax'>;

export const valueOf = (portions: Pick<Portion, 'net' | 'tax'>[]): number =>
  sumOver(portions, ({ net, tax }) => net + tax);

export const negated = ({ line_id, tax_rate, quantity, net, tax }: Portion): Portion => ({
  line_id,
  tax_rate,
  quantity: 0 - quantity,
  net: 0 - net,
  tax: 0 - tax,
});

/** One portion for each line and rate, without those that come to nothing. */
export function addedUp(portions: Portion[]): Portion[] {
  const alike = groupBy(portions, ({ line_id, tax_rate }) => `${line_id} ${tax_rate}`);
  return [...alike.values()]
    .map((group) => ({
      line_id: group[0].line_id,
      tax_rate: group[0].tax_rate,
      quantity: sumOf(group, 'quantity'),
      net: sumOf(group, 'net'),
      tax: sumOf(group, 'tax'),
    }))
    .filter(({ quantity, net, tax }) => quantity !== 0 || net !== 0 || tax !== 0);
}

export function byKind<Some extends Portion>(
  lines: Pick<OrderLineRow, 'id' | 'kind'>[],
  portions: Some[],
): Record<'goods' | 'shipping', Some[]> {
  const shipping = lines.filter((line) => !isGoods(line)).map(({ id }) => id);
  return {
    goods: portions.filter(({ line_id }) => !shipping.includes(line_id)),
    shipping: portions.filter(({ line_id }) => shipping.includes(line_id)),
  };
}

export const unitsOfGoods = (
  lines: Pick<OrderLineRow, 'id' | 'kind'>[],
  portions: Portion[],
): number => sumOf(byKind(lines, portions).goods, 'quantity');

/** An amount that names no units, spread over each price and tax of the portions. */
export function spreadOver(portions: Portion[], amount: number): Portion[] {
  const parts = portions.flatMap(({ net, tax }) => [net, tax]);
  const shares = shareOut(parts, amount, valueOf(portions));
  return portions.map((portion, index) => ({
    ...portion,
    quantity: 0,
    net: shares[2 * index] ?? 0,
    tax: shares[2 * index + 1] ?? 0,
  }));
}

/**
 * Units get their share of what is left of the line, rounded half up, so the last takes exactly the
 * rest. Where prices include tax it is the price that is shared, as that is what the customer saw.
 */
export function someOf(rest: Portion, quantity: number, order: OrderRow): Portion {
  const shareOf = (whole: number): number =>
    divideHalfUp(BigInt(whole) * BigInt(quantity), BigInt(rest.quantity));
  const tax = shareOf(rest.tax);
  const net = order.prices_include_tax ? shareOf(rest.net + rest.tax) - tax : shareOf(rest.net);
  return { ...rest, quantity, net, tax };
}

/** The same for as many units of each line as `unitsOf` tells. */
export const someOfEach = (
  portions: Portion[],
  unitsOf: (lineId: string) => number | undefined,
  order: OrderRow,
): Portion[] =>
  portions.flatMap((rest) => {
    const units = unitsOf(rest.line_id);
    return units ? someOf(rest, units, order) : [];
  });
