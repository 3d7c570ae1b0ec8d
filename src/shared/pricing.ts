import { toMinor } from './money';

/** Rates are whole parts per million, so that 8.875% is exact. */
const RATE_SCALE = 1_000_000n;

export const toRate = (percent: number): number => Math.round(percent * 10_000);
export const toPercent = (rate: number): number => rate / 10_000;

/** All amounts in this file are whole minor units. */
export interface PricingRules {
  taxRate: number;
  shippingPrice: number;
  freeShippingAbove: number | null;
}

export interface LineToPrice {
  unitPrice: number;
  quantity: number;
  /** Replaces the shop's rate for this line. */
  taxRate?: number;
}

export type PricedLine<Line> = Line & { taxRate: number; tax: number };

export interface Pricing<Line> {
  lines: PricedLine<Line>[];
  itemsPrice: number;
  shippingPrice: number;
  taxPrice: number;
  totalPrice: number;
}

/** The rules behind a shop's settings, which hold a percentage and major units. */
export function pricingRulesOf(shop: PricingRules & { currency: string }): PricingRules {
  const { currency, freeShippingAbove } = shop;
  return {
    taxRate: toRate(shop.taxRate),
    shippingPrice: toMinor(shop.shippingPrice, currency),
    freeShippingAbove: freeShippingAbove === null ? null : toMinor(freeShippingAbove, currency),
  };
}

/** For goods that are collected. */
export const withoutShipping = (rules: PricingRules): PricingRules => ({
  ...rules,
  shippingPrice: 0,
});

/** The one place where a cart or an order gets its price. */
export function priceOrder<Line extends LineToPrice>(
  linesToPrice: readonly Line[],
  rules: PricingRules,
): Pricing<Line> {
  const lines = linesToPrice.map((line) => ({
    ...line,
    taxRate: line.taxRate ?? rules.taxRate,
    tax: 0,
  }));
  for (const rate of new Set(lines.map((line) => line.taxRate))) {
    shareTax(lines.filter((line) => line.taxRate === rate));
  }

  const itemsPrice = lines.reduce((sum, line) => sum + line.unitPrice * line.quantity, 0);
  const taxPrice = lines.reduce((sum, line) => sum + line.tax, 0);
  const shipsFree =
    lines.length === 0 ||
    (rules.freeShippingAbove !== null && itemsPrice > rules.freeShippingAbove);
  const shippingPrice = shipsFree ? 0 : rules.shippingPrice;
  const totalPrice = itemsPrice + shippingPrice + taxPrice;
  return { lines, itemsPrice, shippingPrice, taxPrice, totalPrice };
}

/** Rounds one rate's tax once, half up, and shares it among its lines by largest remainder. */
function shareTax(lines: PricedLine<LineToPrice>[]): void {
  const shares = lines.map((line) => {
    const exact = BigInt(line.unitPrice) * BigInt(line.quantity) * BigInt(line.taxRate);
    return { line, whole: Number(exact / RATE_SCALE), remainder: exact % RATE_SCALE };
  });
  const remainders = shares.reduce((sum, share) => sum + share.remainder, 0n);
  const unitsLeft = Number((remainders + RATE_SCALE / 2n) / RATE_SCALE);

  shares.sort((a, b) => Number(b.remainder - a.remainder));
  shares.forEach(({ line, whole }, rank) => {
    line.tax = rank < unitsLeft ? whole + 1 : whole;
  });
}
