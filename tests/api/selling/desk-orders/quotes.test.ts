import { expect, test } from 'vitest';
import { lineOf, reasonOf, startDeskShop } from '../../../support/sales/desk-shop';
import { bodyOf } from '../../../support/server/api-client';

async function startQuoting() {
  const shop = await startDeskShop();
  const { clerk, admin, typed } = shop;
  return {
    ...shop,
    save: (fields = {}, by = clerk) => bodyOf(by.post('/api/quotes', typed(fields))),
    numbers: async (query = '') =>
      (await bodyOf(clerk.get(`/api/quotes?${query}`))).map(({ number }) => number),
    reprice: (price: number) => bodyOf(admin.put(`/api/products/${shop.bike._id}`, { price })),
  };
}

test('a quote has a number of its own, holds no stock and is in no report', async () => {
  const { save, bike, stockOf, salesSoFar, dayIn, place } = await startQuoting();
  expect(await save({ lines: [lineOf(bike, 50)] })).toMatchObject({
    number: 1,
    status: 'open',
    validUntil: dayIn(30),
    customer: { name: 'Ida Berg' },
    prices: { totalPrice: 5750 },
  });
  expect([await stockOf(bike), await salesSoFar()]).toEqual([10, 0]);
  expect((await place()).number).toBe(1001);
});

test('quotes are found by number, customer and status, and a deleted number is not used again', async () => {
  const { save, numbers, addCaller, clerk, dayIn, skipMinutes, place } = await startQuoting();
  const firm = await addCaller({ name: 'Max Groß', company: 'Velo 1 GmbH' });
  const [, accepted, , mistake] = [
    await save({ validUntil: dayIn(0) }),
    await save(),
    await save({ customerId: firm._id }),
    await save(),
  ];
  await place({ quoteId: accepted._id });
  await bodyOf(clerk.delete(`/api/quotes/${mistake._id}`));
  await save();
  skipMinutes(24 * 60);

  const queries = ['', 'status=open', 'status=expired', 'status=ordered', 'query=gross', 'query=1'];
  expect(await Promise.all(queries.map(numbers))).toEqual([
    [5, 3, 2, 1],
    [5, 3],
    [1],
    [2],
    [3],
    [1],
  ]);
});

test('the quoted prices hold while it is valid, and not a day longer', async () => {
  const { save, reprice, admin, shipped, price, place, dayIn, skipMinutes, timelineOf } =
    await startQuoting();
  const terms = { ...shipped, validUntil: dayIn(0) };
  const [early, late] = [await save(terms), await save(terms)];
  await reprice(120);
  await bodyOf(admin.put('/api/settings', { shippingPrice: 14 }));

  const order = await place({ ...shipped, quoteId: early._id });
  expect(order).toMatchObject({ itemsPrice: 100, shippingPrice: 10, totalPrice: 125 });
  expect((await timelineOf(order))[1].detail).toBe('Quote 1, by Cleo');

  skipMinutes(24 * 60);
  expect((await price({ ...shipped, quoteId: late._id })).totalPrice).toBe(152);
});

test("an admin's discount holds for a clerk, but only for the whole quote and its customer", async () => {
  const { save, send, admin, clerk, bike, addProduct, addCaller, typed } = await startQuoting();
  const [lock, bell] = [await addProduct({ price: 60 }), await addProduct()];
  const deal = {
    lines: [lineOf(bike), lineOf(lock)],
    discount: { kind: 'amount', value: 50 },
    reason: 'Club',
  };
  expect((await clerk.post('/api/quotes', typed(deal))).status).toBe(403);
  const quoteId = (await save(deal, admin))._id;
  const statusOf = async (changes) => (await send({ ...deal, quoteId, ...changes })).status;

  expect(await statusOf({ lines: [lineOf(lock)] })).toBe(403);
  expect(await statusOf({ discount: { kind: 'amount', value: 51 } })).toBe(403);
  expect(await statusOf({ customerId: (await addCaller())._id })).toBe(403);
  expect(await statusOf({ lines: [...deal.lines, lineOf(bell)] })).toBe(201);
});

test('two people who accept one quote at once make one order', async () => {
  const { save, send, clerk, admin, bike, stockOf } = await startQuoting();
  const { _id: quoteId } = await save();

  const answers = await Promise.all([clerk, admin].map((by) => send({ quoteId }, by)));

  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(await stockOf(bike)).toBe(9);
  expect(await bodyOf(clerk.get(`/api/quotes/${quoteId}`))).toMatchObject({
    status: 'ordered',
    order: { number: 1001 },
  });
  expect(await reasonOf(clerk.delete(`/api/quotes/${quoteId}`))).toBe(
    '409 Quote 1 has already become an order',
  );
});

test("nobody changes, accepts or deletes a quote over a colleague's change", async () => {
  const { save, send, clerk, admin, bike, typed, reprice } = await startQuoting();
  const { _id, revision } = await save();
  const [path, loaded] = [`/api/quotes/${_id}`, { revision }];
  await reprice(120);

  const changed = await bodyOf(admin.put(path, typed({ lines: [lineOf(bike, 2)], loaded })));
  expect(changed).toMatchObject({ number: 1, revision: 2, prices: { itemsPrice: 200 } });

  const answers = [
    await clerk.put(path, typed({ loaded })),
    await send({ quoteId: _id, loaded }),
    await clerk.send('DELETE', path, { loaded }),
  ];
  expect(answers.map(({ body }) => body.code)).toEqual(Array(3).fill('edit_conflict'));
});

test('a quote that is sent twice is saved once', async () => {
  const { clerk, typed, numbers } = await startQuoting();
  const send = () => bodyOf(clerk.post('/api/quotes', typed(), { 'idempotency-key': 'q' }));
  expect(await send()).toEqual(await send());
  expect(await numbers()).toEqual([1]);
});
