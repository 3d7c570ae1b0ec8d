import type { DeskOrderFields, DeskPrices } from '@shared/api/desk-orders/desk-orders';
import { markOf } from '@server/platform/requests/as-seen';
import type { Options } from '@shared/api/catalogue/products';
import type { DiscountTerms } from '@shared/api/sales/discounts';
import { sumOver } from '@shared/lists/sums';
import { toMajor, toMinor } from '@shared/money/money';
import { asMoney, msg } from '@shared/words/phrase';
import type { CustomerRow } from '@server/people/customers/tables';
import { Refusal } from '@server/platform/errors/refusal';
import { priceTakenAtOnce, type Cart } from '@server/sales/delivery/quote';
import type { Language } from '@shared/words/languages';
import { discountOf, type Discount, type Pricing } from '@shared/money/pricing';
import type { DeliveryPlan, Method } from '@server/sales/delivery/delivery-plan';
import type { Quote } from '@server/sales/delivery/quote';
import type { Use } from '@server/sales/discounts/use-discount';
import { chooseMethod } from '@server/selling/checkout/book-delivery';
import { ensureFitsCurrency } from '@server/store/settings/currency';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import { productsAmong, type DeskLine, type Quoted } from './desk-lines';

/** What staff typed, with all that its price rests on. */
export interface DeskEntry {
  fields: Omit<DeskOrderFields, 'customerId'>;
  settings: StoredSettings;
  customer: CustomerRow | null;
  quoted: Quoted | null;
  lines: DeskLine[];
  code: DiscountTerms | null;
}

/** Amounts are in minor units. */
export interface DeskBill extends DeskEntry {
  cart: Cart<DeskLine>;
  staffDiscount: Discount | undefined;
  method: Method | null;
  pricing: Pricing<DeskLine>;
  listShipping: number;
  takenOff: number;
}

const goesByMethod = (fields: DeskEntry['fields']): boolean =>
  !fields.handOver && (fields.deliveryMethodId !== undefined || !!fields.shippingAddress);

export function cartOf({ fields, settings, customer, lines, code }: DeskEntry): Cart<DeskLine> {
  const { currency } = settings;
  const { discount } = fields;
  if (discount && fields.discountCode) {
    throw new Refusal('invalid_input', msg('An order takes a discount or a code, not both'));
  }
  if (discount?.kind === 'amount')
    ensureFitsCurrency(msg('The discount'), discount.value, currency);
  if (discount?.kind === 'percent' && discount.value > 100) {
    throw new Refusal('invalid_input', msg('A discount may be at most 100 percent'));
  }
  const terms = discount?.value ? discount : code;
  return {
    lines,
    discount: terms && discountOf(terms, currency),
    isTaxExempt: customer?.is_tax_exempt === 1,
  };
}

/** Prices it as `storeOrder` will. It refuses a delivery that cannot take it. */
export function priceEntry(entry: DeskEntry, plan: DeliveryPlan): DeskBill {
  const { fields, settings, lines } = entry;
  const { currency } = settings;
  const cart = cartOf(entry);
  const staffDiscount = (!entry.code && cart.discount) || undefined;
  const choose = (priced: Cart<DeskLine>): Quote<DeskLine> =>
    chooseMethod(plan, settings, fields, priced);

  const usual = goesByMethod(fields) ? choose(cart) : null;
  let pricing = usual?.pricing ?? priceTakenAtOnce(cart, settings);
  const listShipping = quotedShipping(entry, usual?.method) ?? pricing.shippingPrice;
  const { shippingPrice } = fields;
  if (shippingPrice !== undefined)
    ensureFitsCurrency(msg('The shipping price'), shippingPrice, currency);
  const charged = shippingPrice === undefined ? listShipping : toMinor(shippingPrice, currency);
  if (usual && charged !== pricing.shippingPrice) {
    cart.agreedShipping = charged;
    pricing = choose(cart).pricing;
  }

  // A price that is raised makes up for none that is lowered.
  const takenOff =
    sumOver(lines, (line) => Math.max((line.listPrice ?? 0) - line.unitPrice, 0) * line.quantity) +
    Math.max(listShipping - pricing.shippingPrice, 0) +
    (staffDiscount ? pricing.discountPrice : 0);
  const method = usual?.method ?? null;
  return { ...entry, cart, staffDiscount, method, pricing, listShipping, takenOff };
}

/** A quote's shipping price holds for the same goods, sent the same way to the same place. */
function quotedShipping({ fields, quoted }: DeskEntry, method?: Method): number | undefined {
  if (!method || quoted?.prices.method?._id !== method._id) return undefined;
  const parcelOf = ({ lines, shippingAddress: to }: Quoted['fields']): string =>
    JSON.stringify([productsAmong(lines), to?.country, to?.postalCode]);
  const { listShippingPrice, currency } = quoted.prices;
  return parcelOf(fields) === parcelOf(quoted.fields)
    ? toMinor(listShippingPrice, currency)
    : undefined;
}

/** Stands for all that the customer was told. */
export const markOfBill = ({ customer, method, pricing }: DeskBill): string =>
  markOf(
    customer?.id,
    method?._id,
    pricing.totalPrice,
    pricing.lines.map((line) => [line.product.id, line.quantity, line.unitPrice, line.backordered]),
  );

export function ensureBillSeen(bill: DeskBill, seen: string | undefined): void {
  if (seen === undefined || seen === markOfBill(bill)) return;
  const total = asMoney(bill.pricing.totalPrice, bill.settings.currency);
  throw new Refusal(
    'price_changed',
    msg('Prices or stock have changed, and the total is {total}. Please check it again.', {
      total,
    }),
  );
}

export function viewPrices(bill: DeskBill, language: Language): DeskPrices {
  const { pricing, method, settings } = bill;
  const { currency, pricesIncludeTax } = settings;
  const major = (minor: number): number => toMajor(minor, currency);
  return {
    currency,
    language,
    lines: pricing.lines.map(({ product, quantity, listPrice, unitPrice }) => ({
      name: product.name,
      options: JSON.parse(product.options) as Options,
      sku: product.sku,
      quantity,
      listPrice: listPrice && major(listPrice),
      price: major(unitPrice),
      total: major(unitPrice * quantity),
    })),
    method: method && { _id: method._id, name: method.name, kind: method.kind },
    itemsPrice: major(pricing.itemsPrice),
    discountCode: bill.code?.code ?? null,
    discountPrice: major(pricing.discountPrice),
    listShippingPrice: major(bill.listShipping),
    shippingPrice: major(pricing.shippingPrice),
    taxPrice: major(pricing.taxPrice),
    pricesIncludeTax,
    isTaxExempt: !!bill.cart.isTaxExempt,
    totalPrice: major(pricing.totalPrice),
    takenOff: major(bill.takenOff),
  };
}

export const codeUseOf = (code: string, customer: CustomerRow | null, at: number): Use => ({
  code,
  userId: customer?.user_id ?? null,
  email: customer?.email,
  at,
});
