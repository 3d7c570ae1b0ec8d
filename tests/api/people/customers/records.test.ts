import { expect, test } from 'vitest';
import { customerOfAccount, customerOfGuest } from '@server/people/customers/buyers';
import { bodyOf } from '../../../support/server/api-client';
import { ADDRESS, PASSWORD, startEmptyShop, startShop } from '../../../support/server/test-shop';

test('who signs up is a customer, whose record follows their profile and outlives their account', async () => {
  const { admin, visitor, as } = await startShop();
  const signUp = { name: 'Ada King', email: 'ada@example.com', password: PASSWORD };
  const account = await bodyOf(visitor.post('/api/users/signup', signUp));
  const [ada] = await bodyOf(admin.get('/api/customers?query=ada'));
  expect(ada).toMatchObject({ name: 'Ada King', account: { _id: account._id }, orderCount: 0 });
  const path = `/api/customers/${ada._id}`;

  await bodyOf(admin.put(path, { name: 'Dr Ada King' }));
  await bodyOf(as(account.token).put('/api/users/profile', { email: 'king@example.com' }));
  const changed = { name: 'Dr Ada King', email: 'king@example.com' };
  expect(await bodyOf(admin.get(path))).toMatchObject(changed);

  await bodyOf(admin.delete(`/api/users/${account._id}`));
  expect(await bodyOf(admin.get(path))).toMatchObject({ ...changed, account: null });
});

test('a record says what its orders have paid and still owe', async () => {
  const { admin, addProduct, addOrder } = await startShop();
  const mug = await addProduct({ price: 100 });
  const [paid, deposit, cancelled] = [
    await addOrder(mug),
    await addOrder(mug),
    await addOrder(mug),
  ];
  await bodyOf(admin.post(`/api/orders/${paid._id}/payments`, { method: 'cash' }));
  await bodyOf(admin.post(`/api/orders/${deposit._id}/payments`, { method: 'cash', amount: 25 }));
  await bodyOf(admin.post('/api/orders/bulk', { action: 'cancel', ids: [cancelled._id] }));
  await bodyOf(admin.post('/api/customers', { name: 'Owes nothing' }));

  const owing = await bodyOf(admin.get('/api/customers?owes=true'));
  expect(owing).toMatchObject([{ orderCount: 3, totalSpent: 150, balance: 100 }]);
  const others = await bodyOf(admin.get('/api/customers?owes=false'));
  expect(others).toMatchObject([{ name: 'Owes nothing', totalSpent: 0, balance: 0 }]);

  await bodyOf(admin.post(`/api/orders/${paid._id}/refunds`, {}));
  expect(await bodyOf(admin.get(`/api/customers/${owing[0]._id}`))).toMatchObject({
    totalSpent: 25,
  });
});

test('a customer is found by anything that the record holds, however it is written', async () => {
  const { admin, customer, addProduct, addOrder } = await startShop();
  const home = { ...ADDRESS, address: 'Lindenstraße 4', city: 'Köln', postalCode: '50 667' };
  await bodyOf(
    admin.post('/api/customers', {
      name: 'Jörg Schäfer',
      email: 'JS@rad.example',
      phone: '0171 / 23 45 678',
      company: 'Velo GmbH',
      taxNumber: 'DE 811 907 980',
      notes: 'Rides a tandem',
      addresses: [home],
    }),
  );
  const namesFor = async (query) =>
    (await bodyOf(admin.get(`/api/customers?query=${encodeURIComponent(query)}`))).map(
      ({ name }) => name,
    );

  for (const query of [
    ...['Schaefer', 'schafer jorg', 'js@RAD', '+49 171 2345678', '01712345678', '0171-234'],
    ...['velo', 'DE811907980', 'DE 811 907 980', 'tandem', 'Lindenstrasse', 'Koeln', '50667'],
  ]) {
    expect(await namesFor(query), query).toEqual(['Jörg Schäfer']);
  }
  expect(await namesFor('Schäfer Hamburg')).toEqual([]);

  const { number } = await addOrder(await addProduct());
  expect(await namesFor(`#${number}`)).toEqual([customer.name]);
  expect(await namesFor(String(number))).toEqual([customer.name]);
});

