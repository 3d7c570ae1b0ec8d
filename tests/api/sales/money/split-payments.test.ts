import { expect, test } from 'vitest';
import { bodyOf } from '../../../support/server/api-client';
import { startDatedShop } from '../../../support/server/dated-shop';

const DAY = '2024-07-01';
const split = (terminal: number, cash: number) => [
  { method: 'cash', amount: cash },
  { method: 'terminal', amount: terminal },
];

/** A shop with an unpaid order of five mugs at 40.00 and 15% tax: 230.00. */
async function startShopWithBill() {
  const shop = await startDatedShop({ shippingPrice: 0 });
  shop.setClock(`${DAY}T20:00Z`);
  const order = await shop.addOrder(shop.product, { quantity: 5 });
  const path = `/api/orders/${order._id}`;
  const pay = (body) => shop.admin.post(`${path}/payments`, body, { 'shopdesk-device': 'Till' });
  return { ...shop, order, path, pay };
}

test('a payment that does not add up to the total is refused, and nothing is recorded', async () => {
  const { admin, path, pay } = await startShopWithBill();
  const refusals = [
    [{ parts: split(100, 129.99) }, 'The parts come to $229.99, but the total is $230.00'],
    [{ parts: split(100, 130.01) }, 'The parts come to $230.01, but the total is $230.00'],
    [{ parts: split(240, -10) }, 'amount'],
    [{ parts: split(100.005, 129.995) }, 'USD has 2 decimals'],
    [{ parts: [{ method: 'paypal', amount: 230 }] }, 'method'],
    [{ parts: [] }, 'parts'],
    [{ tendered: 229.99 }, 'The cash tendered is $0.01 short of $230.00'],
    [{ parts: split(100, 130), tendered: 100 }, 'The cash tendered is $30.00 short of $130.00'],
    [{ method: 'terminal', tendered: 300 }, 'Only cash is tendered'],
    [{ tendered: 1e300 }, 'The cash tendered may be at most'],
  ] as const;
  for (const [body, message] of refusals) {
    const answer = await pay(body);
    expect([answer.status, answer.body.message]).toEqual([400, expect.stringContaining(message)]);
  }
  expect((await admin.get(path)).body).toMatchObject({ isPaid: false, payments: [] });
});

test('a split payment is one sale, whose parts reach the drawer and the terminal', async () => {
  const { pay, sales, endOfDay, accounts, voidPayment } = await startShopWithBill();
  const { order } = await bodyOf(pay({ parts: split(138, 92), tendered: 100 }));

  expect(order.payments).toMatchObject([
    { method: 'terminal', amount: 138, tendered: null, change: null },
    { method: 'cash', amount: 92, tendered: 100, change: 8 },
  ]);
  expect(await sales(DAY)).toMatchObject({
    total: { orders: 1, net: 230, tax: 30 },
    topProducts: [{ units: 5, net: 200 }],
  });
  expect(await endOfDay(DAY)).toMatchObject({
    total: { orders: 1, taken: 230 },
    methods: [
      { method: 'cash', orders: 1, net: 92, tax: 12, devices: [{ device: 'Till', taken: 92 }] },
      { method: 'terminal', orders: 1, net: 138, tax: 18 },
    ],
  });
  expect(await accounts(DAY)).toMatchObject([
    { Method: 'split', Items: '200', Total: '230', 'By cash': '92', 'By terminal': '138' },
  ]);

  expect((await voidPayment(order)).order).toMatchObject({
    isPaid: false,
    payments: [{}, {}, { method: 'terminal', amount: -138 }, { method: 'cash', amount: -92 }],
  });
  await bodyOf(pay({ method: 'terminal' }));
  expect((await endOfDay(DAY)).methods).toMatchObject([
    { method: 'cash', orders: 0, taken: 92, voided: 92, net: 0, tax: 0 },
    { method: 'terminal', orders: 1, taken: 368, voided: 138, net: 230 },
  ]);
  expect((await sales(DAY)).topProducts).toMatchObject([{ units: 5 }]);
});

test('after a split, refunds go to the card until it has its part back, then in cash', async () => {
  const { order, pay, refund, endOfDay } = await startShopWithBill();
  await bodyOf(pay({ parts: split(60, 170) }));
  const oneMug = { lines: [{ position: 0, quantity: 1 }] };
  const partsOf = async (body) => (await refund(order, body)).refund.parts;

  expect(await partsOf({ ...oneMug, method: 'cash' })).toEqual([{ method: 'cash', amount: 46 }]);
  expect(await partsOf(oneMug)).toEqual([{ method: 'terminal', amount: 46 }]);
  expect(await partsOf(oneMug)).toEqual([
    { method: 'terminal', amount: 14 },
    { method: 'cash', amount: 32 },
  ]);
  expect(await partsOf({})).toEqual([{ method: 'cash', amount: 92 }]);
  expect((await endOfDay(DAY)).methods).toMatchObject([
    { method: 'cash', refunded: 170, net: 0 },
    { method: 'terminal', refunded: 60, net: 0 },
  ]);
});

test('a payment is taken only for the bill that the till showed', async () => {
  const { order, pay } = await startShopWithBill();
  const { totalPrice, orderItems } = order;

  const refused = await pay({ loaded: { totalPrice: 229.99 } });

  expect(refused).toMatchObject({ status: 409, body: { code: 'edit_conflict' } });
  const paid = await bodyOf(pay({ loaded: { totalPrice, orderItems } }));
  expect(paid.order.payments).toMatchObject([{ amount: 230 }]);
});
