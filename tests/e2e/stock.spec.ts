import { expect } from '@playwright/test';
import { expectPrinted } from '../support/read-pdf';
import { expectAccessible } from './accessibility';
import { test } from './fixtures';
import { capturePrinting } from './printer';
import { scan } from './scanner';
import { button, expectText, field, link, panel } from './screen';

test('a delivery and a count are scanned in while the shop sells, and show in the ledger', async ({
  shop,
  page,
}) => {
  const mug = await shop.addProduct('Mug', { barcode: '4006381333931' });
  const main = page.getByRole('main');
  await shop.gotoAs(shop.owner, '/admin/stock');
  await expectText(page, 'Nothing is scanned yet');

  await scan(page, [mug.barcode, mug.barcode]);
  await expect(field(page, 'Quantity of Mug')).toHaveValue('2');
  await field(page, 'Note').fill('Note 71');
  await shop.loseAnswers('/api/stock/receipts');
  await button(page, 'Add to stock').click();
  await expectText(page, 'The shop does not answer');
  await page.reload();
  await button(page, 'Send again').click();
  await expectText(page, 'Received 2 units of Mug');

  await main.getByText('Count', { exact: true }).click();
  await expect(panel(page, 'Count')).toBeVisible();
  await scan(page, [mug.barcode]);
  await field(page, 'Quantity of Mug').fill('8');
  // The focus is still in the quantity, which the scan's digits must not stay in.
  await scan(page, [mug.barcode]);
  await expect(field(page, 'Quantity of Mug')).toHaveValue('9');
  await expect(panel(page, 'Count')).toContainText('12 expected−3');
  await expectAccessible(page);
  await shop.addOrder(shop.owner, mug, 4);
  await button(page, 'Save count').click();
  await expectText(page, 'Counted Mug: 1 count corrected');

  await link(main, 'Products').click();
  await link(main, 'Ledger of Mug').click();
  await expect(page.getByRole('table', { name: 'Ledger' }).getByRole('row')).toHaveText([
    /Balance/,
    /^Counted.*−35$/,
    /^Sold · Order #1001.*−48$/,
    /^Received · Note 71Olive Owner.*\+212$/,
    /^Edited.*\+1010$/,
  ]);
  await expectAccessible(page);
});

test('shelf labels of a selection scan as EAN or UPC where valid, and else as Code 128', async ({
  shop,
  page,
}) => {
  await shop.addProduct('Mug <b>XL</b>', { barcode: '4006381333931', price: 12.5 });
  await shop.addProduct('Cola', { barcode: '036000291452' });
  await shop.addProduct('Gum', { barcode: '96385074' });
  await shop.addProduct('Jam', { barcode: '00000042' });
  await shop.addProduct('Tea '.repeat(40), { sku: 'TEA-GREEN-100' });
  await shop.addProduct('Loose nails');
  await shop.gotoAs(shop.owner, '/admin/productlist');
  const nextPrintout = await capturePrinting(shop);
  await page.getByRole('checkbox', { name: 'Select this page' }).click();
  const dialog = page.getByRole('dialog');
  async function printOn(paper: string) {
    await button(page, 'Shelf labels').click();
    await expect(dialog).toContainText('Loose nails has no barcode or SKU');
    await dialog.getByText(paper).click();
    await button(dialog, 'Print').click();
    return nextPrintout();
  }

  const [sheet, ...more] = await printOn('Letter, 30 a sheet');
  expectPrinted(sheet, 'Mug <b>XL</b>', '$12.50');
  expect([await sheet.scan('EAN13'), await sheet.scan('EAN8'), await sheet.scan(), more]).toEqual([
    // A UPC is an EAN-13 that starts with a zero.
    ['0036000291452', '4006381333931'],
    ['96385074'],
    ['00000042', 'TEA-GREEN-100'],
    [],
  ]);

  const roll = await printOn('57 × 32 mm roll');
  const found = await Promise.all(roll.map((label) => label.scan()));
  expect([roll.length, roll[0].size, found.flat().sort()]).toEqual([
    6,
    [57, 32],
    ['00000042', 'TEA-GREEN-100'],
  ]);
});
