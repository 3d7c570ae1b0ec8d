import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { bodyOf } from '../../../support/server/api-client';
import {
  ADA,
  fromNetwork,
  startGuestMailShop,
  startGuestShop,
} from '../../../support/sales/guest-shop';
import { deliveryOf } from '../../../support/sales/delivery';
import { ADDRESS, orderOf } from '../../../support/sales/orders';

const under = (key: string, network = 1) => ({ 'idempotency-key': key, ...fromNetwork(network) });

test('a guest orders with an e-mail address, becomes a customer, and follows the order by its link', async () => {
  const { asGuest, as, admin, visitor, mug, stockOf } = await startGuestShop();
  const { status, body } = await asGuest({ quantity: 2 });

  expect([status, body.message]).toEqual([201, 'Order placed']);
  expect(body.order).toMatchObject({
    channel: 'web',
    user: { _id: null, name: ADDRESS.fullName, email: ADA },
  });
  expect(await stockOf(mug)).toBe(4998);
  const path = `/api/orders/${body.order._id}`;
  expect(await bodyOf(as(body.token).get(path))).toEqual(body.order);
  expect((await visitor.get(path)).status).toBe(401);
  const { customerId } = await bodyOf(admin.get(path));
  expect(await bodyOf(admin.get(`/api/customers/${customerId}`))).toMatchObject({
    email: ADA,
    account: null,
    orderCount: 1,
    addresses: [ADDRESS],
  });
});

test("the smallest order of a guest is each item's id and quantity, an address and an e-mail address", async () => {
  const { visitor, mug } = await startGuestShop();
  const orderItems = [{ _id: mug._id, quantity: 1 }];
  const smallest = { orderItems, shippingAddress: ADDRESS, email: ` ${ADA} ` };
  const { order } = await bodyOf(visitor.post('/api/guest-orders', smallest));
  expect(order).toMatchObject({ paymentMethod: 'PayPal', user: { email: ADA }, isPaid: false });
});

test('a guest needs a real e-mail address, and the route for accounts still needs one', async () => {
  const { asGuest, asAccount, visitor } = await startGuestShop();
  expect((await asGuest({ email: undefined })).status).toBe(400);
  expect((await asGuest({ email: 'ada' })).status).toBe(400);
  expect((await asAccount(visitor, { email: ADA })).status).toBe(401);
});

test('a guest who collects gives a name in place of an address', async () => {
  const shop = await startGuestShop();
  const pickup = {
    deliveryMethodId: (await deliveryOf(shop).addPickup())._id,
    shippingAddress: null,
  };
  expect((await shop.addGuestOrder({ ...pickup, name: 'Ada' })).order.user.name).toBe('Ada');
  expect((await shop.addGuestOrder(pickup)).order.user.name).toBe(ADA);
});

test('with guest checkout off, no guest orders or tries codes, but earlier links work', async () => {
  const { asGuest, addGuestOrder, admin, as, visitor } = await startGuestShop();
  const { order, token } = await addGuestOrder();
  await bodyOf(admin.put('/api/settings', { allowsGuests: false }));
  expect((await asGuest()).body.code).toBe('selling_off');
  expect((await visitor.post('/api/discounts/check', { code: 'A' })).status).toBe(401);
  expect((await as(token).get(`/api/orders/${order._id}`)).status).toBe(200);
});

test('guest orders count among the sign-ups that a network may make in an hour', async () => {
  const { asGuest } = await startGuestShop({ signUpsPerHour: 1 });
  const statuses = [];
  for (const network of [1, 1, 2]) statuses.push((await asGuest({}, fromNetwork(network))).status);
  expect(statuses).toEqual([201, 429, 201]);
});

test('a repeat gets the same order and link, also from another network, and the database holds neither key nor link', async () => {
  const { addGuestOrder, asGuest, db, stockOf, mug } = await startGuestShop();
  const key = randomUUID();
  const [first, twin] = await Promise.all(
    [1, 2].map((network) => addGuestOrder({}, under(key, network))),
  );

  expect(twin).toEqual(first);
  expect(await stockOf(mug)).toBe(4999);
  expect((await asGuest({ quantity: 2 }, under(key))).body.code).toBe('idempotency_conflict');
  const stored = JSON.stringify(await db.selectFrom('idempotency_keys').selectAll().execute());
  expect(stored).toContain(first.order._id);
  for (const secret of [key, first.token]) expect(stored).not.toContain(secret);
});

