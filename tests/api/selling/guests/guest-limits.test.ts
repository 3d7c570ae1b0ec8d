import { expect, test } from 'vitest';
import { bodyOf } from '../../../support/server/api-client';
import { deliveryOf, mornings } from '../../../support/sales/delivery';
import { fromNetwork, startGuestShop } from '../../../support/sales/guest-shop';

const countPlaced = (answers) => answers.filter(({ status }) => status === 201).length;
const times = (count: number, send) =>
  Promise.all(Array.from({ length: count }, (_, nth) => send(nth)));
const invented = (nth: number) => ({ email: `guest${nth}@example.com` });

test('of many orders that a guest sends at once, however the address is written, only the allowed number is placed', async () => {
  const { asGuest, as } = await startGuestShop({ unpaidOrdersPerCustomer: 2 });
  const answers = await times(8, (nth) =>
    asGuest({ email: nth % 2 ? ' ADA@example.com' : 'ada@Example.com' }, fromNetwork(nth)),
  );
  expect(countPlaced(answers)).toBe(2);

  const { order, token } = answers.find(({ status }) => status === 201).body;
  await bodyOf(as(token).post(`/api/orders/${order._id}/cancel`));
  expect((await asGuest()).status).toBe(201);
});

test('an account and a guest with its address share one limit, also when they order at once', async () => {
  const { asGuest, asAccount, addAda } = await startGuestShop({ unpaidOrdersPerCustomer: 3 });
  const ada = await addAda();
  expect(countPlaced(await times(10, (nth) => (nth % 2 ? asGuest() : asAccount(ada))))).toBe(3);
});

test('a guest at the limit is told the same whether or not the address has an account', async () => {
  const { asGuest, asAccount, addAda } = await startGuestShop({ unpaidOrdersPerCustomer: 1 });
  await bodyOf(asAccount(await addAda()));
  await bodyOf(asGuest(invented(1)));
  const [known, unknown] = [await asGuest(), await asGuest(invented(1))];
  expect(known.body.code).toBe('unpaid_limit');
  expect(known.body).toEqual(unknown.body);
});

test("a stranger who types a customer's address does not use up the limit of their account", async () => {
  const { addGuestOrder, asAccount, addAda } = await startGuestShop({ unpaidOrdersPerCustomer: 1 });
  const ada = await addAda();
  await addGuestOrder({}, fromNetwork(66));
  expect((await asAccount(ada, {}, fromNetwork(1))).status).toBe(201);
});

test('a guest who invents a new address each time is stopped, and other networks and accounts are not', async () => {
  const { asGuest, asAccount, customer } = await startGuestShop({ unpaidOrdersPerCustomer: 1 });
  expect(countPlaced(await times(14, (nth) => asGuest(invented(nth), fromNetwork(66))))).toBe(10);
  expect((await asGuest({}, fromNetwork(1))).status).toBe(201);
  expect((await asAccount(customer, {}, fromNetwork(66))).status).toBe(201);
});

test('invented addresses hold no more slots, to be paid on delivery, than one account could', async () => {
  const shop = await startGuestShop({ unpaidOrdersPerCustomer: 2 });
  const { addLocal, slotsOf } = deliveryOf(shop);
  const van = await addLocal({ schedule: mornings(5), allowsPayOnDelivery: true });
  const slot = (await slotsOf(van, shop.mug)).at(-1);
  const booking = { deliveryMethodId: van._id, slotStart: slot.start, paymentMethod: 'Counter' };
  const book = (nth, network = 66) =>
    shop.asGuest({ ...booking, ...invented(nth) }, fromNetwork(network));

  expect(countPlaced(await times(5, (nth) => book(nth)))).toBe(2);
  expect((await book(9, 1)).status).toBe(201);
});

test('a guest holds no more units than a customer, and counts among the newcomers', async () => {
  const { asGuest, asAccount, customer, mug } = await startGuestShop({
    unpaidOrdersPerCustomer: 20,
    unpaidUnitsPerCustomer: 50,
    unpaidUnitsInAll: 80,
  });
  await bodyOf(asGuest({ quantity: 60 }));
  expect((await asGuest({ quantity: 51 })).body.code).toBe('unpaid_limit');

  const large = await times(4, (nth) =>
    asGuest({ ...invented(nth), quantity: 40 }, fromNetwork(nth)),
  );
  expect(countPlaced(large)).toBe(1);
  const orderItems = [{ _id: mug._id, quantity: 21 }];
  expect((await asAccount(customer, { orderItems })).body.code).toBe('unpaid_limit');
  expect((await asGuest({ ...invented(9), quantity: 20 })).status).toBe(201);
});

async function startWithCode() {
  const shop = await startGuestShop();
  const terms = { code: 'WELCOME', kind: 'percent', value: 10, isOncePerCustomer: true };
  await bodyOf(shop.admin.post('/api/discounts', terms));
  return { ...shop, ada: await shop.addAda(), code: { discountCode: 'WELCOME' } };
}

test('a once-a-customer code goes to one order of an address, whether guests or its account ask at once', async () => {
  const { asGuest, asAccount, ada, code } = await startWithCode();
  expect(
    countPlaced(await times(8, (nth) => (nth % 2 ? asGuest(code) : asAccount(ada, code)))),
  ).toBe(1);
  expect((await asGuest({ ...code, ...invented(1) })).body.order.discountPrice).toBe(1);
});

test("checking a code tells nothing of a guest's order, and cancelling that order frees the code", async () => {
  const { addGuestOrder, asAccount, ada, code, visitor, admin } = await startWithCode();
  const { order } = await addGuestOrder(code);
  for (const caller of [visitor, ada])
    await bodyOf(caller.post('/api/discounts/check', { code: 'WELCOME' }));
  expect((await asAccount(ada, code)).body.code).toBe('discount_refused');

  const { batchId } = await bodyOf(admin.post(`/api/orders/${order._id}/cancel`));
  await bodyOf(asAccount(ada, code));
  const undo = await admin.post(`/api/orders/bulk/${batchId}/undo`);
  expect(JSON.stringify(undo.body)).toContain('which has since been used');
});

test('guests get only so many guesses at codes', async () => {
  const { asGuest } = await startGuestShop();
  const answers = await times(25, (nth) =>
    asGuest({ ...invented(nth), discountCode: `GUESS${nth}` }),
  );
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(5);
});
