import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { backUpTo } from '@server/operations/backups/take-backup';
import { addOrders } from '@server/platform/db/migrations/010-orders/add-orders';
import { sendTrackers } from '@server/sales/paypal/protection/send-trackers';
import { newShopBefore } from '../../../support/databases/old-shop';
import { restore } from '../../../support/databases/restore';
import { changesIn } from '../../../support/sales/changes';
import { faultsIn } from '../../../support/sales/order-rules';
import { gate, refusal } from '../../../support/sales/paypal/paypal-shop';
import { startRefundShop, units } from '../../../support/sales/paypal/refund-shop';
import { ACCOUNT, OTHER_ACCOUNT } from '../../../support/sales/paypal/stand-in';
import { bodyOf } from '../../../support/server/api-client';
import { startEmptyShop } from '../../../support/server/test-shop';

/** An order that paid 50.00 by PayPal, and has since gained an item of 30.00. */
async function startOwing(options = {}) {
  const shop = await startRefundShop(options);
  const changes = changesIn(shop);
  const bell = await shop.addProduct({ name: 'Bell', price: 30 });
  const order = await changes.add(await shop.payByPayPal(shop.order), bell);
  const cases = () => bodyOf(shop.admin.get(`${shop.path}/paypal-cases`));
  return {
    ...shop,
    ...changes,
    bell,
    order,
    cases,
    settle: ({ _id }, moneyIsWith: string) =>
      bodyOf(shop.admin.post(`${shop.path}/paypal-cases/${_id}/settle`, { moneyIsWith })),
    /** What PayPal has paid out of each capture. */
    paidOut: () =>
      [...shop.paypal.ledger.orders.values()]
        .filter(({ capture }) => capture)
        .map(({ capture }) => shop.paypal.refunds.of(capture.id).map(({ amount }) => amount.value)),
    async checked() {
      expect(await faultsIn(shop.server.shop.db)).toEqual([]);
      return shop.reload(order);
    },
  };
}

/** The same, once PayPal has taken the 30.00 too. */
async function startPaidTwice(options = {}) {
  const shop = await startOwing(options);
  const order = await shop.payByPayPal(shop.order);
  const [first, second] = shop.paypal.ledger.charges;
  return { ...shop, order, first, second };
}

describe('the balance that an edit leaves', () => {
  test('is paid by PayPal as a payment of its own, with no items', async () => {
    const { paypal, first, second, checked } = await startPaidTwice();

    expect([first.amount.value, second.amount.value]).toEqual(['50.00', '30.00']);
    expect(second.invoice_id).toBe(`${first.invoice_id}-2`);
    const [unit] = paypal.callsTo('create').at(-1).body.purchase_units;
    expect([unit.items, unit.amount.breakdown]).toEqual([undefined, undefined]);
    expect(await checked()).toMatchObject({ paymentStatus: 'paid', balance: 0, totalPrice: 80 });
  });

  test('is not charged as it was approved, once another edit has changed it', async () => {
    const shop = await startOwing();
    const approved = await shop.approve();
    await shop.add(shop.order, shop.bell, 2);

    expect(await shop.pay(approved)).toMatchObject(refusal('price_changed', '$90.00'));
    expect(shop.paypal.ledger.charges).toHaveLength(1);
  });

  test('is not paid by what was approved for an earlier balance of the same amount', async () => {
    const shop = await startOwing();
    const forgotten = await shop.approve();
    await shop.add(await shop.payByPayPal(shop.order), shop.bell);

    expect(await shop.pay(forgotten)).toMatchObject(refusal('price_changed', '$30.00'));
    expect(await shop.payByPayPal(shop.order)).toMatchObject({ paymentStatus: 'paid' });
    expect(shop.paypal.ledger.charges).toHaveLength(3);
  });

  test('is not paid again after a restore has forgotten its payment', async () => {
    const shop = await startOwing();
    const { location, env, customer } = shop;
    const backup = join(location.dataDir, 'owing');
    await backUpTo(location, backup);
    await shop.payByPayPal(shop.order);
    await shop.server.stop();
    await restore(location, backup);

    const shopper = (await startEmptyShop({ location, env })).as(customer.token);

    expect(await shopper.post(`${shop.path}/paypal-orders`)).toMatchObject(
      refusal('payment_pending', 'paid before'),
    );
    expect(shop.paypal.ledger.charges).toHaveLength(2);
  });

  test('cannot be paid while PayPal is refunding the order', async () => {
    const shop = await startOwing();
    const approved = await shop.approve();
    shop.paypal.refunds.outcome = { status: 'PENDING' };
    await bodyOf(shop.cancel(shop.order));

    expect(await shop.pay(approved)).toMatchObject(refusal('move_not_allowed', 'refund'));
    expect(await shop.admin.post(`${shop.path}/payments`, {})).toMatchObject({ status: 409 });

    shop.paypal.refunds.paidOut[0].status = 'COMPLETED';
    await shop.settleAfter(10);
    expect(await shop.checked()).toMatchObject({ fulfilmentStatus: 'cancelled', balance: 0 });
  });

  test('of a test order takes pretend money, and no real money', async () => {
    const shop = await startPaidTwice({
      settings: { paypal: { ...ACCOUNT, environment: 'sandbox' } },
    });
    await shop.add(shop.order, shop.bell);
    const live = { ...OTHER_ACCOUNT, environment: 'live' };
    await bodyOf(shop.admin.put('/api/settings', { paypal: live }));

    expect(await shop.customer.post(`${shop.path}/paypal-orders`)).toMatchObject(
      refusal('paypal_not_offered', 'test order'),
    );
    await bodyOf(shop.cancel(shop.order));
    expect(await shop.checked()).toMatchObject({ paymentStatus: 'refunded' });
    expect((await bodyOf(shop.admin.get('/api/orders/summary'))).orders[0].totalSales).toBe(0);
  });
});

