import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { startInvoiceShop } from '../../../support/sales/invoice-shop';
import { bodyOf } from '../../../support/server/api-client';

async function start(settings = {}) {
  const shop = await startInvoiceShop(settings);
  const { admin, order, path } = shop;
  return {
    ...shop,
    lineId: order.orderItems[0].lineId,
    post: (action: string, body = {}) => bodyOf(admin.post(`${path}/${action}`, body)),
    /** The totals of an order's documents, once the books are known to agree with them. */
    async totals(of = order) {
      expect(await shop.faults()).toEqual([]);
      return (await shop.documentsOf(of)).map(({ totalPrice }) => totalPrice);
    },
  };
}

describe('an invoiced order', () => {
  test('gets a further invoice when it is made dearer, and a credit note when it is made cheaper', async () => {
    const { order, lineId, post, invoice, totals, documentsOf, contentsOf, admin, path } =
      await start();
    await invoice(order);
    await post('edits', { lines: [{ lineId, quantity: 3 }], dryRun: true });
    expect(await totals()).toEqual([50]);

    await post('edits', { lines: [{ lineId, quantity: 3 }] });
    expect(await invoice(order)).toMatchObject({ number: 2, totalPrice: 80 });
    await post('payments', { amount: 20 });
    await post('edits', { lines: [{ lineId, quantity: 2 }] });
    expect(await totals()).toEqual([50, 80, -40]);
    expect((await documentsOf(order)).map(({ openPrice }) => openPrice)).toEqual([0, 70, 0]);

    const [, further, credit] = await contentsOf(order);
    expect(further).toMatchObject({ kind: 'invoice', follows: [{ label: '1' }], due: 8000 });
    expect(credit).toMatchObject({
      kind: 'credit_note',
      follows: [{ label: '1' }, { label: '2' }],
      lines: [{ quantity: -1, unitPrice: 4000, discount: 0, net: -4000 }],
      terms: null,
      orderBalance: 7000,
    });
    const timeline = await bodyOf(admin.get(`${path}/timeline`));
    expect(timeline.at(-1)).toMatchObject({ event: 'issue_credit_note', detail: '3: -$40.00' });
  });

  test('needs no document for a swap at the same price, but gets a credit note for a return', async () => {
    const { order, lineId, post, invoice, totals, addProduct, contentsOf } = await start();
    const other = await addProduct({ name: 'Larger', price: 40 });
    await post('payments');
    await invoice(order);
    await post('shipments', { lines: [{ lineId, quantity: 1 }] });
    const lines = [{ lineId, quantity: 1, restock: true }];
    const swapped = await post('returns', { lines, exchange: [{ _id: other._id, quantity: 1 }] });
    expect(await totals()).toEqual([50]);

    const larger = [{ lineId: swapped.order.orderItems[1].lineId, quantity: 1 }];
    if (swapped.order.orderItems[1].quantityToShip) await post('shipments', { lines: larger });
    await post('returns', { lines: larger });
    await post('refunds', { overpaid: true });
    expect(await totals()).toEqual([50, -40]);
    expect((await contentsOf(order))[1]).toMatchObject({
      follows: [{ label: '1' }],
      orderBalance: -4000,
    });
  });

  test('gets a document for a swap that moves its price to another rate of tax', async () => {
    const shop = await start({ taxRate: 19, pricesIncludeTax: true, shippingPrice: 0 });
    const book = await shop.addProduct({ name: 'Book', price: 40, taxRate: 7 });
    await shop.invoice(shop.order);
    await shop.post('edits', {
      lines: [
        { lineId: shop.lineId, quantity: 0 },
        { _id: book._id, quantity: 1 },
      ],
    });
    expect(await shop.totals()).toEqual([40, 0]);
    expect((await shop.contentsOf(shop.order))[1].rates.map(({ tax }) => tax)).toEqual([-639, 262]);
  });

  test('is credited its goodwill, and a refund once PayPal has confirmed it', async () => {
    const shop = await start();
    const { order, post, totals, paypal } = shop;
    await shop.payByPayPal(order);
    await shop.invoice(order);
    await post('refunds', { amount: 5 });
    expect(await totals()).toEqual([50, -5]);

    paypal.refunds.outcome = { status: 'PENDING' };
    await post('refunds');
    expect(await totals()).toEqual([50, -5]);
    paypal.refunds.paidOut.at(-1).status = 'COMPLETED';
    await shop.settleAfter(60);
    expect(await totals()).toEqual([50, -5, -45]);
  });

  test('is credited what PayPal itself gave back', async () => {
    const shop = await start();
    await shop.payByPayPal(shop.order);
    await shop.invoice(shop.order);
    shop.paypal.ledger.charges[0].status = 'REFUNDED';
    await shop.noticeAfter(15);
    const [{ _id }] = await bodyOf(shop.admin.get(`${shop.path}/paypal-cases`));
    await shop.post(`paypal-cases/${_id}/settle`, { moneyIsWith: 'customer' });
    expect(await shop.totals()).toEqual([50, -50]);
  });

  test('is credited when it is cancelled, and invoiced again when that is undone', async () => {
    const { order, invoice, bulk, undo, totals, documentsOf } = await start();
    await invoice(order);
    const step = await bulk('cancel', [order]);
    expect(await totals()).toEqual([50, -50]);
    expect(await invoice(order)).toMatchObject({ number: 2, kind: 'credit_note' });

    expect((await undo(step)).done).toEqual([order._id]);
    expect(await totals()).toEqual([50, -50, 50]);
    expect((await documentsOf(order)).map(({ openPrice }) => openPrice)).toEqual([0, 0, 50]);
  });

  test('is credited the rest that is cancelled after a part has left', async () => {
    const { order, lineId, post, invoice, totals } = await start();
    await post('edits', { lines: [{ lineId, quantity: 2 }] });
    await invoice(order);
    await post('shipments', { lines: [{ lineId, quantity: 1 }] });
    await post('cancel');
    expect(await totals()).toEqual([90, -40]);
  });
});

