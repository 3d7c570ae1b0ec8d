import { expect, test } from 'vitest';
import { isoDateTime } from '@shared/time/dates';
import { DAY_MS } from '@shared/time/durations';
import { loadDemo } from '@server/operations/set-up/samples/demo-files';
import { installDemo } from '@server/operations/set-up/samples/install-demo';
import { pruneOutbox } from '@server/store/outbox/manage-outbox';
import {
  sendAllDue,
  startMailShop,
  startTestMailServer,
} from '../../support/network/mail/mail-shop';
import { startRefundShop, units } from '../../support/sales/paypal/refund-shop';
import { bodyOf } from '../../support/server/api-client';
import { ADDRESS } from '../../support/server/test-shop';

const PUBLIC = { publicUrl: 'https://shop.example.com' };

test("a confirmation is in the shop's name, currency and time zone, in any script", async () => {
  const { admin, customer, addProduct, addOrder, newMail } = await startMailShop();
  const terms = { name: '茶屋 Café', currency: 'JPY', timeZone: 'Asia/Tokyo', shippingPrice: 500 };
  await bodyOf(admin.put('/api/settings', { ...terms, freeShippingAbove: null, taxRate: 10 }));
  const order = await addOrder(await addProduct({ name: '抹茶 🍵', price: 1200 }), {
    quantity: 2,
    shippingAddress: { ...ADDRESS, fullName: 'زبون تجريبي' },
  });

  const [message, ...others] = await newMail();

  expect(others).toEqual([]);
  expect(message).toMatchObject({
    recipients: [customer.email],
    from: { name: '茶屋 Café', address: 'shop@example.com' },
    subject: 'Your order 1001 at 茶屋 Café',
  });
  const placed = isoDateTime(order.createdAt, 'Asia/Tokyo');
  const payBy = `not paid by ${isoDateTime(Date.parse(order.createdAt) + 7 * DAY_MS, 'Asia/Tokyo')}`;
  for (const body of [message.text, message.html]) {
    for (const words of ['2 × 抹茶 🍵', '¥2,400', '¥3,140', 'زبون تجريبي', placed, payBy]) {
      expect(body).toContain(words);
    }
    expect(body, 'without a public address there are no links').not.toContain('http');
  }
});

test('what people typed stays text, in the page and in the headers', async () => {
  const { admin, addAccount, addProduct, addOrder, newMail } = await startMailShop();
  const markup = '<img src=x onerror="alert(1)">';
  await bodyOf(admin.put('/api/settings', { name: `${markup}\r\nBcc: spy@example.com` }));
  const by = await addAccount('customer', { email: "o'neil+shop@bücher.example" });
  const shippingAddress = { ...ADDRESS, address: `${markup}\r\n.\r\nRCPT TO:<spy@example.com>` };
  await addOrder(await addProduct({ name: markup }), { by, shippingAddress });

  const [message, ...others] = await newMail();

  expect([message.recipients, others]).toEqual([[by.email], []]);
  expect(message.headers.map(({ key }) => key)).not.toContain('bcc');
  expect(message.from).toEqual({
    name: `${markup} Bcc: spy@example.com`,
    address: 'shop@example.com',
  });
  expect(message.html).not.toContain('<img');
  expect(message.text).toContain(`1 × ${markup}`);
});

test('a shipped message waits five minutes, and brings a tracking number added meanwhile', async () => {
  const { admin, addProduct, addOrder, bulk, newMail, skipMinutes } = await startMailShop(PUBLIC);
  const order = await addOrder(await addProduct());
  await newMail();

  await bulk('ship', order);
  skipMinutes(4);
  expect(await newMail()).toEqual([]);
  const tracking = { number: 'AB123', carrier: 'Courier', url: 'https://track.example/?n=1&l=en' };
  await bodyOf(admin.put(`/api/orders/${order._id}/tracking`, tracking));
  skipMinutes(1);

  const [{ subject, text, html }] = await newMail();
  expect(subject).toBe('Your order 1001 from Shopdesk has shipped');
  expect(text).toContain('Courier AB123');
  expect(text).toContain(tracking.url);
  expect(html).toContain(`href="https://shop.example.com/#/order/${order._id}"`);
});

