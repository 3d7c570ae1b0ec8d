import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { fileSavedBy } from '../../support/browser/saved-file';
import { button, field, row } from '../../support/browser/screen';
import { bodyOf } from '../../support/server/api-client';

test('DHL is set up once, and from then on its file takes two clicks', async ({ shop, page }) => {
  await bodyOf(shop.api().put('/api/settings', { address: 'Ringweg 4\n01067 Dresden' }));
  const { _id } = await shop.addOrder(
    await shop.addCustomer(),
    await shop.addProduct('Bell', { weight: 650 }),
  );
  const address = {
    fullName: 'Jörg Weiß',
    address: 'Am Markt 2a',
    postalCode: '50823',
    city: 'Köln',
    country: 'DE',
  };
  await bodyOf(shop.api().put(`/api/orders/${_id}/address`, address));
  await shop.gotoAs(shop.owner, '/admin/orderlist');
  await row(page, '#1001').getByRole('checkbox').check();
  const dialog = page.getByRole('dialog');

  await button(page, 'Label file').click();
  await button(dialog, 'DHL').click();
  await expect(field(page, "Sender's city")).toHaveValue('Dresden');
  await field(page, 'DHL billing number').fill('00000000000101');
  await button(dialog, 'Save layout').click();
  await expect(dialog).toContainText('Order 1001 is not paid');
  await expect(dialog).toContainText('has no spreadsheet guards');
  await button(dialog, 'Cancel').click();

  await button(page, 'Label file').click();
  const { name, bytes } = await fileSavedBy(shop, () =>
    button(dialog, 'Save file of 1 order').click(),
  );

  expect(name).toMatch(/^DHL-[\d-]+\.csv$/);
  expect(bytes.toString('latin1')).toMatch(
    /^Sendungsreferenz;.*\r\nORD1001;.*;Jörg Weiß;;;Am Markt;2a;50823;Köln;DEU;;;0,65;/,
  );
});
