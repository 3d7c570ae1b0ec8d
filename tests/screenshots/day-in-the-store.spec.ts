import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { programFile } from '@server/platform/process/program-file';
import { ScreenWalk } from '../support/browser/audit/screen-walk';
import { test } from '../support/browser/fixtures';
import { PASSWORD } from '../support/browser/running-shop';
import * as screen from '../support/browser/screen';
import {
  button,
  card,
  field,
  link,
  panel,
  row,
  SHOP_TERMS,
  submit,
} from '../support/browser/screen';
import { answerDialogs, chooseFromMenu, windowOpenedBy } from '../support/desktop/fixtures';
import { enterPin, openPinPad, PIN, startKiosk } from '../support/desktop/kiosk-steps';
import { capturePrinting } from '../support/in-store/printer';
import { scan } from '../support/in-store/scanner';

const SLOWLY = { timeout: 60_000 };
const OWNER = { Email: 'olive@example.com', Password: PASSWORD };

/** Saves one of the manual's pictures. */
async function shoot(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await new ScreenWalk(page).settle();
  await expect(page.locator('.ant-notification-notice')).toHaveCount(0, { timeout: 20_000 });
  const path = programFile('docs', 'images', `${name}.png`);
  await page.screenshot({ path, animations: 'disabled' });
}

