import { expect } from '@playwright/test';
import { expectAccessible } from '../../support/browser/audit/accessibility';
import { test } from '../../support/browser/fixtures';
import { button, card, expectText, field, link, panel } from '../../support/browser/screen';
import { scan } from '../../support/in-store/scanner';

test('a product is put on backorder, a shopper is told when it comes, and a delivery serves the order', async ({
  shop,
  page,
}) => {
  const bell = await shop.addProduct('Bell', { countInStock: 0, barcode: '4006381333931' });
  await shop.gotoAs(shop.owner, `/admin/product/${bell._id}/edit`);
  await page.getByRole('button', { name: 'Weight and backorders' }).click();
  await field(page, 'Weight').fill('0.25');
  await field(page, 'Allow backorders').check();
  await field(page, 'Expected on').fill('2099-03-01');
  await page.keyboard.press('Tab');
  await button(page, 'Update').click();
  await expectText(page, 'Product updated');
  expect(await shop.changeProduct(bell, {})).toMatchObject({ weight: 250 });

  await shop.goto('/');
  await expect(card(page, 'Bell')).toContainText('On backorderExpected 2099-03-01');
  await button(card(page, 'Bell'), 'Add to cart').click();
  await shop.changeProduct(bell, { countInStock: 1, expectedOn: '2020-03-01' });
  await link(page, 'Cart, 1 item').click();
  await button(page, 'Increase quantity').click();
  await expectText(page, '1 on backorder');
  await expect(page.getByText('Expected')).toBeHidden();

  await shop.addOrder(shop.owner, bell, 2);
  await shop.goto('/admin/stock');
  await expect(panel(page, 'On backorder')).toContainText(
    '1 × BellWas expected 2020-03-011 for #1001',
  );
  await expectAccessible(page);
  await scan(page, [bell.barcode]);
  await button(page, 'Add to stock').click();
  await expectText(page, 'order 1001 now has all its goods');
  await expect(panel(page, 'On backorder')).toBeHidden();
});
