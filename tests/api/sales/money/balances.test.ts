import { describe, expect, test } from 'vitest';
import { rowsOf } from '../../../support/catalogue/sheets/csv-rows';
import { changesIn } from '../../../support/sales/changes';
import { faultsIn } from '../../../support/sales/order-rules';
import { orderOf } from '../../../support/sales/orders';
import { refusal } from '../../../support/sales/paypal/paypal-shop';
import { startRefundShop, units } from '../../../support/sales/paypal/refund-shop';
import { ACCOUNT } from '../../../support/sales/paypal/stand-in';
import { bodyOf } from '../../../support/server/api-client';

/** An unpaid order for a lamp of 40.00 and a bell of 10.00, with no tax or shipping. */
async function startBalanceShop(settings = {}) {
  const shop = await startRefundShop({ settings: { shippingPrice: 0, ...settings } });
  const { admin, customer, product } = shop;
  const bell = await shop.addProduct({ name: 'Bell', price: 10 });
  const saddle = await shop.addProduct({ name: 'Saddle', price: 70 });
  const { order } = await bodyOf(customer.post('/api/orders', orderOf([product, 1], [bell, 1])));
  const path = `/api/orders/${order._id}`;
  return {
    ...shop,
    ...changesIn(shop),
    ...{ bell, saddle, order, path },
    voidPayment: ({ payments }, position: number) =>
      admin.post(`${path}/payments/${payments.at(position)._id}/void`),
    /** The order, with the shop's sales so far. */
    async checked() {
      expect(await faultsIn(shop.server.shop.db)).toEqual([]);
      const [{ totalSales }] = (await bodyOf(admin.get('/api/orders/summary'))).orders;
      return { ...(await shop.reload(order)), totalSales };
    },
  };
}

describe('what an edit left overpaid', () => {
  test.for(['payInCash', 'payByPayPal'])('goes back once, when two desks try (%s)', async (pay) => {
    const shop = await startBalanceShop();
    const order = await shop.setQuantity(await shop[pay](shop.order), 1, 0);
    const desks = [shop.admin, await shop.addStaff(100)];

    const answers = await Promise.all(
      desks.map((by) => shop.refund(order, { overpaid: true }, { by })),
    );

    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(await shop.checked()).toMatchObject({
      balance: 0,
      isPaid: true,
      refunds: [{ amount: 10, overpaidAmount: 10, depositAmount: 0, lines: [] }],
      totalSales: 40,
    });
    expect(shop.paypal.refunds.paidOut).toHaveLength(pay === 'payByPayPal' ? 1 : 0);
  });

  test('is listed and counted until it is paid back, within the refund limit', async () => {
    const shop = await startBalanceShop();
    const { admin } = shop;
    const order = await shop.setQuantity(await shop.payInCash(shop.order), 1, 0);
    const waiting = async () => [
      (await bodyOf(admin.get('/api/orders/all?isOverpaid=true'))).map(({ _id }) => _id),
      (await bodyOf(admin.get('/api/orders/counts?isOverpaid=true'))).all,
      (await bodyOf(admin.get('/api/reports/waiting-work'))).toPayBack,
    ];
    expect(await waiting()).toEqual([[order._id], 1, 1]);

    const refused = await shop.refund(order, { overpaid: true }, { by: await shop.addStaff(9) });
    expect(refused.body.code).toBe('over_refund_limit');
    await bodyOf(shop.refund(order, { overpaid: true, method: 'transfer' }));
    expect(await waiting()).toEqual([[], 0, 0]);
  });

  test('goes back with the rest when the order is cancelled in bulk', async () => {
    const shop = await startBalanceShop();
    const order = await shop.setQuantity(await shop.payInCash(shop.order), 1, 0);
    await shop.bulk('cancel', [order]);

    expect(await shop.checked()).toMatchObject({
      paymentStatus: 'refunded',
      refunds: [{ amount: 50, itemsAmount: 40, overpaidAmount: 10 }],
      totalSales: 0,
    });
  });

  test('leaves the order sold if one of its payments was a mistake', async () => {
    const shop = await startBalanceShop();
    await shop.takeMoney(shop.order, { amount: 15 });
    const order = await shop.setQuantity(await shop.takeMoney(shop.order, { amount: 20 }), 0, 0);
    await bodyOf(shop.voidPayment(order, 1));

    expect(await shop.checked()).toMatchObject({ isPaid: true, balance: -5, totalSales: 10 });
  });
});