describe('with two payments at PayPal', () => {
  test('a refund comes from one that holds enough', async () => {
    const shop = await startPaidTwice();
    await shop.deliver(shop.order);
    await bodyOf(shop.refund(shop.order, units(0)));
    await bodyOf(shop.refund(shop.order, { amount: 25 }));
    expect(shop.paidOut()).toEqual([['40.00'], ['25.00']]);

    await bodyOf(shop.refund(shop.order));
    expect(shop.paidOut()).toEqual([
      ['40.00', '10.00'],
      ['25.00', '5.00'],
    ]);
    expect(await shop.checked()).toMatchObject({ paymentStatus: 'refunded', refundedPrice: 80 });
  });

  test('cancelling refunds both as one refund, which is not noticed a second time', async () => {
    const shop = await startPaidTwice();
    const { refund } = await bodyOf(shop.cancel(shop.order));
    await shop.noticeAfter(60);

    expect(refund).toMatchObject({
      status: 'completed',
      parts: [{ method: 'paypal', amount: 80 }],
    });
    expect(shop.paidOut()).toEqual([['50.00'], ['30.00']]);
    expect(await shop.checked()).toMatchObject({ refunds: [refund], isDisputed: false });
    const fees = await shop.db.selectFrom('money_entries').select('fee').orderBy('id').execute();
    expect(fees.map(({ fee }) => fee)).toEqual([49, 49, -20]);
  });

  test('cancelling in bulk leaves both refunds to the job', async () => {
    const shop = await startPaidTwice();
    await shop.bulk('cancel', [shop.order]);
    await shop.settleAfter(10);

    expect(shop.paidOut()).toEqual([['50.00'], ['30.00']]);
    expect(await shop.checked()).toMatchObject({ fulfilmentStatus: 'cancelled', balance: 0 });
  });

  test('nothing is refunded if the first part is refused', async () => {
    const shop = await startPaidTwice();
    shop.paypal.refunds.outcome = { refusal: 'REFUND_FAILED_INSUFFICIENT_FUNDS' };

    expect((await shop.cancel(shop.order)).body.code).toBe('refund_failed');
    expect(shop.paypal.callsTo('refund')).toHaveLength(1);
    expect(await shop.checked()).toMatchObject({ paymentStatus: 'paid', fulfilmentStatus: 'open' });
  });

  test('a part that is refused after the first is left to pay back', async () => {
    const shop = await startPaidTwice();
    shop.first.status = 'PENDING';

    const { message } = await bodyOf(shop.cancel(shop.order));
    expect(message).toContain('PayPal refunded $30.00, but not the other $50.00');
    expect(await shop.checked()).toMatchObject({
      fulfilmentStatus: 'cancelled',
      balance: -50,
      refundedPrice: 30,
    });

    shop.first.status = 'COMPLETED';
    await bodyOf(shop.refund(shop.order, { overpaid: true }));
    await shop.noticeAfter(60);
    expect(shop.paidOut()).toEqual([['50.00'], ['30.00']]);
    expect(await shop.checked()).toMatchObject({ paymentStatus: 'refunded', refundedPrice: 80 });
  });

  test('a part that an admin settles by hand lets the next one go, and is booked once', async () => {
    const shop = await startPaidTwice();
    shop.paypal.refunds.outcome = { status: 'PENDING' };
    await bodyOf(shop.cancel(shop.order));
    const [held] = await shop.cases();
    expect(held).toMatchObject({ kind: 'refund', amount: 30 });

    await shop.settle(held, 'customer');
    shop.paypal.refunds.paidOut[0].status = 'COMPLETED';
    shop.paypal.refunds.outcome = {};
    await shop.settleAfter(10);
    await shop.noticeAfter(60);

    expect(shop.paidOut()).toEqual([['50.00'], ['30.00']]);
    expect(await shop.checked()).toMatchObject({ refunds: [{ amount: 80, status: 'completed' }] });
  });

  test('a refund that was made at PayPal counts against its own payment', async () => {
    const shop = await startPaidTwice();
    shop.paypal.refunds.makeByHand(shop.second.id, '30.00');
    await shop.noticeAfter(60);
    expect(await shop.checked()).toMatchObject({ refundedPrice: 30, isDisputed: false });

    await bodyOf(shop.cancel(shop.order));
    expect(shop.paidOut()).toEqual([['50.00'], ['30.00']]);
  });

  test('the order stays on hold until both disputes are settled', async () => {
    const shop = await startPaidTwice();
    shop.first.status = 'PENDING';
    shop.second.status = 'REFUNDED';
    await shop.noticeAfter(60);
    const cases = await shop.cases();
    const caseOf = ({ id }) => cases.find(({ _id }) => _id === id);
    expect([caseOf(shop.first).amount, caseOf(shop.second).amount]).toEqual([50, 30]);

    await shop.settle(caseOf(shop.second), 'customer');
    await shop.noticeAfter(60);
    expect(await shop.checked()).toMatchObject({ refundedPrice: 30, isDisputed: true });
    expect(await shop.cases()).toEqual([caseOf(shop.first)]);

    shop.first.status = 'COMPLETED';
    await shop.noticeAfter(60);
    expect(await shop.checked()).toMatchObject({ isDisputed: false });
  });

  test('each is told of the parcel', async () => {
    const shop = await startPaidTwice();
    const tracking = { number: '1Z999AA10123456784', carrier: 'UPS' };
    await bodyOf(shop.admin.post(`${shop.path}/shipments`, { tracking }));
    shop.skipMinutes(5);
    await sendTrackers(shop.server.shop, shop.jobLog);

    expect(shop.paypal.ledger.trackers.map(({ id }) => id)).toEqual(
      [shop.first, shop.second].map(({ id }) => id + tracking.number),
    );
  });
});

