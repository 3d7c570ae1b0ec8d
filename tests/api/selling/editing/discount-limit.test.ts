import { expect, test } from 'vitest';
import { set, startEditShop } from '../../../support/sales/edit-shop';
import { ADDRESS } from '../../../support/sales/orders';
import { one } from '../../../support/sales/returns-shop';
import { bodyOf } from '../../../support/server/api-client';

/** An admin takes the orders, and a clerk who may take 20 off edits them. */
async function start(settings = {}) {
  const shop = await startEditShop(settings);
  const clerk = await shop.addAccount('staff');
  await bodyOf(shop.admin.put(`/api/users/${clerk._id}`, { discountLimit: 20 }));
  async function byPhone(lines, fields = {}, buyer = {}) {
    const customer = await bodyOf(shop.admin.post('/api/customers', { name: 'Eva', ...buyer }));
    const order = { customerId: customer._id, lines, reason: 'A regular', ...fields };
    return (await bodyOf(shop.admin.post('/api/desk-orders', order))).order;
  }
  const statusOf = async (order, body) => (await shop.sendEdit(order, body, { by: clerk })).status;
  return { ...shop, byPhone, statusOf };
}

test('a lowered price and a percentage grow only as far as the limit of whoever edits', async () => {
  const shop = await start();
  const lowered = await shop.byPhone([{ ...one(shop.jacket), price: 70 }]);
  expect(await shop.statusOf(lowered, { lines: [set(lowered, 0, 2)] })).toBe(200);
  expect(await shop.statusOf(lowered, { lines: [set(lowered, 0, 3)] })).toBe(403);
  await shop.edit(lowered, { lines: [set(lowered, 0, 3)] });
  expect(await shop.statusOf(lowered, { lines: [one(shop.cap)] })).toBe(200);

  const half = await shop.byPhone([one(shop.small, 2)], {
    discount: { kind: 'percent', value: 50 },
  });
  expect(await shop.statusOf(half, { lines: [one(shop.cap)] })).toBe(403);
  expect(await shop.statusOf(half, { lines: [set(half, 0, 1)] })).toBe(200);
  await shop.expectSoundBooks();
});

test("an amount over the clerk's limit cannot be moved to fewer goods, and a code is no one's discount", async () => {
  const shop = await start();
  const lines = [one(shop.jacket), one(shop.small)];
  const order = await shop.byPhone(lines, { discount: { kind: 'amount', value: 50 } });
  expect(await shop.statusOf(order, { lines: [set(order, 0, 0)] })).toBe(403);

  await shop.addCode({ kind: 'percent', value: 50 });
  const coded = await shop.byPhone(lines, { discountCode: 'SAVE' });
  expect(await shop.statusOf(coded, { lines: [one(shop.cap)] })).toBe(200);
});

test('shipping that was waived does not make a dear method free, and an exempt customer stays exempt', async () => {
  const shop = await start({ taxRate: 25, pricesIncludeTax: true, shippingPrice: 5 });
  const delivery = { shippingAddress: ADDRESS, shippingPrice: 0 };
  const order = await shop.byPhone([one(shop.jacket)], delivery, { isTaxExempt: true });
  const deliveryMethodId = (await shop.addShipping({ rates: [{ price: 50 }] }))._id;

  expect(await shop.statusOf(order, { deliveryMethodId })).toBe(403);
  expect(await shop.edit(order, { deliveryMethodId, lines: [one(shop.cap)] })).toMatchObject({
    isTaxExempt: true,
    shippingPrice: 0,
    taxPrice: 0,
    totalPrice: 72,
  });
  await shop.expectSoundBooks();
});

test('a price that has risen since a phone order was taken is no discount', async () => {
  const shop = await start();
  const order = await shop.byPhone([one(shop.jacket)]);
  await bodyOf(shop.admin.put(`/api/products/${shop.jacket._id}`, { price: 120 }));

  expect(await shop.statusOf(order, { lines: [set(order, 0, 2)] })).toBe(200);
});
