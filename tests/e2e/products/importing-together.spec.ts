import { expect, type Page } from '@playwright/test';
import { expectAccessible } from '../../support/browser/audit/accessibility';
import { button, expectText, field, row } from '../../support/browser/screen';
import { test } from '../../support/browser/second-desk';
import { bodyOf } from '../../support/server/api-client';

async function chooseFile(page: Page, content: string): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
  const file = { name: 'products.csv', mimeType: 'text/csv', buffer: Buffer.from(content) };
  await (await chooser).setFiles(file);
}

async function typePrice(page: Page, name: string, price: string): Promise<void> {
  await page.getByRole('button', { name: new RegExp(`^Price of ${name}:`) }).click();
  await field(page, 'Price').fill(price);
}

async function savePrice(page: Page, name: string, price: string): Promise<void> {
  await typePrice(page, name, price);
  await page.keyboard.press('Enter');
  await expect(button(page, `Price of ${name}: $${price}`)).toBeVisible();
}

test('one admin imports while another edits: whoever comes second undoes nothing', async ({
  shop,
  page,
  secondDesk,
}) => {
  for (const name of ['Bowl', 'Cup', 'Mug']) await shop.addProduct(name);
  const prices = async () =>
    (await bodyOf(shop.api().get('/api/products/all?sort=name&order=asc'))).map(
      ({ price }) => price,
    );
  await secondDesk.open('/admin/productlist?sort=name');
  await shop.gotoAs(shop.owner, '/admin/import');
  await chooseFile(page, 'Name,Price\nBowl,20\nCup,21\nMug,22');
  await expectText(page, 'Ready to import: 2 changed, 1 unchanged.');

  await test.step('an edit after the preview is left alone and named', async () => {
    await savePrice(secondDesk.page, 'Bowl', '15.00');
    await savePrice(secondDesk.page, 'Cup', '16.00');
    await expect.poll(prices).toEqual([15, 16, 20]);
    await typePrice(secondDesk.page, 'Mug', '17');
    await button(page, 'Import 2 products').click();

    await expect(page.getByRole('heading', { name: 'Imported 1 product' })).toBeVisible();
    await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([/"Bowl"/, /"Cup"/]);
    await expectAccessible(page);
  });

  await test.step('an edit that was begun before the import meets it', async () => {
    await secondDesk.page.keyboard.press('Enter');

    await expectText(secondDesk.page, 'Theirs $22.00');
    expect(await prices()).toEqual([15, 16, 22]);
  });
});

test("an export that is edited after a colleague's change names the cell that both changed", async ({
  shop,
  page,
  secondDesk,
}) => {
  for (const name of ['Bowl', 'Cup', 'Mug']) await shop.addProduct(name);
  const file = String(await bodyOf(shop.api().post('/api/products/export', { filter: {} })));
  await secondDesk.open('/admin/productlist?sort=name');
  await savePrice(secondDesk.page, 'Bowl', '15.00');
  await savePrice(secondDesk.page, 'Cup', '16.00');

  await shop.gotoAs(shop.owner, '/admin/import');
  await chooseFile(page, file.replace(/(,(?:Cup|Mug),.*?),20\.00,/g, '$1,25.00,'));
  await expectText(page, 'The price of "Cup" was edited in the file, but has also changed');
  await button(page, 'Import 1 product').click();

  for (const shown of ['Bowl: $15.00', 'Cup: $16.00', 'Mug: $25.00']) {
    await expect(button(secondDesk.page, `Price of ${shown}`)).toBeVisible();
  }
});

test('the preview names unused columns, asks for a tax rate, and leaves rows out', async ({
  shop,
  page,
}) => {
  await shop.gotoAs(shop.owner, '/admin/import');
  await chooseFile(
    page,
    'ID,Type,Name,Published,Tax class,Length (cm),Regular price\n' +
      '1,simple,Seat,1,reduced-rate,2,10\n2,simple,Lamp,1,,1,ask\n3,simple,Rug,1,,4,30',
  );

  await button(page, 'Leave out line 3').click();
  await expectText(page, 'Columns with cells that are not imported: Length (cm)');
  await expect(row(page, 'Seat')).toContainText('Draft');
  await expectAccessible(page);
  await field(page, 'reduced-rate (1 row)').fill('7');
  // The press that ends the typing imports nothing, since no preview has shown the rate yet.
  await button(page, 'Import 2 products').click();
  await expect(row(page, 'Seat')).toContainText('7% tax');
  await expect(page.locator('.ant-notification-notice')).toHaveCount(0);
  await expect(row(page, 'Seat')).not.toContainText('Draft');

  await button(page, 'Leave out Seat').click();
  await page.getByRole('tab', { name: 'Left out (2)' }).click();
  await button(page, 'Put back line 2').click();
  await button(page, 'Import 2 products').click();

  await expectText(page, 'Imported 2 products');
  expect(await bodyOf(shop.api().get('/api/products/all?order=asc'))).toMatchObject([
    { name: 'Seat', taxRate: 7, status: 'published' },
    { name: 'Rug', taxRate: null },
  ]);
});
