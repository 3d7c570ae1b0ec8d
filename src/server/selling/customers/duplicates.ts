import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Duplicate } from '@shared/api/people/customers';
import { getCustomerRow } from '@server/people/customers/customer-rows';
import type { CustomerRow } from '@server/people/customers/tables';
import type { Reader } from '@server/platform/db/database';
import { fold } from '@server/platform/db/derived/text/text-search';
import { byStartOf } from '@server/platform/db/query/paging';
import { viewCustomers } from './customer-view';

const MOST_SUGGESTED = 5;

const sharedIn = (column: 'email_key' | 'phone_key'): RawBuilder<unknown> => {
  const key = sql.ref(column);
  return sql`select id from customers where ${key} in
    (select ${key} from customers where ${key} > '' group by ${key} having count(*) > 1)`;
};

/** Selects those who share an e-mail address or a phone. A name alone is too common to list. */
export const LIKELY_DUPLICATES = sql`${sharedIn('email_key')} union ${sharedIn('phone_key')}`;

/** Other records that may be the same person, the likeliest first. */
export async function findDuplicates(db: Reader, id: string): Promise<Duplicate[]> {
  const customer = await getCustomerRow(db, id);
  const name = fold(customer.name);
  // The index of names holds the start of the search text, where a line break follows the name.
  const start = byStartOf('search_text').value;
  const tests = [
    customer.email_key && sql<SqlBool>`email_key = ${customer.email_key}`,
    customer.phone_key && sql<SqlBool>`phone_key = ${customer.phone_key}`,
    sql<SqlBool>`${start} >= ${name} and ${start} < ${`${name} `}`,
  ];
  const found = new Map<string, CustomerRow>();
  for (const test of tests.filter((one) => one !== '')) {
    const others = db.selectFrom('customers').selectAll().where(test).where('id', '<>', id);
    for (const row of await others.limit(MOST_SUGGESTED).execute()) found.set(row.id, row);
  }

  const alikeIn = (other?: CustomerRow): Duplicate['alike'] => [
    ...(other?.email_key && other.email_key === customer.email_key ? (['email'] as const) : []),
    ...(other?.phone_key && other.phone_key === customer.phone_key ? (['phone'] as const) : []),
    ...(other && fold(other.name) === name ? (['name'] as const) : []),
  ];
  const views = await viewCustomers(db, [...found.values()].slice(0, MOST_SUGGESTED));
  return views.map((view) => ({ customer: view, alike: alikeIn(found.get(view._id)) }));
}
