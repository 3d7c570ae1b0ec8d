import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { button, field, panel } from '../../support/browser/screen';
import { bodyOf } from '../../support/server/api-client';

test('staff add to a paid order and take the rest, then take goods off and pay back', async ({
  shop,
  page,
}) => {
  const mug = await shop.addProduct('Mug');
  await shop.addProduct('Saucer', { price: 10 });
  const { _id, orderItems } = await shop.addOrder(await shop.addCustomer(), mug, 2);
  await bodyOf(shop.api().post(`/api/orders/${_id}/payments`, {}));
  const dialog = page.getByRole('dialog');

  await shop.gotoAs(shop.owner, `/order/${_id}`);
  await button(page, 'Edit order').click();
  await expect(field(page, 'Add a product')).toBeFocused();
  await page.keyboard.insertText('2*saucer');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Added: 2 × Saucer at $10.00');
  await expect(dialog).toContainText('Saucer: 10 → 8');

  const colleague = { lines: [{ lineId: orderItems[0].lineId, quantity: 3 }] };
  await bodyOf(shop.api().post(`/api/orders/${_id}/edits`, colleague));
  await button(dialog, 'Save changes').click();
  await expect(dialog).toContainText('this order changed after you opened it');
  await expect(dialog).toContainText('Total: $79.00 → $102.00');
  await button(dialog, 'Save changes').click();
  await button(dialog, 'Take payment').click();
  await button(dialog, 'Record payment').click();
  await expect(dialog).toBeHidden();

  await button(page, 'Edit order').click();
  await field(page, 'Quantity of Mug').fill('2');
  await button(dialog, 'Remove Saucer').click();
  await expect(dialog).toContainText('Total: $102.00 → $56.00');
  await button(dialog, 'Save changes').click();
  await button(dialog, 'Pay back $46.00').click();
  await expect(panel(page, 'Refunds')).toContainText('$46.00');
  await expect(panel(page, 'Timeline')).toContainText('Removed: 2 × Saucer');
});
