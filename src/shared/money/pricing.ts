import { groupBy } from '../lists/group-by';
import { sumOf, sumOver } from '../lists/sums';
import { toMinor } from './money';
import { divideHalfUp, shareOut } from './share-out';

/** Rates are whole parts per million, so that 8.875% is exact. */
const RATE_SCALE = 1_000_000;

export const toRate = (percent: number): number => Math.round(percent * 10_000);
export const toPercent = (rate: number): number => rate / 10_000;

export const SHIPPING_TAXES = ['none', 'goods'] as const;
export type ShippingTax = (typeof SHIPPING_TAXES)[number];

/** All amounts in this file are whole minor units. */
export interface PricingRules {
  taxRate: number;
  pricesIncludeTax: boolean;
  shippingPrice: number;
  freeShippingAbove: number | null;
  /** Null if the owner has not chosen. */
  shippingTax: ShippingTax | null;
}

/** Where prices include tax, so does that of shipping. */
export const shippingTaxOf = (
  rules: Pick<PricingRules, 'shippingTax' | 'pricesIncludeTax'>,
): ShippingTax => rules.shippingTax ?? (rules.pricesIncludeTax ? 'goods' : 'none');

/** What comes off the items: a rate, or an amount. */
export interface Discount {
  kind: 'percent' | 'amount';
  value: number;
}

export interface LineToPrice {
  unitPrice: number;
  quantity: number;
  /** Replaces the shop's rate for this line. */
  taxRate?: number;
}

/** An amount at one rate of tax. */
export interface Taxed {
  taxRate: number;
  /** After any discount, and without tax. */
  net: number;
  tax: number;
}

export type PricedLine<Line> = Line & Taxed & { discount: number };

export interface Pricing<Line> {
  lines: PricedLine<Line>[];
  /** The shipping price, in a part for each rate. */
  shipping: Taxed[];
  itemsPrice: number;
  discountPrice: number;
  shippingPrice: number;
  taxPrice: number;
  totalPrice: number;
}

/** The rules behind a shop's settings, which hold a percentage and major units. */
export function pricingRulesOf(shop: PricingRules & { currency: string }): PricingRules {
  const { currency, pricesIncludeTax, freeShippingAbove, shippingTax } = shop;
  return {
    taxRate: toRate(shop.taxRate),
    pricesIncludeTax,
    shippingTax,
    shippingPrice: toMinor(shop.shippingPrice, currency),
    freeShippingAbove: freeShippingAbove === null ? null : toMinor(freeShippingAbove, currency),
  };
}

/** The same for a discount code's terms. */
export function discountOf({ kind, value }: Discount, currency: string): Discount {
  return { kind, value: kind === 'percent' ? toRate(value) : toMinor(value, currency) };
}

/** A price that holds tax at one rate, with the same net part and tax at another. */
export const withOtherTax = (price: number, rate: number, otherRate: number): number =>
  divideHalfUp(BigInt(price) * BigInt(RATE_SCALE + otherRate), BigInt(RATE_SCALE + rate));

/**
 * The lines as they are sold where other rates apply. A price that includes tax keeps its net part,
 * so 119.00 at 19% is 100.00 with no tax, and 120.00 at 20%.
 */
export function taxElsewhere<Line extends LineToPrice>(
  lines: readonly Line[],
  rules: Pick<PricingRules, 'taxRate' | 'pricesIncludeTax'>,
  rateThere: (homeRate: number) => number,
): Line[] {
  return lines.map((line) => {
    const homeRate = line.taxRate ?? rules.taxRate;
    const taxRate = rateThere(homeRate);
    if (!rules.pricesIncludeTax) return { ...line, taxRate };
    return { ...line, taxRate, unitPrice: withOtherTax(line.unitPrice, homeRate, taxRate) };
  });
}

const listPriceOf = (line: LineToPrice): number => line.unitPrice * line.quantity;

export const itemsPriceOf = (lines: readonly LineToPrice[]): number => sumOver(lines, listPriceOf);

/** What thresholds are held against: the items' price after any discount. */
export function goodsValueOf(lines: readonly LineToPrice[], discount?: Discount | null): number {
  const itemsPrice = itemsPriceOf(lines);
  return itemsPrice - (discount ? amountOff(itemsPrice, discount) : 0);
}

/** The one place where a cart or an order gets its price. */
export function priceOrder<Line extends LineToPrice>(
  linesToPrice: readonly Line[],
  rules: PricingRules,
  discount?: Discount | null,
): Pricing<Line> {
  const itemsPrice = itemsPriceOf(linesToPrice);
  const discountPrice = discount ? amountOff(itemsPrice, discount) : 0;
  const discounts = shareOut(linesToPrice.map(listPriceOf), discountPrice, itemsPrice || 1);
  const lines = linesToPrice.map((line, index) => {
    const off = discounts[index] ?? 0;
    const taxRate = line.taxRate ?? rules.taxRate;
    return { ...line, taxRate, discount: off, net: listPriceOf(line) - off, tax: 0 };
  });

  const shipsFree =
    lines.length === 0 ||
    (rules.freeShippingAbove !== null && itemsPrice - discountPrice > rules.freeShippingAbove);
  const shippingPrice = shipsFree ? 0 : rules.shippingPrice;
  const shipping = splitShipping(shippingPrice, shippingTaxOf(rules) === 'goods' ? lines : []);

  const all = [...lines, ...shipping];
  for (const [, alike] of byRate(all)) shareTax(alike, alike[0].taxRate, rules.pricesIncludeTax);
  const taxPrice = sumOf(all, 'tax');
  const totalPrice = sumOf(all, 'net') + taxPrice;
  return { lines, shipping, itemsPrice, discountPrice, shippingPrice, taxPrice, totalPrice };
}

const byRate = <Part extends Taxed>(parts: Part[]): Map<string, [Part, ...Part[]]> =>
  groupBy(parts, ({ taxRate }) => String(taxRate));

/** Over the goods' rates by their value, or by their list prices if a discount made them all free. */
function splitShipping(price: number, goods: PricedLine<LineToPrice>[]): Taxed[] {
  if (price === 0) return [];
  if (itemsPriceOf(goods) === 0) return [{ taxRate: 0, net: price, tax: 0 }];

  const groups = [...byRate(goods).values()];
  const isFree = sumOf(goods, 'net') === 0;
  const values = groups.map((alike) => (isFree ? itemsPriceOf(alike) : sumOf(alike, 'net')));
  const shares = shareOut(values, price, sumOver(values, Number));
  return groups
    .map(([{ taxRate }], index) => ({ taxRate, net: shares[index] ?? 0, tax: 0 }))
    .filter(({ net }) => net > 0);
}

function amountOff(itemsPrice: number, { kind, value }: Discount): number {
  if (kind === 'amount') return Math.min(value, itemsPrice);
  return divideHalfUp(BigInt(itemsPrice) * BigInt(value), BigInt(RATE_SCALE));
}

/** Rounds one rate's tax once and gives each line its share, on top of its price or out of it. */
function shareTax(lines: { net: number; tax: number }[], rate: number, isIncluded: boolean): void {
  const prices = lines.map((line) => line.net);
  const taxes = shareOut(prices, rate, isIncluded ? RATE_SCALE + rate : RATE_SCALE);
  lines.forEach((line, index) => {
    line.tax = taxes[index] ?? 0;
    if (isIncluded) line.net -= line.tax;
  });
}
