import { expect } from '@playwright/test';
import { expectAccessible } from '../../support/browser/audit/accessibility';
import { countActions } from '../../support/browser/count-actions';
import { test } from '../../support/browser/fixtures';
import {
  button,
  expectToast,
  field,
  link,
  openSection,
  panel,
  row,
} from '../../support/browser/screen';
import { expectTold, openCounter } from '../../support/in-store/counter';
import { catchDocuments } from '../../support/in-store/printer';
import { scan } from '../../support/in-store/scanner';
import { bodyOf } from '../../support/server/api-client';

/** Five of each size at 50, with no tax. */
async function addShirts(api) {
  await bodyOf(api.put('/api/settings', { taxRate: 0 }));
  const path = `/api/families/${(await bodyOf(api.post('/api/products', {}))).familyId}`;
  const { version, variants: blank } = await bodyOf(api.get(path));
  const variants = ['S', 'M'].map((value, index) => ({
    _id: blank[index]?._id,
    options: [{ name: 'Size', value }],
    ...{ barcode: `4000000${index}`, price: 50, countInStock: 5, status: 'published' },
  }));
  await bodyOf(api.put(path, { version, name: 'Shirt', variants }));
  return (await bodyOf(api.get(path))).variants;
}

test('an exchange for another size takes at most 6 actions with its receipt, and a dearer one only the difference', async ({
  shop,
  page,
}) => {
  const [small] = await addShirts(shop.api());
  const jacket = await shop.addProduct('Jacket', { price: 80, barcode: '40000099' });
  const sale = { orderItems: [{ _id: small._id, quantity: 2 }], totalPrice: 100, payment: {} };
  const { order } = await bodyOf(shop.api().post('/api/counter/sales', sale));
  await openCounter(shop);
  const takeDocument = await catchDocuments(page);
  const dialog = page.getByRole('dialog');

  // The scanner's keys are one action.
  await scan(page, [`ORD${order.number}`]);
  await expectTold(page, `${order.number}`);
  const actions = await countActions(page);
  await page.keyboard.press('F10');
  await dialog.getByRole('checkbox', { name: 'Shirt (S)' }).click();
  await button(dialog, 'M 5 available').click();
  await expect(dialog).toContainText('1 at the price that was paid: $50.00');
  await button(dialog, 'Record exchange').click();
  await expectToast(page, 'Exchange is recorded');
  await page.keyboard.press('F9');
  await expect.poll(takeDocument).toMatch(/1 returned.*Size: M/s);
  expect(1 + (await actions())).toBeLessThanOrEqual(6);

  await page.keyboard.press('F10');
  await expect(dialog).toBeVisible();
  await scan(page, [small.barcode, jacket.barcode]);
  await field(page, 'Cash received').last().fill('50');
  await expect(dialog).toContainText('Change due: $20.00');
  await button(dialog, 'Record and take $30.00').click();
  await expect(dialog).toBeHidden();
  expect(await bodyOf(shop.api().get(`/api/orders/${order._id}`))).toMatchObject({
    balance: 0,
    isDelivered: true,
    orderItems: [{ returnedQuantity: 2 }, { shippedQuantity: 1 }, { name: 'Jacket' }],
    payments: [{ amount: 100 }, { amount: 30, change: 20 }],
  });
  await openSection(page, 'Orders');
  await expect(row(page, `#${order.number}`)).toContainText('$130.00');
});

test('a customer asks for a return, and staff accept it and then record what was asked for', async ({
  shop,
  page,
}) => {
  const [small] = await addShirts(shop.api());
  const customer = await shop.addCustomer();
  const order = await shop.addOrder(customer, small, 2);
  await bodyOf(shop.api().post(`/api/orders/${order._id}/payments`, {}));
  await bodyOf(shop.api().put(`/api/orders/${order._id}/deliver`));
  const dialog = page.getByRole('dialog').last();

  await shop.gotoAs(customer, `/order/${order._id}`);
  await button(page, 'Ask for a return').click();
  await field(page, 'Reason').click();
  await page.getByRole('option', { name: 'Faulty' }).click();
  await field(page, 'Note').fill('A <b>seam</b> is open');
  await expectAccessible(page);
  await button(dialog, 'Send request').click();
  await expect(panel(page, 'Returns')).toContainText('Waiting for an answer');

  await shop.gotoAs(shop.owner, '/admin/orderlist');
  await link(page.getByRole('note'), `#${order.number}`).click();
  await expect(panel(page, 'Return request')).toContainText('Faulty · A <b>seam</b> is open');
  await button(page, 'Accept').click();
  await field(page, 'How to send the goods back').fill('Use the label in the box');
  await button(dialog, 'Accept').click();
  await expect(dialog).toBeHidden();
  await button(page, 'Record return').click();
  await expect(dialog.getByRole('checkbox', { name: 'Can be sold again' })).not.toBeChecked();
  await button(dialog, 'Record and pay back $50.00').click();
  await expect(panel(page, 'Returns')).toContainText('Goods received');
  await expect(panel(page, 'Returns')).toContainText('Faulty · Cannot be sold again');
  await expect(panel(page, 'Return request')).toBeHidden();
});
