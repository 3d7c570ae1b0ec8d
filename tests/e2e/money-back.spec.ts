import { expect } from '@playwright/test';
import { bodyOf } from '../support/api-client';
import { test } from './fixtures';
import { button, expectText, expectToast, field, panel } from './screen';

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

  await shop.gotoAs(shop.owner, '/admin/settings');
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
