import { expect } from '@playwright/test';
import { payLinkPath } from '@shared/text/links';
import {
  button,
  chooseFromMore,
  expectText,
  expectToast,
  field,
  panel,
  row,
} from '../../support/browser/screen';
import { test } from '../../support/sales/paypal/browser-test';
import { bodyOf } from '../../support/server/api-client';
import { runJob } from '../../support/server/local-server';

test('Cancel orders waits for PayPal, and then tells that it refused', async ({
  page,
  shop,
  paypal,
}) => {
  const { url, admin, order } = shop;
  const { id } = await bodyOf(admin.post(`/api/orders/${order._id}/paypal-orders`));
  paypal.ledger.approve(id, {});
  await bodyOf(admin.put(`/api/orders/${order._id}/pay`, { id }));
  const user = JSON.stringify(await bodyOf(admin.get('/api/users/profile')));
  await page.addInitScript((info) => localStorage.setItem('userInfo', info), user);
  await page.goto(`${url}/#/admin/orderlist?tab=toPack`);
  paypal.refunds.outcome = { refusal: 'REFUND_FAILED_INSUFFICIENT_FUNDS' };
  let answer: () => void;
  paypal.disturb('refund', { until: new Promise<void>((resolve) => (answer = resolve)) });

  await field(page, 'Select order 1001').check();
  await chooseFromMore(page, 'Cancel orders');
  await button(page, 'Cancel 1 order').click();
  await expectToast(page, 'Waiting for PayPal to refund order 1001');
  await expect(row(page, '#1001')).toContainText('Waiting for PayPal');

  answer();

  const report = page.getByRole('dialog', { name: 'PayPal did not refund order 1001' });
  await expect(report).toContainText('Order 1001 is not cancelled', { timeout: 20_000 });
  await button(report, 'Done').click();
  await expect(row(page, '#1001')).toContainText('Refund failed');
  await field(page, 'Select order 1001').check();
  await button(page, 'Mark shipped').click();
  await expect(page.getByRole('dialog')).toContainText('Order 1001 was to be refunded');
});

test('PayPal pays the rest after a cash deposit, and staff are told when to give the cash back', async ({
  page,
  shop,
  paypal,
}) => {
  const { url, admin, order } = shop;
  await bodyOf(admin.post(`/api/orders/${order._id}/payments`, { amount: 20 }));
  await page.addInitScript(
    (info) => localStorage.setItem('userInfo', info),
    JSON.stringify(shop.owner),
  );
  const { token } = await bodyOf(admin.post(`/api/orders/${order._id}/pay-link`));
  await page.goto(url + payLinkPath(order._id, token));
  await expect(panel(page, 'Order Summary')).toContainText('Left to pay$36.00');
  await button(page, 'PayPal').click();
  await expect(panel(page, 'Payment')).toContainText('Received $36.00 · PayPal');
  await expect(panel(page, 'Payment')).toContainText('Method: Paid in several ways');

  await page.goto(`${url}/#/order/${order._id}`);
  paypal.refunds.outcome = { status: 'PENDING' };
  await button(page, 'Cancel order').click();
  await expect(page.getByRole('dialog')).toContainText(
    'PayPal refunds $36.00. Once it has confirmed, and not before, give back $20.00 in cash.',
  );
  await button(page, 'Cancel and refund $56.00').click();
  await expectText(page, 'Give nothing back yet.');

  paypal.refunds.paidOut[0].status = 'COMPLETED';
  shop.skipMinutes(60);
  await runJob('settle PayPal refunds');
  await expectText(page, 'Give back $20.00 in cash, unless that has been done.');
});

test('cancelling a sandbox order warns that no real money goes back', async ({
  page,
  shop,
  paypal,
}) => {
  const { url, admin, order } = shop;
  await bodyOf(admin.put('/api/settings', { paypal: { environment: 'sandbox' } }));
  const { id } = await bodyOf(admin.post(`/api/orders/${order._id}/paypal-orders`));
  paypal.ledger.approve(id, {});
  await bodyOf(admin.put(`/api/orders/${order._id}/pay`, { id }));
  await page.addInitScript(
    (info) => localStorage.setItem('userInfo', info),
    JSON.stringify(shop.owner),
  );

  await page.goto(`${url}/#/order/${order._id}`);
  await button(page, 'Cancel order').click();
  await page.getByRole('radio', { name: 'Cash' }).check();
  await expect(page.getByRole('dialog')).toContainText('Give no real money back.');
});
