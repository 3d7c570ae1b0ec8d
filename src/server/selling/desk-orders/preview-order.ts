import { z } from 'zod';
import { deskPricingSchema, type DeskPricingRequest } from '@shared/api/desk-orders/desk-orders';
import type { DiscountTerms } from '@shared/api/sales/discounts';
import { toMajor } from '@shared/money/money';
import { itemsPriceOf } from '@shared/money/pricing';
import type { Words } from '@shared/words/phrase';
import { getCustomerRow } from '@server/people/customers/customer-rows';
import type { Context } from '@server/platform/context';
import { Refusal } from '@server/platform/errors/refusal';
import { readPlan, type DeliveryPlan } from '@server/sales/delivery/delivery-plan';
import { checkDiscount, ensureMinimumMet } from '@server/sales/discounts/use-discount';
import { findBookable } from '@server/selling/checkout/list-offers';
import { readSettings } from '@server/store/settings/stored-settings';
import {
  cartOf,
  codeUseOf,
  markOfBill,
  priceEntry,
  viewPrices,
  type DeskBill,
  type DeskEntry,
} from './pricing/desk-bill';
import { readDeskLines } from './pricing/desk-lines';
import { lackOfReason, obstacleToDiscount, readDiscountLimit } from './pricing/discount-limit';
import { habitsOf } from './pricing/habits';
import { getQuoteRow, quotedIn } from './quotes/quote-rows';

type Answer = z.input<typeof deskPricingSchema>;

/** Prices an order as far as it is typed. What would refuse it is told, and nothing is set aside. */
export async function previewDeskOrder(
  shop: Context,
  { customerId, quoteId, ...fields }: DeskPricingRequest,
  userId: string,
): Promise<Answer> {
  const db = shop.db.read;
  const [settings, plan] = [await readSettings(db), await readPlan(db)];
  const { currency } = settings;
  const customer = customerId ? await getCustomerRow(db, customerId) : null;
  const quoted = quotedIn(
    quoteId ? await getQuoteRow(db, quoteId) : null,
    customerId,
    settings,
    shop.now(),
  );
  const lines = await readDeskLines(db, fields, quoted, currency);
  const entry: DeskEntry = { fields, settings, customer, quoted, lines, code: null };
  const problems: Answer['problems'] = {};

  try {
    entry.code = await checkCode(shop, entry);
  } catch (error) {
    problems.discount = wordsOfRefusal(error);
  }

  const { language, methodId } = await habitsOf(entry, db);
  const { offers, whyNoneIsSent } = await findOffers(shop, entry, plan);
  if (!fields.handOver && fields.deliveryMethodId === undefined) {
    const fitting =
      offers.find(({ _id }) => _id === methodId) ??
      offers.find(({ kind }) => kind === 'ship') ??
      offers.find(({ kind }) => kind === 'local') ??
      offers[0];
    entry.fields = {
      ...fields,
      ...(fitting ? { deliveryMethodId: fitting._id } : { handOver: 'collected' }),
    };
    if (whyNoneIsSent && lines.length > 0) problems.delivery = whyNoneIsSent;
  }

  let bill: DeskBill;
  try {
    bill = priceEntry(entry, plan);
  } catch (error) {
    problems.delivery = wordsOfRefusal(error);
    bill = priceEntry({ ...entry, fields: { ...fields, handOver: 'collected' } }, plan);
  }

  const limit = await readDiscountLimit(db, userId, currency);
  problems.discount ??= obstacleToDiscount(bill, limit) ?? undefined;
  problems.reason = lackOfReason(bill) ?? undefined;
  const prices = viewPrices(bill, language);
  return {
    ...prices,
    lines: prices.lines.map((priced, index) => {
      const { available = null, backordered = 0, problem = null } = lines[index] ?? {};
      return { ...priced, available, backordered, problem };
    }),
    offers,
    discountLimit: limit && toMajor(limit, currency),
    problems,
    seen: markOfBill(bill),
  };
}

function wordsOfRefusal(error: unknown): Words {
  if (error instanceof Refusal) return error.words;
  throw error;
}

async function checkCode(
  shop: Context,
  { fields, customer, lines, settings }: DeskEntry,
): Promise<DiscountTerms | null> {
  if (!fields.discountCode) return null;
  const terms = await checkDiscount(shop, codeUseOf(fields.discountCode, customer, shop.now()));
  ensureMinimumMet(terms, itemsPriceOf(lines), settings.currency);
  return terms;
}

async function findOffers(
  shop: Context,
  entry: DeskEntry,
  plan: DeliveryPlan,
): Promise<{ offers: Answer['offers']; whyNoneIsSent: Words | null }> {
  const { settings, fields } = entry;
  const { bookable, reason } = await findBookable(
    shop,
    plan,
    settings,
    cartOf(entry),
    fields.shippingAddress,
  );
  const offers = bookable.map(({ method, slots, pricing }) => ({
    ...method,
    slots,
    price: toMajor(pricing.shippingPrice, settings.currency),
  }));
  return { offers, whyNoneIsSent: reason };
}
