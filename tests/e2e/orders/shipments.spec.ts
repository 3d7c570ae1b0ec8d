import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { button, expectText, expectToast, field, panel } from '../../support/browser/screen';
import { bodyOf } from '../../support/server/api-client';

test('staff hold an order, ship it in parts and cancel the rest, and its customer sees each parcel', async ({
  shop,
  page,
}) => {
  const ann = await shop.addCustomer('Ann');
  const { _id } = await shop.addOrder(ann, await shop.addProduct('Mug'), 4);
  await bodyOf(shop.api().post(`/api/orders/${_id}/payments`, {}));
  const dialog = page.getByRole('dialog');
  const part = (name: string) => page.getByRole('group', { name });
  async function chooseRareStep(name: string) {
    await button(page, 'More').click();
    await page.getByRole('menuitem', { name }).click();
  }
  async function ship(units: string, number: string, confirmation: string) {
    await field(page, 'Units of Mug').fill(units);
    await field(page, 'Tracking number (optional)').fill(number);
    await button(dialog, confirmation).click();
    await expect(dialog).toBeHidden();
  }

  await shop.gotoAs(shop.owner, `/order/${_id}`);
  await chooseRareStep('Put on hold');
  await field(page, 'Reason').fill('Address unclear');
  await button(dialog, 'Put on hold').click();
  await expect(page.getByRole('status').filter({ hasText: 'is on hold' })).toContainText(
    'Address unclear',
  );
  await expect(button(page, 'Mark shipped')).toBeHidden();
  await button(page, 'Release').click();

  await chooseRareStep('Choose what to ship');
  await ship('2', '1Z999AA10123456784', 'Ship 2 items');
  await button(page, 'Choose what to ship').click();
  await ship('1', 'AB123', 'Ship 1 item');
  await button(part('Shipment 2'), 'Call off shipment').click();
  await expect(part('Earlier shipment')).toContainText('AB123');
  await expect(part('Still to come')).toContainText('2 × Mug');
  await button(part('Shipment 1'), 'Mark delivered').click();
  await expect(part('Shipment 1')).toContainText('Delivered on');

  await button(page, 'Cancel the rest').click();
  await button(dialog, 'Cancel and refund $46.00').click();
  await expectToast(page, 'Refunded $46.00');

  await shop.gotoAs(ann, `/order/${_id}`);
  await expectText(page, 'Delivered at');
  await expect(part('Shipment 1')).toContainText('2 × Mug');
  await expect(part('Shipment 1').getByRole('link')).toHaveAttribute('href', /ups\.com/);
  await expect(panel(page, 'Shipments')).not.toContainText('AB123');
});