describe('goodwill', () => {
  test('shares its tax out, counts towards the limit, and leaves the rest to refund', async () => {
    const shop = await startBalanceShop({ taxRate: 10 });
    const order = await shop.deliver(await shop.payInCash(shop.order));
    const by = await shop.addStaff(15);

    const { refund } = await bodyOf(shop.refund(order, { amount: 11 }, { by }));
    expect(refund).toMatchObject({ amount: 11, itemsAmount: 10, taxAmount: 1 });
    expect((await shop.refund(order, { amount: 5 }, { by })).body.code).toBe('over_refund_limit');
    expect(await shop.refund(order, { amount: 44.01 })).toMatchObject(refusal('refund_exceeded'));

    await bodyOf(shop.refund(order));
    expect(await shop.checked()).toMatchObject({ refundedPrice: 55, totalSales: 0 });
  });

  test('shows no discount of its own on an order that had one', async () => {
    const shop = await startBalanceShop();
    await bodyOf(shop.admin.post('/api/discounts', { code: 'TEN', kind: 'percent', value: 10 }));
    const order = await shop.payInCash(await shop.addOrder(shop.product, { discountCode: 'TEN' }));

    const quote = await bodyOf(shop.refund(order, { amount: 5, dryRun: true }));
    expect(quote).toMatchObject({ amount: 5, itemsAmount: 5, discountAmount: 0 });
  });

  test('is refused for a deposit, and for what is no money', async () => {
    const shop = await startBalanceShop();
    const order = await shop.takeMoney(shop.order, { amount: 20 });
    expect(await shop.refund(order, { amount: 5 })).toMatchObject(
      refusal('move_not_allowed', 'deposit'),
    );
    await shop.takeMoney(order);
    for (const body of [{ amount: 0 }, { amount: 0.001 }, { amount: 1, overpaid: true }]) {
      expect((await shop.refund(order, body)).status).toBe(400);
    }
  });
});

test('units that came back cannot be refunded as well', async () => {
  const shop = await startBalanceShop();
  const order = await shop.takeBack(await shop.deliver(await shop.payInCash(shop.order)), 0);

  expect(await shop.refund(order, units(0))).toMatchObject(refusal('refund_exceeded'));
  const { refund } = await bodyOf(shop.refund(order));
  expect(refund).toMatchObject({ amount: 50, overpaidAmount: 40, itemsAmount: 10 });
  expect(await shop.checked()).toMatchObject({ paymentStatus: 'refunded', totalSales: 0 });
});

test("the orders' file lists what came back, and no line that was removed", async () => {
  const shop = await startBalanceShop();
  const edited = await shop.setQuantity(await shop.add(shop.order, shop.saddle), 0, 0);
  const { _id } = await shop.takeBack(await shop.deliver(await shop.payInCash(edited)), 0);

  expect(rowsOf(await bodyOf(shop.admin.post('/api/orders/export', { ids: [_id] })))).toMatchObject(
    [
      {
        Products: '1 × Bell\n1 × Saddle',
        Total: '80',
        Returned: '10',
        'Returned products': '1 × Bell',
        Balance: '-10',
      },
    ],
  );
});

