import { expect, test } from 'vitest';
import { bodyOf } from '../../../support/server/api-client';
import { resetCodeIn } from '../../../support/network/mail/mail-server';
import { ADA, startGuestMailShop, startGuestShop } from '../../../support/sales/guest-shop';
import { ADDRESS } from '../../../support/sales/orders';
import { PASSWORD } from '../../../support/server/test-shop';

const PROOF = '/api/account/email-proof';
const BOOK = '/api/account/addresses';

async function start() {
  const shop = await startGuestMailShop();
  const { order } = await shop.addGuestOrder({ email: 'Ada@Example.com' });
  await shop.newMail();
  const ada = await shop.addAda();
  async function codeFor(account) {
    await bodyOf(account.post(`${PROOF}/code`));
    return resetCodeIn((await shop.newMail()).find(({ subject }) => subject.startsWith('Confirm')));
  }
  const prove = async (account) => bodyOf(account.post(PROOF, { code: await codeFor(account) }));
  return { ...shop, order, ada, codeFor, prove };
}

const ordersOf = async (account) =>
  (await bodyOf(account.get('/api/orders/mine'))).map(({ _id }) => _id);

test('signing up with an address shows nothing of the orders that were placed with it', async () => {
  const { ada, order } = await start();
  expect(await ordersOf(ada)).toEqual([]);
  expect((await ada.get(`/api/orders/${order._id}`)).status).toBe(404);
  expect(await bodyOf(ada.get(BOOK))).toEqual({ addresses: [] });
  expect(await bodyOf(ada.get(PROOF))).toEqual({ isProven: false });
});

test('with its address proved, an account has its earlier and later guest orders, and one record', async () => {
  const { ada, order, prove, addGuestOrder, admin } = await start();
  await addGuestOrder({ email: 'bo@example.com' });
  await prove(ada);
  const { order: later } = await addGuestOrder();

  expect(await ordersOf(ada)).toEqual([later._id, order._id]);
  expect(await bodyOf(ada.get(PROOF))).toEqual({ isProven: true });
  expect(await bodyOf(admin.get(`/api/customers?query=${ADA}`))).toMatchObject([
    { name: 'Ada', account: { _id: ada._id }, orderCount: 2, addresses: [ADDRESS] },
  ]);
});

test('staff are shown whether an account has proved its address', async () => {
  const { ada, prove, admin } = await start();
  const shown = async () => [
    (await bodyOf(admin.get(`/api/users/${ada._id}`))).isEmailProven,
    (await bodyOf(admin.get(`/api/customers?hasAccount=true&query=${ADA}`)))[0].account
      .isEmailProven,
  ];
  expect(await shown()).toEqual([false, false]);
  await prove(ada);
  expect(await shown()).toEqual([true, true]);
});

test('a guest cannot tell that the address has an account', async () => {
  const { ada, prove, addGuestOrder, as } = await start();
  await prove(ada);
  const { order, token } = await addGuestOrder();
  const path = `/api/orders/${order._id}`;
  const seen = [
    order,
    await bodyOf(as(token).get(path)),
    (await bodyOf(as(token).post(`${path}/cancel`))).order,
  ];
  for (const one of seen)
    expect(one).toMatchObject({ user: { _id: null, name: ADDRESS.fullName }, customerId: null });
});

test('a used code is refused in the same words whether or not the address has an account', async () => {
  const { ada, prove, admin, asAccount, asGuest, addGuestOrder } = await start();
  const terms = { code: 'WELCOME', kind: 'percent', value: 10, isOncePerCustomer: true };
  await bodyOf(admin.post('/api/discounts', terms));
  const code = { discountCode: 'WELCOME' };
  await prove(ada);
  const { order } = await bodyOf(asAccount(ada, code));
  await bodyOf(admin.put(`/api/customers/${order.customerId}`, { email: 'work@example.com' }));
  await addGuestOrder({ ...code, email: 'bo@example.com' });

  const { body } = await asGuest(code);
  expect(body.code).toBe('discount_refused');
  expect(body).toEqual((await asGuest({ ...code, email: 'bo@example.com' })).body);
});

