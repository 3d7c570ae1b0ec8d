import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { lockOrder } from '@server/sales/orders/moves';
import { draftFirst } from '@server/sales/invoices/issuing/draft-document';
import { issueDocument } from '@server/sales/invoices/issuing/issue-document';
import { THE_SHOP } from '@server/platform/requests/author';
import { readSettings } from '@server/store/settings/stored-settings';
import { isPostgres } from '../../../support/databases/test-location';
import { startInvoiceShop } from '../../../support/sales/invoice-shop';
import { refusal } from '../../../support/sales/paypal/paypal-shop';
import { bodyOf } from '../../../support/server/api-client';
import { ADDRESS, orderOf } from '../../../support/server/test-shop';

const BILLING = {
  fullName: 'Jörg Weiß',
  company: 'Weiß & Söhne',
  address: 'Hauptstraße 5',
  postalCode: '10115',
  city: 'Berlin',
  country: 'DE',
};

const inDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

test('an invoice needs no settings, makes the order due, and is answered again when asked twice', async () => {
  const { order, invoice, documentsOf, customer, path, admin, faults } = await startInvoiceShop();
  const first = await invoice(order);
  expect(first).toMatchObject({ number: 1, label: '1', totalPrice: 50, openPrice: 50 });
  expect(first.dueOn).toBe(inDays(first.issuedOn, 14));
  expect(first.order).toMatchObject({ isInvoiced: true, dueOn: first.dueOn });

  expect(await invoice(order)).toMatchObject({ _id: first._id, number: 1 });
  expect(await documentsOf(order)).toHaveLength(1);
  expect(await bodyOf(customer.get(`${path}/invoices`))).toMatchObject([{ number: 1 }]);
  const timeline = await bodyOf(admin.get(`${path}/timeline`));
  expect(timeline.at(-1)).toMatchObject({ event: 'issue_invoice', detail: '1: $50.00' });
  expect(await faults()).toEqual([]);
});

test('an invoice says who sold what to whom, by rate, and later settings leave it as it was', async () => {
  const shop = await startInvoiceShop({
    currency: 'EUR',
    country: 'DE',
    taxRate: 19,
    pricesIncludeTax: true,
    legalName: 'Radhaus GmbH',
    legalAddress: 'Ring 1\n04109 Leipzig',
    taxNumber: 'DE123456789',
    invoicePrefix: 'RE-',
    invoiceFooter: 'Danke!',
    bankDetails: 'DE02 1203 0000 0000 2020 51',
    paymentTermsDays: 30,
  });
  const { admin, customer, addProduct } = shop;
  const bell = await addProduct({ name: 'Bell', price: 11.9 });
  const map = await addProduct({ name: 'Map', price: 10.7, taxRate: 7 });
  await bodyOf(admin.post('/api/discounts', { code: 'TEN', kind: 'percent', value: 10 }));
  const newOrder = { ...orderOf([bell, 2], [map, 1]), discountCode: 'TEN' };
  const { order } = await bodyOf(customer.post('/api/orders', newOrder));
  await bodyOf(admin.post(`/api/orders/${order._id}/payments`, { amount: 5 }));
  await shop.bulk('ship', [order]);

  const answer = await shop.invoice(order, { billingAddress: BILLING, taxNumber: 'DE999' });
  expect(answer).toMatchObject({ label: 'RE-1', totalPrice: 41.05, taxPrice: order.taxPrice });
  expect(answer.order.billingAddress).toMatchObject(BILLING);
  const [content] = await shop.contentsOf(order);
  expect(content).toMatchObject({
    paper: 'a4',
    seller: { lines: ['Radhaus GmbH', 'Ring 1', '04109 Leipzig'], taxNumber: 'DE123456789' },
    buyer: { name: 'Weiß & Söhne', taxNumber: 'DE999' },
    suppliedOn: answer.issuedOn,
    lines: [
      { name: 'Bell', quantity: 2, unitPrice: 1190, discount: 238, net: 1800, tax: 342 },
      { name: 'Map', quantity: 1, unitPrice: 1070, discount: 107, net: 900, tax: 63 },
      { kind: 'shipping', taxRate: 190_000, unitPrice: null },
      { kind: 'shipping', taxRate: 70_000, unitPrice: null },
    ],
    rates: [
      { taxRate: 190_000, net: 2380, tax: 452 },
      { taxRate: 70_000, net: 1190, tax: 83 },
    ],
    paid: 500,
    due: 3605,
    terms: { days: 30 },
    footer: 'Danke!',
  });
  expect(content.buyer.lines).toContain('10115 Berlin');

  await shop.change({ legalName: 'Other', invoicePrefix: 'X', invoiceFooter: '' });
  await shop.payInCash(order);
  expect(await shop.contentsOf(order)).toEqual([content]);
  expect(await shop.documentsOf(order)).toMatchObject([{ label: 'RE-1', openPrice: 0 }]);
  expect(await shop.faults()).toEqual([]);
});

