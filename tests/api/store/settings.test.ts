import { describe, expect, test } from 'vitest';
import { PASSWORD, startEmptyShop, startShop } from '../../support/server/test-shop';

describe('the first run', () => {
  const setup = (token, email = 'owner@example.com') => ({
    token,
    shop: { name: 'Corner Store', currency: 'EUR', taxRate: 19, timeZone: 'Europe/Berlin' },
    admin: { name: 'Owner', email, password: PASSWORD },
  });

  test('a new shop has the standard terms and nobody who can sign in', async () => {
    const { visitor, db } = await startEmptyShop();
    expect((await visitor.get('/api/shop')).body).toEqual({
      name: 'Shopdesk',
      language: 'en',
      country: null,
      sellsOn: { web: true, counter: true, kiosk: true },
      address: '',
      currency: 'USD',
      taxRate: 15,
      shippingPrice: 10,
      freeShippingAbove: 200,
      deliveryKinds: ['ship'],
      shipsFreeAbove: 200,
      paymentTermsDays: 14,
      allowsGuests: true,
      timeZone: 'UTC',
      unpaidKioskMinutes: 60,
      showsOutsidePictures: false,
      pricesIncludeTax: false,
      unpaidOrderMinutes: 7 * 24 * 60,
      bankDetails: '',
      shippingTax: 'none',
      acceptsPayPal: false,
      isPayPalSandbox: false,
      sendsMail: false,
      needsSetup: true,
      hasSamples: false,
      hasVan: false,
      usesInvoices: false,
    });
    expect(await db.selectFrom('users').select('id').execute()).toEqual([]);
  });

  test('names the shop and signs its first admin in', async () => {
    const { visitor, server, as } = await startEmptyShop();
    const { body } = await visitor.post('/api/setup', setup(server.setupToken));

    expect((await as(body.token).get('/api/settings')).body).toMatchObject(setup().shop);
    expect((await visitor.get('/api/shop')).body.needsSetup).toBe(false);
  });

  test("is refused without the machine's own link", async () => {
    const { visitor } = await startEmptyShop();
    expect((await visitor.post('/api/setup', setup('a guess'))).status).toBe(403);
    expect((await visitor.get('/api/shop')).body.needsSetup).toBe(true);
  });

  test('happens once, even if the link is used twice at once', async () => {
    const { visitor, server } = await startEmptyShop();
    const answers = await Promise.all(
      ['a', 'b'].map((name) =>
        visitor.post('/api/setup', setup(server.setupToken, `${name}@example.com`)),
      ),
    );
    expect(answers.map((answer) => answer.status).sort()).toEqual([200, 409]);
  });
});

test('new tax and shipping apply to the next order', async () => {
  const { admin, addProduct, addOrder } = await startShop();
  const sofa = await addProduct({ price: 300 });
  await admin.put('/api/settings', { taxRate: 8.875, shippingPrice: 4.9, freeShippingAbove: null });
  expect(await addOrder(sofa)).toMatchObject({
    taxPrice: 26.63,
    shippingPrice: 4.9,
    totalPrice: 331.53,
  });
});

test.each([
  [{ taxRate: 101 }, '"taxRate" must be at most 100'],
  [{ currency: 'dollars' }, '"currency" is not a currency code such as USD'],
  [{ timeZone: 'Mars/Olympus' }, '"timeZone" is not a time zone such as Europe/Berlin'],
  [{ timeZone: 'IST' }, '"timeZone" is not a time zone such as Europe/Berlin'],
  [{ shippingPrice: 4.999 }, 'The shipping price is 4.999, but USD has 2 decimals'],
])('the setting %j is refused with the cause', async (fields, message) => {
  const { admin } = await startShop();
  const { status, body } = await admin.put('/api/settings', { name: 'Changed', ...fields });
  expect([status, body.message]).toEqual([400, message]);
  expect((await admin.get('/api/settings')).body.name).toBe('Shopdesk');
});

describe('the currency', () => {
  test.each(['EUR', 'JPY', 'KWD'])('a price of 120 is still 120 in %s', async (currency) => {
    const { admin, addProduct, addOrder } = await startShop();
    const lamp = await addProduct({ price: 120 });
    await admin.put('/api/settings', { currency });
    expect(await addOrder(lamp)).toMatchObject({ currency, itemsPrice: 120, totalPrice: 148 });
  });

  test('does not change if that would round a price', async () => {
    const { admin, addProduct } = await startShop();
    await addProduct({ price: 19.99 });
    const { status, body } = await admin.put('/api/settings', { currency: 'JPY' });
    expect(status).toBe(400);
    expect(body.message).toContain('Mug costs $19.99');
  });

  test('locks at the first order', async () => {
    const { admin, addProduct, addOrder } = await startShop();
    await addOrder(await addProduct());
    const change = await admin.put('/api/settings', { currency: 'EUR' });
    expect(change).toMatchObject({ status: 409, body: { code: 'currency_locked' } });
    const same = await admin.put('/api/settings', { currency: 'USD' });
    expect(same.body.isCurrencyLocked).toBe(true);
  });
});

describe("PayPal's secret", () => {
  // Nothing listens there, and nothing here calls it.
  const env = { PAYPAL_API_URL: 'http://127.0.0.1:9' };

  test('is kept until it is removed, and is never sent back', async () => {
    const { admin, visitor } = await startShop({ env });
    const save = (paypal) => admin.put('/api/settings', { paypal });
    const acceptsPayPal = async () => (await visitor.get('/api/shop')).body.acceptsPayPal;

    const answers = [
      await save({ clientId: 'client-1', secret: 'very-secret' }),
      await save({ environment: 'sandbox' }),
      await admin.get('/api/settings'),
      await visitor.get('/api/shop'),
    ];
    expect(JSON.stringify(answers.map((answer) => answer.body))).not.toContain('very-secret');
    expect(answers[2].body.paypal).toMatchObject({ clientId: 'client-1', hasSecret: true });
    expect(await acceptsPayPal()).toBe(true);

    await save({ secret: '' });
    expect(await acceptsPayPal()).toBe(false);
  });

  test('can come from the environment instead', async () => {
    const account = { PAYPAL_CLIENT_ID: 'client-2', PAYPAL_CLIENT_SECRET: 'very-secret' };
    const { admin } = await startShop({ env: { ...env, ...account } });
    expect((await admin.get('/api/settings')).body.paypal).toEqual({
      clientId: 'client-2',
      environment: 'live',
      hasSecret: true,
      isSetByEnvironment: true,
    });
  });
});
