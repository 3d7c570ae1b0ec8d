import { describe, expect, test } from 'vitest';
import { bodyOf } from '../support/api-client';
import { QUICK_RETRIES, refusal, startPayPalShop } from '../support/paypal/paypal-shop';
import { ACCOUNT } from '../support/paypal/stand-in';
import { isPostgres } from '../support/test-location';
import { startEmptyShop, startShop } from '../support/test-shop';

const unavailable = (words: string) => refusal('paypal_unavailable', words, 503);

describe('what is offered', () => {
  test('a shop without PayPal has no client id, and sends shoppers to the counter', async () => {
    const { customer, addProduct, addOrder } = await startShop();
    const path = `/api/orders/${(await addOrder(await addProduct()))._id}`;
    expect(await bodyOf(customer.get('/api/keys/paypal'))).toEqual({ clientId: null });
    for (const call of ['paypal-orders', 'pay-link']) {
      expect(await customer.post(`${path}/${call}`)).toMatchObject(
        refusal('paypal_not_offered', 'counter'),
      );
    }
  });

  test('a shopper is given the client id and not the secret', async () => {
    const { customer } = await startPayPalShop();
    expect(await bodyOf(customer.get('/api/keys/paypal'))).toEqual({ clientId: ACCOUNT.clientId });
  });

  test('a shop in a currency that PayPal lacks does not claim to take it', async () => {
    const { visitor, customer, path } = await startPayPalShop({ settings: { currency: 'INR' } });
    expect((await bodyOf(visitor.get('/api/shop'))).acceptsPayPal).toBe(false);
    expect(await bodyOf(customer.get('/api/keys/paypal'))).toEqual({ clientId: null });
    expect(await customer.post(`${path}/paypal-orders`)).toMatchObject(
      refusal('paypal_not_offered', 'does not take INR'),
    );
  });

  test.each([
    ['JPY', 50],
    ['HUF', 5000],
  ])('a whole amount in %s is paid without decimals', async (currency, amount) => {
    const { approve, pay, paypal, payments } = await startPayPalShop({ settings: { currency } });
    await bodyOf(pay(await approve()));
    expect(paypal.ledger.charges[0].amount).toEqual({ currency_code: currency, value: '50' });
    expect(await payments()).toMatchObject([{ amount }]);
  });

  test('a fraction of a forint is never rounded into a different charge', async () => {
    const { customer, path } = await startPayPalShop({
      settings: { currency: 'HUF' },
      price: 40.5,
    });
    expect(await customer.post(`${path}/paypal-orders`)).toMatchObject(
      refusal('paypal_not_offered', 'whole amounts'),
    );
  });

  test('a sample order takes no real money', async () => {
    const { server, admin, path } = await startPayPalShop();
    await server.shop.db.write((tx) => tx.updateTable('orders').set({ is_sample: 1 }).execute());
    expect(await admin.post(`${path}/paypal-orders`)).toMatchObject(
      refusal('paypal_not_offered', 'sample'),
    );
  });
});

describe('reaching PayPal', () => {
  test('shoppers share one access token, which is renewed before it runs out', async () => {
    const { approve, paypal, skipMinutes } = await startPayPalShop();
    await Promise.all([approve(), approve(), approve()]);
    expect(paypal.callsTo('token')).toHaveLength(1);

    skipMinutes(9 * 60 - 2);
    await approve();
    expect([paypal.callsTo('token').length, paypal.callsTo('create').length]).toEqual([2, 4]);
  });

  test('a token that PayPal has dropped is replaced without the shopper noticing', async () => {
    const { approve, pay, paypal } = await startPayPalShop();
    const id = await approve();
    paypal.revokeTokens();
    expect((await pay(id)).status).toBe(200);
  });

  test('wrong credentials are named as the trouble', async () => {
    const settings = { paypal: { ...ACCOUNT, secret: 'mistyped' } };
    const { customer, path, paypal } = await startPayPalShop({ settings });
    expect(await customer.post(`${path}/paypal-orders`)).toMatchObject(unavailable('credentials'));
    expect(paypal.callsTo('token')).toHaveLength(1);
  });

  test('with PayPal down, the shopper is told so and the order stays open to the counter', async () => {
    const { approve, pay, customer, path, paypal, statusOf } = await startPayPalShop();
    const id = await approve();
    for (const call of ['create', 'get'] as const) paypal.disturb(call, { answer: 'drop' });
    expect(await customer.post(`${path}/paypal-orders`)).toMatchObject(
      unavailable('cannot be reached'),
    );
    expect(await pay(id)).toMatchObject(unavailable('Nothing was charged'));
    expect(await statusOf()).toBe('unpaid');
  });

  test('a lost answer to creating a PayPal order does not create a second', async () => {
    const { approve, paypal } = await startPayPalShop();
    paypal.disturb('create', { answer: 500, afterActing: true, times: 2 });
    await approve();
    expect(paypal.ledger.orders.size).toBe(1);
  });

  test('being told to slow down for a moment does not fail the payment', async () => {
    const { approve, pay, paypal } = await startPayPalShop();
    paypal.disturb('capture', { answer: 429, times: 2 });
    expect((await pay(await approve())).status).toBe(200);
  });

  test('being told to wait for minutes ends the attempt, with the order unpaid', async () => {
    const { approve, pay, paypal, statusOf } = await startPayPalShop();
    paypal.disturb('capture', { answer: 429, retryAfter: 120 });
    expect(await pay(await approve())).toMatchObject(unavailable('try again'));
    expect([paypal.callsTo('capture').length, await statusOf()]).toEqual([1, 'unpaid']);
  });

  test("failures are logged with PayPal's debug id, and with no secret or token", async () => {
    const { approve, pay, paypal, log, customer } = await startPayPalShop();
    await pay(await approve({ refusal: 'INSTRUMENT_DECLINED' }));
    paypal.revokeTokens();
    paypal.disturb('token', { answer: 'drop' });
    await approve().catch(() => undefined);

    expect(log.join()).toContain('f00dfeed');
    const sent = [...paypal.callsTo('token'), ...paypal.callsTo('capture')];
    const credentials = sent.map(({ headers }) => headers.authorization.split(' ')[1]);
    for (const secret of [ACCOUNT.secret, customer.token, ...credentials]) {
      expect(log.join()).not.toContain(secret);
    }
  });
});

// A SQLite folder has one server.
if (isPostgres) {
  test('two servers on one database capture one of two approved PayPal orders', async () => {
    const { approve, pay, paypal, location, env, customer, path } = await startPayPalShop();
    const second = await startEmptyShop({ location, env, paypalPatience: QUICK_RETRIES });
    const [here, there] = [await approve(), await approve()];

    const answers = await Promise.all([
      pay(here),
      second.as(customer.token).put(`${path}/pay`, { id: there }),
    ]);

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(paypal.callsTo('capture')).toHaveLength(1);
  });
}
