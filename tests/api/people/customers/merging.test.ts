import { expect, test } from 'vitest';
import { faultsIn } from '../../../support/sales/order-rules';
import { bodyOf } from '../../../support/server/api-client';
import { ADDRESS, startShop } from '../../../support/server/test-shop';

/** A customer with an account and a web order, and a record of the desk's with a counter sale. */
async function startWithTwo() {
  const shop = await startShop();
  const { admin, customer } = shop;
  const mug = await shop.addProduct();
  const webOrder = await shop.addOrder(mug);
  const walkIn = await bodyOf(
    admin.post('/api/customers', {
      name: 'Walk In',
      email: customer.email.toUpperCase(),
      phone: '0171 2345678',
      notes: 'Tall',
      addresses: [{ ...ADDRESS, address: '9 Secret Lane' }],
    }),
  );
  const sell = async () => {
    const sale = { orderItems: [{ _id: mug._id, quantity: 1 }], payment: { method: 'cash' } };
    return (await bodyOf(admin.post('/api/counter/sales', sale))).order;
  };
  const give = (order, customerId, rest = {}) =>
    admin.put(`/api/orders/${order._id}/customer`, { customerId, ...rest });
  const sale = await sell();
  await bodyOf(give(sale, walkIn._id));
  return {
    ...shop,
    ...{ mug, webOrder, walkIn, sale, sell, give },
    merge: (keptId, otherId, rest = {}) =>
      admin.post(`/api/customers/${keptId}/merge`, { otherId, ...rest }),
    numbersOf: async (account) =>
      (await bodyOf(account.get('/api/orders/mine'))).map(({ number }) => number),
  };
}

test('records with one e-mail address, phone or name are suggested as duplicates', async () => {
  const { admin, customer, walkIn } = await startWithTwo();
  const add = (fields) => bodyOf(admin.post('/api/customers', fields));
  await add({ name: 'Partner', phone: '+49 171 23 45 678' });
  await add({ name: 'WALK IN' });
  await add({ name: 'Walk Inn' });

  const found = await bodyOf(admin.get(`/api/customers/${walkIn._id}/duplicates`));
  expect(found.map((one) => [one.customer.name, one.alike])).toEqual([
    [customer.name, ['email']],
    ['Partner', ['phone']],
    ['WALK IN', ['name']],
  ]);
  const listed = await bodyOf(admin.get('/api/customers?isDuplicate=true&sort=name&order=asc'));
  expect(listed.map(({ name }) => name)).toEqual([customer.name, 'Partner', 'Walk In']);
});

test('a merge does what its preview showed, and shows an account nothing more', async () => {
  const { admin, customer, webOrder, walkIn, merge, numbersOf, server } = await startWithTwo();
  const plan = await bodyOf(merge(walkIn._id, webOrder.customerId, { dryRun: true }));
  expect(plan).toMatchObject({ unseenOrders: 1, unseenAddresses: 1, closedAccount: null });
  expect(await bodyOf(admin.get('/api/customers'))).toHaveLength(2);

  const done = await bodyOf(merge(walkIn._id, webOrder.customerId, { seen: plan.seen }));

  expect({ ...done.customer, createdAt: '' }).toEqual({ ...plan.customer, createdAt: '' });
  expect(await bodyOf(admin.get('/api/customers'))).toMatchObject([
    { name: 'Walk In', notes: 'Tall', account: { _id: customer._id }, orderCount: 2 },
  ]);
  expect(JSON.stringify(done.customer.addresses)).not.toContain('Secret');
  expect(await numbersOf(customer)).toEqual([webOrder.number]);
  expect(await bodyOf(admin.get(`/api/orders/all?customerId=${walkIn._id}`))).toHaveLength(2);
  expect(await faultsIn(server.shop.db)).toEqual([]);
});

