import { expect } from '@playwright/test';
import { countActions } from '../../support/browser/count-actions';
import { test } from '../../support/browser/fixtures';
import { ADDRESS } from '../../support/browser/running-shop';
import { button, expectToast } from '../../support/browser/screen';
import { catchDocuments } from '../../support/in-store/printer';
import { bodyOf } from '../../support/server/api-client';

async function openShop(shop) {
  const caller = { name: 'Ida Berg', phone: '0113 496 0100', addresses: [ADDRESS] };
  const customer = await bodyOf(shop.api().post('/api/customers', caller));
  await shop.addProduct('Inner tube', { price: 8 });
  await shop.addProduct('Brass bell', { price: 12 });
  return { customer, orders: () => bodyOf(shop.api().get('/api/orders/all')) };
}

test('a phone order for a known customer with two products takes at most 12 actions, and no mouse', async ({
  shop,
  page,
}) => {
  const { orders } = await openShop(shop);
  await shop.gotoAs(shop.owner, '/admin/orderlist');
  await expect(page.getByRole('link', { name: 'New order' })).toBeVisible();
  const keys = await countActions(page);
  // What is typed into one field counts as one action, and its Enter as another.
  let entries = 0;
  async function enter(field: string | RegExp, text: string): Promise<void> {
    await expect(page.getByRole('combobox', { name: field })).toBeFocused();
    await page.keyboard.insertText(text);
    entries += 1;
    await page.keyboard.press('Enter');
  }

  await page.keyboard.press('n');
  await enter('Customer', '496 0100');
  await enter(/Add a product/, '3*tube');
  await enter(/Add a product/, 'bell');
  await expect(page.getByRole('region', { name: 'Order Summary' })).toContainText('$51.40');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('radio', { name: 'Wait for payment' })).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('radio', { name: 'Leave on account' })).toBeChecked();
  await page.keyboard.press('Enter');

  await expectToast(page, 'Order 1001 is placed');
  expect((await keys()) + entries).toBeLessThanOrEqual(12);
  expect(await orders()).toMatchObject([
    {
      user: { name: 'Ida Berg' },
      orderItems: [
        { name: 'Inner tube', quantity: 3 },
        { name: 'Brass bell', quantity: 1 },
      ],
      shippingAddress: ADDRESS,
      paymentMethod: 'Account',
      totalPrice: 51.4,
    },
  ]);
});

test('a half-typed order survives a reload, is printed as a quote, and becomes one order though the answer is lost', async ({
  shop,
  page,
}) => {
  const { customer, orders } = await openShop(shop);
  await shop.gotoAs(shop.owner, `/admin/orders/new?customer=${customer._id}`);
  await expect(page.getByText('1 Mill Lane')).toBeVisible();
  await page.getByRole('combobox', { name: /Add a product/ }).fill('bell');
  await page.getByRole('option', { name: /Brass bell.*10 available/ }).click();
  await page.getByLabel('Price of Brass bell').fill('10');

  await shop.goto('/admin/orders/new');
  await button(page, 'Save as quote').click();
  await expectToast(page, 'Please give a reason for the discount');
  await page.getByLabel('Reason for the discount').fill('Dented');
  await page.keyboard.press('Control+s');
  await button(page, 'Save quote').click();
  await expect(page.getByRole('heading', { name: 'Quote 1' })).toBeVisible();

  const takeDocument = await catchDocuments(page);
  await button(page, 'Print').click();
  await button(page.getByRole('dialog'), 'Print').click();
  let paper: string | undefined;
  await expect.poll(async () => (paper = await takeDocument())).toContain('$21.50');
  expect(paper).not.toContain('Dented');

  await button(page, 'Go to payment').click();
  await shop.loseAnswers('/api/desk-orders');
  await button(page, 'Place the order').click();
  await expect(page.getByRole('dialog')).toContainText('The order may have been placed');
  await button(page, 'Place the order').click();
  await expectToast(page, 'Order 1001 was placed after all');
  expect(await orders()).toMatchObject([{ totalPrice: 21.5 }]);
});
