import { z } from 'zod';
import { personalDataSchema } from '@shared/api/selling/personal-data';
import { toMoment } from '@shared/time/dates';
import { fromStoredWords, msg } from '@shared/words/phrase';
import { getCustomerRow } from '@server/people/customers/customer-rows';
import { viewUser } from '@server/people/users/manage-users';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import type { Author } from '@server/platform/requests/author';
import { letOthersIn } from '@server/platform/turns/let-others-in';
import { contentOf } from '@server/sales/invoices/tables';
import { getTimeline } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import { viewOrder } from '@server/sales/views/order-view';
import { viewCustomer } from '@server/selling/customers/customer-view';
import { logActivity } from '@server/store/activity/activity-log';
import { readSetting } from '@server/store/settings/stored-settings';
import { findActivity } from './erase-activity';
import { findTraces, isTheirMail } from './traces';

/** Staff's notes are in it too, since the person has a right to those. The log says who took it. */
export async function exportPerson(
  shop: Context,
  id: string,
  author: Author,
): Promise<z.input<typeof personalDataSchema>> {
  const { read } = shop.db;
  const customer = await getCustomerRow(read, id);
  const traces = await findTraces(read, customer);
  const stamp = { author, at: shop.now() };
  const summary = msg('Exported the data of {name}', { name: customer.name });
  await shop.db.write((tx) =>
    logActivity(tx, { area: 'customers', summary, customerId: id }, stamp),
  );

  const mail = read.selectFrom('outbox').selectAll().where(isTheirMail(read, traces));
  return {
    shop: await readSetting(read, 'name'),
    exportedAt: toMoment(stamp.at),
    customer: await viewCustomer(read, customer),
    account: traces.account ? await viewUser(read, traces.account, stamp.at) : null,
    orders: await exportOrders(read, traces.orders),
    quotes: await exportQuotes(read, id),
    reviews: await exportReviews(read, customer.user_id),
    messages: (await mail.orderBy('created_at').execute()).map((message) => ({
      kind: message.kind,
      to: message.recipient,
      status: message.status,
      createdAt: toMoment(message.created_at),
    })),
    activity: (await findActivity(read, traces)).map((entry) => ({
      summary: fromStoredWords(entry.summary),
      createdAt: toMoment(entry.created_at),
    })),
  };
}

type Exported = z.input<typeof personalDataSchema>;

async function exportOrders(db: Reader, rows: OrderRow[]): Promise<Exported['orders']> {
  const orders: Exported['orders'] = [];
  for (const row of rows) {
    const invoices = db.selectFrom('invoices').select('content').where('order_id', '=', row.id);
    const returned = db
      .selectFrom('return_lines')
      .innerJoin('returns', 'returns.id', 'return_id')
      .select(['line_id as lineId', 'quantity', 'reason', 'note'])
      .where('order_id', '=', row.id);
    const requests = db
      .selectFrom('return_requests')
      .select(['status', 'reason', 'note', 'answer'])
      .where('order_id', '=', row.id);
    orders.push({
      order: await viewOrder(db, row),
      timeline: await getTimeline(db, row.id),
      invoices: (await invoices.orderBy('number').execute()).map((one) => ({ ...contentOf(one) })),
      returned: await returned.orderBy('return_id').orderBy('position').execute(),
      returnRequests: await requests.orderBy('id').execute(),
    });
    await letOthersIn();
  }
  return orders;
}

async function exportQuotes(db: Reader, customerId: string): Promise<Exported['quotes']> {
  const quotes = db.selectFrom('quotes').selectAll().where('customer_id', '=', customerId);
  return (await quotes.orderBy('number').execute()).map((quote) => ({
    number: quote.number,
    createdAt: toMoment(quote.created_at),
    validUntil: quote.valid_until,
    fields: JSON.parse(quote.fields) as unknown,
    prices: JSON.parse(quote.prices) as unknown,
  }));
}

async function exportReviews(db: Reader, userId: string | null): Promise<Exported['reviews']> {
  const reviews = await db
    .selectFrom('reviews')
    .innerJoin('families', 'families.id', 'family_id')
    .select(['name as product', 'stars', 'text', 'reviews.created_at'])
    .where('user_id', '=', userId ?? '')
    .where('is_withdrawn', '=', 0)
    .orderBy('reviews.id')
    .execute();
  return reviews.map(({ created_at, ...review }) => ({
    ...review,
    createdAt: toMoment(created_at),
  }));
}
