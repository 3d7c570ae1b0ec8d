import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { backUpTo } from '@server/operations/backups/take-backup';
import { dialectOf } from '@server/platform/db/query/dialect-of';
import { restore } from '../../../support/databases/restore';
import { startTestMailServer } from '../../../support/network/mail/mail-shop';
import { faultsIn } from '../../../support/sales/order-rules';
import { startRefundShop } from '../../../support/sales/paypal/refund-shop';
import { bodyOf } from '../../../support/server/api-client';
import { orderOf, startEmptyShop, startShop } from '../../../support/server/test-shop';

/** Each of the person's texts holds it, so one search finds them all. */
const MARK = 'qzx';
const PERSON = { name: 'Yvonne Qzxberg', email: 'yvonne@qzx.example' };
const HOME = {
  fullName: PERSON.name,
  address: '7 Qzx Road',
  city: 'Qzxville',
  postalCode: '54321',
  country: 'United States',
  phone: 'qzx 555',
};

/** The tables that hold the mark anywhere. SQLite's text indexes are asked for it. */
async function tablesWithMark(db) {
  const isSqlite = dialectOf(db) === 'sqlite';
  const listing = isSqlite
    ? sql`select name from pragma_table_list where type in ('table', 'virtual') and schema = 'main'`
    : sql`select tablename as name from pg_tables where schemaname = current_schema()`;
  const found = [];
  for (const { name } of (await listing.execute(db)).rows) {
    const table = sql.table(name);
    const isIndex = isSqlite && name.endsWith('_text_index');
    const query = isIndex
      ? sql`select ${MARK} as found from ${table} where ${table} match ${MARK}`
      : sql`select * from ${table}`;
    const { rows } = await query.execute(db);
    if (JSON.stringify(rows).toLowerCase().includes(MARK)) found.push(name);
  }
  return found.sort();
}

/** A customer who has left a trace wherever one can be left, and owes nothing. */
async function startWithRegular() {
  const shop = await startRefundShop();
  const { admin, product, bulk } = shop;
  await bodyOf(admin.put('/api/mail/settings', (await startTestMailServer()).settings));
  const her = await shop.addAccount('customer', PERSON);
  let keys = 0;
  const keyed = () => ({ 'idempotency-key': `key ${++keys}` });
  const place = async () => {
    const newOrder = { ...orderOf([product, 2]), shippingAddress: HOME, billingAddress: HOME };
    return (await bodyOf(her.post('/api/orders', { ...newOrder, note: 'Ask Qzx' }, keyed()))).order;
  };

  const order = await place();
  const path = `/api/orders/${order._id}`;
  const record = `/api/customers/${order.customerId}`;
  await bodyOf(
    admin.put(record, { notes: 'Qzx likes blue', taxNumber: 'QZX1', addresses: [HOME] }),
  );
  await bodyOf(admin.put(`/api/users/${her._id}`, { name: 'Yvonne Qzxdottir' }));
  await bodyOf(admin.post(`${path}/notes`, { text: 'Qzx rang' }));
  await bodyOf(admin.put(`${path}/address`, { address: '8 Qzx Road' }));
  await bodyOf(admin.post(`${path}/link`, {}));
  const id = await shop.approve({}, { by: her, of: order });
  await bodyOf(her.put(`${path}/pay`, { id }, keyed()));
  await bulk('hold', [order], { reason: 'Qzx is away' });
  await bulk('release', [order]);
  await bulk('deliver', [order]);
  await bodyOf(admin.post(`${path}/invoices`, undefined, keyed()));
  await bodyOf(her.put(`/api/products/${product._id}/reviews/mine`, { stars: 5, text: 'Qzx!' }));
  const wish = {
    lines: [{ lineId: order.orderItems[0].lineId, quantity: 1 }],
    reason: 'other',
    note: 'Qzx is sorry',
  };
  const { request } = await bodyOf(her.post(`${path}/return-requests`, wish, keyed()));
  await bodyOf(
    admin.post(`${path}/return-requests/${request._id}/decline`, { reason: 'No, Qzx' }, keyed()),
  );
  const lines = [{ lineId: order.orderItems[0].lineId, quantity: 1, note: 'Qzx broke it' }];
  await bodyOf(admin.post(`${path}/returns`, { lines }, keyed()));
  await bodyOf(admin.post(`${path}/refunds`, { overpaid: true, reason: 'For Qzx' }, keyed()));

  const cancelled = await place();
  const edit = { shippingAddress: { ...HOME, address: '9 Qzx Road' }, reason: 'Qzx moved' };
  await bodyOf(admin.post(`/api/orders/${cancelled._id}/edits`, edit, keyed()));
  await bodyOf(her.post(`/api/orders/${cancelled._id}/cancel`));
  const typed = {
    customerId: order.customerId,
    lines: [{ _id: product._id, quantity: 1, price: 30 }],
    shippingAddress: HOME,
    reason: 'Qzx is a regular',
  };
  await bodyOf(admin.post('/api/quotes', typed, keyed()));
  const byPhone = (await bodyOf(admin.post('/api/desk-orders', typed, keyed()))).order;
  await bulk('cancel', [byPhone], { reason: 'Qzx said no' });

  const asGuest = { ...orderOf([product, 1]), shippingAddress: HOME, email: 'other@qzx.example' };
  const guest = await bodyOf(shop.visitor.post('/api/guest-orders', asGuest, keyed()));
  await bodyOf(shop.as(guest.token).post(`/api/orders/${guest.order._id}/cancel`));
  await bodyOf(
    admin.post(`${record}/merge`, { otherId: (await shop.reload(guest.order)).customerId }),
  );

  await bodyOf(shop.visitor.post('/api/users/reset-code', { email: PERSON.email }));
  await shop.server.runJob('fold tallies');
  return { ...shop, her, order, record, cancelled };
}

