import type { QuoteRequest, SavedQuote } from '@shared/api/desk-orders/quotes';
import type { OnlyLoaded } from '@shared/api/rules/fields';
import { LIMITS } from '@shared/api/rules/limits';
import { isoDay } from '@shared/time/dates';
import { asMoney, msg } from '@shared/words/phrase';
import { holdCustomer } from '@server/people/customers/customer-rows';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { Refusal } from '@server/platform/errors/refusal';
import type { Author } from '@server/platform/requests/author';
import { once, type Repeatable } from '@server/platform/requests/idempotency';
import { readPlan } from '@server/sales/delivery/delivery-plan';
import { ensureTotalAllowed } from '@server/sales/orders/order-limits';
import { holdSettings } from '@server/selling/checkout/store-order';
import { laterDay } from '@server/selling/desk-orders/later-day';
import {
  ensureBillSeen,
  priceEntry,
  viewPrices,
} from '@server/selling/desk-orders/pricing/desk-bill';
import { readDeskLines } from '@server/selling/desk-orders/pricing/desk-lines';
import { ensureMayTakeOff } from '@server/selling/desk-orders/pricing/discount-limit';
import { habitsOf } from '@server/selling/desk-orders/pricing/habits';
import { logActivity } from '@server/store/activity/activity-log';
import { getQuote } from './find-quotes';
import { lockOpenQuote, quotedIn } from './quote-rows';
import type { QuoteRow } from './tables';

type Clerk = Author & { id: string };

/** Adds a quote or, given its id, replaces one. Stock is neither checked nor held. */
export function saveQuote(
  shop: Context,
  id: string | null,
  { customerId, validUntil, seen, loaded, ...fields }: QuoteRequest,
  author: Clerk,
  request: Repeatable | null,
): Promise<SavedQuote> {
  const at = shop.now();
  return shop.db.write(async (tx) => {
    // Only its id is kept for a repeat, so that erasing its customer leaves nothing behind.
    const savedId = await once(tx, request, at, async () => {
      const settings = await holdSettings(tx);
      const customer = await holdCustomer(tx, customerId);
      const before = id === null ? null : await lockOpenQuote(tx, id, { loaded });
      const quoted = quotedIn(before, customerId, settings, at);
      const lines = await readDeskLines(tx, fields, quoted, settings.currency);
      const lost = lines.find(({ isOnSale }) => !isOnSale)?.problem;
      if (lost) throw new Refusal('product_unavailable', lost);

      const bill = priceEntry(
        { fields, settings, customer, quoted, lines, code: null },
        await readPlan(tx),
      );
      ensureBillSeen(bill, seen);
      ensureTotalAllowed(bill.pricing.totalPrice, settings.currency);
      await ensureMayTakeOff(tx, bill, author.id);
      const today = isoDay(at, settings.timeZone);
      const columns = {
        customer_id: customerId,
        valid_until: laterDay(msg("A quote's last day"), validUntil, today, LIMITS.quoteDays),
        fields: JSON.stringify(fields),
        prices: JSON.stringify(viewPrices(bill, (await habitsOf(bill, tx)).language)),
        revision: (before?.revision ?? 0) + 1,
        author_name: author.name,
      };
      const row = { ...(before ?? (await blankQuote(tx, at))), ...columns };
      if (before) await tx.updateTable('quotes').set(columns).where('id', '=', row.id).execute();
      else await tx.insertAll('quotes', [row]);

      const total = asMoney(bill.pricing.totalPrice, settings.currency);
      const summary = msg('Saved quote {number} for {total}', { number: row.number, total });
      await logActivity(tx, { area: 'orders', summary }, { author, at });
      await tx.announce('orders');
      return row.id;
    });
    return getQuote(tx, savedId, at);
  });
}

async function blankQuote(
  tx: Transaction,
  at: number,
): Promise<Pick<QuoteRow, 'id' | 'number' | 'order_id' | 'created_at'>> {
  const { value: number } = await tx
    .updateTable('counters')
    .set((eb) => ({ value: eb('value', '+', 1) }))
    .where('name', '=', 'quote_number')
    .returning('value')
    .executeTakeFirstOrThrow();
  return { id: newId(), number, order_id: null, created_at: at };
}

export function deleteQuote(
  shop: Context,
  id: string,
  shown: OnlyLoaded,
  author: Author,
): Promise<void> {
  return shop.db.write(async (tx) => {
    const { number } = await lockOpenQuote(tx, id, shown);
    await tx.deleteFrom('quotes').where('id', '=', id).execute();
    const summary = msg('Deleted quote {number}', { number });
    await logActivity(tx, { area: 'orders', summary }, { author, at: shop.now() });
    await tx.announce('orders');
  });
}
