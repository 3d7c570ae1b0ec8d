import { sql, type Expression, type SqlBool } from 'kysely';
import type { Customer, CustomerFilter, CustomerListQuery } from '@shared/api/people/customers';
import { orderNumberIn } from '@shared/orders/order-code';
import type { Reader } from '@server/platform/db/database';
import { termsWithPhoneOf } from '@server/platform/db/derived/text/phone-terms';
import { searchRows, type Matches } from '@server/platform/db/derived/text/search-rows';
import {
  byInteger,
  byStartOf,
  byText,
  countRows,
  fetchPage,
  type Page,
} from '@server/platform/db/query/paging';
import { viewCustomers } from './customer-view';
import { LIKELY_DUPLICATES } from './duplicates';

const SORT_KEYS = {
  createdAt: byInteger('created_at'),
  name: byStartOf('search_text'),
  email: byText('email_key'),
};

export async function listCustomers(db: Reader, list: CustomerListQuery): Promise<Page<Customer>> {
  const matches = await matchCustomers(db, list);
  const customers = db.selectFrom('customers').selectAll().where(matches.condition);
  const sorting = { key: SORT_KEYS[list.sort], order: list.order, idColumn: 'id' };
  const page = await fetchPage(customers, sorting, list, matches);
  return { ...page, items: await viewCustomers(db, page.items) };
}

export async function matchCustomers(db: Reader, filter: CustomerFilter): Promise<Matches> {
  const { query, owes, hasAccount, isDuplicate } = filter;
  const owing = sql`select customer_id from orders where balance > 0 and customer_id is not null`;
  const tests = [
    owes !== undefined && sql`id ${sql.raw(owes ? 'in' : 'not in')} (${owing})`,
    hasAccount !== undefined && sql`user_id ${sql.raw(hasAccount ? 'is not' : 'is')} null`,
    isDuplicate !== undefined &&
      sql`id ${sql.raw(isDuplicate ? 'in' : 'not in')} (${LIKELY_DUPLICATES})`,
  ].filter((test) => test !== false);
  const inFilter = sql<SqlBool>`${sql.join([sql`1 = 1`, ...tests], sql` and `)}`;
  if (!query)
    return { ...(await counted(db, inFilter)), isFew: [owes, isDuplicate].includes(true) };

  const filtered = tests.length > 0 ? await counted(db, inFilter) : undefined;
  const byWords = await searchRows(db, 'customers', termsWithPhoneOf(query), filtered);
  const buyerId = await findBuyer(db, query);
  if (!buyerId) return byWords;
  const either = sql<SqlBool>`((${byWords.condition}) or (id = ${buyerId} and ${inFilter}))`;
  return { ...(await counted(db, either)), isFew: byWords.isFew };
}

const counted = async (db: Reader, condition: Expression<SqlBool>): Promise<Matches> => ({
  condition,
  total: await countRows(db.selectFrom('customers').where(condition)),
});

/** The customer of the order whose number was typed. */
async function findBuyer(db: Reader, query: string): Promise<string | null | undefined> {
  const number = orderNumberIn(query) ?? orderNumberIn(`#${query}`);
  if (number === null) return null;
  const order = db.selectFrom('orders').select('customer_id').where('number', '=', number);
  return (await order.executeTakeFirst())?.customer_id;
}
