import { expect, test } from 'vitest';
import { addSafeguards } from '@server/platform/db/migrations/006-safeguards/add-safeguards';
import { digestOf } from '@server/platform/requests/tokens';
import { newShopBefore } from '../../support/databases/old-shop';
import { resetCodeIn } from '../../support/network/mail/mail-server';
import { startMailShop } from '../../support/network/mail/mail-shop';
import { shared } from '../../support/network/other-device';
import { callWith } from '../../support/network/raw-http';
import { bodyOf } from '../../support/server/api-client';
import { orderOf, PASSWORD, startEmptyShop, startShop } from '../../support/server/test-shop';

const SIGN_IN = '/api/users/signin';
const credentialsOf = ({ email }, password = PASSWORD) => ({ email, password });
const outcomeOf = ({ status, body }) => `${status} ${body.code ?? 'ok'}`;
const REFUSED = '403 insecure_connection';

test('a token that crosses the network in the clear is refused, and good for nothing after', async () => {
  const { addAccount, plain } = await shared(await startShop());
  for (const role of ['staff', 'customer']) {
    const user = await addAccount(role);
    const change = plain(user.token).put('/api/users/profile', { password: 'battery staple' });
    expect(outcomeOf(await change)).toBe(REFUSED);
    expect(outcomeOf(await user.get('/api/orders/mine'))).toBe('401 sign_in_required');
  }
});

test("an order's lasting link is neither given nor taken in the clear", async () => {
  const { admin, as, plain, addProduct, addOrder } = await shared(await startShop());
  const product = await addProduct();
  const path = `/api/orders/${(await addOrder(product))._id}`;
  const { token, url } = await bodyOf(admin.post(`${path}/link`));

  expect(url).toMatch(/^https:/);
  expect(outcomeOf(await plain(token).get(path))).toBe(REFUSED);
  expect(outcomeOf(await as(token).get(path))).toBe('200 ok');
  const guestOrder = { ...orderOf([product, 1]), email: 'gus@example.com' };
  expect(outcomeOf(await plain().post('/api/guest-orders', guestOrder))).toBe(REFUSED);
});

test('an update ends the sessions that were opened in the clear, and no others', async () => {
  const session = (token: string, isExposed: number) =>
    `insert into sessions values ('${digestOf(token)}', 'ann', 0, ${isExposed}, ${2 * Date.now()})`;
  const location = await newShopBefore(addSafeguards, [
    `insert into users (id, name, email, email_key, role, search_text, is_sample, created_at)
      values ('ann', 'Ann', 'ann@example.com', 'ann@example.com', 'customer', 'ann', 0, 0)`,
    session('exposed', 1),
    session('private', 0),
  ]);
  const { as } = await startEmptyShop({ location });
  expect((await as('exposed').get('/api/users/profile')).status).toBe(401);
  expect((await as('private').get('/api/users/profile')).status).toBe(200);
});

test('a reset code that crosses the network in the clear is only spent', async () => {
  const { customer, visitor, plain, newMail } = await shared(await startMailShop());
  const { email } = customer;
  await bodyOf(visitor.post('/api/users/reset-code', { email }));
  const reset = { email, code: resetCodeIn((await newMail())[0]), password: 'battery staple' };
  const path = '/api/users/reset-password';

  expect(outcomeOf(await plain().post(path, { ...reset, code: 'a guess' }))).toBe(REFUSED);
  expect(outcomeOf(await plain().post('/api/users/recover', reset))).toBe(REFUSED);
  expect(outcomeOf(await plain().post(path, reset))).toBe(REFUSED);
  expect(outcomeOf(await visitor.post(path, reset))).toBe('403 wrong_code');
  expect(outcomeOf(await visitor.post(SIGN_IN, credentialsOf(customer)))).toBe('200 ok');
});

test('so is the code of an invitation, whose link is the encrypted address', async () => {
  const { admin, visitor, plain } = await shared(await startMailShop());
  const { invitation } = await bodyOf(
    admin.post('/api/users', { name: 'Sam', email: 'sam@example.com' }),
  );
  const [path, acceptance] = [
    '/api/users/accept-invitation',
    { code: invitation.code, password: 'battery staple' },
  ];

  expect(invitation.url).toMatch(/^https:/);
  expect(outcomeOf(await plain().post(path, acceptance))).toBe(REFUSED);
  expect(outcomeOf(await visitor.post(path, acceptance))).toBe('403 wrong_code');
});

const signInVia = async (proxy, forwardedFor: string, credentials) => {
  const headers = { 'x-forwarded-for': forwardedFor, 'x-forwarded-proto': 'https' };
  return (await proxy.post(SIGN_IN, credentials, headers)).status;
};

test('wrong passwords are counted for each caller behind a proxy, and headers dodge nothing', async () => {
  const env = { SHOPDESK_TRUST_PROXY: 'loopback' };
  const { admin, customer, visitor, secure, log } = await shared(await startShop({ env }));
  await admin.put('/api/settings', { signInAttempts: 3 });
  const [right, wrong] = [credentialsOf(customer), credentialsOf(customer, 'a guess')];
  async function signInDirectly(claimed: string, credentials) {
    const headers = { 'x-forwarded-for': claimed, 'content-type': 'application/json' };
    const call = { method: 'POST', body: JSON.stringify(credentials) };
    return (await callWith(secure + SIGN_IN, headers, call)).status;
  }

  for (const claimed of ['203.0.113.1', '203.0.113.2', '203.0.113.3']) {
    // A proxy adds the caller's true address to whatever the caller sent.
    await signInVia(visitor, `${claimed}, 198.51.100.7`, wrong);
    await signInDirectly(claimed, wrong);
  }

  expect(await signInVia(visitor, '198.51.100.7', right)).toBe(429);
  expect(await signInVia(visitor, '198.51.100.8', right)).toBe(200);
  expect(await signInDirectly('203.0.113.4', right)).toBe(429);
  expect(log.filter((line) => line.includes('--trust-proxy'))).toHaveLength(1);
});

test("strangers' guesses never lock the owner out at the shop's own computer", async () => {
  const { admin, visitor } = await startShop({ trustProxy: 'loopback' });
  await admin.put('/api/settings', { signInAttempts: 3 });
  for (let stranger = 1; stranger <= 30; stranger += 1) {
    await signInVia(visitor, `198.51.100.${stranger}`, credentialsOf(admin, 'a guess'));
  }
  expect(await signInVia(visitor, '203.0.113.1', credentialsOf(admin))).toBe(429);
  expect(outcomeOf(await visitor.post(SIGN_IN, credentialsOf(admin)))).toBe('200 ok');
});
