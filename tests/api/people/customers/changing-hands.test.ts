import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { ADA, startGuestMailShop } from '../../../support/sales/guest-shop';
import { bodyOf } from '../../../support/server/api-client';

async function start() {
  const shop = await startGuestMailShop();
  const { admin } = shop;
  const bo = await bodyOf(admin.post('/api/customers', { name: 'Bo', email: 'bo@example.com' }));
  const key = randomUUID();
  return {
    ...shop,
    key,
    keyed: { 'idempotency-key': key },
    giveToBo: ({ _id }) => admin.put(`/api/orders/${_id}/customer`, { customerId: bo._id }),
    recordOf: async ({ _id }) =>
      `/api/customers/${(await bodyOf(admin.get(`/api/orders/${_id}`))).customerId}`,
  };
}

test('mail that still waits does not bring the former customer a new link', async () => {
  const { addGuestOrder, giveToBo, newMail } = await start();
  await bodyOf(giveToBo((await addGuestOrder()).order));
  expect(await newMail()).toEqual([]);
});

test("the key that placed an order does not open it once it is another customer's", async () => {
  const { addGuestOrder, asAccount, customer, visitor, giveToBo, key, keyed } = await start();
  await bodyOf(giveToBo((await addGuestOrder({}, keyed)).order));
  await bodyOf(giveToBo((await bodyOf(asAccount(customer, {}, keyed))).order));

  const ofGuest = visitor.post('/api/guest-orders/close-attempt', { email: ADA, key });
  expect(await bodyOf(ofGuest)).toEqual({ order: null, token: null });
  expect(await bodyOf(customer.post('/api/orders/close-attempt', { key }))).toEqual({
    order: null,
  });
});

test('erasing the former customer deletes the mail that they got, and spares that of an account with their address', async () => {
  const { addGuestOrder, addAda, asAccount, giveToBo, recordOf, newMail, admin, db } =
    await start();
  const { order } = await addGuestOrder();
  const record = await recordOf(order);
  const ada = await addAda();
  const { order: hers } = await bodyOf(asAccount(ada));
  await bodyOf(ada.post('/api/account/email-proof/code'));
  await newMail();
  await bodyOf(giveToBo(order));

  await bodyOf(admin.post(`${record}/erase`, {}));

  const left = db.selectFrom('outbox').select(['kind', 'order_id']).orderBy('kind');
  expect(await left.execute()).toEqual([
    { kind: 'confirmation', order_id: hers._id },
    { kind: 'email_proof', order_id: null },
  ]);
});

test("an erased customer's invoice cannot be given to another customer with its order", async () => {
  const { addGuestOrder, giveToBo, recordOf, admin } = await start();
  const { order } = await addGuestOrder();
  const path = `/api/orders/${order._id}`;
  await bodyOf(admin.post(`${path}/payments`, { method: 'cash' }));
  await bodyOf(admin.put(`${path}/deliver`));
  await bodyOf(admin.post(`${path}/invoices`));
  await bodyOf(admin.post(`${await recordOf(order)}/erase`, {}));

  expect((await giveToBo(order)).body.message).toContain('has an invoice');
});
