import { expect, test } from 'vitest';
import { bodyOf } from '../../support/server/api-client';
import { ADDRESS, orderOf, startShop } from '../../support/server/test-shop';

const DOHA = { fullName: 'Test Shopper', address: '1 Corniche', city: 'Doha', country: 'Qatar' };

test('a country is answered as it was sent, with its code if it is known', async () => {
  const { addProduct, addOrder } = await startShop();
  const mug = await addProduct();
  const codes = { de: 'DE', DEUTSCHLAND: 'DE', Germany: 'DE', UK: 'GB', USA: 'US', Narnia: null };

  for (const [country, countryCode] of Object.entries(codes)) {
    const sent = { ...ADDRESS, country, countryCode: 'FR' };
    const order = await addOrder(mug, { shippingAddress: sent });
    expect(order.shippingAddress).toEqual({ ...sent, countryCode });
  }
});

test('an order to Doha needs no postal code, and one to Köln does', async () => {
  const { customer, addProduct, addOrder } = await startShop();
  const mug = await addProduct();

  const order = await addOrder(mug, { shippingAddress: DOHA });
  expect(order.shippingAddress).toEqual({ ...DOHA, postalCode: '', countryCode: 'QA' });

  for (const country of ['DE', 'Narnia']) {
    const shippingAddress = { ...DOHA, city: 'Köln', country, countryCode: 'QA' };
    expect(
      await customer.post('/api/orders', { ...orderOf([mug, 1]), shippingAddress }),
    ).toMatchObject({
      status: 400,
      body: { message: '"shippingAddress.postalCode" must not be empty' },
    });
  }
});

test('a corrected country brings its own code and rules, also into the export', async () => {
  const { admin, addProduct, addOrder } = await startShop();
  const { _id, shippingAddress } = await addOrder(await addProduct(), { shippingAddress: DOHA });
  const correct = (fields) => admin.put(`/api/orders/${_id}/address`, fields);

  expect(await correct({ country: 'Österreich' })).toMatchObject({
    status: 400,
    body: { message: '"postalCode" must not be empty' },
  });
  const inVienna = { ...shippingAddress, city: 'Wien', postalCode: '1010', country: 'Österreich' };
  const { order } = await bodyOf(correct(inVienna));

  expect(order.shippingAddress).toEqual({ ...inVienna, countryCode: 'AT' });
  const file = String(await bodyOf(admin.post('/api/orders/export', { ids: [_id] })));
  expect(file.trim()).toMatch(/,Country code,Company,.*\r?\n.*,Österreich,.*,AT,,ship,/);
});

test("the store's country must be a real one", async () => {
  const { admin } = await startShop();
  const statusFor = async (country) => (await admin.put('/api/settings', { country })).status;
  expect([await statusFor('ZZ'), await statusFor('UK'), await statusFor('GB')]).toEqual([
    400, 400, 200,
  ]);
});
