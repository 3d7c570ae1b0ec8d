import { expect, type Page } from '@playwright/test';
import { expectAccessible } from '../../support/browser/audit/accessibility';
import { test } from '../../support/browser/fixtures';
import { ADDRESS } from '../../support/browser/running-shop';
import { button, expectText, expectToast, link, openSection } from '../../support/browser/screen';
import { capturePrinting } from '../../support/in-store/printer';
import { readCodes } from '../../support/in-store/read-barcodes';
import { expectPrinted } from '../../support/in-store/read-pdf';
import { bodyOf } from '../../support/server/api-client';

const stops = (page: Page) => page.getByRole('list', { name: 'Stops' }).locator('> li');
const stopOf = (page: Page, name: string) => stops(page).filter({ hasText: name });

const mapLink = (postalCode: string) =>
  `https://www.google.com/maps/dir/?api=1&destination=1+Mill+Lane%2C+${postalCode}+Leeds%2C+England`;

test('a run is planned, printed and sent out, ticked off on a phone out of reach, and settled', async ({
  shop,
  page,
  webBrowser,
}) => {
  const api = shop.api();
  const mug = await shop.addProduct('Mug');
  const local = { kind: 'local', countries: ['GB'], postcodes: ['LS*'], allowsPayOnDelivery: true };
  const van = await bodyOf(api.post('/api/delivery-methods', local));
  for (const [fullName, postalCode] of [
    ['Cy Old', 'LS3 1AA'],
    ['Ann Lee', 'LS1 1AA'],
    ['Bob Ray', 'LS2 1AA'],
  ]) {
    const order = {
      orderItems: [{ _id: mug._id, quantity: 1 }],
      shippingAddress: { ...ADDRESS, fullName, postalCode, phone: '0113 496 0000' },
      deliveryMethodId: van._id,
      paymentMethod: 'Counter',
      note: 'Ring twice',
    };
    await bodyOf(api.post('/api/orders', order));
  }
  await bodyOf(api.put('/api/sharing', { isOn: true }));
  await shop.gotoAs(shop.owner, '/admin/activity');
  const nextPrintout = await capturePrinting(shop);

  await openSection(page, 'Van runs');
  await button(page, 'Put on a run').click();
  await expect(stops(page)).toContainText(['Ann Lee', 'Bob Ray', 'Cy Old']);
  await button(page, 'Move order 1002').press('Space');
  await expectText(page, 'Over place 1 of 3');
  await page.keyboard.press('ArrowDown');
  await expectText(page, 'Over place 2 of 3');
  await page.keyboard.press('Space');
  await expectToast(page, /Made order 1002 stop 2 of run 1/);
  await expect(stops(page)).toContainText(['Bob Ray', 'Ann Lee', 'Cy Old']);

  await button(page, 'Print').click();
  const [loadingList, runSheet] = await nextPrintout();
  expectPrinted(loadingList, 'Loading list', '3 Mug', 'Cy Old', 'Ann Lee', 'Bob Ray');
  expectPrinted(runSheet, 'Bob Ray', '0113 496 0000', '1 × Mug', 'Ring twice', 'Collect $23.00');
  expect(await runSheet.scan('QRCode')).toEqual(['LS1+1AA', 'LS2+1AA', 'LS3+1AA'].map(mapLink));
  await button(page, 'Out for delivery').click();
  await expectToast(page, /Sent run 1 out with 3 orders/);

  await button(page, 'Pair a phone').click();
  const code = page.getByRole('img', { name: 'QR code that pairs the device' });
  const [pairingLink] = await readCodes(await code.screenshot(), 'QRCode');
  const device = await webBrowser.newContext({ viewport: { width: 390, height: 844 } });
  device.on('weberror', (fault) => shop.errors.push(fault.error().message));
  let phone = await device.newPage();
  await phone.goto(pairingLink);
  await expect(phone).toHaveURL(/\?driver=/);
  await expect(link(stopOf(phone, 'Bob Ray'), 'Call')).toHaveAttribute('href', 'tel:01134960000');
  await expectText(page, 'It sees only this run');
  await button(page, 'Done').click();

  await device.setOffline(true);
  await button(stopOf(phone, 'Bob Ray'), 'Paid in cash').click();
  await button(stopOf(phone, 'Ann Lee'), 'Paid in cash').click();
  await button(stopOf(phone, 'Ann Lee'), 'Undo').click();
  await button(stopOf(phone, 'Ann Lee'), 'Not at home').click();
  // The phone drops the page while its map app is open.
  const address = phone.url();
  await phone.close();
  phone = await device.newPage();
  await phone.goto(address);
  await expect(phone.getByRole('status')).toHaveText('2 ticks not sent yet');
  await expectAccessible(phone);
  await device.setOffline(false);
  await expect(phone.getByRole('status')).toHaveText('The store is up to date');

  await expect(stopOf(page, 'Ann Lee')).toContainText('Driver: Not at home');
  await stopOf(page, 'Cy Old').getByLabel('Collected for order 1001').fill('20');
  await expect(page.getByRole('definition').first()).toHaveText('$43.00');
  await button(page, 'Settle the run').click();
  await expectToast(page, /Settled run 1: 2 delivered, 1 brought back/);
  await expect(stops(page)).toContainText(['$23.00 in cash', 'Brought back', '$20.00 in cash']);

  await phone.reload();
  await expectText(phone, 'The run has ended');
  expect(await phone.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Mill Lane|Ann Lee/);
  await device.close();
});
