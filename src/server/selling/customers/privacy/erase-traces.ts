import { sql } from 'kysely';
import type { Address } from '@shared/api/sales/orders';
import { lockReviews, refreshRating } from '@server/catalogue/reviews/rating';
import { mergedIdsOf } from '@server/people/customers/customer-rows';
import type { CustomerRow } from '@server/people/customers/tables';
import type { Transaction } from '@server/platform/db/database';
import { dialectOf } from '@server/platform/db/query/dialect-of';
import { isAmong } from '@server/platform/db/query/is-among';
import { ERASED_CUSTOMER, type Stamp } from '@server/platform/requests/author';
import { closeAnswered } from '@server/platform/requests/idempotency';
import { typedAddressOf } from '@server/sales/orders/address';
import { changeOrders } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import { endLinks } from '@server/sales/payments/order-links';
import { loadSearchText } from '@server/sales/views/search-text';
import { eraseActivity } from './erase-activity';
import { isTheirMail, type Traces } from './traces';

/** What stands in each field that an address must have. */
const ERASED = '–';

/** Tables of what was done to an order, where a customer can be the author. */
const SIGNED_TABLES = [
  'order_events',
  'stock_moves',
  'money_entries',
  'refunds',
  'paypal_attempts',
  'activity',
] as const;

/** Removes a person from every row but their invoices. No amount, quantity or date changes. */
export async function eraseTraces(tx: Transaction, traces: Traces, stamp: Stamp): Promise<void> {
  const { customer, account, orders, orderIds } = traces;
  await eraseAuthors(tx, traces);
  await eraseActivity(tx, traces);
  await eraseStoredAnswers(tx, traces);
  await tx.deleteFrom('outbox').where(isTheirMail(tx, traces)).execute();
  await endLinks(tx, orderIds);
  await tx
    .deleteFrom('guest_orders')
    .where(isAmong(tx, 'order_id', orderIds))
    .execute();
  await eraseTexts(tx, orderIds);
  for (const order of orders) await eraseOrder(tx, order, stamp);
  if (account) await eraseAccount(tx, account.id);
  if (customer) await eraseRecord(tx, customer);

  await noteErased(tx, 'erased_orders', orderIds);
  await tx.announce('customers');
}

/** Their quotes go with it. */
async function eraseRecord(tx: Transaction, customer: CustomerRow): Promise<void> {
  await tx.deleteFrom('customers').where('id', '=', customer.id).execute();
  await noteErased(tx, 'erased_customers', [customer.id, ...mergedIdsOf(customer)]);
}

export async function noteErased(
  tx: Transaction,
  table: 'erased_customers' | 'erased_orders',
  ids: string[],
): Promise<void> {
  await tx
    .deleteFrom(table)
    .where(isAmong(tx, 'id', ids))
    .execute();
  await tx.insertAll(
    table,
    ids.map((id) => ({ id })),
  );
}

/** The country stays, since the tax depends on it. */
function erasedAddress(order: OrderRow): string | null {
  const country = typedAddressOf(order)?.country;
  if (country === undefined) return null;
  const address = { fullName: ERASED, address: ERASED, city: ERASED, postalCode: '', country };
  return JSON.stringify(address satisfies Address);
}

/** Recorded as a step, which blocks undoing earlier ones. An undo would reopen the order with no address. */
async function eraseOrder(tx: Transaction, order: OrderRow, stamp: Stamp): Promise<void> {
  const columns = {
    user_id: null,
    customer_id: null,
    customer_name: '',
    customer_email: '',
    customer_note: '',
    shipping_address: erasedAddress(order),
    billing_address: null,
    hold_reason: order.hold_reason === null ? null : '',
  };
  const search_text = await loadSearchText(tx, { ...order, ...columns });
  await changeOrders(
    tx,
    [order],
    { name: 'erase_customer', columns: { ...columns, search_text } },
    stamp,
  );
}

/** Whatever people typed about the orders may be about the person. */
async function eraseTexts(tx: Transaction, orderIds: string[]): Promise<void> {
  const ofOrders = isAmong(tx, 'order_id', orderIds);
  await tx.updateTable('order_events').set({ detail: '', phrase: null }).where(ofOrders).execute();
  await tx.updateTable('refunds').set({ reason: '' }).where(ofOrders).execute();
  await tx.updateTable('return_requests').set({ note: '', answer: '' }).where(ofOrders).execute();
  const returns = tx.selectFrom('returns').select('id').where(ofOrders);
  await tx
    .updateTable('return_lines')
    .set({ note: '' })
    .where('return_id', 'in', returns)
    .execute();
  await tx.updateTable('stock_moves').set({ note: null }).where(ofOrders).execute();
  await tx.updateTable('paypal_attempts').set({ shipping_address: null }).where(ofOrders).execute();
}

/** Finds a guest's entries by the name, and a deleted account's by the id that placed its orders. */
async function eraseAuthors(tx: Transaction, traces: Traces): Promise<void> {
  const { account, orders, orderIds, names } = traces;
  const ofWeb = orders.filter(({ channel }) => channel === 'web').map(({ id }) => id);
  const placers = await tx
    .selectFrom('order_events')
    .select('author_id')
    .distinct()
    .where(isAmong(tx, 'order_id', ofWeb))
    .where('move', '=', 'place')
    .execute();
  const ids = [account?.id, ...placers.map((event) => event.author_id)].flatMap((id) => id ?? []);
  const isTheirs = sql`(${isAmong(tx, 'author_id', ids)} or ${isAmong(tx, 'author_name', names)})
    and not exists (select 1 from users where users.id = author_id and role <> 'customer')`;
  // Raw, since the ledgers' types allow no update. Who signed an entry is no part of its sums.
  for (const table of SIGNED_TABLES) {
    await sql`update ${sql.table(table)} set author_id = null, author_name = ${ERASED_CUSTOMER.name}
      where ${isAmong(tx, 'order_id', orderIds)} and ${isTheirs}`.execute(tx);
  }
}

async function eraseStoredAnswers(tx: Transaction, traces: Traces): Promise<void> {
  const answer = dialectOf(tx) === 'postgres' ? sql`cast(answer as json)` : sql`answer`;
  const isAboutOrder = isAmong(tx, sql`(${answer} -> 'order' ->> '_id')`, traces.orderIds);
  const { customer } = traces;
  const ids = customer ? [customer.id, ...mergedIdsOf(customer)] : [];
  const namesThem = ids.map((id) => sql`answer like ${`%"${id}"%`}`);
  await closeAnswered(tx, sql`${sql.join([isAboutOrder, ...namesThem], sql` or `)}`);
}

async function eraseAccount(tx: Transaction, id: string): Promise<void> {
  const reviews = tx.deleteFrom('reviews').where('user_id', '=', id).returning('family_id');
  for (const { family_id } of await reviews.execute()) {
    await lockReviews(tx, family_id);
    await refreshRating(tx, family_id);
  }
  await tx.deleteFrom('users').where('id', '=', id).execute();
}
