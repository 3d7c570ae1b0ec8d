import { expect, test } from 'vitest';
import { sumOf } from '@shared/lists/sums';
import { addOrders } from '@server/platform/db/migrations/010-orders/add-orders';
import { newShopBefore } from '../../../support/databases/old-shop';
import { copyOfStoredShop } from '../../../support/databases/stored-shop';
import { bodyOf } from '../../../support/server/api-client';
import { ADDRESS, startEmptyShop } from '../../../support/server/test-shop';

const user = (id: string, role: string) =>
  `insert into users (id, name, email, email_key, role, search_text, is_sample, created_at)
  values ('${id}', '${id}', '${id}@example.com', '${id}@example.com', '${role}', '${id}', 0, 0)`;

const order = (number: number, { userId = null, name = '', email = '', city = '' }) =>
  `insert into orders (id, number, channel, user_id, customer_name, customer_email, search_text,
    shipping_address, payment_method, payment_status, fulfilment_status, currency, items_price,
    shipping_price, tax_price, total_price, is_sample, created_at, last_step_id)
  values ('${number}', ${number}, 'web', ${userId && `'${userId}'`}, '${name}', '${email}', '',
    ${city ? `'${JSON.stringify({ ...ADDRESS, city, phone: `030 555 000${number}` })}'` : 'null'},
    'Counter', 'paid', 'delivered', 'USD', 0, 0, 0, 0, 0, ${number}, '')`;

test('accounts and the buyers of deleted ones become customers, with their latest address', async () => {
  const location = await newShopBefore(addOrders, [
    ...[user('ann', 'customer'), user('bob', 'customer')],
    ...[user('clerk', 'staff'), user('idle', 'staff')],
    order(1, { userId: 'ann', city: 'Bonn' }),
    order(2, { userId: 'ann', city: 'Köln' }),
    order(3, { userId: 'ann' }),
    order(4, { userId: 'clerk' }),
    order(5, { name: 'Old Name', email: 'Gone@example.com', city: 'Ulm' }),
    order(6, { name: 'Özil', email: 'gone@example.com' }),
    order(7, {}),
  ]);
  const { server, addAccount } = await startEmptyShop({ location });
  const admin = await addAccount('admin');
  await server.runJob('index earlier customers');
  const find = (query) => bodyOf(admin.get(`/api/customers?sort=name&order=asc&query=${query}`));

  expect(await find('')).toMatchObject([
    { name: 'ann', orderCount: 3, addresses: [{ city: 'Köln' }], phone: '030 555 0002' },
    { name: 'bob', orderCount: 0, addresses: [], account: { _id: 'bob' } },
    { name: 'clerk', orderCount: 1 },
    { name: 'Özil', orderCount: 2, addresses: [{ city: 'Ulm' }], account: null },
  ]);
  expect(await find('Koeln')).toMatchObject([{ name: 'ann' }]);
  expect(await find('Oezil 0305550005')).toMatchObject([{ name: 'Özil' }]);
});

test.each(['v3', 'v5'])(
  'in the stored shop %s, each order of a buyer has its customer',
  async (name) => {
    const { db, addAccount } = await startEmptyShop({
      location: (await copyOfStoredShop(name)).location,
    });
    const admin = await addAccount('admin', { email: 'new-admin@example.com' });
    const bought = await db
      .selectFrom('orders')
      .selectAll()
      .where('customer_email', '<>', '')
      .execute();

    const customers = await bodyOf(admin.get('/api/customers?pageSize=500'));

    expect(bought.length).toBeGreaterThan(0);
    expect(sumOf(customers, 'orderCount')).toBe(bought.length);
    expect(sumOf(customers, 'totalSpent')).toBeGreaterThan(0);
    for (const { customer_id, user_id } of bought) {
      expect(customers.find(({ _id }) => _id === customer_id).account?._id ?? null).toBe(user_id);
    }
  },
);
