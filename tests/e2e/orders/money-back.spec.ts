import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { ADDRESS } from '../../support/browser/running-shop';
import { button, expectText, expectToast, field, panel, row } from '../../support/browser/screen';
import { bodyOf } from '../../support/server/api-client';

test('staff refund a line within their limit, and an admin cancels the rest', async ({
  shop,
  page,
}) => {
  const [ann, sam] = [await shop.addCustomer('Ann'), await shop.addCustomer('Sam')];
  const mug = await shop.addProduct('Mug');
  const { _id } = await shop.addOrder(ann, mug, 3);
  await bodyOf(shop.api().post(`/api/orders/${_id}/payments`, {}));
  const dialog = page.getByRole('dialog');

  await shop.gotoAs(shop.owner, `/admin/user/${sam._id}/edit`);
  await field(page, 'Is Staff').check();
  await field(page, 'Refund limit').fill('30');
  await button(page, 'Save').click();
  await expectToast(page, 'User updated successfully');
  await shop.expectRoute('/admin/userlist');

  await shop.gotoAs(await bodyOf(shop.api(sam).get('/api/users/profile')), `/order/${_id}`);
  await button(page, 'Refund').click();
  await expect(dialog).toContainText('You may refund up to $30.00 on this order');
  await button(dialog, 'Everything').click();
  await expect(dialog).toContainText('would come to $79.00, over your limit of $30.00');
  await expect(button(dialog, 'Refund')).toBeDisabled();
  await field(page, 'Units of Mug').fill('1');
  await dialog.getByLabel('Refund shipping').uncheck();
  await field(page, 'Reason').fill('Ordered one too many');
  await button(dialog, 'Refund $23.00').click();
  await expectToast(page, 'Refunded $23.00');
  await expect(panel(page, 'Items')).toContainText('1 refunded');

  await shop.gotoAs(shop.owner, `/order/${_id}`);
  await button(page, 'Cancel order').click();
  await button(dialog, 'Cancel and refund $56.00').click();
  await expectText(page, 'This order was cancelled');
  await expect(button(page, 'Refund')).toBeHidden();

  await shop.gotoAs(ann, `/order/${_id}`);
  await expect(panel(page, 'Refunds')).toContainText('$79.00 refunded');
  await expect(panel(page, 'Refunds')).toContainText('Ordered one too many');
  expect((await bodyOf(shop.api().get(`/api/products/${mug._id}`))).countInStock).toBe(10);
});

test('a mistaken payment is voided, a cancellation undone, and the customer cancels', async ({
  shop,
  page,
}) => {
  const ann = await shop.addCustomer();
  const { _id } = await shop.addOrder(ann, await shop.addProduct('Mug'));
  await bodyOf(shop.api().post(`/api/orders/${_id}/payments`, {}));
  const dialog = page.getByRole('dialog');

  await shop.gotoAs(shop.owner, '/admin/settings/orders');
  await field(page, 'Cancel unpaid orders').click();
  await page.getByRole('option', { name: 'After 2 days' }).click();
  await button(page, 'Save').click();
  await expectToast(page, /saved/i);

  await shop.goto(`/order/${_id}`);
  await button(page, 'Void payment').click();
  await button(dialog, 'Void payment').click();
  await expect(panel(page, 'Payment')).toContainText('Voided $33.00');
  await button(panel(page, 'Cancel or refund'), 'Cancel order').click();
  await button(dialog, 'Cancel order').click();
  await button(page, 'Undo').click();
  await expectToast(page, 'Undid: Cancelled order 1001');

  await shop.gotoAs(ann, `/order/${_id}`);
  await expectText(page, 'not paid within 2 days');
  await button(page, 'Cancel order').click();
  await button(dialog, 'Cancel order').click();
  await expectText(page, 'This order was cancelled');
});

test('a counter sale that was rung up by mistake is voided and called off', async ({
  shop,
  page,
}) => {
  const { _id } = await shop.addProduct('Mug');
  const sale = { orderItems: [{ _id, quantity: 1 }], payment: {} };
  const { order } = await bodyOf(shop.api().post('/api/counter/sales', sale));
  const dialog = page.getByRole('dialog');

  await shop.gotoAs(shop.owner, `/order/${order._id}`);
  await expect(button(page, 'Void payment')).toBeVisible();
  await expect(button(page, 'Cancel order')).toBeHidden();
  await button(page, 'Void payment').click();
  await expect(dialog).toContainText('can then be paid again or cancelled');
  await button(dialog, 'Void payment').click();
  await button(panel(page, 'Cancel or refund'), 'Cancel order').click();
  await expect(dialog).toContainText('only if its goods are in the shop');
  await button(dialog, 'Cancel order').click();
  await expectText(page, 'This order was cancelled');
  await button(page, 'Undo').click();
  await expectText(page, 'Undone: delivered again');
});

