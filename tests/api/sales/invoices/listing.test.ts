import { expect, test } from 'vitest';
import { addDays } from '@shared/time/dates';
import { DAY_MS } from '@shared/time/durations';
import { rowsOf } from '../../../support/catalogue/sheets/csv-rows';
import { startInvoiceShop } from '../../../support/sales/invoice-shop';
import { bodyOf } from '../../../support/server/api-client';
import { ADDRESS } from '../../../support/server/test-shop';

/** R1 is overdue, R3 credits R2, R4 is paid and R5 is not due yet. One order is overdue on account. */
async function startWithDebts() {
  const shop = await startInvoiceShop({ invoicePrefix: 'R', paymentTermsDays: 7, taxRate: 10 });
  const { admin, product, addOrder, invoice } = shop;
  const [cancelled, late, onAccount] = [
    await addOrder(product),
    await addOrder(product),
    await addOrder(product),
  ];
  const first = await invoice(shop.order, {
    billingAddress: { ...ADDRESS, company: '=Müller AG' },
  });
  await bodyOf(admin.post(`${shop.path}/payments`, { amount: 4 }));
  await invoice(cancelled);
  await bodyOf(shop.cancel(cancelled));
  await bodyOf(admin.put(`/api/orders/${onAccount._id}/terms`, {}));
  const waitingBefore = await bodyOf(admin.get('/api/reports/waiting-work'));
  await shop.payInCash(late);
  shop.skipMinutes((10 * DAY_MS) / 60_000);
  await invoice(late);
  const dearer = { lines: [{ lineId: late.orderItems[0].lineId, quantity: 2 }] };
  await bodyOf(admin.post(`/api/orders/${late._id}/edits`, dearer));
  const get = (path: string) => bodyOf(admin.get(`/api/invoices${path}`));
  const labels = async (query: string) => (await get(`?${query}`)).map(({ label }) => label);
  return { ...shop, get, labels, first, onAccount, waitingBefore };
}

test('invoices are found by buyer, order, number and day, and by what is unpaid or overdue', async () => {
  const { labels, get, first, admin } = await startWithDebts();
  expect(await labels('')).toEqual(['R5', 'R4', 'R3', 'R2', 'R1']);
  expect(await labels('query=mueller')).toEqual(['R1']);
  expect(await labels('query=1002')).toEqual(['R3', 'R2']);
  expect(await labels('query=r4')).toEqual(['R4']);
  expect(await labels(`to=${first.issuedOn}`)).toEqual(['R3', 'R2', 'R1']);
  expect(await labels(`from=${first.dueOn}`)).toEqual(['R5', 'R4']);
  expect(await labels('status=unpaid')).toEqual(['R1', 'R5']);
  expect(await get('?status=overdue')).toMatchObject([
    { label: 'R1', openPrice: 50, isOverdue: true },
  ]);

  const { headers } = await admin.get('/api/invoices?pageSize=3');
  expect(headers.get('x-total-count')).toBe('5');
  expect(await bodyOf(admin.get(/<(.*)>/.exec(headers.get('link'))[1]))).toHaveLength(2);
});

test('an order on account is overdue without an invoice too, and counts in the sums and the waiting work', async () => {
  const { get, admin, onAccount, waitingBefore, invoice, visitor } = await startWithDebts();
  const overdue = async () => (await bodyOf(admin.get('/api/reports/waiting-work'))).overdue;
  expect([waitingBefore.overdue, await overdue()]).toEqual([0, 2]);
  expect((await bodyOf(visitor.get('/api/shop'))).usesInvoices).toBe(true);
  expect(await get('/uninvoiced?status=overdue')).toMatchObject([
    { orderId: onAccount._id, openPrice: 54, isOverdue: true },
  ]);
  expect(await get('/uninvoiced?query=nobody')).toEqual([]);
  expect(await get('/sums')).toMatchObject({
    all: { count: 5, totalPrice: 152, taxPrice: 12 },
    unpaid: { count: 3, openPrice: 148 },
    overdue: { count: 2, openPrice: 104 },
  });

  // No invoice is overdue on the day of its issue.
  const { issuedOn, dueOn, order } = await invoice(onAccount);
  expect([dueOn, order.dueOn]).toEqual([addDays(issuedOn, 7), addDays(issuedOn, 7)]);
  expect([await get('/uninvoiced'), await overdue()]).toEqual([[], 1]);
});

test('what an edit adds to an order that was paid on account long ago is not overdue at once', async () => {
  const { get, admin, onAccount, payInCash } = await startWithDebts();
  await payInCash(onAccount);
  const lines = [{ lineId: onAccount.orderItems[0].lineId, quantity: 2 }];
  await bodyOf(admin.post(`/api/orders/${onAccount._id}/edits`, { lines }));

  expect(await get('/uninvoiced')).toMatchObject([{ openPrice: 44, isOverdue: false }]);
});

test('a credit note closes the invoice that it corrects, and an older one stays overdue in full', async () => {
  const { get, admin, path, order, documentsOf } = await startWithDebts();
  const edit = async (body) => (await bodyOf(admin.post(`${path}/edits`, body))).order;
  const { orderItems } = await edit({ customLines: [{ name: 'Fitting', price: 20 }] });
  await edit({ lines: [{ lineId: orderItems[1].lineId, quantity: 0 }] });

  expect((await documentsOf(order)).map(({ openPrice }) => openPrice)).toEqual([50, 0, 0]);
  expect((await get('/sums')).overdue).toEqual({ count: 2, openPrice: 104 });
});

test('an invoice is no longer overdue once its order is given more time', async () => {
  const { admin, path, first, get } = await startWithDebts();
  const dueOn = new Date(Date.parse(first.dueOn) + 30 * DAY_MS).toISOString().slice(0, 10);
  await bodyOf(admin.put(`${path}/terms`, { dueOn }));
  expect(await get('?status=overdue')).toEqual([]);
  expect(await get('?status=unpaid')).toMatchObject([{ label: 'R5' }, { label: 'R1', dueOn }]);
});

test("the accountant's file has each document with its net and tax by rate", async () => {
  const { get } = await startWithDebts();
  const rows = rowsOf(await get('/export'));
  expect(rows.map(({ Total }) => Total)).toEqual(['54', '54', '-54', '54', '44']);
  expect(rows[0]).toMatchObject({ Buyer: "'=Müller AG", Order: '1001', Open: '50' });
  expect(rows[2]).toMatchObject({
    Number: 'R3',
    Type: 'credit note',
    Follows: 'R2',
    'Net at 0%': '-10',
    'Net at 10%': '-40',
    'Tax at 10%': '-4',
  });
  expect(rowsOf(await get('/export?status=overdue'))).toHaveLength(1);
});