describe('a paid order that owes again', () => {
  test('is cancelled with what it paid, which is no deposit', async () => {
    const shop = await startBalanceShop();
    const order = await shop.add(await shop.payInCash(shop.order), shop.saddle);
    const { message } = await bodyOf(shop.admin.post(`${shop.path}/payments`, { amount: 5 }));
    expect(message).toBe('Payment is recorded. $65.00 is left to pay.');

    await bodyOf(shop.cancel(order, await shop.addStaff(55)));
    expect(await shop.checked()).toMatchObject({
      paymentStatus: 'refunded',
      fulfilmentStatus: 'cancelled',
      balance: 0,
      refunds: [{ amount: 55, depositAmount: 0, creditedAmount: 65 }],
      totalSales: 0,
    });
  });

  test('has a refund set off against what it owes, within the limit', async () => {
    const shop = await startBalanceShop();
    const delivered = await shop.deliver(await shop.payInCash(shop.order));
    const order = await shop.takeBack(delivered, 0, shop.saddle);
    expect(order.balance).toBe(30);

    const refused = await shop.refund(order, units(1), { by: await shop.addStaff(0) });
    expect(refused.body.code).toBe('over_refund_limit');
    expect(await bodyOf(shop.refund(order, units(1)))).toMatchObject({
      message: 'Took $10.00 off the balance',
      order: { balance: 20, paymentStatus: 'partly_paid' },
    });
    const { refund } = await bodyOf(shop.refund(order, { amount: 25 }));
    expect(refund).toMatchObject({ amount: 5, creditedAmount: 20 });
    expect(await shop.checked()).toMatchObject({ balance: 0, isPaid: true, totalSales: 45 });
  });

  test("has a mistaken payment voided beside PayPal's, also after money went back", async () => {
    const shop = await startBalanceShop();
    const cheaper = await shop.setQuantity(await shop.payByPayPal(shop.order), 1, 0);
    await bodyOf(shop.refund(cheaper, { overpaid: true }));
    const order = await shop.takeMoney(await shop.add(cheaper, shop.saddle));

    expect((await shop.voidPayment(order, 0)).status).toBe(409);
    await bodyOf(shop.voidPayment(order, 1));
    expect(await shop.checked()).toMatchObject({ balance: 70, totalSales: 110 });
  });

  test('is no sale any more once its only payment is voided and it is cancelled', async () => {
    const shop = await startBalanceShop();
    const order = await shop.add(await shop.payInCash(shop.order), shop.saddle);
    await bodyOf(shop.voidPayment(order, 0));
    await bodyOf(shop.cancel(order));

    expect(await shop.checked()).toMatchObject({ balance: 0, refunds: [], totalSales: 0 });
  });
});

test('an edited order is sold once goodwill has brought it down to what it paid', async () => {
  const shop = await startBalanceShop();
  const order = await shop.add(await shop.takeMoney(shop.order, { amount: 45 }), shop.bell);
  await bodyOf(shop.refund(order, { amount: 20 }));

  expect(await shop.checked()).toMatchObject({ isPaid: true, refundedPrice: 5, totalSales: 40 });
});

test('goodwill that PayPal fails after a line was refunded can still go back with the rest', async () => {
  const shop = await startBalanceShop();
  const { refunds } = shop.paypal;
  const order = await shop.payByPayPal(shop.order);
  refunds.outcome = { status: 'PENDING' };
  await bodyOf(shop.refund(order, { amount: 5 }));
  refunds.outcome = {};
  await bodyOf(shop.refund(order, { lines: [{ position: 1, quantity: 1 }] }));
  refunds.paidOut[0].status = 'FAILED';
  await shop.settleAfter(60);
  await expect.poll(async () => (await shop.reload(order)).refunds[0].status).toBe('failed');
  expect(await shop.checked()).toMatchObject({ refundedPrice: 9, totalSales: 41 });

  await bodyOf(shop.cancel(order));
  expect(await shop.checked()).toMatchObject({ refundedPrice: 50, totalSales: 0 });
});

