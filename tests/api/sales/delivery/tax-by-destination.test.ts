import { expect, test } from 'vitest';
import { rowsOf } from '../../../support/catalogue/sheets/csv-rows';
import { deliveryOf } from '../../../support/sales/delivery';
import { faultsIn } from '../../../support/sales/order-rules';
import { startRefundShop, units } from '../../../support/sales/paypal/refund-shop';
import { bodyOf } from '../../../support/server/api-client';
import { ADDRESS, orderOf, startShop } from '../../../support/server/test-shop';

const at = (postalCode: string, country: string) => ({ ...ADDRESS, postalCode, country });
const BERLIN = at('10115', 'DE');
const VIENNA = at('1070', 'Österreich');
const SYDNEY = { ...at('2000', 'AU'), region: 'NSW' };
const EXPORT = { kind: 'export' };
const AUSTRIAN = { kind: 'own', rates: [{ home: 19, own: 20 }] };

/** A German shop whose prices include 19%, with a helmet for 119.00. */
async function start(settings = {}) {
  const german = { country: 'DE', currency: 'EUR', taxRate: 19, pricesIncludeTax: true };
  const shop = await startRefundShop({ settings: { ...german, shippingPrice: 0, ...settings } });
  const helmet = await shop.addProduct({ name: 'Helmet', price: 119, countInStock: 99 });
  return {
    ...shop,
    ...deliveryOf(shop),
    helmet,
    sendTo: (shippingAddress, fields = {}) => shop.addOrder(helmet, { shippingAddress, ...fields }),
    correct: (order, fields) => shop.admin.put(`/api/orders/${order._id}/address`, fields),
  };
}

test("an export to Sydney has no VAT, and the accountant's file names the country", async () => {
  const { admin, addZone, sendTo, payByPayPal, helmet, server } = await start();
  await addZone({ countries: ['AU'], tax: EXPORT });

  const orderItems = [{ _id: helmet._id, quantity: 1, loaded: { price: 119 } }];
  const order = await payByPayPal(await sendTo(SYDNEY, { orderItems, totalPrice: 100 }));
  expect(order).toMatchObject({
    orderItems: [{ price: 100, taxRate: 0, tax: 0 }],
    taxPrice: 0,
    totalPrice: 100,
    isPaid: true,
  });
  expect(await sendTo(BERLIN)).toMatchObject({ taxPrice: 19, totalPrice: 119 });

  const day = order.paidAt.slice(0, 10);
  expect(
    rowsOf(await bodyOf(admin.get(`/api/reports/accounts?from=${day}&to=${day}`))),
  ).toMatchObject([{ 'Items at 0%': '100', Tax: '0', Country: 'Australia', 'Country code': 'AU' }]);
  expect(await faultsIn(server.shop.db)).toEqual([]);
});

test("a zone's own rate keeps the net price, while shipping and a code's amount stay as typed", async () => {
  const shop = await start({ shippingPrice: 12, freeShippingAbove: null });
  const { admin, customer, helmet } = shop;
  await shop.addZone({ countries: ['AT'], tax: AUSTRIAN });
  await bodyOf(admin.post('/api/discounts', { code: 'TEN', kind: 'amount', value: 10 }));
  const book = await shop.addProduct({ name: 'Book', price: 10.7, taxRate: 7 });
  const cart = { ...orderOf([helmet, 2], [book, 1]), shippingAddress: VIENNA, discountCode: 'TEN' };

  const [{ prices }] = (await shop.offersFor(helmet, cart)).offers;
  const { order } = await bodyOf(
    customer.post('/api/orders', { ...cart, totalPrice: prices.totalPrice }),
  );
  expect(prices.items).toMatchObject([{ price: 120 }, { price: 10.7 }]);
  expect(order).toMatchObject({
    orderItems: [
      { price: 120, taxRate: 20 },
      { price: 10.7, taxRate: 7 },
    ],
    discountPrice: 10,
    shippingPrice: 12,
    shippingTaxes: expect.arrayContaining([expect.objectContaining({ taxRate: 20 })]),
    totalPrice: 252.7,
  });

  await shop.payByPayPal(order);
  await bodyOf(shop.refund(order, units(0)));
  await bodyOf(shop.refund(order));
  expect(await shop.reload(order)).toMatchObject({ refundedPrice: 252.7 });
  expect(await faultsIn(shop.server.shop.db)).toEqual([]);
});

test('where tax is added, only the tax changes', async () => {
  const { addZone, sendTo } = await start({ pricesIncludeTax: false });
  await addZone({ countries: ['AT'], tax: AUSTRIAN });
  await addZone({ countries: ['AU'], tax: EXPORT });

  expect(await sendTo(VIENNA)).toMatchObject({ itemsPrice: 119, taxPrice: 23.8 });
  expect(await sendTo(SYDNEY)).toMatchObject({ itemsPrice: 119, totalPrice: 119 });
});

