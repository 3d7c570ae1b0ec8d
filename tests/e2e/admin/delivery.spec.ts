import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { button, field, panel } from '../../support/browser/screen';
import { bodyOf } from '../../support/server/api-client';

test('an owner sets up a zone, a van and a pickup, and tries an address', async ({
  shop,
  page,
}) => {
  const settings = { country: 'DE', currency: 'EUR', taxRate: 19, pricesIncludeTax: true };
  await bodyOf(shop.api().put('/api/settings', settings));
  await shop.addProduct('Saddle', { price: 119, weight: 1500 });
  await shop.gotoAs(shop.owner, '/admin/settings/delivery');
  const dialog = page.getByRole('dialog');
  const within = (label: string) => dialog.getByLabel(label, { exact: true });
  const save = () => button(dialog, 'Save').click();

  await button(page, 'Add a zone').click();
  await within('Countries').fill('Australia');
  await page.keyboard.press('Enter');
  await within('Name (optional)').click();
  await within('Tax').click();
  await page.getByRole('option', { name: 'Export, with no tax' }).click();
  await save();
  const zone = page.getByRole('group', { name: 'Australia' });
  await button(zone, 'Add shipping').click();
  await within('Name at checkout').fill('Air mail');
  await within('By weight').check();
  await dialog.getByLabel('Up to a weight of').fill('2');
  await dialog.getByRole('spinbutton', { name: 'Price' }).fill('30');
  await save();
  await expect(zone).toContainText('€30.00 up to 2 kg');
  await expect(page.getByRole('main')).toContainText('is offered in "Australia" too');

  await button(page, 'Add local delivery').click();
  await within('Postal codes').fill('10115 10117\n1*2');
  await save();
  await expect(dialog).toContainText('"1*2" is not a postal code pattern');
  await within('Postal codes').fill('10115 10117\n102*');
  await within('Customers choose a day and a time slot').check();
  await button(dialog, 'Add a time slot').click();
  await within('From').last().fill('11:00');
  await within('Until').last().fill('14:00');
  await save();
  await expect(dialog).toContainText('09:00–12:00 and 11:00–14:00 overlap on Monday');
  await within('From').last().fill('12:00');
  await save();
  await expect(panel(page, 'Local delivery')).toContainText('Germany: 10115, 10117, 102* · Free');

  await button(page, 'Add pickup').click();
  await save();
  await expect(dialog).toBeHidden();

  const box = panel(page, 'Try an address and a cart');
  const tried = (name: string) => box.getByRole('listitem').filter({ hasText: name });
  await field(page, 'Postal Code').fill('10243');
  await box.getByRole('combobox', { name: 'Add a product' }).fill('sad');
  await page.getByRole('option', { name: 'Saddle' }).click();
  await expect(tried('Local delivery')).toContainText('Next slot');
  await expect(tried('Air mail')).toContainText('Not offered');
  await box.getByRole('combobox', { name: 'Country' }).fill('Australia');
  await page.keyboard.press('Enter');
  await expect(tried('Air mail')).toContainText('Items €100.00');
  await expect(tried('Pickup')).toContainText('Total €119.00');
});