test('a guest order that arrives during the proof reaches the account', async () => {
  const { ada, codeFor, addGuestOrder } = await start();
  const code = await codeFor(ada);
  await Promise.all([addGuestOrder(), bodyOf(ada.post(PROOF, { code })), addGuestOrder()]);
  expect(await ordersOf(ada)).toHaveLength(3);
});

test('a code works once, for its own account and address, and for a short time', async () => {
  const { ada, customer, codeFor, skipMinutes } = await start();
  const tried = async (code, by = ada) => (await by.post(PROOF, { code })).status;
  const old = await codeFor(ada);
  skipMinutes(61);
  expect(await tried(old)).toBe(403);

  const others = await codeFor(customer);
  expect(await tried(others)).toBe(403);
  await bodyOf(
    customer.put('/api/users/profile', { email: 'bo@example.com', currentPassword: PASSWORD }),
  );
  expect(await tried(others, customer)).toBe(403);

  const code = await codeFor(ada);
  expect([await tried(code.toLowerCase()), await tried(code)]).toEqual([200, 403]);
});

test('guessing at a code, and asking for one again and again, are stopped', async () => {
  const { ada } = await start();
  const statusesOf = async (count, path) =>
    (await Promise.all(Array.from({ length: count }, () => ada.post(path, { code: 'AAAA' }))))
      .map(({ status }) => status)
      .sort();
  expect(await statusesOf(4, `${PROOF}/code`)).toEqual([200, 200, 200, 429]);
  expect((await statusesOf(11, PROOF)).slice(-2)).toEqual([403, 429]);
});

test('a new address has to be proved anew, even if it is changed back', async () => {
  const { ada, order, prove, addGuestOrder } = await start();
  await prove(ada);
  for (const email of ['bo@example.com', ADA]) {
    await bodyOf(ada.put('/api/users/profile', { email }));
    await addGuestOrder({ email });
    expect(await bodyOf(ada.get(PROOF))).toEqual({ isProven: false });
  }
  expect(await ordersOf(ada)).toEqual([order._id]);
});

test('resetting the password proves the address, and shuts out whoever had signed up with it', async () => {
  const { ada: squatter, order, visitor, newMail, as } = await start();
  await bodyOf(visitor.post('/api/users/reset-code', { email: ADA }));
  const own = { email: ADA, password: 'a new password' };
  await bodyOf(
    visitor.post('/api/users/reset-password', { ...own, code: resetCodeIn((await newMail())[0]) }),
  );

  const { token } = await bodyOf(visitor.post('/api/users/signin', own));
  expect(await ordersOf(as(token))).toEqual([order._id]);
  expect((await squatter.get('/api/orders/mine')).status).toBe(401);
});

test('accepting an invitation proves the address too', async () => {
  const { admin, visitor, as, addGuestOrder } = await startGuestShop();
  const { order } = await addGuestOrder();
  const { invitation } = await bodyOf(admin.post('/api/users', { name: 'Ada', email: ADA }));
  const { token } = await bodyOf(
    visitor.post('/api/users/accept-invitation', { code: invitation.code, password: PASSWORD }),
  );
  expect(await ordersOf(as(token))).toEqual([order._id]);
});

test('an account keeps an address book on its record, with no address twice and no lost change', async () => {
  const { addAda, admin, customer } = await startGuestShop();
  const ada = await addAda();
  const office = { ...ADDRESS, address: '2 Mill Lane' };
  await Promise.all([ADDRESS, ADDRESS].map((address) => bodyOf(ada.post(BOOK, address))));
  const loaded = await bodyOf(ada.post(BOOK, office));
  expect(loaded.addresses).toEqual([ADDRESS, office]);

  await bodyOf(ada.put(BOOK, { addresses: [office], loaded }));
  expect((await ada.put(BOOK, { addresses: [ADDRESS], loaded })).body.code).toBe('edit_conflict');
  expect(await bodyOf(admin.get(`/api/customers?query=${ADA}`))).toMatchObject([
    { addresses: [office] },
  ]);
  expect(await bodyOf(customer.get(BOOK))).toEqual({ addresses: [] });
});