test('the export holds the record, the account, the orders and all that was written about them', async () => {
  const { admin, customer, record, order, cancelled } = await startWithRegular();
  const file = await bodyOf(admin.post(`${record}/export`));

  expect(file).toMatchObject({
    customer: { notes: 'Qzx likes blue', addresses: expect.arrayContaining([HOME]) },
    account: { email: PERSON.email },
    orders: [
      {
        order: { number: order.number, note: 'Ask Qzx' },
        returned: [{ note: 'Qzx broke it' }],
        returnRequests: [{ answer: 'No, Qzx' }],
      },
      { order: { number: cancelled.number } },
      { order: { channel: 'desk' } },
      { order: { user: { email: 'other@qzx.example' } } },
    ],
    quotes: [{ fields: { reason: 'Qzx is a regular' } }],
    reviews: [{ product: 'Mug', stars: 5, text: 'Qzx!' }],
  });
  expect(file.orders[0].invoices.map(({ kind }) => kind)).toEqual(['invoice', 'credit_note']);
  expect(file.orders[0].timeline).toContainEqual(expect.objectContaining({ detail: 'Qzx rang' }));
  expect(file.messages).toContainEqual(expect.objectContaining({ to: PERSON.email }));
  expect(JSON.stringify(file)).not.toMatch(/hash|scrypt/i);
  expect(JSON.stringify(file)).not.toContain(customer.email);
  expect((await bodyOf(admin.get('/api/activity')))[0].summary).toContain('Exported the data');
});

test('erasing leaves nothing of a person but their invoices, and changes no figure', async () => {
  const shop = await startWithRegular();
  const { admin, her, db, record, order, product, server } = shop;
  const books = () =>
    Promise.all([
      ...['sale_entries', 'postings', 'invoices'].map((table) =>
        db.selectFrom(table).selectAll().execute(),
      ),
      db.selectFrom('money_entries').select(['id', 'amount', 'day']).orderBy('id').execute(),
    ]);
  const before = await books();
  expect((await tablesWithMark(db)).length).toBeGreaterThan(15);

  const plan = await bodyOf(admin.post(`${record}/erase`, { dryRun: true }));
  expect(plan).toMatchObject({ orders: 4, invoices: 2, reviews: 1, hasAccount: true });
  await bodyOf(admin.post(`${record}/erase`, { seen: plan.seen }));
  await server.runJob('fold tallies');

  const left = await tablesWithMark(db);
  expect(left.filter((table) => !table.startsWith('invoices_text'))).toEqual(['invoices']);
  expect(await books()).toEqual(before);
  expect(await faultsIn(server.shop.db)).toEqual([]);
  expect(await shop.reload(order)).toMatchObject({
    totalPrice: order.totalPrice,
    customerId: null,
    shippingAddress: { countryCode: 'US' },
  });
  expect((await bodyOf(admin.get(`/api/products/${product._id}`))).numReviews).toBe(0);
  expect((await her.get('/api/users/profile')).status).toBe(401);
  expect((await admin.get(record)).status).toBe(404);
});

