import { expect, test } from 'vitest';
import { addDays } from '@shared/time/dates';
import { rowsOf } from '../../../support/catalogue/sheets/csv-rows';
import { mornings } from '../../../support/sales/delivery';
import { set, startEditShop } from '../../../support/sales/edit-shop';
import { ADDRESS } from '../../../support/sales/orders';
import { units } from '../../../support/sales/paypal/refund-shop';
import { back, one } from '../../../support/sales/returns-shop';
import { bodyOf } from '../../../support/server/api-client';

const BERLIN = { ...ADDRESS, postalCode: '10115', country: 'DE' };
const SYDNEY = { ...ADDRESS, postalCode: '2000', country: 'AU' };
const GERMAN = { country: 'DE', currency: 'EUR', taxRate: 19, pricesIncludeTax: true };
const refused = (words: string) => ({
  status: 409,
  body: { message: expect.stringContaining(words) },
});

test('shipping keeps its price until staff have it worked out again', async () => {
  const shop = await startEditShop({ shippingPrice: 5, freeShippingAbove: 50 });
  const order = await shop.place([[shop.cap, 1]]);

  expect(await bodyOf(shop.sendEdit(order, { lines: [one(shop.jacket)] }))).toMatchObject({
    order: { shippingPrice: 5, totalPrice: 95 },
    shippingToday: 0,
  });
  const free = await shop.edit(order, { repriceShipping: true });
  expect(free).toMatchObject({ shippingPrice: 0, totalPrice: 90 });
  expect(await shop.edit(order, { lines: [set(free, 1, 0)], repriceShipping: true })).toMatchObject(
    {
      totalPrice: 15,
    },
  );
  await shop.expectSoundBooks();
});

test('a parcel becomes a pickup and a parcel again, with the price of each', async () => {
  const shop = await startEditShop();
  const [express, pickup] = [await shop.addShipping(), await shop.addPickup()];
  const order = await shop.placePaid([[shop.cap, 1]], { deliveryMethodId: express._id });
  await bodyOf(shop.admin.put(`/api/orders/${order._id}/tracking`, { number: 'AA1' }));

  expect(await bodyOf(shop.sendEdit(order, { deliveryMethodId: pickup._id }))).toMatchObject({
    order: { delivery: { kind: 'pickup' }, shippingAddress: null, tracking: null, balance: -15 },
    changes: expect.arrayContaining(['Delivery method: Express → At the shop']),
    warnings: [expect.stringContaining('no longer needed')],
  });
  const parcel = { deliveryMethodId: express._id };
  expect((await shop.sendEdit(order, parcel)).status).toBe(400);
  expect(await shop.edit(order, { ...parcel, shippingAddress: ADDRESS })).toMatchObject({
    delivery: { kind: 'ship' },
    balance: 0,
  });
  await shop.expectSoundBooks();
});

test('an order that moves to another slot frees its place, and gets none that is taken', async () => {
  const shop = await startEditShop();
  const van = await shop.addLocal({ schedule: mornings(1) });
  const [first, second, third] = await shop.slotsOf(van, shop.cap);
  const book = ({ start }) =>
    shop.place([[shop.cap, 1]], { deliveryMethodId: van._id, slotStart: start });
  const order = await book(first);
  await book(second);
  const slots = await bodyOf(shop.admin.get(`/api/delivery-methods/${van._id}/slots`));
  expect(slots.slice(1, 3)).toEqual([{ ...second, isFull: true }, third]);

  expect(await shop.sendEdit(order, { slotStart: second.start })).toMatchObject(
    refused('fully booked'),
  );
  await shop.edit(order, { slotStart: first.start, lines: [one(shop.cap)] });
  expect((await shop.edit(order, { slotStart: third.start })).delivery.slot.start).toBe(
    third.start,
  );
  expect((await book(first)).delivery.slot.start).toBe(first.start);
  expect(await shop.sendEdit(order, { shippingAddress: BERLIN })).toMatchObject(
    refused('not available'),
  );
});

test("an address in another zone gets that zone's method, and one next door changes no price", async () => {
  const shop = await startEditShop(GERMAN);
  const home = await shop.addShipping({ name: 'DHL', countries: ['DE'], rates: [{ price: 5 }] });
  const order = await shop.place([[shop.cap, 1]], {
    shippingAddress: BERLIN,
    deliveryMethodId: home._id,
  });
  await bodyOf(shop.admin.put(`/api/delivery-methods/${home._id}`, { rates: [{ price: 6 }] }));

  const nextDoor = { ...BERLIN, address: '2 High Street' };
  expect(await shop.edit(order, { shippingAddress: nextDoor })).toMatchObject({ shippingPrice: 5 });
  expect(await shop.timelineOf(order)).toContainEqual(
    expect.objectContaining({ detail: expect.stringContaining('1 High Street') }),
  );
  const abroad = await shop.edit(order, { shippingAddress: SYDNEY });
  expect(abroad.delivery.methodId).not.toBe(home._id);
  expect(abroad.shippingPrice).toBe(0);
  await shop.expectSoundBooks();
});

