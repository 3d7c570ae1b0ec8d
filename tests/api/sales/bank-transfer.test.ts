import { expect, test } from 'vitest';
import { rowsOf } from '../../support/catalogue/sheets/csv-rows';
import { startMailShop } from '../../support/network/mail/mail-shop';
import { orderOf } from '../../support/sales/orders';
import { refusal } from '../../support/sales/paypal/paypal-shop';
import { startRefundShop } from '../../support/sales/paypal/refund-shop';
import { bodyOf } from '../../support/server/api-client';
import { startShop } from '../../support/server/test-shop';

const bankDetails = 'Rad & Tat <b>GmbH</b>\r\nIBAN DE02 1203 0000 0000 2020 51';
const BY_TRANSFER = { paymentMethod: 'Transfer' };

test('an order by bank transfer is taken only while the shop gives its bank details', async () => {
  const { admin, customer, addProduct } = await startShop();
  const product = await addProduct({ countInStock: 5 });
  const place = () => customer.post('/api/orders', { ...orderOf([product, 1]), ...BY_TRANSFER });
  const refused = refusal('transfer_not_offered', 'does not take bank transfers');

  expect(await place()).toMatchObject(refused);
  await bodyOf(admin.put('/api/settings', { bankDetails }));
  expect((await bodyOf(place())).order).toMatchObject(BY_TRANSFER);
  await bodyOf(admin.put('/api/settings', { bankDetails: ' \n ' }));
  expect(await place()).toMatchObject(refused);

  expect((await bodyOf(admin.get(`/api/products/${product._id}`))).countInStock).toBe(4);
  expect((await admin.put('/api/settings', { bankDetails: 'x'.repeat(501) })).status).toBe(400);
});

test('a transfer is given days to arrive, and not the hour of an online payment', async () => {
  const shop = await startRefundShop({ settings: { bankDetails } });
  const order = await shop.addOrder(shop.product, BY_TRANSFER);

  await shop.expireAfter(6 * 24 * 60);
  expect((await shop.reload(shop.order)).fulfilmentStatus).toBe('cancelled');
  expect((await shop.reload(order)).fulfilmentStatus).toBe('open');
});

test('a transfer gets five days, however short the wait of other orders is', async () => {
  const shop = await startRefundShop({ settings: { bankDetails, unpaidOrderMinutes: 60 } });
  const order = await shop.addOrder(shop.product, BY_TRANSFER);

  await shop.expireAfter(5 * 24 * 60 - 5);
  expect((await shop.reload(order)).fulfilmentStatus).toBe('open');
  await shop.expireAfter(10);
  expect((await shop.reload(order)).fulfilmentStatus).toBe('cancelled');
});

test('a guest is mailed the account, the amount and the reference', async () => {
  const { admin, visitor, addProduct, newMail } = await startMailShop();
  await bodyOf(admin.put('/api/settings', { bankDetails }));
  const order = { ...orderOf([await addProduct({ price: 20 }), 1]), ...BY_TRANSFER };
  await bodyOf(visitor.post('/api/guest-orders', { ...order, email: 'guest@example.com' }));

  const [{ text }] = await newMail();
  expect(text).toContain('2020 51\nAmount: $33.00\nReference: 1001');
});

test('whoever owes more after an edit, or owes an invoice, is told where to send it', async () => {
  const shop = await startMailShop();
  const { admin, addProduct, addOrder, newMail, bulk, skipMinutes } = shop;
  await bodyOf(admin.put('/api/settings', { bankDetails, mailsInvoices: false }));
  const product = await addProduct({ price: 20 });
  const order = await addOrder(product);
  const path = `/api/orders/${order._id}`;
  expect((await newMail())[0].text).not.toContain('IBAN');
  await bodyOf(admin.post(`${path}/payments`, {}));

  await bodyOf(admin.post(`${path}/edits`, { lines: [{ _id: product._id, quantity: 1 }] }));
  skipMinutes(60);
  expect((await newMail())[0].text).toContain('2020 51\nAmount: $23.00\nReference: 1001');

  const { dueOn } = await bodyOf(admin.post(`${path}/invoices`));
  await bulk('ship', order);
  skipMinutes(60);
  expect((await newMail())[0].text).toContain(`Amount: $23.00\nReference: 1001\nDue by ${dueOn}`);
});

test('the confirmation gives the account, amount, reference and last day, as text', async () => {
  const { admin, addProduct, addOrder, newMail } = await startMailShop();
  await bodyOf(admin.put('/api/settings', { bankDetails }));
  await addOrder(await addProduct({ price: 20 }), BY_TRANSFER);

  const [{ text, html }] = await newMail();
  expect(text).toContain(
    'Rad & Tat <b>GmbH</b>\nIBAN DE02 1203 0000 0000 2020 51\nAmount: $33.00\nReference: 1001',
  );
  expect(text).toMatch(/If it is not paid by \d{4}-\d\d-\d\d/);
  expect(text).not.toContain('counter');
  expect(html).toContain('Rad &#38; Tat &#60;b&#62;GmbH');
});

test('mail says what is left after a deposit, and how each part of it goes back', async () => {
  const { admin, addProduct, addOrder, newMail, bulk, skipMinutes } = await startMailShop();
  await bodyOf(admin.put('/api/settings', { bankDetails }));
  const order = await addOrder(await addProduct({ price: 20 }), BY_TRANSFER);
  const path = `/api/orders/${order._id}`;
  await newMail();
  await bodyOf(admin.post(`${path}/payments`, { method: 'cash', amount: 3 }));
  await bodyOf(admin.post(`${path}/payments`, { method: 'transfer', amount: 10 }));

  await bulk('ship', order);
  skipMinutes(60);
  const [shipped] = await newMail();
  expect(shipped.text).toContain('You have paid $13.00, and $20.00 is left to pay.');
  expect(shipped.text).toContain('Amount: $20.00');

  await bodyOf(admin.post(`${path}/refunds`, {}));
  const [refunded] = await newMail();
  expect(refunded.text).toContain('$10.00 goes back by bank transfer');
  expect(refunded.text).toContain('$3.00 was paid out in cash.');
  expect(refunded.text).toMatch(/Deposit\W+13\.00/);
});

test('the desk finds transfers, and the export gives each balance and the tax on shipping', async () => {
  const { admin, addProduct, addOrder } = await startShop();
  await bodyOf(admin.put('/api/settings', { bankDetails, shippingTax: 'goods' }));
  const product = await addProduct({ price: 20 });
  const awaited = await addOrder(product, BY_TRANSFER);
  const sentUnasked = await addOrder(product, { paymentMethod: 'Counter' });
  await bodyOf(admin.post(`/api/orders/${awaited._id}/payments`, { amount: 4 }));
  await bodyOf(admin.post(`/api/orders/${sentUnasked._id}/payments`, { method: 'transfer' }));

  const found = await bodyOf(admin.get('/api/orders/all?paymentMethod=Transfer'));
  expect(found.map(({ _id }) => _id)).toEqual([awaited._id]);
  const ids = [awaited._id, sentUnasked._id];
  const rows = rowsOf(await bodyOf(admin.post('/api/orders/export', { ids })));
  expect(Object.keys(rows[0]).slice(32, 37)).toEqual([
    'Paid by',
    'Balance',
    'Shipping tax',
    'Country code',
    'Company',
  ]);
  expect(rows).toMatchObject([
    { 'Payment method': 'Transfer', 'Paid by': 'cash', Balance: '30.5', 'Shipping tax': '1.5' },
    { 'Payment method': 'Transfer', 'Paid by': 'transfer', Balance: '0' },
  ]);
});