test("the buyer is the customer's record, and the shipping address if that has none", async () => {
  const { admin, order, product, addOrder, invoice, contentsOf } = await startInvoiceShop();
  const second = await addOrder(product);
  const record = (changes) => bodyOf(admin.put(`/api/customers/${order.customerId}`, changes));
  await record({ addresses: [] });
  await invoice(order);
  expect((await contentsOf(order))[0].buyer.lines).toContain(ADDRESS.address);

  await record({ addresses: [{ ...BILLING, company: '' }], company: 'Acme', taxNumber: 'DE1' });
  await invoice(second);
  const [{ buyer }] = await contentsOf(second);
  expect(buyer).toMatchObject({ name: 'Acme', taxNumber: 'DE1' });
  expect(buyer.lines).toContain('Hauptstraße 5');
});

test('an invoice with no tax says whether that is for an export or an exempt customer', async () => {
  const shop = await startInvoiceShop({ taxRate: 19 });
  const { admin, order, product } = shop;
  await bodyOf(
    admin.post('/api/delivery-zones', {
      name: 'Swiss',
      countries: ['CH'],
      tax: { kind: 'export' },
    }),
  );
  const abroad = await shop.addOrder(product, { shippingAddress: { ...BILLING, country: 'CH' } });
  await bodyOf(admin.put(`/api/customers/${order.customerId}`, { isTaxExempt: true }));
  const exempt = await shop.addOrder(product);

  const reasons = [];
  for (const one of [order, abroad, exempt]) {
    await shop.invoice(one);
    const [{ taxFree, tax }] = await shop.contentsOf(one);
    reasons.push([taxFree, tax]);
  }
  expect(reasons).toEqual([
    [null, 760],
    ['export', 0],
    ['exempt', 0],
  ]);
});

test('a walk-in sale gets an invoice with an address that is typed then', async () => {
  const { admin, product, invoice, faults } = await startInvoiceShop();
  const sale = { orderItems: [{ _id: product._id, quantity: 1 }], payment: { method: 'cash' } };
  const { order } = await bodyOf(admin.post('/api/counter/sales', sale));
  const preview = await bodyOf(admin.get(`/api/orders/${order._id}/invoice-preview`));
  expect(preview).toMatchObject({
    billingAddress: null,
    dueOn: null,
    missing: ['address', 'taxNumber'],
  });

  const answer = await invoice(order, { billingAddress: BILLING, seen: preview.seen });
  expect(answer).toMatchObject({ buyerName: 'Weiß & Söhne', totalPrice: 40, openPrice: 0 });
  expect(await faults()).toEqual([]);
});