test("free shipping goes by the items' price there, and a code's minimum by the shop's own", async () => {
  const { admin, addZone, sendTo } = await start({ shippingPrice: 30, freeShippingAbove: 110 });
  await addZone({ countries: ['AU'], tax: EXPORT });
  await bodyOf(
    admin.post('/api/discounts', { code: 'ONE', kind: 'amount', value: 1, minimum: 110 }),
  );

  expect(await sendTo(BERLIN)).toMatchObject({ shippingPrice: 0 });
  expect(await sendTo(SYDNEY, { discountCode: 'ONE' })).toMatchObject({ totalPrice: 129 });
});

test('the narrowest zone that says how it is taxed decides, and a pickup is taxed at home', async () => {
  const { addZone, addShipping, addPickup, sendTo } = await start();
  await addZone({ tax: EXPORT });
  await addZone({ countries: ['DE', 'AT', 'FR'], tax: { kind: 'home' } });
  await addZone({ countries: ['AT'], tax: AUSTRIAN });
  await addZone({ countries: ['DE'], postcodes: ['27498'], tax: EXPORT });
  const express = await addShipping({ countries: ['AU'], rates: [] });
  const totalOf = async (...wish) => (await sendTo(...wish)).totalPrice;

  expect(await totalOf(at('75001', 'France'))).toBe(119);
  expect(await totalOf(VIENNA)).toBe(120);
  expect(await totalOf(at('27498', 'Germany'))).toBe(100);
  expect(await totalOf(SYDNEY, { deliveryMethodId: express._id })).toBe(100);
  expect(await totalOf(SYDNEY, { deliveryMethodId: (await addPickup())._id })).toBe(119);
});

test("a zone for everywhere exports neither to the store's own country nor to a misspelt one", async () => {
  const { addZone, sendTo } = await start();
  await addZone({ isElsewhere: true, tax: EXPORT });

  expect(await sendTo(SYDNEY)).toMatchObject({ taxPrice: 0 });
  expect(await sendTo(BERLIN)).toMatchObject({ taxPrice: 19 });
  expect(await sendTo(at('10115', 'Germny'))).toMatchObject({ taxPrice: 19 });
});

test('a zone whose tax could not be applied is refused', async () => {
  const { admin } = await startShop();
  const problemOf = async (zone) => (await admin.post('/api/delivery-zones', zone)).body.message;
  const twice = { kind: 'own', rates: [...AUSTRIAN.rates, { home: 19, own: 10 }] };

  expect(await problemOf({ tax: EXPORT })).toContain("Choose your store's country");
  // The Canary Islands' postcodes are also those of Gießen.
  expect(await problemOf({ postcodes: ['35*'], tax: EXPORT })).toContain('Choose the country');
  expect(await problemOf({ countries: ['AT'], tax: twice })).toBe(
    'The tax rate 19% is listed twice',
  );
});

test('an address cannot be corrected to where the tax is another', async () => {
  const { addZone, sendTo, correct } = await start();
  await addZone({ countries: ['AU', 'NZ'], tax: EXPORT });
  const order = await sendTo(SYDNEY);

  expect(await correct(order, BERLIN)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('taxed differently if it went to 10115, Germany') },
  });
  expect((await correct(order, at('6011', 'New Zealand'))).status).toBe(200);
});

test('a correction goes by the tax that the order has, even if zones have changed since', async () => {
  const { admin, addZone, sendTo, correct } = await start();
  const taxed = await sendTo(SYDNEY);
  const zone = await addZone({ countries: ['AU', 'NZ'], tax: EXPORT });
  const untaxed = await sendTo(SYDNEY);
  expect((await correct(taxed, { postalCode: '2010' })).status).toBe(200);
  expect((await correct(taxed, BERLIN)).status).toBe(200);

  await bodyOf(admin.delete(`/api/delivery-zones/${zone._id}`));

  expect((await correct(untaxed, { postalCode: '2010' })).status).toBe(200);
  expect((await correct(untaxed, BERLIN)).status).toBe(409);
});

test("a van's order stays in the van's zone, and can still be corrected once the van is gone", async () => {
  const { admin, addLocal, sendTo, correct } = await start();
  const van = await addLocal({ postcodes: ['101*'] });
  const order = await sendTo(BERLIN, { deliveryMethodId: van._id });

  expect(await correct(order, { postalCode: '20095' })).toMatchObject({
    status: 409,
    body: {
      message: `Order ${order.number} goes by local delivery, which does not serve 20095, Germany`,
    },
  });
  expect((await correct(order, { postalCode: '10117' })).status).toBe(200);
  await bodyOf(admin.delete(`/api/delivery-methods/${van._id}`));
  expect((await correct(order, { address: '2 High Street' })).status).toBe(200);
});
