import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import {
  button,
  expectToast,
  field,
  link,
  openSection,
  panel,
  row,
  sidebar,
} from '../../support/browser/screen';

test('an order gets its invoice, the rest get theirs at once, and one is paid from the list', async ({
  shop,
}) => {
  const { page } = shop;
  const bike = await shop.addProduct('Bike', { price: 400 });
  const customer = await shop.addCustomer();
  const first = await shop.addOrder(customer, bike);
  const second = await shop.addOrder(customer, bike);
  const dialog = page.getByRole('dialog');
  await shop.gotoAs(shop.owner, `/admin/order/${first._id}`);

  await button(page, 'More').click();
  await expect(link(sidebar(page), 'Invoices')).toBeHidden();
  await page.getByRole('menuitem', { name: 'Issue invoice' }).click();
  await expect(dialog).toContainText('Your address and tax number are not set');
  await button(dialog, 'Change the address').click();
  await field(page, 'Company (optional)').fill('Acme Ltd');
  await button(dialog, 'Issue invoice').click();
  await expectToast(page, 'Invoice 1 is issued');
  await expect(panel(page, 'Invoices')).toContainText('Invoice 1 Due on');

  await openSection(page, 'Orders');
  await page.getByRole('checkbox', { name: 'Select this page' }).check();
  await button(page, 'Issue invoices').click();
  await expect(dialog).toContainText(`Order ${first.number} already has an invoice`);
  await button(dialog, 'Issue 1 invoice').click();
  await button(dialog, 'Done').click();

  await openSection(page, 'Invoices');
  await link(page, 'Unpaid 2').click();
  await expect(page.getByText('$920.00 is unpaid')).toBeVisible();
  await button(row(page, 'Acme Ltd'), `Take payment for order #${first.number}`).click();
  await button(dialog, 'Record payment').click();
  await expect(row(page, 'Acme Ltd')).toBeHidden();
  await expect(row(page, `#${second.number}`)).toContainText('$460.00');
});
