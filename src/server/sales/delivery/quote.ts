import type { Zone, ZoneTax } from '@shared/api/delivery/zones';
import { sumOf, sumOver } from '@shared/lists/sums';
import {
  goodsValueOf,
  priceOrder,
  pricingRulesOf,
  taxElsewhere,
  type Discount,
  type LineToPrice,
  type Pricing,
  type PricingRules,
} from '@shared/money/pricing';
import { msg, type Phrase } from '@shared/words/phrase';
import { NO_TAX } from '@server/sales/orders/order-delivery';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import { methodName, type Method } from './delivery-plan';
import { namePlace, rateUnder, zoneServing, type Destination } from './destination';
import { chargeFor } from './rates';

export interface Cart<Line> {
  /** At the shop's own prices and rates. */
  lines: Line[];
  discount: Discount | null;
  /** Its customer pays no tax, wherever it goes. */
  isTaxExempt?: boolean;
  /** What staff charge for delivery, in place of the method's price. */
  agreedShipping?: number;
}

type Weighed = LineToPrice & { product: { weight: number } };

export interface Quote<Line> {
  method: Method;
  zone: Zone | null;
  tax: ZoneTax;
  pricing: Pricing<Line>;
}

export interface Declined {
  method: Method;
  reason: Phrase;
  /** If so, it is the cart that does not fit. */
  servesPlace: boolean;
}

export const isQuote = <Line>(answer: Quote<Line> | Declined): answer is Quote<Line> =>
  'pricing' in answer;

export const isDeclined = <Line>(answer: Quote<Line> | Declined): answer is Declined =>
  !isQuote(answer);

export const cheapestFirst = <Line>(a: Quote<Line>, b: Quote<Line>): number =>
  a.pricing.shippingPrice - b.pricing.shippingPrice;

export const gramsOf = (lines: Weighed[]): number =>
  sumOver(lines, ({ product, quantity }) => product.weight * quantity);

/** What the whole order costs if it goes this way, or why it cannot. */
export function quote<Line extends Weighed>(
  method: Method,
  { lines: homeLines, discount, isTaxExempt, agreedShipping }: Cart<Line>,
  destination: Destination | null,
  settings: StoredSettings,
): Quote<Line> | Declined {
  const name = methodName(method);
  const decline = (reason: Phrase, servesPlace = false): Declined => ({
    method,
    reason,
    servesPlace,
  });
  if (!method.isOffered) return decline(msg('{name} is not offered at present', { name }));

  let zone: Zone | undefined;
  if (method.kind !== 'pickup') {
    if (!destination) return decline(msg('{name} needs an address', { name }));
    zone = zoneServing(method, destination);
    const place = namePlace(destination);
    if (!zone) return decline(msg('{name} is not available for {place}', { name, place }));
  }

  const { currency } = settings;
  const rules = pricingRulesOf({
    ...settings,
    shippingPrice: 0,
    freeShippingAbove: method.freeAbove,
  });
  const tax = (zone && destination?.tax) ?? null;
  const lines = taxElsewhere(homeLines, rules, (rate) => rateUnder(tax, rate));
  const charge = chargeFor(method, {
    grams: gramsOf(lines),
    value: goodsValueOf(lines, discount),
    currency,
  });
  if (typeof charge !== 'number') return decline(charge, true);

  const taxed = priceOrder(lines, { ...rules, shippingPrice: charge }, discount);
  const served = { method, zone: zone ?? null, tax: isTaxExempt ? NO_TAX : tax };
  if (!isTaxExempt && agreedShipping === undefined) return { ...served, pricing: taxed };

  const sold = isTaxExempt ? withoutTax(homeLines, rules) : lines;
  const shippingPrice = agreedShipping ?? sumOf(taxed.shipping, 'net');
  const pricing = priceOrder(sold, { ...rules, shippingPrice, freeShippingAbove: null }, discount);
  return { ...served, pricing };
}

const withoutTax = <Line extends LineToPrice>(lines: Line[], rules: PricingRules): Line[] =>
  taxElsewhere(lines, rules, () => 0);

/** What the order costs if its goods are taken at once, as at the counter. */
export function priceTakenAtOnce<Line extends LineToPrice>(
  { lines, discount, isTaxExempt }: Cart<Line>,
  settings: StoredSettings,
): Pricing<Line> {
  const rules = pricingRulesOf({ ...settings, shippingPrice: 0, freeShippingAbove: null });
  return priceOrder(isTaxExempt ? withoutTax(lines, rules) : lines, rules, discount);
}

/** Why none of these methods takes the cart to the destination. */
export function whyNone(declined: Declined[], destination: Destination): Phrase {
  const { place, country } = destination;
  const closest = declined.find(({ servesPlace }) => servesPlace);
  if (closest) return closest.reason;
  if (country === null && declined.some(({ method }) => method.isOffered)) {
    return msg('We do not know the country "{country}". Please check it.', {
      country: place.country,
    });
  }
  return msg('We do not ship to {place}', { place: namePlace(destination) });
}