test('an address that is taxed differently prices the lines anew, there and back', async () => {
  const shop = await startEditShop({ ...GERMAN, shippingPrice: 5, freeShippingAbove: null });
  await shop.addZone({ countries: ['AU'], tax: { kind: 'export' } });
  const bell = await shop.addProduct({ name: 'Bell', price: 9.99 });
  const order = await shop.placePaid(
    [
      [bell, 2],
      [shop.jacket, 1],
    ],
    { shippingAddress: BERLIN },
  );

  expect(await shop.edit(order, { shippingAddress: SYDNEY })).toMatchObject({
    orderItems: [{ price: 8.39, taxRate: 0 }, { price: 67.23 }],
    shippingTaxes: [],
    taxPrice: 0,
    totalPrice: 89.01,
  });
  await shop.expectSoundBooks();
  expect(await shop.edit(order, { shippingAddress: BERLIN })).toEqual({
    ...order,
    isChanged: true,
  });

  await bodyOf(shop.refund(order, units(0)));
  expect(await shop.sendEdit(order, { shippingAddress: SYDNEY })).toMatchObject(
    refused('taxed differently'),
  );
  await shop.expectSoundBooks();
});

test('the rest of a partly sent order goes the same way, to the same country', async () => {
  const shop = await startEditShop();
  const order = await shop.ship(
    await shop.placePaid([[shop.cap, 2]], { shippingAddress: BERLIN }),
    1,
  );

  const deliveryMethodId = (await shop.addPickup())._id;
  expect(await shop.sendEdit(order, { deliveryMethodId })).toMatchObject(refused('same way'));
  expect(await shop.sendEdit(order, { shippingAddress: SYDNEY })).toMatchObject(refused('country'));
});

test('the billing address can change after the goods have left', async () => {
  const shop = await startEditShop();
  const order = await shop.deliver([[shop.cap, 1]]);

  expect((await shop.edit(order, { billingAddress: BERLIN })).billingAddress).toMatchObject(BERLIN);
  expect((await shop.edit(order, { billingAddress: null })).billingAddress).toBeNull();
  await shop.expectSoundBooks();
});

test('a firm keeps its tax number when its billing address is put right, and no other firm gets it', async () => {
  const shop = await startEditShop();
  const firm = { ...BERLIN, company: 'Rad AG' };
  const billingAddress = { ...firm, taxNumber: 'DE123456789' };
  const order = await shop.place([[shop.cap, 1]], { billingAddress });
  const taxNumberAfter = async (fields) =>
    (await shop.edit(order, { billingAddress: { ...firm, ...fields } })).billingAddress.taxNumber;

  expect(await taxNumberAfter({ address: 'Ring 2' })).toBe('DE123456789');
  expect(await taxNumberAfter({ address: 'Ring 2', taxNumber: 'DE987654321' })).toBe('DE987654321');
  expect(await taxNumberAfter({ company: 'Tat AG' })).toBeUndefined();
});

test("the accountant's file keeps the country that an order had when it was booked", async () => {
  const shop = await startEditShop(GERMAN);
  const order = await shop.placePaid([[shop.jacket, 1]], { shippingAddress: BERLIN });
  await shop.edit(order, { shippingAddress: SYDNEY, lines: [one(shop.cap)] });
  await shop.payInCash(order);
  await shop.edit(order, { deliveryMethodId: (await shop.addPickup())._id });

  const [from, to] = [-1, 1].map((days) => addDays(order.createdAt.slice(0, 10), days));
  const file = await bodyOf(shop.admin.get(`/api/reports/accounts?from=${from}&to=${to}`));
  expect(rowsOf(file).map((row) => row['Country code'])).toEqual(['DE', 'AU', 'AU']);
});

test("shipping that is charged for an exchange's goods is taxed as they are", async () => {
  const shop = await startEditShop(GERMAN);
  const sold = await shop.deliver([[shop.small, 1]], { shippingAddress: BERLIN });
  await shop.takeBack(sold, { lines: [back(sold)], exchange: [one(shop.medium)] });
  await bodyOf(shop.admin.put('/api/settings', { shippingPrice: 5.95, freeShippingAbove: null }));

  expect(await shop.edit(sold, { repriceShipping: true })).toMatchObject({
    balance: 5.95,
    shippingTaxes: [{ taxRate: 19, tax: 0.95 }],
  });
  await shop.expectSoundBooks();
});

test('staff are told when an edit issues a document, and that an invoice keeps its address', async () => {
  const shop = await startEditShop();
  const order = await shop.place([[shop.small, 1]]);
  await bodyOf(shop.admin.post(`/api/orders/${order._id}/invoices`));
  const warningsOf = async (body) =>
    (await bodyOf(shop.sendEdit(order, { ...body, dryRun: true }))).warnings.join();

  expect(await warningsOf({ lines: [one(shop.cap)] })).toContain('a further invoice');
  expect(await warningsOf({ lines: [{ ...set(order, 0, 1), _id: shop.medium._id }] })).toBe('');
  expect(await warningsOf({ billingAddress: BERLIN })).toContain('keeps the old address');
});