test('an account is found by where it ordered to, though its address book stays empty', async () => {
  const { admin, addProduct, addOrder } = await startShop();
  const shippingAddress = { ...ADDRESS, address: '3 Quince Way', phone: '555 010 9999' };
  await addOrder(await addProduct(), { shippingAddress });

  expect(await bodyOf(admin.get('/api/customers?query=quince 5550109999'))).toMatchObject([
    { phone: '555 010 9999', addresses: [], lastAddress: shippingAddress },
  ]);
});

test('removing the samples removes their customers, but for one who has a real order', async () => {
  const { server, visitor, as } = await startEmptyShop();
  const owner = { name: 'Olive', email: 'olive@example.com', password: PASSWORD };
  const setup = { token: server.setupToken, shop: { name: 'Shop' }, admin: owner, withDemo: true };
  const admin = as((await bodyOf(visitor.post('/api/setup', setup))).token);
  const [sample, ...others] = await bodyOf(admin.get('/api/customers'));
  expect([sample.isSample, others.length]).toEqual([true, 11]);
  const draft = await bodyOf(admin.post('/api/products'));
  const { _id } = await bodyOf(
    admin.put(`/api/products/${draft._id}`, { name: 'Mug', price: 5, countInStock: 1 }),
  );
  const sale = { orderItems: [{ _id, quantity: 1 }], payment: { method: 'cash' } };
  const { order } = await bodyOf(admin.post('/api/counter/sales', sale));
  await bodyOf(admin.put(`/api/orders/${order._id}/customer`, { customerId: sample._id }));

  await bodyOf(admin.delete('/api/samples'));

  expect(await bodyOf(admin.get('/api/customers'))).toMatchObject([
    { _id: sample._id, isSample: false, orderCount: 1 },
  ]);
});

test('only an admin frees a customer from tax', async () => {
  const { admin, addAccount } = await startShop();
  const clerk = await addAccount('staff');
  const exempt = { name: 'Embassy', isTaxExempt: true };
  expect((await clerk.post('/api/customers', exempt)).status).toBe(403);

  const path = `/api/customers/${(await bodyOf(admin.post('/api/customers', exempt)))._id}`;
  expect((await clerk.put(path, { isTaxExempt: false })).status).toBe(403);
  expect(await bodyOf(clerk.put(path, { ...exempt, phone: '123' }))).toMatchObject(exempt);
});

test('two people can change different fields of a customer, but not the same one', async () => {
  const { admin } = await startShop();
  const path = `/api/customers/${(await bodyOf(admin.post('/api/customers', { name: 'Bo' })))._id}`;
  await bodyOf(admin.put(path, { phone: '111', loaded: { phone: '' } }));
  await bodyOf(admin.put(path, { notes: 'Tall', loaded: { notes: '' } }));

  const late = await admin.put(path, { phone: '222', loaded: { phone: '' } });
  expect(late.body.code).toBe('edit_conflict');
  expect(await bodyOf(admin.get(path))).toMatchObject({ phone: '111', notes: 'Tall' });
});

test("orders at the same moment make one record, and a guest's is never an account's", async () => {
  const { server, admin, customer } = await startShop();
  const atOnce = async (find) => {
    const found = await Promise.all([1, 2, 3, 4].map(() => server.shop.db.write(find)));
    return [...new Set(found.map(({ id }) => id))];
  };
  const guest = { name: 'First', email: customer.email.toUpperCase(), phone: '111' };

  const [id, ...others] = await atOnce((tx) => customerOfGuest(tx, guest, 1));
  expect(others).toEqual([]);
  const again = { name: 'Second', email: customer.email, phone: '222' };
  expect(await atOnce((tx) => customerOfGuest(tx, again, 2))).toEqual([id]);
  expect(await bodyOf(admin.get(`/api/customers/${id}`))).toMatchObject({
    ...guest,
    account: null,
  });

  const account = { id: admin._id, name: admin.name, email: admin.email };
  expect(await atOnce((tx) => customerOfAccount(tx, account, 3))).toHaveLength(1);
});
