import type { SelectQueryBuilder } from 'kysely';
import { isoDay } from '@shared/time/dates';
import { msg } from '@shared/words/phrase';
import type { Reader, Transaction } from '@server/platform/db/database';
import type { Tables } from '@server/platform/db/tables';
import type { OnlyLoaded } from '@shared/api/rules/fields';
import { notFound, Refusal } from '@server/platform/errors/refusal';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import type { Quoted } from '@server/selling/desk-orders/pricing/desk-lines';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import type { QuoteRow } from './tables';

const missing = (): Refusal => notFound('quote');

const selectQuote = (db: Reader, id: string): SelectQueryBuilder<Tables, 'quotes', QuoteRow> =>
  db.selectFrom('quotes').selectAll().where('id', '=', id);

export const getQuoteRow = (db: Reader, id: string): Promise<QuoteRow> =>
  selectQuote(db, id).executeTakeFirstOrThrow(missing);

/** Locks a quote that is as the caller loaded it, and has not become an order. Take it after its customer. */
export async function lockOpenQuote(
  tx: Transaction,
  id: string,
  { loaded }: OnlyLoaded,
): Promise<QuoteRow> {
  const row = await selectQuote(tx, id).forUpdate().executeTakeFirstOrThrow(missing);
  const { number, revision } = row;
  if (row.order_id !== null) {
    throw new Refusal(
      'move_not_allowed',
      msg('Quote {number} has already become an order', { number }),
    );
  }
  ensureAsLoaded(msg('quote {number}', { number }), { revision }, { loaded });
  return row;
}

export const contentOf = (row: QuoteRow): Quoted => ({
  fields: JSON.parse(row.fields) as Quoted['fields'],
  prices: JSON.parse(row.prices) as Quoted['prices'],
});

/** Null if its prices no longer hold, or were promised to someone else. */
export function quotedIn(
  row: QuoteRow | null,
  customerId: string | undefined,
  { timeZone, currency }: StoredSettings,
  at: number,
): Quoted | null {
  if (row?.order_id !== null || row.customer_id !== customerId) return null;
  const content = contentOf(row);
  return row.valid_until >= isoDay(at, timeZone) && content.prices.currency === currency
    ? content
    : null;
}
