import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openShop } from '@server/app/shop';
import { isPostgres } from '../../support/databases/test-location';
import { watch } from '../../support/network/live-feed';
import { addManyOrders } from '../../support/sales/many-orders';
import { startShop } from '../../support/server/test-shop';

test('staff hear of an order that another process took', async () => {
  const { admin, customer, addProduct, location } = await startShop();
  const product = await addProduct();
  const feed = await watch(admin);
  expect(feed.first).toEqual({
    type: 'change',
    topics: ['orders', 'products', 'activity', 'users', 'views', 'delivery', 'customers'],
    latestOrderNumber: 1000,
    counterSales: 0,
  });
  const elsewhere = await openShop(location);
  onTestFinished(() => elsewhere.close());

  await addManyOrders(elsewhere, { count: 2, product, customer });

  const message = await feed.until(({ topics }) => topics.includes('orders'));
  expect(message.latestOrderNumber).toBe(1002);
});

test('long work shows its progress to the one who started it', async () => {
  const { admin, customer, addProduct, server } = await startShop();
  const product = await addProduct({ isCounted: false });
  const ids = await addManyOrders(server.shop, { count: 250, product, customer });
  const feed = await watch(admin);
  const nextProgress = () => feed.until(({ type }) => type === 'progress');

  await admin.post('/api/orders/bulk', { action: 'deliver', ids });

  expect([await nextProgress(), await nextProgress()]).toMatchObject([
    { done: 200, total: 250 },
    { done: 250, total: 250 },
  ]);
});

test('someone who is no longer staff hears no more', async () => {
  const { admin, addAccount } = await startShop();
  const staff = await addAccount('staff');
  const feed = await watch(staff);
  await admin.put(`/api/users/${staff._id}`, { role: 'customer' });
  expect(await feed.until(() => true)).toBeNull();
});

test("a session's oldest feed gives way to its twenty-first", async () => {
  const { admin, addProduct } = await startShop();
  const feeds = [];
  while (feeds.length < 21) feeds.push(await watch(admin));
  expect(await feeds[0].until(() => false)).toBeNull();
  await addProduct();
  expect(await feeds[1].until(() => true)).toMatchObject({ type: 'change' });
});

test('an open feed does not keep the server from stopping', async () => {
  const { admin, server } = await startShop();
  const feed = await watch(admin);
  await server.stop();
  expect(await feed.until(() => true)).toBeNull();
});

// SQLite has no connection to lose.
if (isPostgres) {
  test('after the database connection was lost, staff are told to look at everything', async () => {
    const { admin, db } = await startShop();
    const feed = await watch(admin);
    await sql`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and query like 'listen%'`.execute(db);
    expect((await feed.until(() => true)).topics).toEqual(feed.first.topics);
  });
}