test('a refund shows what was paid after a discount, and a free order can be restocked and cancelled', async ({
  shop,
  page,
}) => {
  const [ann, mug] = [await shop.addCustomer(), await shop.addProduct('Mug')];
  await bodyOf(shop.api().put('/api/settings', { shippingPrice: 0 }));
  async function orderWith(percent: number) {
    const discountCode = `OFF${percent}`;
    await shop
      .api()
      .post('/api/discounts', { code: discountCode, kind: 'percent', value: percent });
    const order = { orderItems: [{ _id: mug._id, quantity: 2 }], shippingAddress: ADDRESS };
    return (await bodyOf(shop.api(ann).post('/api/orders', { ...order, discountCode }))).order;
  }
  const [reduced, free] = [await orderWith(25), await orderWith(100)];
  await bodyOf(shop.api().post(`/api/orders/${reduced._id}/payments`, {}));
  const stockNow = async () => (await shop.api().get(`/api/products/${mug._id}`)).body.countInStock;
  const dialog = page.getByRole('dialog');

  await shop.gotoAs(shop.owner, `/order/${reduced._id}`);
  await button(page, 'Refund').click();
  await expect(dialog).toContainText('$15.00 each after the discount');
  await field(page, 'Units of Mug').fill('1');
  await expect(dialog.getByRole('status')).toHaveText(
    'Items$20.00Discount OFF25-$5.00Shipping$0.00Tax$2.25Refund$17.25',
  );

  await shop.goto(`/order/${free._id}`);
  await expectText(page, 'Method: Nothing to pay');
  await button(page, 'Refund').click();
  await field(page, 'Units of Mug').fill('1');
  await button(dialog, 'Put back in stock').click();
  await expectToast(page, 'The items are back in stock');
  expect(await stockNow()).toBe(7);
  await button(page, 'Cancel order').click();
  await button(dialog, 'Cancel order').click();
  await expectText(page, 'This order was cancelled');
  expect(await stockNow()).toBe(8);
});

test('what a return left overpaid is found at the desk and paid back, and goodwill follows', async ({
  shop,
  page,
}) => {
  const mug = await shop.addProduct('Mug');
  const { _id, orderItems } = await shop.addOrder(await shop.addCustomer(), mug, 3);
  const lines = [{ lineId: orderItems[0].lineId, quantity: 1 }];
  await bodyOf(shop.api().post(`/api/orders/${_id}/payments`, {}));
  await bodyOf(shop.api().put(`/api/orders/${_id}/deliver`, {}));
  await bodyOf(shop.api().post(`/api/orders/${_id}/returns`, { lines }));
  const dialog = page.getByRole('dialog');

  await shop.gotoAs(shop.owner, '/admin/orderlist');
  await page.getByRole('link', { name: 'To pay back 1' }).click();
  await expect(row(page, '#1001')).toContainText('$23.00 to pay back');

  await shop.goto(`/order/${_id}`);
  const summary = panel(page, 'Order Summary');
  await expect(summary).toContainText('Paid so far$79.00To be paid back$23.00');
  await button(page, 'Pay back $23.00').click();
  await button(dialog, 'Pay back $23.00').click();
  await expect(summary).toContainText('New total$56.00');

  await button(page, 'Refund').click();
  await expect(dialog).toContainText('of 2');
  await dialog.getByText('An amount, as goodwill').click();
  await field(page, 'Amount').fill('5.60');
  await expect(dialog).toContainText('Items$4.00Shipping$1.00Tax$0.60');
  await button(dialog, 'Refund $5.60').click();
  await expect(panel(page, 'Refunds')).toContainText('$28.60 refunded');
});

test('an amount is taken off an unpaid invoice', async ({ shop, page }) => {
  const { _id } = await shop.addOrder(await shop.addCustomer(), await shop.addProduct('Mug'), 3);
  await bodyOf(shop.api().post(`/api/orders/${_id}/invoices`, {}));

  await shop.gotoAs(shop.owner, `/order/${_id}`);
  await button(page, 'Take an amount off').click();
  await field(page, 'Amount').fill('9');
  await button(page.getByRole('dialog'), 'Take off $9.00').click();
  await expect(panel(page, 'Order Summary')).toContainText('Credited-$9.00');
});