test('a key fetches no order of another address, and a simple one none from another network', async () => {
  const { addGuestOrder } = await startGuestShop();
  const { order } = await addGuestOrder({}, under('1'));
  expect((await addGuestOrder({}, under('1'))).order._id).toBe(order._id);
  expect((await addGuestOrder({}, under('1', 2))).order._id).not.toBe(order._id);
  expect((await addGuestOrder({ email: 'bo@example.com' }, under('1'))).order._id).not.toBe(
    order._id,
  );
});

test('a guest whose answer was lost finds the order and its link, or learns that there never will be one', async () => {
  const { addGuestOrder, asGuest, visitor } = await startGuestShop();
  const close = (key, email = ADA) =>
    visitor.post('/api/guest-orders/close-attempt', { key, email });
  const [placed, lost] = [randomUUID(), randomUUID()];
  const { order, token } = await addGuestOrder({}, under(placed));

  expect(await bodyOf(close(placed))).toEqual({ order, token });
  expect(await bodyOf(close(placed, 'bo@example.com'))).toEqual({ order: null, token: null });
  expect(await bodyOf(close(lost))).toEqual({ order: null, token: null });
  expect((await asGuest({}, under(lost))).status).toBe(409);
  expect((await close('1')).status).toBe(400);
});

test("each mail about a guest's order carries a link that opens it", async () => {
  const { addGuestOrder, newMail, bulk, skipMinutes, as } = await startGuestMailShop();
  const { order } = await addGuestOrder();
  for (const action of ['pay', 'ship']) await bulk(action, order);
  skipMinutes(6);

  const mails = await newMail();
  expect(mails.map(({ recipients }) => recipients)).toEqual([[ADA], [ADA]]);
  for (const { text } of mails) {
    const token = new RegExp(
      `https://shop.example/#/your-order/${order._id}\\?token=([\\w-]+)`,
    ).exec(text)[1];
    expect((await as(token).get(`/api/orders/${order._id}`)).status).toBe(200);
  }
});

test('an order keeps its billing address, which is checked like any other', async () => {
  const { addGuestOrder, asAccount, asGuest, customer } = await startGuestShop();
  const billingAddress = { ...ADDRESS, company: 'Ada Ltd', taxNumber: 'DE123456789' };
  expect((await addGuestOrder({ billingAddress })).order.billingAddress).toMatchObject(
    billingAddress,
  );
  expect(
    (await bodyOf(asAccount(customer, { billingAddress }))).order.billingAddress,
  ).toMatchObject(billingAddress);
  expect((await asGuest({ billingAddress: { ...ADDRESS, postalCode: '' } })).status).toBe(400);
});

test("a guest's invoice shows what they typed, and nothing from the record of the address", async () => {
  const { addGuestOrder, admin, db } = await startGuestShop();
  const addresses = [{ ...ADDRESS, address: '9 Secret Road' }];
  await bodyOf(
    admin.post('/api/customers', {
      name: 'Secret Ltd',
      email: ADA,
      taxNumber: 'SECRET1',
      addresses,
    }),
  );
  async function invoiceOf(fields) {
    const { order } = await addGuestOrder(fields);
    await bodyOf(admin.post(`/api/orders/${order._id}/invoices`, {}));
    const invoices = db.selectFrom('invoices').select('content').where('order_id', '=', order._id);
    return (await invoices.executeTakeFirstOrThrow()).content;
  }

  const plain = await invoiceOf({});
  expect(plain).toContain(ADDRESS.address);
  expect(plain).not.toMatch(/secret/i);
  expect(await invoiceOf({ billingAddress: { ...ADDRESS, taxNumber: 'DE123' } })).toContain(
    'DE123',
  );
});

test('an exempt customer pays no tax when signed in, but a guest who types their address does', async () => {
  const { addAda, addGuestOrder, asAccount, admin, mug } = await startGuestShop();
  const ada = await addAda();
  const { order: taxed } = await bodyOf(asAccount(ada));
  const { order: first } = await addGuestOrder();
  for (const { _id } of [taxed, first]) {
    const { customerId } = await bodyOf(admin.get(`/api/orders/${_id}`));
    await bodyOf(admin.put(`/api/customers/${customerId}`, { isTaxExempt: true }));
  }

  const [{ prices }] = (await bodyOf(ada.post('/api/delivery-offers', orderOf([mug, 1])))).offers;
  const { order } = await bodyOf(
    asAccount(ada, { totalPrice: prices.totalPrice, isTotalExact: true }),
  );
  expect([taxed.taxPrice, prices.taxPrice, order.taxPrice]).toEqual([1.5, 0, 0]);
  expect((await addGuestOrder()).order.taxPrice).toBe(1.5);
});
