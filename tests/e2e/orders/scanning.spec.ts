import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import type { RunningShop } from '../../support/browser/running-shop';
import { button, expectToast, field, panel } from '../../support/browser/screen';
import { hearSounds, scan, scannerOn } from '../../support/in-store/scanner';
import { bodyOf } from '../../support/server/api-client';

/** The scanner is listened for from the moment that the live feed is. */
async function openAsStaff(shop: RunningShop, route: string): Promise<void> {
  const listening = shop.page.waitForRequest('**/api/live');
  await shop.gotoAs(shop.owner, route);
  await listening;
}

async function addOrders(shop: RunningShop, count: number, paid: number): Promise<string[]> {
  const mug = await shop.addProduct('Mug', { countInStock: 99 });
  const ids: string[] = [];
  while (ids.length < count) ids.push((await shop.addOrder(shop.owner, mug))._id);
  await bodyOf(shop.api().post('/api/orders/bulk', { action: 'pay', ids: ids.slice(0, paid) }));
  return ids;
}

test('a scanned slip opens its order from any screen, and leaves what was being typed alone', async ({
  shop,
  page,
}) => {
  const ids = await addOrders(shop, 2, 2);
  await openAsStaff(shop, '/admin/productlist');
  await scan(page, ['ORD1001']);
  await shop.expectRoute(`/admin/orderlist?open=${ids[0]}`);

  const note = field(page, 'Note for staff');
  await note.fill('See ');
  await scan(page, ['ORD4040']);
  await expectToast(page, 'There is no order 4040');
  await expect(note).toHaveValue('See ');
  await scan(page, ['ORD1002'], 150);
  await expect(note).toHaveValue('See ORD1002\n');

  await openAsStaff(shop, '/admin/orderlist?tab=toPack');
  await page.getByRole('main').getByRole('searchbox').focus();
  await scan(page, ['ord1002']);
  await expect(page.getByRole('dialog', { name: 'Order #1002' })).toBeVisible();
  await expect(page.locator('main input[type=search]')).toHaveValue('');
  await shop.expectRoute(`/admin/orderlist?tab=toPack&open=${ids[1]}`);
});

test("a US scanner on a French computer fills a code's field as printed, and a slip closes no dialog", async ({
  shop,
  page,
}) => {
  const [id] = await addOrders(shop, 1, 1);
  const scanned = scannerOn(page, 'US', 'French');
  const jug = await shop.addProduct('Jug');
  await openAsStaff(shop, `/admin/product/${jug._id}/edit`);
  await field(page, 'Barcode').focus();
  await scanned('4006381333931');
  await expect(field(page, 'Barcode')).toHaveValue('4006381333931');
  await field(page, 'Barcode').clear();

  await scanned('ORD1001');
  await button(page, 'Add tracking').click();
  await field(page, 'Tracking number').focus();
  await scanned('ORD1001');
  await expectToast(page, 'Finish or close the dialog, and then scan again');
  await scanned('1Z999AA10123456784');
  await expect
    .poll(async () => (await bodyOf(shop.api().get(`/api/orders/${id}`))).tracking?.number)
    .toBe('1Z999AA10123456784');
});

test('scan mode marks a quick run of slips, and tells each that it did not by sight and sound', async ({
  shop,
  page,
}) => {
  const ids = await addOrders(shop, 10, 8);
  await bodyOf(shop.api().post('/api/orders/bulk', { action: 'cancel', ids: ids.slice(9) }));
  const stageOf = async (index: number) =>
    (await bodyOf(shop.api().get(`/api/orders/${ids[index]}`))).fulfilmentStatus;
  await openAsStaff(shop, '/admin/scan');
  await expect(field(page, 'Order number')).toBeFocused();
  const heard = await hearSounds(page);
  const paid = Array.from({ length: 8 }, (_, index) => 1001 + index);
  const rows = panel(page, 'Scans').getByRole('listitem');

  await scan(
    page,
    [...paid, 1001, 1009, 1010, 4040].map((number) => `ORD${number}`),
  );
  await scan(page, ['1002']);

  await expect(rows).toContainText([
    "1002 is not an order's barcode",
    'There is no order 4040',
    'Order 1010 was cancelled',
    'Order 1009 is not paid',
    'Order 1001 is already shipped',
    ...paid.toReversed().map((number) => `Marked order ${number} shipped`),
  ]);
  const [done, repeated, unpaid, failed] = [[1320], [660, 660], [990, 740, 495], [160]];
  expect(await heard()).toEqual(
    [paid.map(() => done), repeated, unpaid, failed, failed, failed].flat(2),
  );
  expect([await stageOf(7), await stageOf(8)]).toEqual(['shipped', 'open']);

  await button(page, 'Undo: ORD1008').click();
  await button(page, 'Ship anyway: ORD1009').click();
  await page.getByText('Mark delivered').click();
  await field(page, 'Order number').fill('1001');
  await button(page, 'Mark').click();
  await expect(rows.first()).toContainText('Marked order 1001 delivered');
  expect([await stageOf(0), await stageOf(7), await stageOf(8)]).toEqual([
    'delivered',
    'open',
    'shipped',
  ]);
});
