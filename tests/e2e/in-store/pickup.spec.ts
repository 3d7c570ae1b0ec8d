import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { button, panel, sidebar } from '../../support/browser/screen';
import { expectTold } from '../../support/in-store/counter';
import { bodyOf } from '../../support/server/api-client';

test('a store that sells only online hands a pickup over in two parts, and nothing while it is on hold', async ({
  shop,
  page,
}) => {
  const api = shop.api();
  await bodyOf(api.put('/api/settings', { sellsOn: { web: true, counter: false, kiosk: false } }));
  const pickup = await bodyOf(api.post('/api/delivery-methods', { kind: 'pickup' }));
  const tyre = await shop.addProduct('Tyre', { countInStock: 1, allowsBackorder: true });
  const { order } = await bodyOf(
    shop.api(await shop.addCustomer()).post('/api/orders', {
      orderItems: [{ _id: tyre._id, quantity: 3 }],
      deliveryMethodId: pickup._id,
      paymentMethod: 'Counter',
    }),
  );
  const step = (action: string) =>
    bodyOf(api.post('/api/orders/bulk', { action, ids: [order._id], reason: 'Ask first' }));
  const toHandOver = page.getByRole('note').filter({ hasText: 'Hand over only this' });

  await shop.gotoAs(shop.owner, '/admin/dashboard');
  await sidebar(page).getByRole('link', { name: 'Counter' }).click();
  await page.getByLabel('Scan, or type').fill('1001');
  await page.keyboard.press('Enter');
  await expectTold(page, 'Order 1001 is not paid');
  await page.keyboard.press('F3');
  await expect(toHandOver).toContainText('1 × Tyre');
  await page.getByRole('button', { name: 'Hand over what is here' }).click();
  await expect(page.getByText('A part of order 1001 is handed over')).toBeVisible();
  await page.getByRole('button', { name: 'Next customer' }).click();

  await bodyOf(api.post('/api/stock/receipts', { lines: [{ _id: tyre._id, quantity: 2 }] }));
  await step('ready');
  await step('hold');
  await expect(sidebar(page).getByLabel('1 waiting to be collected')).toBeVisible();
  await panel(page, 'Ready to collect').getByRole('button', { name: '#1001' }).click();
  await expect(page.getByText('Hand nothing over')).toBeVisible();
  await step('release');
  await expect(toHandOver).toContainText('2 × Tyre');
  await page.keyboard.press('F8');
  await expect(panel(page, 'Ready to collect')).not.toContainText('#1001');
  await expect(button(page, 'Hand over')).toBeHidden();
});
