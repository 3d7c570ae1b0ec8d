import type { Readable } from 'node:stream';
import type { Customer, CustomerFilter } from '@shared/api/people/customers';
import type { Address } from '@shared/api/sales/orders';
import { usualAddressOf } from '@shared/orders/usual-address';
import { isoDateTime } from '@shared/time/dates';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { CHUNK_SIZE } from '@server/platform/db/query/in-chunks';
import type { Author } from '@server/platform/requests/author';
import { asCode, csvFile, type Column } from '@server/platform/sheets/csv/csv-file';
import { letOthersIn } from '@server/platform/turns/let-others-in';
import { viewCustomers } from '@server/selling/customers/customer-view';
import { matchCustomers } from '@server/selling/customers/list-customers';
import { logActivity } from '@server/store/activity/activity-log';
import { readSettings } from '@server/store/settings/stored-settings';

/* eslint-disable words/no-bare-text -- Programs read this file, so it is the same in every language. */
function customerColumns(timeZone: string): Column<Customer>[] {
  const usual = (field: keyof Address) => (customer: Customer) => usualAddressOf(customer)?.[field];
  return [
    ['ID', ({ _id }) => _id],
    ['Name', ({ name }) => name],
    ['Email', ({ email }) => email],
    ['Phone', ({ phone }) => asCode(phone)],
    ['Company', ({ company }) => company],
    ['Tax number', ({ taxNumber }) => asCode(taxNumber)],
    ['Tax exempt', ({ isTaxExempt }) => (isTaxExempt ? 'yes' : 'no')],
    ['Account', ({ account }) => account?.email],
    ['Address', usual('address')],
    ['Address 2', usual('address2')],
    ['Postal code', (customer) => asCode(usual('postalCode')(customer))],
    ['City', usual('city')],
    ['Region', usual('region')],
    ['Country', usual('country')],
    ['Orders', ({ orderCount }) => orderCount],
    ['Total spent', ({ totalSpent }) => totalSpent],
    ['Balance', ({ balance }) => balance],
    ['Last order', ({ lastOrderAt }) => lastOrderAt && isoDateTime(lastOrderAt, timeZone)],
    ['Added', ({ createdAt }) => isoDateTime(createdAt, timeZone)],
    ['Notes', ({ notes }) => notes],
  ];
}
/* eslint-enable words/no-bare-text */

/** People's addresses leave the shop with the file, so the log says who took it. */
export async function exportCustomers(
  shop: Context,
  filter: CustomerFilter,
  author: Author,
): Promise<Readable> {
  const { read } = shop.db;
  const { condition } = await matchCustomers(read, filter);
  const matches = await read
    .selectFrom('customers')
    .select('id')
    .where(condition)
    .orderBy('id')
    .execute();
  const summary = msg('Exported {count, plural, one {# customer} other {# customers}}', {
    count: matches.length,
  });
  const stamp = { author, at: shop.now() };
  await shop.db.write((tx) => logActivity(tx, { area: 'customers', summary }, stamp));
  const ids = matches.map(({ id }) => id);
  return csvFile(customerColumns((await readSettings(read)).timeZone), customersWithIds(read, ids));
}

async function* customersWithIds(db: Reader, ids: string[]): AsyncGenerator<Customer[]> {
  for (let start = 0; start < ids.length; start += CHUNK_SIZE) {
    const chunk = db
      .selectFrom('customers')
      .selectAll()
      .where('id', 'in', ids.slice(start, start + CHUNK_SIZE));
    yield await viewCustomers(db, await chunk.orderBy('id').execute());
    await letOthersIn();
  }
}
