import { expect } from '@playwright/test';
import { ADDRESS } from '../../support/browser/running-shop';
import {
  button,
  expectText,
  expectToast,
  field,
  link,
  panel,
  row,
} from '../../support/browser/screen';
import { test } from '../../support/browser/second-desk';
import { capturePrinting } from '../../support/in-store/printer';
import { bodyOf } from '../../support/server/api-client';

test('two admins take a deposit at once, one is voided, and the counter collects the rest', async ({
  shop,
  page,
  secondDesk,
}) => {
  const bike = await shop.addProduct('Bike', { price: 400 });
  const { _id } = await shop.addOrder(await shop.addCustomer(), bike);
  const read = () => bodyOf(shop.api().get(`/api/orders/${_id}`));
  const dialog = page.getByRole('dialog');
  await shop.gotoAs(shop.owner, `/order/${_id}`);
  await secondDesk.open(`/order/${_id}`);

  await button(page, 'Take payment').click();
  await expect(field(page, 'Amount')).toHaveValue('460.00');
  await field(page, 'Amount').fill('500');
  await button(page, 'Record payment').click();
  await expect(dialog).toContainText('Only $460.00 is left to pay');
  await field(page, 'Amount').fill('80');
  await field(page, 'Cash received').fill('100');
  await expect(dialog).toContainText('Change: $20.00');

  await button(secondDesk.page, 'Take payment').click();
  await field(secondDesk.page, 'Amount').fill('100');
  await field(secondDesk.page, 'Card terminal').check();
  await button(secondDesk.page, 'Record payment').click();
  await expect(dialog).toContainText('$100.00 is paid so far');
  await expect(dialog).toContainText('Received $100.00 · Card terminal');
  await button(page, 'Record payment').click();
  await expectToast(page, /Someone else has changed order 1001/);
  expect((await read()).balance).toBe(360);

  await button(dialog, 'Go on with $360.00 to pay').click();
  await button(page, 'Record payment').click();
  await expect(panel(page, 'Order Summary')).toContainText('Paid so far$180.00Left to pay$280.00');
  await expect(panel(page, 'Payment')).toContainText('Partly paid');

  await button(page, 'Void payment 1: $100.00').click();
  await button(dialog, 'Void payment').click();
  await expect(panel(page, 'Order Summary')).toContainText('Left to pay$380.00');

  await shop.goto('/admin/dashboard');
  await expect(panel(page, 'Waiting for payment')).toContainText('$460.00$380.00 to pay');

  await shop.goto('/admin/orderlist');
  await expect(row(page, '#1001')).toContainText('$380.00 to pay');
  await field(page, 'Select order 1001').check();
  await button(page, 'Take payment').click();
  await expect(dialog).toContainText('for a total of $380.00 that is left to pay');

  await shop.goto('/admin/counter');
  await expect(panel(page, 'Kiosk orders')).toBeVisible();
  await page.keyboard.type('ORD1001\n');
  await expect(panel(page, 'Payment')).toContainText('Left to pay$380.00');
  await field(page, 'Cash received').fill('400');
  await field(page, 'Cash received').press('Enter');
  await expect(panel(page, 'Payment')).toContainText('Change due$20.00');
  expect(await read()).toMatchObject({ balance: 0, isPaid: true });
});

test('a deposit goes back with a cancellation, or by itself once the goods have left', async ({
  shop,
  page,
}) => {
  const [ann, mug] = [await shop.addCustomer(), await shop.addProduct('Mug')];
  const [kept, sent] = [await shop.addOrder(ann, mug), await shop.addOrder(ann, mug)];
  const pay = (order, payment) =>
    bodyOf(shop.api().post(`/api/orders/${order._id}/payments`, payment));
  await pay(kept, { method: 'cash', amount: 5 });
  await pay(kept, { method: 'transfer', amount: 10 });
  await pay(sent, { method: 'cash', amount: 13 });
  const dialog = page.getByRole('dialog');

  await shop.gotoAs(ann, `/order/${kept._id}`);
  await expect(panel(page, 'Order Summary')).toContainText('Left to pay$18.00');
  await expect(button(page, 'Cancel order')).toBeHidden();

  await shop.gotoAs(shop.owner, `/order/${kept._id}`);
  await button(page, 'Cancel order').click();
  await expect(dialog).toContainText('Give back $10.00 by bank transfer and $5.00 in cash');
  await button(dialog, 'Cancel and refund $15.00').click();
  await expectText(page, 'This order was cancelled');
  await expect(panel(page, 'Refunds')).toContainText('Deposit');
  await expect(panel(page, 'Cancel or refund')).toBeHidden();

  await shop.goto(`/order/${sent._id}`);
  await button(page, 'Mark shipped').click();
  await expect(dialog).toContainText('$20.00 is left to pay');
  await button(dialog, 'Ship anyway').click();
  await button(page, 'Pay back deposit').click();
  await button(dialog, 'Pay back $13.00').click();
  await expect(panel(page, 'Payment')).toContainText('Not Paid');
  await expect(panel(page, 'Cancel or refund')).toBeHidden();
});

