import { expect } from '@playwright/test';
import { orderLinkPath } from '@shared/text/links';
import { test } from '../../support/browser/fixtures';
import { fileSavedBy } from '../../support/browser/saved-file';
import { button, panel } from '../../support/browser/screen';
import { expectPrinted, readPdf } from '../../support/in-store/read-pdf';
import { bodyOf } from '../../support/server/api-client';

test("whoever has an order's link saves its invoice, and sees where to send the money", async ({
  shop,
  page,
}) => {
  const admin = shop.api();
  await bodyOf(admin.put('/api/settings', { bankDetails: 'IBAN DE02 1203 0000 0000 2020 51' }));
  const order = await shop.addOrder(
    await shop.addCustomer(),
    await shop.addProduct('Lamp', { price: 100 }),
  );
  const { dueOn } = await bodyOf(admin.post(`/api/orders/${order._id}/invoices`));
  const { token } = await bodyOf(admin.post(`/api/orders/${order._id}/link`));
  await shop.goto(orderLinkPath(order._id, token).replace('/#', ''));

  const note = page.getByRole('note').filter({ hasText: 'Pay by bank transfer' });
  await expect(note).toContainText(
    `2020 51Amount: $125.00Reference: ${order.number}Due by ${dueOn}`,
  );
  const save = button(panel(page, 'Invoices'), 'Save Invoice 1 as PDF');
  const { name, bytes } = await fileSavedBy(shop, () => save.click());
  expect(name).toBe('Invoice-1.pdf');
  expectPrinted((await readPdf(bytes))[0], 'Invoice 1', 'Lamp', 'Total $125.00');
});
