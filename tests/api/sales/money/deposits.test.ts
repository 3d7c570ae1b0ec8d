import { describe, expect, test } from 'vitest';
import { faultsIn } from '../../../support/sales/order-rules';
import { refusal } from '../../../support/sales/paypal/paypal-shop';
import { startRefundShop, units } from '../../../support/sales/paypal/refund-shop';
import { bodyOf } from '../../../support/server/api-client';

/** An unpaid order of 50.00: one product of 40.00, of which 9 are left, and shipping. */
async function startWithOrder(settings = {}) {
  const shop = await startRefundShop({ settings });
  const { admin, path } = shop;
  const record = (body, headers = {}) => admin.post(`${path}/payments`, body, headers);
  return {
    ...shop,
    record,
    take: async (body) => (await bodyOf(record(body))).order,
    voidOf: ({ _id }) => admin.post(`${path}/payments/${_id}/void`),
    stock: async () => (await bodyOf(admin.get(`/api/products/${shop.product._id}`))).countInStock,
    faults: () => faultsIn(shop.server.shop.db),
  };
}

test('an order is paid by any number of tenders, and only the last makes it paid', async () => {
  const { admin, order, take, faults } = await startWithOrder();
  const tabs = async (tab: string) =>
    (await bodyOf(admin.get(`/api/orders/all?tab=${tab}`))).length;
  expect(order.balance).toBe(50);

  expect(await take({ amount: 10, tendered: 20 })).toMatchObject({
    balance: 40,
    paymentStatus: 'partly_paid',
    isPaid: false,
    paidAt: null,
    payments: [{ method: 'cash', amount: 10, change: 10 }],
  });
  const parts = [
    { method: 'cash', amount: 0.01 },
    { method: 'terminal', amount: 15 },
  ];
  expect((await take({ amount: 15.01, parts })).balance).toBe(24.99);
  expect([await tabs('toPay'), await tabs('toPack')]).toEqual([1, 0]);

  const paid = await take({ method: 'transfer' });
  expect(paid).toMatchObject({ balance: 0, paymentStatus: 'paid', totalPrice: 50 });
  expect(paid.payments.at(-1)).toMatchObject({ method: 'transfer', amount: 24.99 });
  expect([await tabs('toPay'), await tabs('toPack')]).toEqual([0, 1]);
  expect(await faults()).toEqual([]);
});

test('more than the balance is refused, and so is an amount that is no money', async () => {
  const { record, take, reload, order } = await startWithOrder();
  await take({ amount: 30 });
  expect(await record({ amount: 20.01 })).toMatchObject(refusal('more_than_due', 'only $20.00'));
  for (const amount of [0, -5, 0.001]) expect((await record({ amount })).status).toBe(400);
  expect((await reload(order)).balance).toBe(20);
});

test('desks that take deposits at once never take more than is owed, and a repeat counts once', async () => {
  const { record, reload, order, faults } = await startWithOrder();
  const repeat = () => record({ amount: 5 }, { 'idempotency-key': 'deposit' });
  await Promise.all([repeat(), repeat()]);
  const answers = await Promise.all([1, 2, 3, 4].map(() => record({ amount: 20 })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409]);
  expect((await reload(order)).balance).toBe(5);
  expect(await faults()).toEqual([]);
});

test('an order with a deposit never expires, until that is voided', async () => {
  const shop = await startWithOrder({ unpaidOrderMinutes: 60 });
  const { payments } = await shop.take({ amount: 1 });
  await shop.expireAfter(600);
  expect((await shop.reload(shop.order)).fulfilmentStatus).toBe('open');

  await bodyOf(shop.voidOf(payments[0]));
  await shop.expireAfter(61);
  expect(await shop.reload(shop.order)).toMatchObject({
    fulfilmentStatus: 'cancelled',
    paymentStatus: 'unpaid',
    totalPrice: 50,
    balance: 0,
  });
});

test('a void takes back one payment of several, once', async () => {
  const { take, voidOf, faults } = await startWithOrder();
  await take({ amount: 20 });
  const [deposit] = (await take({ method: 'terminal' })).payments;

  expect((await bodyOf(voidOf(deposit))).order).toMatchObject({
    paymentStatus: 'partly_paid',
    paidAt: null,
    balance: 20,
    payments: [{ isVoided: true }, { isVoided: false }, { method: 'cash', amount: -20 }],
  });
  expect(await voidOf(deposit)).toMatchObject(refusal('move_not_allowed'));
  expect(await faults()).toEqual([]);
});

