import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type {
  Invoice,
  InvoiceFilter,
  InvoiceListQuery,
  InvoiceSums,
  UninvoicedOrder,
} from '@shared/api/sales/invoices';
import { sumOf } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { isoDay, toMoment } from '@shared/time/dates';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { hasEveryWord } from '@server/platform/db/derived/text/text-search';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import {
  byInteger,
  byText,
  countRows,
  fetchPage,
  unindexed,
  type Page,
} from '@server/platform/db/query/paging';
import {
  DUE_DAY,
  OPEN_AMOUNT,
  selectListed,
  todayIn,
  toInvoice,
} from '@server/sales/invoices/invoice-view';
import { missingOfSeller } from '@server/sales/invoices/issuing/parties';
import { hasInvoices } from '@server/sales/invoices/numbers';
import { endOfDay, startOfDay } from '@server/store/settings/shop-days';
import {
  readSetting,
  readSettings,
  type StoredSettings,
} from '@server/store/settings/stored-settings';

/** With literals, so that the index of orders that owe is used. */
const IS_OWING = sql<SqlBool>`orders.due_on is not null and orders.balance > 0`;

const allOf = (tests: (Expression<SqlBool> | false | '' | undefined)[]): Expression<SqlBool> =>
  sql`(${sql.join([sql`1 = 1`, ...tests.filter(Boolean)], sql` and `)})`;

/** It names no column of the order, so that a count or a sum of all invoices needs no join. */
const isFound = ({ query, from, to }: InvoiceFilter): Expression<SqlBool> =>
  allOf([
    query && hasEveryWord('invoices.search_text', query),
    from && sql`issued_on >= ${from}`,
    to && sql`issued_on <= ${to}`,
  ]);

const isOpen = (status: InvoiceFilter['status'], today: string): Expression<SqlBool> =>
  allOf([
    sql`invoices.order_id in (select id from orders where ${IS_OWING})`,
    sql`${OPEN_AMOUNT} > 0`,
    status === 'overdue' && sql`${DUE_DAY} < ${today}`,
  ]);

export const matchInvoices = (filter: InvoiceFilter, today: string): Expression<SqlBool> =>
  allOf([isFound(filter), filter.status && isOpen(filter.status, today)]);

/** Newest first, but what is unpaid goes by its due date. */
export async function listInvoices(shop: Context, list: InvoiceListQuery): Promise<Page<Invoice>> {
  const { read } = shop.db;
  const today = await todayIn(read, shop.now());
  const found = selectListed(read).where(matchInvoices(list, today));
  const idColumn = 'invoices.id';
  const page = list.status
    ? await fetchPage(
        found,
        { key: { type: 'text', value: DUE_DAY }, order: 'asc', idColumn },
        list,
      )
    : await fetchPage(found, { key: byInteger('invoices.number'), order: 'desc', idColumn }, list, {
        total: await countRows(read.selectFrom('invoices').where(isFound(list))),
      });
  return { ...page, items: page.items.map((row) => toInvoice(row, today)) };
}

/** An order on account is due whether or not it has an invoice. The days are those of placing it. */
async function isOwingWithoutInvoice(
  db: Reader,
  { query, from, to, status }: InvoiceFilter,
  today: string,
): Promise<Expression<SqlBool>> {
  const timeZone = await readSetting(db, 'timeZone');
  const narrowing = allOf([
    sql`is_invoiced = 0 and is_sample = 0 and is_test = 0`,
    query && hasEveryWord('search_text', query),
    from && sql`created_at >= ${startOfDay(from, timeZone)}`,
    to && sql`created_at < ${endOfDay(to, timeZone)}`,
    status === 'overdue' && sql`due_on < ${today}`,
  ]);
  return allOf([IS_OWING, unindexed(narrowing)]);
}

export async function listUninvoiced(
  shop: Context,
  list: InvoiceListQuery,
): Promise<Page<UninvoicedOrder>> {
  const { read } = shop.db;
  const today = await todayIn(read, shop.now());
  const orders = read
    .selectFrom('orders')
    .select(['id', 'number', 'customer_name', 'due_on', 'balance', 'currency'])
    .$narrowType<{ due_on: string }>()
    .where(await isOwingWithoutInvoice(read, list, today));
  const page = await fetchPage(
    orders,
    { key: byText('due_on'), order: 'asc', idColumn: 'id' },
    list,
  );
  const items = page.items.map((order) => ({
    orderId: order.id,
    orderNumber: order.number,
    buyerName: order.customer_name,
    dueOn: order.due_on,
    currency: order.currency,
    openPrice: toMajor(order.balance, order.currency),
    isOverdue: order.due_on < today,
  }));
  return { ...page, items };
}

const sumOfAll = (amount: Expression<unknown>): RawBuilder<number> =>
  sql`cast(coalesce(sum(${amount}), 0) as bigint)`;

const COUNT = sql<number>`count(*)`.as('count');

/** The open invoices, and the orders on account that have none. */
async function sumOpen(
  db: Reader,
  filter: InvoiceFilter,
  today: string,
): Promise<{ count: number; open: number }> {
  const invoices = await selectListed(db)
    .clearSelect()
    .select([COUNT, sumOfAll(OPEN_AMOUNT).as('open')])
    .where(matchInvoices(filter, today))
    .execute();
  const orders = await db
    .selectFrom('orders')
    .select([COUNT, sumOfAll(sql`balance`).as('open')])
    .where(await isOwingWithoutInvoice(db, filter, today))
    .execute();
  const both = [...invoices, ...orders];
  return { count: sumOf(both, 'count'), open: sumOf(both, 'open') };
}

export async function sumInvoices(
  shop: Context,
  filter: Omit<InvoiceFilter, 'status'>,
): Promise<InvoiceSums> {
  const { read } = shop.db;
  const settings = await readSettings(read);
  const today = isoDay(shop.now(), settings.timeZone);
  const major = (minor: number): number => toMajor(minor, settings.currency);
  const all = await read
    .selectFrom('invoices')
    .select([COUNT, sumOfAll(sql`total`).as('total'), sumOfAll(sql`tax`).as('tax')])
    .where(isFound(filter))
    .executeTakeFirstOrThrow();
  const unpaid = await sumOpen(read, { ...filter, status: 'unpaid' }, today);
  const overdue = await sumOpen(read, { ...filter, status: 'overdue' }, today);
  const gaps = await read.selectFrom('invoice_gaps').selectAll().orderBy('first_number').execute();
  return {
    all: { count: all.count, totalPrice: major(all.total), taxPrice: major(all.tax) },
    unpaid: { count: unpaid.count, openPrice: major(unpaid.open) },
    overdue: { count: overdue.count, openPrice: major(overdue.open) },
    missing: missingOfSeller(settings),
    gaps: gaps.map((gap) => ({
      first: gap.first_number,
      last: gap.last_number,
      restoredAt: toMoment(gap.created_at),
    })),
  };
}

export const countOverdue = async (db: Reader, now: number): Promise<number> =>
  (await sumOpen(db, { status: 'overdue' }, await todayIn(db, now))).count;

const selectOwing = compiledOnce((db) =>
  db.selectFrom('orders').select('due_on').where(IS_OWING).limit(sql.lit(1)),
);

/** Whether the shop has invoices, has been set up for them, or is owed money on account. */
export const usesInvoices = async (db: Reader, settings: StoredSettings): Promise<boolean> =>
  settings.taxNumber !== '' ||
  settings.invoicesIssuedOn !== 'request' ||
  (await hasInvoices(db)) ||
  (await selectOwing(db)).length > 0;