describe('automatic invoices', () => {
  test('are off until the owner turns them on', async () => {
    const { order, post, bulk, totals, visitor } = await start();
    await post('payments');
    await bulk('ship', [order]);
    expect(await totals()).toEqual([]);
    expect((await bodyOf(visitor.get('/api/shop'))).usesInvoices).toBe(false);
  });

  test('on payment wait for the last of the money, and leave walk-in sales alone', async () => {
    const shop = await start({ invoicesIssuedOn: 'payment' });
    const { admin, product, post, totals } = shop;
    await post('payments', { amount: 10 });
    await shop.bulk('ship', [shop.order]);
    expect(await totals()).toEqual([]);
    await post('payments');
    expect(await shop.documentsOf(shop.order)).toMatchObject([{ totalPrice: 50, openPrice: 0 }]);

    const online = await shop.addOrder(product);
    await shop.payByPayPal(online);
    expect(await totals(online)).toEqual([50]);
    const sale = { orderItems: [{ _id: product._id, quantity: 1 }], payment: { method: 'cash' } };
    expect(await totals((await bodyOf(admin.post('/api/counter/sales', sale))).order)).toEqual([]);
  });

  test('on payment reach a customer on account when the goods leave, with the agreed day', async () => {
    const { admin, path, order, bulk, documentsOf } = await start({ invoicesIssuedOn: 'payment' });
    const dueOn = new Date(Date.now() + 40 * 86_400_000).toISOString().slice(0, 10);
    await bodyOf(admin.put(`${path}/terms`, { dueOn }));
    await bulk('ship', [order]);
    expect(await documentsOf(order)).toMatchObject([{ dueOn, openPrice: 50 }]);
  });

  test('on shipping wait for the last parcel, and skip what had left before they were on', async () => {
    const shop = await start();
    const { order, lineId, post, bulk, totals } = shop;
    const old = await shop.addOrder(shop.product);
    await bulk('ship', [old]);
    await shop.change({ invoicesIssuedOn: 'shipping' });
    await bulk('deliver', [old]);
    expect(await totals(old)).toEqual([]);

    await post('edits', { lines: [{ lineId, quantity: 2 }] });
    await post('shipments', { lines: [{ lineId, quantity: 1 }] });
    expect(await totals()).toEqual([]);
    const step = await bulk('ship', [order]);
    expect((await shop.undo(step)).done).toEqual([order._id]);
    await bulk('ship', [order]);
    expect(await totals()).toEqual([90]);
  });
});

test('the check names a missing number, a changed document and a change that none bills', async () => {
  const shop = await start();
  const [second, third] = [await shop.addOrder(shop.product), await shop.addOrder(shop.product)];
  for (const order of [shop.order, second, third]) await shop.invoice(order);
  await shop.bulk('cancel', [third]);
  await shop.server.shop.db.write(async (tx) => {
    await sql`update invoices set total = 4000 where number = 1`.execute(tx);
    await sql`delete from invoices where number in (2, 4)`.execute(tx);
  });
  expect((await shop.faults()).sort()).toEqual([
    'Invoice number 2 is missing.',
    'Invoice number 4 is missing.',
    'Order 1001: document 1 does not say what the books do.',
    'Order 1001: the total of document 1 should be $50.00, not $40.00.',
    'Order 1002: it is marked as invoiced, but has no invoice.',
    'Order 1003: it has changed since its last invoice, and no document says so.',
  ]);
});
