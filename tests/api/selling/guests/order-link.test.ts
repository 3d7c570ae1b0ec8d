import { expect, test } from 'vitest';
import { startMailShop } from '../../../support/network/mail/mail-shop';
import { startPayPalShop } from '../../../support/sales/paypal/paypal-shop';
import { bodyOf } from '../../../support/server/api-client';

async function startWithLink() {
  const shop = await startPayPalShop();
  const link = await bodyOf(shop.admin.post(`${shop.path}/link`));
  return { ...shop, link, holder: shop.as(link.token) };
}

test("whoever holds an order's link can pay it, and still see it a year later", async () => {
  const { holder, order, path, approve, skipMinutes } = await startWithLink();
  const seen = { ...order, user: { ...order.user, _id: null }, customerId: null };
  expect(await bodyOf(holder.get(path))).toEqual(seen);
  await bodyOf(holder.put(`${path}/pay`, { id: await approve({}, { by: holder }) }));
  skipMinutes(365 * 24 * 60);
  expect((await bodyOf(holder.get(path))).isPaid).toBe(true);
});

test('a link reaches no other order, and a copy of the database holds none', async () => {
  const { holder, addOrder, product, db, link, as, path } = await startWithLink();
  const other = `/api/orders/${(await addOrder(product))._id}`;
  expect((await holder.get(other)).status).toBe(404);
  expect((await holder.post(`${other}/cancel`)).status).toBe(404);
  const row = await db.selectFrom('order_links').selectAll().executeTakeFirstOrThrow();
  expect(JSON.stringify(row)).not.toContain(link.token);
  expect((await as(row.token_digest).get(path)).status).toBe(401);
});

test('a link cancels an unpaid order, which the short pay link that it makes cannot', async () => {
  const { holder, path, as } = await startWithLink();
  const { token } = await bodyOf(holder.post(`${path}/pay-link`));
  expect((await as(token).post(`${path}/cancel`)).status).toBe(401);
  expect((await bodyOf(holder.post(`${path}/cancel`))).order.fulfilmentStatus).toBe('cancelled');
});

test('staff end all links to an order, and a new one works again', async () => {
  const { holder, path, admin, as } = await startWithLink();
  const payer = as((await bodyOf(holder.post(`${path}/pay-link`))).token);
  await bodyOf(admin.delete(`${path}/link`));
  const fresh = as((await bodyOf(admin.post(`${path}/link`))).token);
  const answers = await Promise.all([holder, payer, fresh].map((one) => one.get(path)));
  expect(answers.map(({ status }) => status)).toEqual([401, 401, 200]);
});

test("an admin's link cannot cancel a paid order", async () => {
  const { holder, path, admin } = await startWithLink();
  await bodyOf(admin.post(`${path}/payments`, { method: 'cash' }));
  expect((await holder.post(`${path}/cancel`)).body.message).toMatch(/Please ask the shop/);
});

test('a link does not put off the deadline of an unpaid order', async () => {
  const { admin, path, skipMinutes } = await startPayPalShop();
  const before = await bodyOf(admin.get(`${path}/deadline`));
  skipMinutes(before.deadline.minutes - 1);
  const { token } = await bodyOf(admin.post(`${path}/link`));
  expect(token).toHaveLength(43);
  expect(await bodyOf(admin.get(`${path}/deadline`))).toEqual(before);
});

test('staff mail the customer a link, which the outbox never holds', async () => {
  const shop = await startMailShop({ publicUrl: 'https://shop.example' });
  const order = await shop.addOrder(await shop.addProduct());
  const path = `/api/orders/${order._id}`;
  await shop.newMail();

  const link = await bodyOf(shop.admin.post(`${path}/link`, { send: true }));

  expect(link.url).toBe(`https://shop.example/#/your-order/${order._id}?token=${link.token}`);
  expect(link.sentTo).toBe(order.user.email);
  const [mail] = await shop.newMail();
  const token = /\?token=([\w-]+)/.exec(mail.text)[1];
  expect((await shop.as(token).get(path)).status).toBe(200);
  const outbox = await shop.server.shop.db.read.selectFrom('outbox').selectAll().execute();
  expect(JSON.stringify(outbox)).not.toContain(token);
});

test('a shop without mail says that it cannot send a link', async () => {
  const { admin, path } = await startPayPalShop();
  expect((await admin.post(`${path}/link`, { send: true })).body.code).toBe('mail_not_set_up');
});
