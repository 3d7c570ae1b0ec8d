import { expect } from '@playwright/test';
import { countActions } from '../../support/browser/count-actions';
import { test } from '../../support/browser/fixtures';
import { button, expectToast } from '../../support/browser/screen';
import { capturePrinting } from '../../support/in-store/printer';
import { expectPrinted } from '../../support/in-store/read-pdf';
import { bodyOf } from '../../support/server/api-client';

const ORDERS = 500;

test('500 paid orders are printed and delivered in at most 10 actions, then undone', async ({
  shop,
  page,
}) => {
  test.slow();
  const [ann, mug] = [
    await shop.addCustomer(),
    await shop.addProduct('Mug', { countInStock: 999 }),
  ];
  await bodyOf(shop.api().put('/api/settings', { unpaidOrdersPerCustomer: null }));
  for (let placed = 0; placed < ORDERS; placed += 50) {
    await Promise.all(Array.from({ length: 50 }, () => shop.addOrder(ann, mug)));
  }
  await bodyOf(shop.api().post('/api/orders/bulk', { action: 'pay', filter: {} }));
  const counts = () => bodyOf(shop.api().get('/api/orders/counts'));

  await shop.gotoAs(shop.owner, '/admin/dashboard');
  const nextPrintout = await capturePrinting(shop);
  const actions = await countActions(page);

  await page.getByRole('navigation', { name: 'Back office' }).getByText('Orders').click();
  await page.getByRole('link', { name: `To pack ${ORDERS}` }).click();
  await page.getByRole('checkbox', { name: 'Select this page' }).click();
  await button(page, `Select all ${ORDERS}`).click();
  await expect(page.getByText(`${ORDERS} selected`)).toBeVisible();
  await button(page, 'Print').click();
  await button(page.getByRole('dialog'), 'Print').click();
  const [pickList, ...slips] = await nextPrintout();

  // It comes in after the printing, so it must not be delivered with the rest.
  const late = await shop.addOrder(ann, mug);
  await bodyOf(shop.api().post(`/api/orders/${late._id}/payments`));

  await button(page, 'Mark delivered').click();
  await button(page, `Mark ${ORDERS} orders delivered`).click();
  await expectToast(page, /Marked 500 orders delivered/);

  const actionCount = await actions();
  expect(actionCount).toBeGreaterThan(0);
  expect(actionCount).toBeLessThanOrEqual(10);
  expectPrinted(pickList, '500 items for 500 orders');
  expect(slips.map((slip) => Number(/#(\d+)/.exec(slip.text)?.[1])).sort()).toEqual(
    Array.from({ length: ORDERS }, (_, index) => 1001 + index),
  );
  expect(await counts()).toMatchObject({ toPack: 1, delivered: ORDERS });

  await button(page, 'Undo').click();
  await expect(page.getByRole('link', { name: `To pack ${ORDERS + 1}` })).toBeVisible();
  await expectToast(page, 'Undid: Marked 500 orders delivered');
  expect(await counts()).toMatchObject({ toPack: ORDERS + 1, delivered: 0 });
});