test('a refund that is sent again after an erasure is not paid twice', async () => {
  const { admin, order, refund, payInCash, bulk, reload } = await startRefundShop();
  await payInCash(order);
  await bulk('deliver', [order]);
  await bodyOf(refund(order, { amount: 5 }, { key: 'once' }));
  await bodyOf(admin.post(`/api/customers/${order.customerId}/erase`, {}));

  expect((await refund(order, { amount: 5 }, { key: 'once' })).status).toBe(409);
  expect((await reload(order)).refundedPrice).toBe(5);
});

test('nobody is erased while money or goods are owed, and a cancelling then stays', async () => {
  const { admin, order, payInCash, bulk, undo, addOrder, product } = await startRefundShop();
  const erase = (body = {}) => admin.post(`/api/customers/${order.customerId}/erase`, body);
  const unpaid = await addOrder(product);
  await payInCash(order);

  const { obstacles, seen } = await bodyOf(erase({ dryRun: true }));
  expect(obstacles).toEqual([
    'Order 1001 has goods that have yet to reach them',
    'Order 1002 has $50.00 left to pay',
  ]);
  expect((await erase()).status).toBe(409);

  await bulk('ship', [order]);
  const cancelling = await bulk('cancel', [unpaid, await addOrder(product)]);
  expect((await erase({ seen })).body.code).toBe('edit_conflict');
  await bodyOf(erase());
  expect((await undo(cancelling)).done).toEqual([]);
});

test('nobody is erased while they wait for a return', async () => {
  const { admin, customer, order, payInCash, bulk } = await startRefundShop();
  const erase = () => admin.post(`/api/customers/${order.customerId}/erase`, {});
  const requests = `/api/orders/${order._id}/return-requests`;
  await payInCash(order);
  await bulk('deliver', [order]);
  const wish = { lines: [{ lineId: order.orderItems[0].lineId, quantity: 1 }], reason: 'faulty' };
  const { request } = await bodyOf(customer.post(requests, wish));

  expect((await erase()).body.message).toBe('Order 1001 has a return request that is not closed');
  await bodyOf(admin.post(`${requests}/${request._id}/decline`, { reason: 'It works' }));
  expect((await erase()).status).toBe(200);
});

test('erasing spares staff, and the entries about accounts that only sound alike', async () => {
  const { admin, addAccount, addOrder, addProduct } = await startShop();
  const clerk = await addAccount('staff', { name: 'Sam Lee' });
  await bodyOf(admin.put(`/api/users/${clerk._id}`, { refundLimit: 5 }));
  const { customerId } = await addOrder(await addProduct(), { by: clerk });
  const plan = await bodyOf(admin.post(`/api/customers/${customerId}/erase`, { dryRun: true }));
  expect(plan.obstacles[0]).toContain('Sam Lee works here');

  for (const name of ['Sam Lee', 'account']) {
    const { _id } = await bodyOf(admin.post('/api/customers', { name }));
    await bodyOf(admin.post(`/api/customers/${_id}/erase`, {}));
  }
  const [entry] = await bodyOf(admin.get('/api/activity?area=users'));
  expect(entry.summary).toContain('Edited the account of Sam Lee');
});

test('a restore erases again whoever was erased since, also under a record that was merged away', async () => {
  const shop = await startWithRegular();
  const { admin, record, location } = shop;
  const double = await bodyOf(admin.post('/api/customers', { name: 'Y. Qzxberg' }));
  const backup = join(location.dataDir, 'backup');
  await backUpTo(location, backup);
  await bodyOf(admin.post(`${record}/merge`, { otherId: double._id }));
  await bodyOf(admin.post(`${record}/erase`, {}));

  await shop.server.stop();
  await restore(location, backup);
  const { db, server, as } = await startEmptyShop({ location });

  const left = await tablesWithMark(db);
  expect(left.filter((table) => !table.startsWith('invoices_text'))).toEqual(['invoices']);
  expect(await faultsIn(server.shop.db)).toEqual([]);
  const [entry] = await bodyOf(as(admin.token).get('/api/activity?area=customers'));
  expect(entry.summary).toBe('Erased 2 customers again, whom the backup still held');
});

test("the list's file has a row for each customer of the filter, and no formula", async () => {
  const { admin, addOrder, addProduct } = await startShop();
  await addOrder(await addProduct());
  await bodyOf(admin.post('/api/customers', { name: '=1+1' }));
  const linesOf = async (filter) =>
    String(await bodyOf(admin.post('/api/customers/export', { filter })))
      .trim()
      .split('\r\n');

  expect(await linesOf({ owes: true })).toEqual([
    expect.stringContaining('Orders,Total spent,Balance'),
    expect.stringMatching(/,customer 2,.*,1,0,21.5,/),
  ]);
  expect((await linesOf({}))[2]).toContain(",'=1+1,");
});
