import { expect, test } from 'vitest';
import { apiClient, bodyOf } from '../support/api-client';
import { resetCodeIn } from '../support/mail/mail-server';
import { startMailShop } from '../support/mail/mail-shop';
import { overTls, ownNetworkAddress } from '../support/other-device';
import { orderOf, PASSWORD, startEmptyShop, startShop } from '../support/test-shop';

const SIGN_IN = '/api/users/signin';
const credentialsOf = ({ email }, password = PASSWORD) => ({ email, password });
const outcomeOf = ({ status, body }) => `${status} ${body.code ?? 'ok'}`;
const REFUSED = '403 insecure_connection';

/** The shop with sharing on, and the two ways in for another device. */
async function shared(shop) {
  const { urls, secureUrls } = await bodyOf(shop.admin.put('/api/sharing', { isOn: true }));
  return { ...shop, plain: (token?: string) => apiClient(urls[0], token), secure: secureUrls[0] };
}

test('from another device, staff need TLS, and customers and kiosks do not', async () => {
  const { admin, customer, plain, secure, ...shop } = await shared(await startShop());
  const staff = await shop.addAccount('staff');

  for (const user of [admin, staff]) {
    expect((await plain().post(SIGN_IN, credentialsOf(user))).body).toEqual({
      code: 'insecure_connection',
      message: `Staff cannot use this connection, which is not encrypted. Open ${secure} instead, or use the desktop app.`,
    });
  }
  // Without the password, nobody learns who is staff.
  const guess = await plain().post(SIGN_IN, credentialsOf(admin, 'a guess'));
  expect(outcomeOf(guess)).toBe('401 wrong_credentials');
  expect(await bodyOf(plain().get('/api/connection'))).toEqual({
    isSecure: false,
    secureUrl: secure,
  });

  const { token } = (await overTls(secure + SIGN_IN, { body: credentialsOf(staff) })).body;
  expect((await overTls(`${secure}/api/orders/counts`, { token })).status).toBe(200);
  expect((await overTls(`${secure}/api/connection`)).body.isSecure).toBe(true);

  const order = orderOf([await shop.addProduct(), 1]);
  const shopper = await bodyOf(plain().post(SIGN_IN, credentialsOf(customer)));
  const kiosk = await shop.addDevice('kiosk');
  expect((await plain(shopper.token).post('/api/orders', order)).status).toBe(201);
  expect((await plain(kiosk.token).post('/api/kiosk/orders', order)).status).toBe(201);
});

test('a token that a customer got in the clear does not become a staff token', async () => {
  const { admin, customer, plain, as } = await shared(await startShop());
  const newcomer = { name: 'Sam', email: 'sam@example.com', password: PASSWORD };
  const exposed = [
    await bodyOf(plain().post(SIGN_IN, credentialsOf(customer))),
    await bodyOf(plain().post('/api/users/signup', newcomer)),
  ];

  for (const { _id, token } of exposed) {
    await bodyOf(admin.put(`/api/users/${_id}`, { role: 'staff' }));
    expect((await as(token).get('/api/orders/counts')).status).toBe(401);
  }
  expect((await customer.get('/api/orders/counts')).status).toBe(200);
});

test('a staff token that crosses the network in the clear is refused, and good for nothing after', async () => {
  const { addAccount, plain } = await shared(await startShop());
  const staff = await addAccount('staff');
  expect(outcomeOf(await plain(staff.token).get('/api/products'))).toBe(REFUSED);
  expect(outcomeOf(await staff.get('/api/orders/counts'))).toBe('401 sign_in_required');
});

test("over plain HTTP a customer can reset a password, and an admin's code is only spent", async () => {
  const { admin, customer, visitor, plain, newMail } = await shared(await startMailShop());
  async function resetFor({ email }) {
    await bodyOf(plain().post('/api/users/reset-code', { email }));
    return { email, code: resetCodeIn((await newMail())[0]), password: 'battery staple' };
  }
  const path = '/api/users/reset-password';

  expect(outcomeOf(await plain().post(path, await resetFor(customer)))).toBe('200 ok');

  const reset = await resetFor(admin);
  expect(outcomeOf(await plain().post(path, reset))).toBe(REFUSED);
  expect(outcomeOf(await visitor.post(path, reset))).toBe('403 wrong_code');
  expect(outcomeOf(await visitor.post(SIGN_IN, credentialsOf(admin)))).toBe('200 ok');
});

test('a shop is set up from another device over TLS alone', async () => {
  const { server } = await startEmptyShop({ host: ownNetworkAddress() });
  const admin = { name: 'Olive', email: 'olive@example.com', password: PASSWORD };
  const body = { token: server.setupToken, shop: { name: 'Corner Shop' }, admin };
  expect(outcomeOf(await apiClient(server.url).post('/api/setup', body))).toBe(REFUSED);
  const [secure] = server.sharingStatus().secureUrls;
  expect(outcomeOf(await overTls(`${secure}/api/setup`, { body }))).toBe('200 ok');
});

test('only a trusted proxy can vouch for a connection, and only by saying it was HTTPS', async () => {
  const { admin, visitor, plain } = await shared(await startShop({ trustProxy: 'loopback' }));
  const isSecure = async (from, headers) =>
    (await from.send('GET', '/api/connection', undefined, headers)).body.isSecure;
  const caller = { 'x-forwarded-for': '198.51.100.7' };
  const overHttps = { ...caller, 'x-forwarded-proto': 'https' };

  expect({
    direct: await isSecure(visitor, {}),
    https: await isSecure(visitor, overHttps),
    http: await isSecure(visitor, { ...caller, 'x-forwarded-proto': 'http' }),
    unsaid: await isSecure(visitor, caller),
    stranger: await isSecure(plain(), { ...overHttps, 'x-forwarded-for': '127.0.0.1' }),
  }).toEqual({ direct: true, https: true, http: false, unsaid: false, stranger: false });

  await admin.put('/api/settings', { publicUrl: 'https://shop.example.com' });
  const { body } = await visitor.post(SIGN_IN, credentialsOf(admin), caller);
  expect(body.message).toContain('Open https://shop.example.com instead');
});

test('wrong passwords are counted for each caller behind a proxy, and headers dodge nothing', async () => {
  const env = { SHOPDESK_TRUST_PROXY: 'loopback' };
  const { admin, customer, visitor, plain, log } = await shared(await startShop({ env }));
  await admin.put('/api/settings', { signInAttempts: 3 });
  const signIn = async (from, forwardedFor, password = PASSWORD) =>
    (
      await from.post(SIGN_IN, credentialsOf(customer, password), {
        'x-forwarded-for': forwardedFor,
      })
    ).status;

  for (const claimed of ['203.0.113.1', '203.0.113.2', '203.0.113.3']) {
    // A proxy adds the caller's true address to whatever the caller sent.
    await signIn(visitor, `${claimed}, 198.51.100.7`, 'a guess');
    await signIn(plain(), claimed, 'a guess');
  }

  expect(await signIn(visitor, '198.51.100.7')).toBe(429);
  expect(await signIn(visitor, '198.51.100.8')).toBe(200);
  expect(await signIn(plain(), '203.0.113.4')).toBe(429);
  expect(log.filter((line) => line.includes('--trust-proxy'))).toHaveLength(1);
});