test('a cancelled order owes nothing, and owes its total again when that is undone', async () => {
  const { cancel, undo, reload, order, faults } = await startWithOrder();
  const cancelled = await bodyOf(cancel(order));
  expect(cancelled.order).toMatchObject({ balance: 0, paymentStatus: 'unpaid' });
  await undo(cancelled);
  expect(await reload(order)).toMatchObject({ balance: 50, fulfilmentStatus: 'open' });
  expect(await faults()).toEqual([]);
});

describe('paying a deposit back', () => {
  test('is what cancelling does, for those who may refund it', async () => {
    const shop = await startWithOrder();
    await shop.take({ amount: 10 });
    await shop.take({ amount: 20, method: 'transfer' });
    expect(await shop.cancel(shop.order, shop.customer)).toMatchObject(
      refusal('move_not_allowed', 'partly paid'),
    );
    expect(await shop.cancel(shop.order, await shop.addStaff(29))).toMatchObject(
      refusal('over_refund_limit', '$30.00', 403),
    );

    expect(await bodyOf(shop.cancel(shop.order))).toMatchObject({
      order: {
        fulfilmentStatus: 'cancelled',
        paymentStatus: 'refunded',
        balance: 0,
        refundedPrice: 30,
      },
      refund: {
        amount: 30,
        depositAmount: 30,
        taxAmount: 0,
        parts: [
          { method: 'transfer', amount: 20 },
          { method: 'cash', amount: 10 },
        ],
      },
    });
    expect([await shop.stock(), await shop.faults()]).toEqual([10, []]);
  });

  test('leaves an order that has left owing its total, and cannot be voided as well', async () => {
    const shop = await startWithOrder();
    const [deposit] = (await shop.take({ amount: 10 })).payments;
    await shop.bulk('deliver', [shop.order]);
    expect(await shop.refund(shop.order, units(0))).toMatchObject(
      refusal('move_not_allowed', 'only partly paid'),
    );
    expect((await bodyOf(shop.refund(shop.order))).order).toMatchObject({
      paymentStatus: 'unpaid',
      balance: 50,
    });

    expect((await shop.take({ method: 'terminal' })).paymentStatus).toBe('paid');
    expect(await shop.voidOf(deposit)).toMatchObject(refusal('move_not_allowed'));
    expect((await bodyOf(shop.refund(shop.order))).refund.parts).toEqual([
      { method: 'terminal', amount: 50 },
    ]);
    expect(await shop.faults()).toEqual([]);
  });
});

describe('PayPal after a deposit', () => {
  test('collects the balance, and gives back only that', async () => {
    const shop = await startWithOrder();
    await shop.take({ amount: 15 });
    expect(await shop.payByPayPal(shop.order)).toMatchObject({ balance: 0, isPaid: true });
    expect(shop.paypal.ledger.charges).toMatchObject([{ amount: { value: '35.00' } }]);
    expect(await shop.refund(shop.order, { method: 'paypal' })).toMatchObject(
      refusal('paypal_not_offered', 'only $35.00'),
    );

    expect((await bodyOf(shop.cancel(shop.order))).refund).toMatchObject({
      status: 'completed',
      parts: [
        { method: 'paypal', amount: 35 },
        { method: 'cash', amount: 15 },
      ],
    });
    await shop.noticeAfter(600);
    expect(shop.paypal.refunds.paidOut).toMatchObject([{ amount: { value: '35.00' } }]);
    expect(await shop.reload(shop.order)).toMatchObject({ refundedPrice: 50, isDisputed: false });
    expect(await shop.faults()).toEqual([]);
  });

  test('charges nothing for an amount that was approved before the deposit', async () => {
    const shop = await startWithOrder();
    const id = await shop.approve();
    await shop.take({ amount: 15 });
    expect(await shop.pay(id)).toMatchObject(refusal('price_changed', '$35.00'));
    expect(shop.paypal.ledger.charges).toEqual([]);
  });

  test('charges nothing if the deposit is taken while the shopper is paying', async () => {
    const shop = await startWithOrder();
    const id = await shop.approve();
    let answer;
    shop.paypal.disturb('get', { until: new Promise((resolve) => (answer = resolve)), times: 1 });
    const paying = shop.pay(id);
    await expect.poll(() => shop.paypal.callsTo('get')).toHaveLength(1);
    await shop.take({ amount: 15 });
    answer();
    const outcome = await paying;
    expect(shop.paypal.ledger.charges).toEqual([]);
    expect(outcome).toMatchObject(refusal('price_changed', '$35.00'));
  });

  test('leaves the deposit standing if it is refused', async () => {
    const shop = await startWithOrder();
    await shop.take({ amount: 15 });
    await shop.pay(await shop.approve({ refusal: 'PAYER_CANNOT_PAY' }));
    expect(await shop.reload(shop.order)).toMatchObject({
      paymentStatus: 'partly_paid',
      balance: 35,
    });
  });
});