test('cancelled, free, sample and sandbox orders are refused, and take no number', async () => {
  const shop = await startInvoiceShop({ shippingPrice: 0 });
  const { order, product, addOrder, issue } = shop;
  await bodyOf(shop.cancel(order));
  expect(await issue(order)).toMatchObject(refusal('move_not_allowed', 'was cancelled'));

  const free = await addOrder(product);
  await shop.payInCash(free);
  await shop.bulk('ship', [free]);
  await bodyOf(shop.refund(free));
  expect(await issue(free)).toMatchObject(refusal('move_not_allowed', 'nothing to bill'));

  for (const flag of ['is_sample', 'is_test']) {
    const pretend = await addOrder(product);
    await shop.server.shop.db.write((tx) =>
      sql`update orders set ${sql.ref(flag)} = 1 where id = ${pretend._id}`.execute(tx),
    );
    expect(await issue(pretend)).toMatchObject(refusal('move_not_allowed', 'a sample or a test'));
  }
  const real = await addOrder(product);
  expect((await issue(real, { dryRun: true })).status).toBe(400);
  expect((await shop.invoice(real)).number).toBe(1);
});

test('nothing is issued if the buyer has changed since the preview', async () => {
  const { admin, order, path, issue, documentsOf } = await startInvoiceShop();
  const { seen } = await bodyOf(admin.get(`${path}/invoice-preview`));
  await bodyOf(admin.put(`/api/customers/${order.customerId}`, { addresses: [BILLING] }));
  expect(await issue(order, { seen })).toMatchObject(refusal('edit_conflict', 'has changed'));
  expect(await documentsOf(order)).toEqual([]);
});