test('a full refund at PayPal of an order that owes again cancels it', async () => {
  const shop = await startOwing();
  shop.paypal.refunds.makeByHand(shop.paypal.ledger.charges[0].id, '50.00');
  await shop.noticeAfter(60);

  expect(await shop.checked()).toMatchObject({ fulfilmentStatus: 'cancelled', balance: 0 });
});

test('a refund at PayPal is recorded only after a payment that is under way', async () => {
  const shop = await startOwing();
  const [approved, capturing] = [await shop.approve(), gate()];
  shop.paypal.refunds.makeByHand(shop.paypal.ledger.charges[0].id, '5.00');
  shop.skipMinutes(20);
  shop.paypal.disturb('capture', { until: capturing.opened });
  const paying = shop.pay(approved);
  await expect.poll(() => shop.statusOf()).toBe('pending');

  await shop.noticeAfter(0);
  capturing.open();
  await bodyOf(paying);
  await shop.noticeAfter(60);

  expect(await shop.checked()).toMatchObject({ balance: 0, refundedPrice: 5 });
});

test("an older shop's dispute, refund and tracking stay with its one payment", async () => {
  const location = await newShopBefore(addOrders, [
    `insert into orders (id, number, channel, customer_name, customer_email, search_text,
      payment_method, payment_status, fulfilment_status, currency, items_price, shipping_price,
      tax_price, total_price, is_sample, created_at, paid_at, last_step_id, is_disputed)
    values ('o', 1, 'web', 'Bea', '', '', 'PayPal', 'partly_refunded', 'open', 'USD',
      5000, 0, 0, 5000, 0, 1, 1, '', 1)`,
    `insert into money_entries (id, order_id, move_id, kind, method, amount, fee, reference,
      device, is_pretend, day, author_name, created_at)
    values ('m', 'o', 'm', 'payment', 'paypal', 5000, 0, 'CAP', '', 0, '2024-01-01', 'Bea', 1)`,
    `insert into refunds (id, order_id, amount, parts, fee, status, device, restocks, reason,
      author_name, created_at)
    values ('r', 'o', 1000, '[{"method":"paypal","amount":1000}]', 0, 'completed', '', 0, '', 'Al', 2)`,
    `insert into paypal_watches (order_id, attempt_id, capture_id, paid_at, dispute)
    values ('o', 'A', 'CAP', 1, 'FROZEN')`,
    `insert into paypal_trackers (order_id, number, carrier, status) values ('o', '1Z', 'UPS', 'sent')`,
  ]);
  const admin = await (await startEmptyShop({ location })).addAccount('admin');

  expect(await bodyOf(admin.get('/api/orders/o/paypal-cases'))).toMatchObject([
    { kind: 'dispute', transactionId: 'CAP', amount: 40 },
  ]);
  const { trackingNumbers } = await bodyOf(admin.get('/api/orders/o/paypal-protection'));
  expect(trackingNumbers).toEqual(['1Z']);
});