test('a day in the store, in the desktop app', async ({ newShop: shop }, { outputDir }) => {
  const { app } = shop.host;
  let { page } = shop;
  const dialog = () => page.getByRole('dialog');

  await test.step('set up', async () => {
    await shop.host.reachSetup();
    await page.getByLabel('Start with the demo shop').check();
    const values = { 'Shop name': 'Northway Goods', ...SHOP_TERMS, Name: 'Olive', ...OWNER };
    await page.getByRole('checkbox', { name: /^Kiosk/ }).check();
    for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
    await page.evaluate(() => scrollTo(0, 0));
    await shoot(page, 'setup');
    await submit(page, { 'Confirm Password': PASSWORD }, 'Open the shop');
    await button(page, 'I have kept the code').click(SLOWLY);
    await expect(panel(page, 'To pack')).toBeVisible();
    await link(page, 'View shop').click();
    await expect(card(page, 'Sunday Teapot')).toBeVisible();
    await shoot(page, 'home');
  });

  await test.step('import a list and change prices', async () => {
    await chooseFromMenu(app, 'Import Products…');
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Choose a file').click();
    await (await chooser).setFiles(join(import.meta.dirname, 'spring-range.csv'));
    const importAll = page.getByRole('button', { name: /^Import \d/ });
    await importAll.waitFor();
    await shoot(page, 'import');
    await importAll.click();
    await expect(page.getByRole('heading', { name: /^Imported/ })).toBeVisible();

    await shop.goto('/admin/productlist?category=Pantry');
    await page.getByRole('checkbox', { name: 'Select this page' }).click();
    await button(page, 'Change price').click();
    await field(page, 'Percent').fill('5');
    const change = page.getByRole('button', { name: /^Change \d+ (products|variants)/ });
    await change.waitFor();
    await shoot(page, 'prices');
    await change.click();
    await screen.expectToast(page, /^Raised the price/);

    await shop.goto('/admin/productlist?query=organic+tee');
    await row(page, 'Everyday Organic Tee').first().getByLabel(/^Edit/).click();
    await panel(page, 'Variants').evaluate((part) => part.scrollIntoView({ block: 'center' }));
    await shoot(page, 'variants');
  });

  await test.step('a customer orders at the kiosk', async () => {
    await chooseFromMenu(app, 'Start Kiosk…');
    const kiosk = await startKiosk(app, page);
    await kiosk.setViewportSize({ width: 1280, height: 800 });
    for (const name of [
      'Touch to order',
      'Clothing',
      'Add: Lambswool Scarf',
      'Add: Straw Sun Hat',
    ]) {
      await button(kiosk, name).click();
    }
    await expect(kiosk.getByText('Added Straw Sun Hat')).toBeHidden();
    await card(kiosk, 'Lambswool Scarf').evaluate((tile) => tile.scrollIntoView({ block: 'end' }));
    await shoot(kiosk, 'kiosk');
    for (const name of ['Review order', 'Pay at the counter', 'Done']) {
      await button(kiosk, name).click();
    }
    await openPinPad(kiosk);
    page = await windowOpenedBy(app, () => enterPin(kiosk, PIN));
    shop.follow(page);
  });

  await test.step('another orders in the web shop', async () => {
    await screen.searchFor(page, 'clotihng');
    await shoot(page, 'search');
    await screen.searchFor(page, 'scarf');
    await button(card(page, 'Lambswool Scarf'), 'Add to cart').click();
    await link(page, 'Cart, 1 item').click();
    await button(page, 'Go to Checkout').click();
    await link(page, 'Create an account').click();
    const ann = { Name: 'Ann Lee', Email: 'ann@example.com', Password: PASSWORD };
    await submit(page, { ...ann, 'Confirm Password': PASSWORD }, 'Sign Up');
    await screen.enterAddressAndMethod(page);
    await button(page, 'Place Order').click();
    await expect(panel(page, 'Payment')).toContainText('Not Paid');
    await screen.chooseFromMenu(page, 'Ann Lee', 'Sign Out');
  });

  await test.step('staff ring up a sale', async () => {
    await link(page, 'Sign In').click();
    await submit(page, OWNER, 'Sign In');
    await screen.openSection(page, 'Counter');
    await expect(panel(page, 'Kiosk orders')).toContainText('#');
    await scan(page, ['KIT-101', 'PAN-201', 'PAN-201']);
    await expect(panel(page, 'Sale')).toContainText('Rhubarb and Ginger Jam');
    await shoot(page, 'counter');
    await page.keyboard.press('F2');
    await page.keyboard.insertText('100');
    await page.keyboard.press('Enter');
    await expect(panel(page, 'Payment')).toContainText('Change due');
  });

  await test.step('take payment, pack and ship', async () => {
    const nextPrintout = await capturePrinting(shop);
    await screen.openSection(page, 'Orders');
    await button(row(page, 'Ann Lee'), 'View').click();
    await button(page, 'Take payment').click();
    await button(page, 'Record payment').click();
    await screen.expectToast(page, 'Order is paid');
    await button(dialog(), 'Close').click();

    await page.getByRole('link', { name: /^To pack/ }).click();
    await new ScreenWalk(page).settle();
    await page.getByRole('checkbox', { name: 'Select this page' }).click();
    await shoot(page, 'desk');
    await button(page, 'Print').click();
    await button(dialog(), 'Print').click();
    expect((await nextPrintout()).length).toBeGreaterThan(1);
    await page.getByRole('button', { name: /^(Ship \d+ parcels?|Mark shipped)$/ }).click();
    await dialog()
      .getByRole('button', { name: /^Mark \d+ orders? shipped/ })
      .click();
    await screen.expectToast(page, /^Marked .+ shipped/);
  });

  await test.step('take an order on the phone', async () => {
    await shop.goto('/admin/orders/new');
    for (const [name, text] of [
      ['Customer', 'ann lee'],
      ['Add a product', '2*rhubarb'],
      ['Add a product', 'teapot'],
    ]) {
      const picker = page.getByRole('combobox', { name });
      await expect(picker).toBeFocused();
      await picker.fill(text);
      await picker.press('Enter');
    }
    await expect(field(page, 'Price of Sunday Teapot')).toBeVisible();
    await shoot(page, 'new-order');
  });

  await test.step('refund, and close the day', async () => {
    await shop.goto('/admin/orderlist?query=ann@example.com');
    await button(row(page, 'Ann Lee'), 'View').click();
    await button(page, 'Refund').click();
    await field(page, 'Units of Lambswool Scarf').fill('1');
    await field(page, 'Reason').fill('The wrong colour');
    const refund = page.getByRole('button', { name: /^Refund \$/ });
    await refund.waitFor();
    await shoot(page, 'refund');
    await refund.click();
    await screen.expectToast(page, /^Refunded/);

    await shop.goto('/admin/reports');
    await expect(row(page, 'Cash').first()).toBeVisible();
    await shoot(page, 'end-of-day');

    await shop.goto('/admin/dashboard');
    await page.locator('.recharts-bar-rectangle path').first().waitFor();
    await page.getByLabel('Period').evaluate((field) => {
      scrollBy(0, field.getBoundingClientRect().top - 64);
    });
    await shoot(page, 'dashboard');
  });

  await test.step('back up, and restore', async () => {
    await shop.goto('/admin/settings/backups');
    await button(page, 'Back up now').click();
    await expect(row(page, 'By hand')).toBeVisible(SLOWLY);
    // The test's own folder would mean nothing to a reader.
    await page.getByText('They are kept in').evaluate((note) => {
      const texts = document.createTreeWalker(note, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const text = texts.currentNode as Text;
        text.data = text.data.replace(/\S+(?=\/backups)/, '…');
      }
    });
    await shoot(page, 'backups');

    await mkdir(outputDir, { recursive: true });
    const said = await answerDialogs(app, join(outputDir, 'evening.sqlite'));
    await chooseFromMenu(app, 'Back Up…');
    await expect.poll(said, SLOWLY).toContain('The shop is backed up.');
    await shop.goto('/admin/settings');
    await field(page, 'Shop name').fill('A slip');
    await button(page, 'Save').first().click();
    await expect(page.getByRole('banner')).toContainText('A slip');
    await chooseFromMenu(app, 'Restore…');
    await expect(page.getByRole('banner')).toContainText('Northway Goods', SLOWLY);
  });
});
