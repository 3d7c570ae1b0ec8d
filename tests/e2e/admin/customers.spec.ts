import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { fileSavedBy } from '../../support/browser/saved-file';
import { button, expectText, field, link, panel, row } from '../../support/browser/screen';
import { bodyOf } from '../../support/server/api-client';

test('a counter sale gets a customer, who is found, merged, exported and erased', async ({
  shop,
  page,
}) => {
  const { _id } = await shop.addProduct('Mug');
  const sale = { orderItems: [{ _id, quantity: 1 }], payment: { method: 'cash' } };
  const { order } = await bodyOf(shop.api().post('/api/counter/sales', sale));
  await bodyOf(shop.api().post('/api/customers', { name: 'J. Schäfer', phone: '+49 171 2345678' }));
  const choose = async (name: string) => {
    await button(page, 'More').click();
    await page.getByRole('menuitem', { name }).click();
  };

  await shop.gotoAs(shop.owner, `/admin/order/${order._id}`);
  await choose('Add a customer…');
  await expect(page.getByRole('combobox', { name: 'Customer' })).toBeFocused();
  await page.keyboard.type('Jörg Schäfer\n');
  await expect(field(page, 'Name')).toHaveValue('Jörg Schäfer');
  await field(page, 'Phone (optional)').fill('0171 2345678');
  await page.keyboard.press('Enter');
  await button(page, 'Save').click();
  await expect(link(panel(page, 'Customer'), 'Jörg Schäfer')).toBeVisible();

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('joerg 01712345678');
  await page.getByRole('option', { name: /^Jörg Schäfer/ }).click();
  await expect(row(page, `#${order.number}`)).toContainText('Mug');

  await button(panel(page, 'Perhaps the same person'), 'Merge…').click();
  await expectText(page, 'Jörg Schäfer will have 1 order');
  await button(page, 'Merge for good').click();
  await expect(panel(page, 'Perhaps the same person')).toBeHidden();

  const file = await fileSavedBy(shop, () => choose('Export their data'));
  expect(JSON.parse(String(file.bytes)).orders[0].order.number).toBe(order.number);

  await choose('Erase their data…');
  await expectText(page, 'Their order stays in the books');
  await button(page, 'Erase for good').click();
  await expectText(page, 'No customers yet');
});