test('a shipment that is undone in time is not announced, and none is announced twice', async () => {
  const { server, admin, bulk, newMail, skipMinutes, ...shop } = await startMailShop();
  const product = await shop.addProduct();
  const [order, handedOver] = [await shop.addOrder(product), await shop.addOrder(product)];
  const undo = ({ batchId }) => bodyOf(admin.post(`/api/orders/bulk/${batchId}/undo`));
  await newMail();

  await undo(await bulk('ship', order, handedOver));
  await bulk('deliver', handedOver);
  skipMinutes(5);
  expect(await newMail()).toEqual([]);

  const step = await bulk('ship', order);
  skipMinutes(5);
  expect(await newMail()).toHaveLength(1);

  skipMinutes(31 * 24 * 60);
  await pruneOutbox(server.shop);
  await undo(step);
  await bulk('ship', order);
  skipMinutes(5);
  expect(await newMail()).toEqual([]);
  expect(await shop.outbox('sent')).toMatchObject([{ kind: 'shipped' }]);
});

test('a refund at the counter is told line by line, and the last one tells of the cancellation', async () => {
  const { admin, addProduct, addOrder, bulk, newMail } = await startMailShop();
  const order = await addOrder(await addProduct(), { quantity: 2 });
  const refund = (body) => bodyOf(admin.post(`/api/orders/${order._id}/refunds`, body));
  await bulk('pay', order);
  await newMail();

  await refund(units(0, 1, { dryRun: true }));
  await refund(units(0, 1, { reason: 'Chipped' }));
  const [first, ...others] = await newMail();
  await refund({});
  const [last] = await newMail();

  expect([first.subject, others]).toEqual(['Refund for your order 1001 at Shopdesk', []]);
  expect(first.text).toContain('Reason: Chipped\n\n1 × Mug: $10.00\nTax: $1.50\nRefunded: $11.50');
  expect(first.text).not.toContain('cancelled');
  expect(last.text).toContain('Shipping: $10.00\nTax: $1.50\nRefunded: $21.50');
  expect(last.text).toContain('The order is cancelled.');
});

test('money that was overpaid is told as that, and other refunds say what is still owed', async () => {
  const { admin, addProduct, addOrder, bulk, newMail } = await startMailShop();
  const order = await addOrder(await addProduct(), { quantity: 2 });
  const post = (path, body) => bodyOf(admin.post(`/api/orders/${order._id}/${path}`, body));
  await bulk('pay', order);
  await post('edits', { lines: [{ lineId: order.orderItems[0].lineId, quantity: 1 }] });
  await newMail();

  await post('refunds', { amount: 2.15 });
  const [goodwill] = await newMail();
  await post('refunds', { overpaid: true });
  const [paidBack] = await newMail();

  expect(goodwill.text).toContain('We still owe you $11.50.');
  expect(goodwill.text).toContain('Part of the price of Mug: $1.00\nShipping: $1.00\nTax: $0.15');
  expect(paidBack.text).toContain('in cash.\n\nOverpaid: $11.50\nRefunded: $11.50');
});

test('a refund through PayPal is told only if PayPal makes it', async () => {
  const { server, admin, order, paypal, payByPayPal, refund } = await startRefundShop();
  const smtp = await startTestMailServer();
  await payByPayPal(order);
  await bodyOf(admin.put('/api/mail/settings', smtp.settings));

  paypal.refunds.outcome = { refusal: 'REFUND_FAILED_INSUFFICIENT_FUNDS' };
  expect((await refund(order)).status).toBe(409);
  paypal.refunds.outcome = {};
  await bodyOf(refund(order));
  await sendAllDue(server);

  expect(smtp.received).toMatchObject([{ text: expect.stringContaining('back through PayPal') }]);
});

test('the demo shop writes to nobody', async () => {
  const { server, admin, visitor, db } = await startMailShop();
  const demo = await loadDemo();
  await server.shop.db.write((tx) => installDemo(tx, demo, Date.now()));
  const users = await bodyOf(admin.get('/api/users/all'));

  const shipped = await bodyOf(admin.post('/api/orders/bulk', { action: 'ship', filter: {} }));
  const { email } = users.find((user) => user.isSample);
  await bodyOf(visitor.post('/api/users/reset-code', { email }));

  expect(shipped.done).not.toEqual([]);
  expect(await db.selectFrom('outbox').selectAll().execute()).toEqual([]);
});
