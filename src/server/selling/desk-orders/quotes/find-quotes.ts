import type { QuoteListQuery, SavedQuote } from '@shared/api/desk-orders/quotes';
import { isoDay, toMoment } from '@shared/time/dates';
import type { Reader } from '@server/platform/db/database';
import { hasEveryWord } from '@server/platform/db/derived/text/text-search';
import { byInteger, fetchPage, type Page } from '@server/platform/db/query/paging';
import type { Context } from '@server/platform/context';
import { notFound } from '@server/platform/errors/refusal';
import { readSetting } from '@server/store/settings/stored-settings';
import { contentOf } from './quote-rows';
import type { QuoteRow } from './tables';

const NEWEST_FIRST = {
  key: byInteger('quotes.number'),
  order: 'desc',
  idColumn: 'quotes.id',
} as const;

function selectQuotes(db: Reader) {
  return db
    .selectFrom('quotes')
    .innerJoin('customers', 'customers.id', 'quotes.customer_id')
    .leftJoin('orders', 'orders.id', 'quotes.order_id')
    .selectAll('quotes')
    .select(['customers.name', 'customers.company', 'orders.number as order_number']);
}

type Listed = QuoteRow & { name: string; company: string; order_number: number | null };

function toQuote(row: Listed, today: string): SavedQuote {
  const { order_id, order_number } = row;
  return {
    _id: row.id,
    number: row.number,
    status: order_id ? 'ordered' : row.valid_until < today ? 'expired' : 'open',
    validUntil: row.valid_until,
    customer: { _id: row.customer_id, name: row.name, company: row.company },
    ...contentOf(row),
    order: order_id && order_number ? { _id: order_id, number: order_number } : null,
    revision: row.revision,
    authorName: row.author_name,
    createdAt: toMoment(row.created_at),
  };
}

export async function getQuote(db: Reader, id: string, at: number): Promise<SavedQuote> {
  const row = await selectQuotes(db)
    .where('quotes.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('quote'));
  return toQuote(row, isoDay(at, await readSetting(db, 'timeZone')));
}

export async function listQuotes(
  { db, now }: Context,
  list: QuoteListQuery,
): Promise<Page<SavedQuote>> {
  const { query, status, customerId } = list;
  const today = isoDay(now(), await readSetting(db.read, 'timeZone'));
  let quotes = selectQuotes(db.read);
  if (customerId) quotes = quotes.where('quotes.customer_id', '=', customerId);
  if (status) quotes = quotes.where('order_id', status === 'ordered' ? 'is not' : 'is', null);
  if (status && status !== 'ordered')
    quotes = quotes.where('valid_until', status === 'open' ? '>=' : '<', today);
  if (query) {
    const number = Number(/^#?(\d{1,9})$/.exec(query)?.[1] ?? 0);
    // A short number is a part of too many phone numbers and postal codes.
    const isOfCustomer =
      number > 0 && query.length < 5 ? [] : [hasEveryWord('customers.search_text', query)];
    quotes = quotes.where((eb) => eb.or([eb('quotes.number', '=', number), ...isOfCustomer]));
  }
  const page = await fetchPage(quotes, NEWEST_FIRST, list);
  return { ...page, items: page.items.map((row) => toQuote(row, today)) };
}
