import { expect, type Page } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import type { RunningShop } from '../../support/browser/running-shop';
import { button, field, link, panel, row } from '../../support/browser/screen';
import { deliveryOf, mornings } from '../../support/sales/delivery';
import { bodyOf } from '../../support/server/api-client';

const rows = (page: Page) => page.locator('tr[data-row-key]');
const heading = (page: Page, name: string) => page.getByRole('columnheader', { name, exact: true });

/** Paid orders with long names, numbered from 1001. Each next one is of one more lock. */
async function addOrders(shop: RunningShop, count: number) {
  const customer = await shop.addCustomer('Maximiliane Schäfer-Hohenberg');
  const lock = await shop.addProduct('Folding lock with holder, 120 cm', { countInStock: 999 });
  const ids: string[] = [];
  while (ids.length < count) ids.push((await shop.addOrder(customer, lock, ids.length + 1))._id);
  await bodyOf(shop.api().post('/api/orders/bulk', { action: 'pay', ids }));
  return ids;
}

/** How many elements of the page scroll sideways. */
const countSideways = (page: Page) =>
  page.evaluate(
    () =>
      [...document.querySelectorAll('html, main *')].filter(
        (one) =>
          one.scrollWidth > one.clientWidth + 1 &&
          (one.tagName === 'HTML' || getComputedStyle(one).overflowX === 'auto'),
      ).length,
  );

test('a laptop shows seventeen orders with what to pack and where, in each language', async ({
  shop,
  page,
}) => {
  const ids = await addOrders(shop, 20);
  await bodyOf(shop.api().post(`/api/orders/${ids[19]}/notes`, { text: 'Gift wrap' }));
  await page.setViewportSize({ width: 1280, height: 800 });
  await shop.gotoAs(shop.owner, '/admin/orderlist');

  await expect(row(page, '#1020')).toContainText(
    /20 × Folding lock.*Leeds.*Shipping.*Paid.*To pack/,
  );
  await expect(row(page, '#1020').getByRole('img', { name: 'Note: Gift wrap' })).toBeVisible();
  await expect(rows(page).nth(16)).toBeInViewport({ ratio: 1 });
  expect(await countSideways(page)).toBe(0);

  await bodyOf(shop.api().put('/api/settings', { language: 'de', country: 'DE' }));
  await deliveryOf({ admin: shop.api() }).addLocal({ schedule: mornings() });
  await shop.goto('/admin/orderlist?tab=toPack');
  await expect(link(page, 'Versand 20')).toBeVisible();
  await expect(row(page, '#1020')).toContainText('Zu packen');
  await expect(rows(page).nth(16)).toBeInViewport({ ratio: 1 });
  expect(await countSideways(page)).toBe(0);

  await page.setViewportSize({ width: 1280, height: 500 });
  await rows(page).last().scrollIntoViewIfNeeded();
  await expect(rows(page).first()).not.toBeInViewport();
  await expect(heading(page, 'ARTIKEL')).toBeInViewport({ ratio: 1 });
});

test('chosen columns are remembered, and a saved view brings its own', async ({ shop, page }) => {
  await addOrders(shop, 2);
  await shop.gotoAs(shop.owner, '/admin/orderlist?tab=toPack&query=%231001');
  const choose = async (column: string) => {
    await button(page, 'Columns').click();
    await page.getByRole('checkbox', { name: column, exact: true }).click();
    await page.keyboard.press('Escape');
  };
  const dialog = page.getByRole('dialog');

  await choose('AGE');
  await button(page, 'Save view').click();
  await expect(field(page, 'Name')).toBeFocused();
  await field(page, 'Name').fill('Van');
  await button(dialog, 'Save').click();
  await expect(link(page, 'Van')).toHaveAttribute('aria-current', 'true');
  await choose('CHANNEL');
  await button(page, 'Update view').click();
  await expect(button(page, 'Update view')).toBeHidden();

  await shop.goto('/admin/orderlist');
  await expect(rows(page)).toHaveCount(2);
  await expect(heading(page, 'AGE')).toBeHidden();
  await expect(heading(page, 'CHANNEL')).toBeHidden();
  await link(page, 'Van').click();
  await expect(rows(page)).toHaveText([/#1001.*Web shop/]);

  const [{ _id }] = await bodyOf(shop.api().get('/api/views'));
  await bodyOf(shop.api().put(`/api/views/${_id}`, { search: 'tab=toPay' }));
  await button(page, 'Update view').click();
  await expect(dialog).toContainText('Someone else has changed the view “Van”');
  await button(dialog, 'Cancel').click();

  await button(page, 'More for the view “Van”').click();
  await page.getByRole('menuitem', { name: 'Rename view' }).click();
  await field(page, 'Name').fill('Bike');
  await button(dialog, 'Save').click();
  await button(page, 'More for the view “Bike”').click();
  await page.getByRole('menuitem', { name: 'Delete view' }).click();
  await button(dialog, 'Delete').click();
  await expect(page.getByRole('navigation', { name: 'Saved views' })).toHaveText('Save view');
  await expect(rows(page)).toHaveCount(2);
});

test('on a phone orders are cards, which are sorted, ticked and shipped', async ({
  shop,
  page,
}) => {
  await addOrders(shop, 2);
  await page.setViewportSize({ width: 360, height: 740 });
  await shop.gotoAs(shop.owner, '/admin/orderlist?tab=toPack');

  await heading(page, 'TOTAL').click();
  await expect(rows(page)).toHaveText([/#1001/, /#1002/]);
  await expect(button(row(page, '#1001'), 'View')).toBeInViewport({ ratio: 1 });
  await page.getByRole('checkbox', { name: 'Select this page' }).check();
  await expect(button(page, 'Mark shipped')).toBeVisible();
  for (const action of await panel(page, 'Selected orders').getByRole('button').all()) {
    await expect(action).toBeInViewport({ ratio: 1 });
  }
  expect(await countSideways(page)).toBe(0);

  await button(page, 'Mark shipped').click();
  await button(page, 'Mark 2 orders shipped').click();
  await expect(page.getByText('No orders match')).toBeVisible();
});
