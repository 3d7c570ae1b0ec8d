import type { z } from 'zod';
import { offersSchema, type Offer, type OffersRequest } from '@shared/api/delivery/offers';
import { toMajor } from '@shared/money/money';
import { discountOf, itemsPriceOf } from '@shared/money/pricing';
import { isoDay, toMoment } from '@shared/time/dates';
import { findCustomerOfAccount } from '@server/people/customers/buyers';
import { asDay, msg, type Phrase } from '@shared/words/phrase';
import type { Account } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import {
  methodName,
  readPlan,
  type DeliveryPlan,
  type Method,
} from '@server/sales/delivery/delivery-plan';
import { locate, type Place } from '@server/sales/delivery/destination';
import {
  cheapestFirst,
  gramsOf,
  isQuote,
  quote,
  whyNone,
  type Cart,
  type Declined,
  type Quote,
} from '@server/sales/delivery/quote';
import { slotsAhead } from '@server/sales/delivery/schedule';
import { findFull } from '@server/sales/delivery/slot-places';
import { checkDiscount, ensureMinimumMet } from '@server/sales/discounts/use-discount';
import { readSettings, type StoredSettings } from '@server/store/settings/stored-settings';
import { awaitedUntil, readLines, type Line } from './order-lines';

type Bookable = Quote<Line> & Pick<Offer, 'slots'>;

/** Every way in which the cart can go, each priced as its order would be. Nothing is set aside. */
export async function listOffers(
  shop: Context,
  request: OffersRequest,
  account: Account | null,
): Promise<z.input<typeof offersSchema>> {
  const db = shop.db.read;
  const [settings, plan] = [await readSettings(db), await readPlan(db)];
  const cart = await readCart(shop, settings, request, account);
  const { bookable, declined, reason } = await findBookable(
    shop,
    plan,
    settings,
    cart,
    request.shippingAddress,
  );
  return {
    offers: bookable.map((one) => toOffer(one, settings)),
    refused: declined
      .filter(({ servesPlace }) => servesPlace || account?.role === 'admin')
      .map(({ method: { _id, name, kind }, reason }) => ({ _id, name, kind, reason })),
    reason,
    weight: gramsOf(cart.lines),
  };
}

/** The methods that take the cart, cheapest first, and the reason if none goes to the place. */
export async function findBookable(
  shop: Context,
  plan: DeliveryPlan,
  settings: StoredSettings,
  cart: Cart<Line>,
  place: Place | null | undefined,
): Promise<{ bookable: Bookable[]; declined: Declined[]; reason: Phrase | null }> {
  const destination = place ? locate(plan, place, settings.country) : null;
  const bookable: Bookable[] = [];
  const declined: Declined[] = [];
  for (const method of plan.methods) {
    const quoted = quote(method, cart, destination, settings);
    const answer = isQuote(quoted) ? await withSlots(shop, quoted, settings.timeZone) : quoted;
    if ('reason' in answer) declined.push(answer);
    else bookable.push(answer);
  }

  const isSent = ({ method }: { method: Method }): boolean => method.kind !== 'pickup';
  const reason =
    destination && !bookable.some(isSent) ? whyNone(declined.filter(isSent), destination) : null;
  return { bookable: bookable.sort(cheapestFirst), declined, reason };
}

async function readCart(
  shop: Context,
  { currency }: StoredSettings,
  { orderItems, discountCode: code }: OffersRequest,
  account: Account | null,
): Promise<Cart<Line>> {
  const lines = await readLines(shop.db.read, orderItems);
  const customer = account && (await findCustomerOfAccount(shop.db.read, account.id));
  const isTaxExempt = customer?.is_tax_exempt === 1;
  if (!code) return { lines, discount: null, isTaxExempt };

  const terms = await checkDiscount(shop, { code, userId: account?.id ?? null, at: shop.now() });
  ensureMinimumMet(terms, itemsPriceOf(lines), currency);
  return { lines, discount: discountOf(terms, currency), isTaxExempt };
}

async function withSlots(
  { db, now }: Context,
  quoted: Quote<Line>,
  timeZone: string,
): Promise<Bookable | Declined> {
  const { method } = quoted;
  if (!method.schedule) return { ...quoted, slots: null };
  const firstDay = awaitedUntil(quoted.pricing.lines);
  const ahead = slotsAhead(method.schedule, now(), timeZone, firstDay);
  const full = await findFull(db.read, method._id, ahead);
  if (full.size === ahead.length) {
    const name = methodName(method);
    const reason =
      firstDay && firstDay > isoDay(now(), timeZone) && ahead.length === 0
        ? msg('{name} cannot yet be booked for {day}, when these items are expected', {
            name,
            day: asDay(firstDay),
          })
        : msg('{name} has no free time slot at present', { name });
    return { method, reason, servesPlace: true };
  }
  const slots = ahead.map((slot) => ({
    start: toMoment(slot.start),
    end: toMoment(slot.end),
    isFull: full.has(slot),
  }));
  return { ...quoted, slots };
}

function toOffer({ method, slots, pricing }: Bookable, settings: StoredSettings): Offer {
  const { _id, name, kind, time, instructions, allowsPayOnDelivery } = method;
  const major = (minor: number): number => toMajor(minor, settings.currency);
  const prices = {
    itemsPrice: major(pricing.itemsPrice),
    discountPrice: major(pricing.discountPrice),
    shippingPrice: major(pricing.shippingPrice),
    taxPrice: major(pricing.taxPrice),
    totalPrice: major(pricing.totalPrice),
    pricesIncludeTax: settings.pricesIncludeTax,
    items: pricing.lines.map(({ product, unitPrice }) => ({
      _id: product.id,
      price: major(unitPrice),
    })),
  };
  return { _id, name, kind, time, instructions, allowsPayOnDelivery, slots, prices };
}