test('an invoice with a wrong address is replaced once, and later changes follow the new one', async () => {
  const shop = await startInvoiceShop();
  const { admin, order, path, issue } = shop;
  const edit = (quantity: number) =>
    bodyOf(
      admin.post(`${path}/edits`, { lines: [{ lineId: order.orderItems[0].lineId, quantity }] }),
    );
  await shop.invoice(order, { taxNumber: 'DE1' });
  await edit(2);
  await bodyOf(admin.post(`${path}/payments`, { amount: 30 }));
  const { seen, replaces } = await bodyOf(admin.get(`${path}/invoice-preview`));
  expect(replaces).toEqual(['1', '2']);

  const replace = () => issue(order, { replace: true, billingAddress: BILLING, seen });
  const answers = await Promise.all([replace(), replace()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  await edit(1);

  expect((await shop.documentsOf(order)).map((one) => [one.totalPrice, one.openPrice])).toEqual([
    [50, 0],
    [40, 0],
    [-90, 0],
    [90, 20],
    [-40, 0],
  ]);
  const [, , reversal, fresh, credit] = await shop.contentsOf(order);
  expect(reversal).toMatchObject({
    isReversal: true,
    buyer: { name: ADDRESS.fullName },
    follows: [{ label: '1' }, { label: '2' }],
  });
  expect(fresh).toMatchObject({
    buyer: { name: 'Weiß & Söhne', taxNumber: 'DE1' },
    paid: 3000,
    due: 6000,
  });
  expect(credit).toMatchObject({ buyer: fresh.buyer, follows: [{ label: '4' }] });
  expect(await shop.faults()).toEqual([]);
});

test('two desks issue invoices at once and one fails half way: no gap and no repeat', async () => {
  const shop = await startInvoiceShop();
  const product = await shop.addProduct({ countInStock: 100 });
  const orders = [];
  for (let count = 0; count < 6; count += 1) orders.push(await shop.addOrder(product));

  // This desk has its number when the others start, and fails while they wait for theirs.
  let others;
  const failing = shop.server.shop.db.write(async (tx) => {
    const settings = await readSettings(tx);
    const order = await lockOrder(tx, shop.order._id);
    const draft = await draftFirst(tx, order, settings, '2026-01-01');
    const { number } = await issueDocument(tx, draft, settings, { author: THE_SHOP, at: 0 });
    others = Promise.all([...orders, ...orders].map((one) => shop.invoice(one)));
    // On SQLite they wait in the queue of writes.
    const waiting = sql`select 1 from pg_locks
      where not granted and pg_backend_pid() = any (pg_blocking_pids(pid))`;
    if (isPostgres) await vi.waitUntil(async () => (await waiting.execute(tx)).rows[0], 20_000);
    throw new Error(`The power failed with number ${number}`);
  });
  await expect(failing).rejects.toThrow('number 1');

  const numbers = (await others).map(({ number }) => number);
  expect(numbers.slice(0, 6)).toEqual(numbers.slice(6));
  expect(numbers.slice(0, 6).sort()).toEqual([1, 2, 3, 4, 5, 6]);
  expect((await shop.reload(shop.order)).isInvoiced).toBe(false);
  expect((await shop.invoice(shop.order)).number).toBe(7);
  expect(await shop.faults()).toEqual([]);
});

test('the owner goes on from the numbers of an old system, but only before the first invoice', async () => {
  const { admin, order, change, invoice } = await startInvoiceShop();
  await change({ nextInvoiceNumber: 9000 });
  await change({ nextInvoiceNumber: 812, invoicePrefix: '2026-' });
  expect(await invoice(order)).toMatchObject({ number: 812, label: '2026-812' });

  const put = (changes) => admin.put('/api/settings', changes);
  expect(await put({ nextInvoiceNumber: 900 })).toMatchObject(
    refusal('numbers_locked', 'no longer'),
  );
  expect((await put({ invoicePrefix: '2026' })).body.message).toContain('may not end in a digit');
  expect(await change({ nextInvoiceNumber: 813 })).toMatchObject({ hasInvoices: true });
});

test('an invoiced order counts as sold, never expires, and its shipping can still be undone', async () => {
  const shop = await startInvoiceShop();
  const { order, admin } = shop;
  const step = await shop.bulk('ship', [order]);
  const { issuedOn: day } = await shop.invoice(order);
  expect((await shop.undo(step)).done).toEqual([order._id]);

  const accounts = await bodyOf(admin.get(`/api/reports/accounts?from=${day}&to=${day}`));
  expect(String(accounts)).toContain(`sale,${order.number}`);
  await shop.expireAfter(8 * 24 * 60);
  expect((await shop.reload(order)).fulfilmentStatus).toBe('open');
  expect(await shop.faults()).toEqual([]);
});

test('many orders are invoiced oldest first, and those that cannot be or have changed are named', async () => {
  const shop = await startInvoiceShop();
  const { admin, product, addOrder } = shop;
  const [cancelled, early, late, moved] = [
    await addOrder(product),
    await addOrder(product),
    await addOrder(product),
    await addOrder(product, { by: await shop.addAccount() }),
  ];
  await shop.invoice(shop.order);
  await bodyOf(shop.cancel(cancelled));
  const ids = [late, moved, early, cancelled, shop.order].map(({ _id }) => _id);
  const bulk = (fields) => bodyOf(admin.post('/api/invoices/bulk', { ids, ...fields }));

  const preview = await bulk({ dryRun: true });
  expect(preview).toMatchObject({ totalPrice: 150, invoiceIds: [] });
  expect(preview.skipped.map(({ message }) => message)).toEqual([
    'Order 1001 already has an invoice',
    'Order 1002 was cancelled',
  ]);
  await bodyOf(admin.put(`/api/customers/${moved.customerId}`, { addresses: [BILLING] }));

  const answer = await bulk({ seen: preview.seen });
  expect(answer).toMatchObject({ message: 'Issued 2 invoices', done: [early._id, late._id] });
  expect(answer.skipped.at(-1)).toEqual({ id: moved._id, message: 'Order 1005 has changed since' });
  expect(await shop.documentsOf(late)).toMatchObject([{ _id: answer.invoiceIds[1], number: 3 }]);
  expect(await shop.faults()).toEqual([]);
});

test('before many orders are invoiced, those whose buyer has no address are named', async () => {
  const { admin, product, order } = await startInvoiceShop();
  const { _id: customerId } = await bodyOf(admin.post('/api/customers', { name: 'Ida Berg' }));
  const call = { customerId, lines: [{ _id: product._id, quantity: 1 }], handOver: 'collected' };
  const { order: collected } = await bodyOf(admin.post('/api/desk-orders', call));

  const ids = [order._id, collected._id];
  const preview = await bodyOf(admin.post('/api/invoices/bulk', { ids, dryRun: true }));

  expect(preview).toMatchObject({ done: ids, withoutAddress: [collected.number] });
});