test('an admin who vouches for the account lets it see the orders and addresses of both', async () => {
  const { customer, webOrder, sale, walkIn, merge, numbersOf } = await startWithTwo();
  const done = await bodyOf(merge(webOrder.customerId, walkIn._id, { sharesWithAccount: true }));
  expect(done.customer).toMatchObject({ name: customer.name, phone: '0171 2345678' });
  expect(done.customer.addresses.at(-1).address).toBe('9 Secret Lane');
  expect(await numbersOf(customer)).toEqual([sale.number, webOrder.number]);
});

test('of two accounts one is deleted, unless it is that of staff', async () => {
  const { customer, webOrder, mug, merge, numbersOf, addAccount, addOrder } = await startWithTwo();
  const [second, clerk] = [await addAccount(), await addAccount('staff')];
  const other = await addOrder(mug, { by: second });
  const ofClerk = await addOrder(mug, { by: clerk });

  expect((await merge(webOrder.customerId, ofClerk.customerId)).status).toBe(409);
  const done = await bodyOf(
    merge(webOrder.customerId, other.customerId, { sharesWithAccount: true }),
  );

  expect(done.closedAccount).toBe(second.email);
  expect((await second.get('/api/orders/mine')).status).toBe(401);
  expect(await numbersOf(customer)).toEqual([other.number, webOrder.number]);
});

test('a merge is refused if a record has changed since the preview, or is given twice', async () => {
  const { admin, webOrder, walkIn, merge } = await startWithTwo();
  const { seen } = await bodyOf(merge(webOrder.customerId, walkIn._id, { dryRun: true }));
  await bodyOf(admin.put(`/api/customers/${walkIn._id}`, { isTaxExempt: true }));

  expect((await merge(webOrder.customerId, walkIn._id, { seen })).body.code).toBe('edit_conflict');
  expect((await merge(walkIn._id, walkIn._id)).status).toBe(400);
});

test('an order that is placed during a merge belongs to the one who stays', async () => {
  const { admin, webOrder, walkIn, mug, merge, addOrder } = await startWithTwo();
  await Promise.all([addOrder(mug), bodyOf(merge(walkIn._id, webOrder.customerId)), addOrder(mug)]);
  expect(await bodyOf(admin.get('/api/customers'))).toMatchObject([{ orderCount: 4 }]);
});

test('an order that is given to another customer is closed to the former', async () => {
  const { admin, customer, webOrder, walkIn, give, as } = await startWithTwo();
  const path = `/api/orders/${webOrder._id}`;
  const link = await bodyOf(admin.post(`${path}/link`, {}));

  const stale = await give(webOrder, walkIn._id, { loaded: { customerId: null } });
  expect(stale.body.code).toBe('edit_conflict');
  expect((await give(webOrder, null)).status).toBe(409);
  const { order } = await bodyOf(give(webOrder, walkIn._id));

  expect(order).toMatchObject({ customerId: walkIn._id, user: { _id: null, name: 'Walk In' } });
  expect((await customer.get(path)).status).toBe(404);
  expect((await as(link.token).get(path)).status).toBe(401);
  expect(await bodyOf(admin.get('/api/orders/all?query=walk'))).toHaveLength(2);
});

test('a link to a sale that had no customer does not show the one who is added', async () => {
  const { admin, sell, walkIn, give, as } = await startWithTwo();
  const sale = await sell();
  const { token } = await bodyOf(admin.post(`/api/orders/${sale._id}/link`));
  await bodyOf(give(sale, walkIn._id));
  expect((await as(token).get(`/api/orders/${sale._id}`)).status).toBe(401);
});

test('a counter sale can lose its customer again, but not once an invoice names them', async () => {
  const { admin, sale, walkIn, give } = await startWithTwo();
  expect((await bodyOf(give(sale, null))).order.user).toEqual({ _id: null, name: '', email: '' });
  await bodyOf(give(sale, walkIn._id));
  await bodyOf(admin.post(`/api/orders/${sale._id}/invoices`));
  expect((await give(sale, null)).body.message).toContain('has an invoice');
});