describe('an order on account', () => {
  test('takes goodwill before it is paid, within the refund limit, and can still be cancelled', async () => {
    const shop = await startBalanceShop();
    const goodwill = (by = shop.admin) => shop.refund(shop.order, { amount: 20 }, { by });
    expect(await goodwill()).toMatchObject(refusal('move_not_allowed', 'is not paid'));
    await bodyOf(shop.admin.post(`${shop.path}/invoices`));

    expect((await goodwill(await shop.addStaff(10))).status).toBe(403);
    expect((await bodyOf(goodwill())).refund).toMatchObject({ amount: 0, creditedAmount: 20 });
    expect(await shop.checked()).toMatchObject({ balance: 30, isPaid: false, totalSales: 30 });
    expect(await bodyOf(shop.admin.get(`${shop.path}/invoices`))).toMatchObject([
      { totalPrice: 50, openPrice: 30 },
      { totalPrice: -20 },
    ]);

    await bodyOf(shop.cancel(shop.order));
    expect(await shop.checked()).toMatchObject({ paymentStatus: 'unpaid', totalSales: 0 });
  });

  test('can be written off once its goods have left', async () => {
    const shop = await startBalanceShop();
    await shop.bulk('deliver', [await shop.putOnAccount(shop.order)]);
    await bodyOf(shop.refund(shop.order, { amount: 50 }));

    expect(await shop.checked()).toMatchObject({ balance: 0, totalSales: 0 });
  });

  test('stays sold when its payment is voided', async () => {
    const shop = await startBalanceShop();
    const order = await shop.takeMoney(await shop.putOnAccount(shop.order));
    await bodyOf(shop.voidPayment(order, 0));

    expect(await shop.checked()).toMatchObject({ balance: 50, isPaid: false, totalSales: 50 });
  });

  test('leaves the sales when it is cancelled, and is back when that is undone', async () => {
    const shop = await startBalanceShop();
    const step = await bodyOf(shop.cancel(await shop.putOnAccount(shop.order)));
    expect(await shop.checked()).toMatchObject({ balance: 0, totalSales: 0 });

    await shop.undo(step);
    expect(await shop.checked()).toMatchObject({ balance: 50, totalSales: 50 });
  });

  test('gives back its earlier deposit when it is cancelled', async () => {
    const shop = await startBalanceShop();
    const order = await shop.putOnAccount(await shop.takeMoney(shop.order, { amount: 20 }));
    await bodyOf(shop.cancel(order));

    expect(await shop.checked()).toMatchObject({ balance: 0, refundedPrice: 20, totalSales: 0 });
  });

  test('owes nothing once all has come back and the new goods are cancelled', async () => {
    const shop = await startBalanceShop();
    const { orderItems } = await shop.deliver(await shop.putOnAccount(shop.order));
    const lines = orderItems.map(({ lineId }) => ({ lineId, quantity: 1 }));
    const exchange = [{ _id: shop.saddle._id, quantity: 1 }];
    await bodyOf(shop.admin.post(`${shop.path}/returns`, { lines, exchange }));

    expect((await bodyOf(shop.cancel(shop.order))).batchId).toBeUndefined();
    expect(await shop.checked()).toMatchObject({ balance: 0, refunds: [], totalSales: 0 });
  });

  test('has nothing to refund while nothing is paid', async () => {
    const shop = await startBalanceShop();
    const order = await shop.deliver(await shop.putOnAccount(shop.order));
    expect(await shop.refund(order)).toMatchObject(refusal('move_not_allowed', 'not paid'));
  });

  test("leaves the sales when PayPal's sandbox pays it", async () => {
    const shop = await startBalanceShop({ paypal: { ...ACCOUNT, environment: 'sandbox' } });
    await shop.payByPayPal(await shop.putOnAccount(shop.order));

    expect(await shop.checked()).toMatchObject({ isTest: true, isPaid: true, totalSales: 0 });
  });

  test('cannot be paid in the sandbox once it has an invoice', async () => {
    const shop = await startBalanceShop({ paypal: { ...ACCOUNT, environment: 'sandbox' } });
    await shop.putOnAccount(shop.order);
    await bodyOf(shop.admin.post(`${shop.path}/invoices`, {}));

    const offer = await shop.customer.post(`${shop.path}/paypal-orders`);
    expect(offer).toMatchObject(refusal('paypal_not_offered', 'with an invoice'));
  });
});