test('an order with taxed shipping is paid by bank transfer, printed and refunded', async ({
  shop,
  page,
}) => {
  const ann = await shop.addCustomer();
  const tyre = await shop.addProduct('Tyre', { price: 34.5 });
  const book = await shop.addProduct('Book', { price: 10.7, taxRate: 7 });
  const dialog = page.getByRole('dialog');

  await shop.gotoAs(shop.owner, '/admin/settings/delivery');
  await expect(page.getByRole('main')).toContainText('None');
  await bodyOf(shop.api().put('/api/settings', { pricesIncludeTax: true }));
  await link(page, 'Tax').click();
  await expect(field(page, 'Prices include tax')).toBeChecked();
  await link(page, 'Delivery').click();
  await expect(page.getByRole('main')).toContainText("At the goods' rates");
  await link(page, 'Payments').click();
  await field(page, 'Bank details').fill('Rad & Tat <b>GmbH</b>\nIBAN DE02 1203 0000 0000 2020 51');
  await button(page, 'Save').click();
  await expectToast(page, /saved/i);
  expect(await bodyOf(shop.api().get('/api/settings'))).toMatchObject({
    shippingTax: 'goods',
    chosenShippingTax: null,
  });

  await page.evaluate((stored) => Object.assign(localStorage, stored), {
    cartItems: JSON.stringify([tyre, book].map((product) => ({ ...product, quantity: 1 }))),
    shippingAddress: JSON.stringify(ADDRESS),
  });
  await shop.gotoAs(ann, '/payment');
  await page.getByRole('radio', { name: 'Bank transfer' }).check();
  await button(page, 'Continue').click();
  const sums = 'Shipping$10.00Tax, included$6.36Order Total$55.20';
  await expect(panel(page, 'Order Summary')).toContainText(sums);
  await button(page, 'Place Order').click();
  await expect(panel(page, 'Order Summary')).toContainText(
    `${sums}Pay by bank transferRad & Tat <b>GmbH</b>IBAN DE02 1203 0000 0000 2020 51Amount: $55.20Reference: 1001`,
  );
  await expectText(page, 'This one is kept until');

  await shop.gotoAs(shop.owner, new URL(page.url()).hash.slice(1));
  await button(page, 'Take payment').click();
  await expect(dialog.getByRole('radio', { name: 'Bank transfer' })).toBeChecked();
  await button(page, 'Record payment').click();
  await expect(panel(page, 'Payment')).toContainText('Method: Bank transferReceived $55.20');
  await expect(page.getByRole('main')).not.toContainText('counter');

  const nextPrintout = await capturePrinting(shop);
  await button(page, 'Print').click();
  await dialog.getByText('Receipts', { exact: true }).click();
  await button(dialog, 'Print').click();
  const [receipt] = await nextPrintout();
  expect(receipt.text).toContain('ofwhichat7%$0.86ofwhichat15%$5.50');

  await button(page, 'Refund').click();
  await dialog.getByLabel('Refund shipping, $10.00').check();
  await expect(dialog).toContainText('Items$0.00Shipping$10.00Tax, included$1.16Refund$10.00');
  await button(dialog, 'Refund $10.00').click();
  await expect(panel(page, 'Refunds')).toContainText('$10.00 refunded');
  await button(page, 'Refund').click();
  await expect(dialog).toContainText('What to refund');
  await expect(dialog).not.toContainText('Refund shipping');

  await shop.goto('/admin/settings/delivery');
  await field(page, 'Tax on shipping').click();
  await page.getByRole('option', { name: 'None' }).click();
  await button(page, 'Save').click();
  await expectToast(page, /saved/i);
  expect((await bodyOf(shop.api().get('/api/settings'))).chosenShippingTax).toBe('none');
});
