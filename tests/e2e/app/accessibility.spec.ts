import { expect } from '@playwright/test';
import { PseudoAudit } from '../../support/browser/audit/pseudo-audit';
import { routePaths } from '../../support/browser/audit/screen-walk';
import { pseudo, speakPseudo } from '../../support/browser/audit/pseudo-locale';
import { fill, isBackOffice } from '../../support/browser/filled-shop';
import { test as base } from '../../support/browser/fixtures';
import { button, card, field, panel, row } from '../../support/browser/screen';
import { reply, startMailServer } from '../../support/network/mail/mail-server';
import { ADDRESS } from '../../support/browser/running-shop';
import { bodyOf } from '../../support/server/api-client';

const IN_GERMANY = { language: 'de', country: 'DE', currency: 'EUR' };

// One walk serves two checks, since axe does not mind the language.
const test = base.extend<{ audit: PseudoAudit }>({
  audit: async ({ newShop: { page } }, use) => {
    const endPseudo = await speakPseudo(page);
    const audit = new PseudoAudit(page);
    await audit.holdStill();
    await use(audit);
    endPseudo();
    expect(audit.faults).toEqual([]);
  },
});

test.describe.configure({ timeout: 240_000 });

test('no screen of the shop has a serious fault of accessibility, or bare or clipped text', async ({
  newShop: shop,
  audit,
}) => {
  const { page } = shop;
  await shop.host.reachSetup();
  await audit.check('/setup');
  const { customer, exampleOf, typed } = await fill(shop, IN_GERMANY);
  audit.typed.push(...typed);

  await shop.goto('/');
  const signedOut = ['/guest', '/signin', '/invitation', '/signup'];
  for (const route of signedOut) await audit.screen(route);
  await button(page.getByRole('main'), pseudo('Sign Up')).click();
  await expect(page.getByText(pseudo('Please enter a password')).first()).toBeVisible();
  await audit.check('a form with mistakes');

  await shop.gotoAs(customer, '/');
  // Connecting to a store is the desktop's, whose own tests check it.
  const elsewhere = ['/setup', '/connect', ...signedOut];
  const paths = routePaths().filter((path) => !isBackOffice(path) && !elsewhere.includes(path));
  expect(paths).toEqual(expect.arrayContaining(['/', '/cart', '/forgot-password']));
  for (const path of [...paths, '/nowhere']) await audit.screen(exampleOf(path));
  await audit.open('/placeorder');
  await audit.overlay(button(page, pseudo('Add a billing address')));
  await bodyOf(shop.api(customer).post('/api/account/addresses', ADDRESS));
  await audit.screen('/profile');
  await audit.overlay(button(page, pseudo('Add an address')));
  await audit.screen('/shipping');
  audit.typed.push('field');
  await audit.open('/search?query=field');
  await audit.overlay(button(card(page, 'Field Shirt'), pseudo('Add to cart')));
  await audit.screen('/product/mug');
  await audit.overlay(button(page, pseudo('Write a review of {name}', { name: 'Mug' })));
  await audit.overlay(button(page, pseudo('Categories')));
  await audit.overlay(button(page, 'Ann'), 'menu');
});

test('no screen or dialog of the back office has one either', async ({ newShop: shop, audit }) => {
  const { page } = shop;
  const { customer, paid, runId, exampleOf, typed } = await fill(shop, IN_GERMANY);
  audit.typed.push(...typed);
  await bodyOf(shop.api().put('/api/sharing', { isOn: true }));
  const smtp = await startMailServer();
  smtp.refusals.set(customer.email, reply(550, 'No such mailbox'));
  await bodyOf(shop.api().put('/api/mail/settings', smtp.settings));
  await bodyOf(shop.api(null).post('/api/users/reset-code', { email: customer.email }));
  await expect
    .poll(() => bodyOf(shop.api().get('/api/mail/outbox/counts')))
    .toMatchObject({ failed: 1 });
  await smtp.stop();
  audit.typed.push('No such mailbox', 'UPS');
  await shop.gotoAs(shop.owner, '/');

  const dialogs: Record<string, string[]> = {
    '/admin/userlist': [pseudo('Delete {name}', customer), pseudo('Add staff')],
    '/admin/counter': [pseudo('Free price')],
    '/admin/customers': [pseudo('New customer')],
    '/admin/customers/:id': [pseudo('Edit {name}', customer), pseudo('Add address')],
    '/admin/discounts': [pseudo('New code')],
    '/admin/settings/delivery': [pseudo('Add a zone'), pseudo('Add local delivery')],
    '/admin/product/:id/edit': [pseudo('Set for all')],
    '/admin/runs/:id': [pseudo('Pair a phone'), pseudo('Choose the paper')],
    '/admin/devices': [pseudo('Pair a device')],
    '/admin/quotes/:id': [
      pseudo('Custom line'),
      pseudo('Add a billing address'),
      pseudo('Go to payment'),
      pseudo('Save quote'),
    ],
    '/order/:id': [
      pseudo('Refund|verb'),
      pseudo('Cancel order'),
      pseudo('Correct address'),
      pseudo('Edit order'),
      pseudo('Add tracking'),
      pseudo('Print'),
    ],
  };
  const paths = routePaths().filter(isBackOffice);
  expect(paths).toContain('/admin/dashboard');
  for (const path of [...paths, '/order/:id']) {
    await audit.screen(path === '/order/:id' ? `/order/${paid._id}` : exampleOf(path));
    for (const name of dialogs[path] ?? []) await audit.overlay(button(page, name));
  }

  const parcel = { lines: [{ lineId: paid.orderItems[0].lineId, quantity: 1 }] };
  const { batchId } = await bodyOf(shop.api().post(`/api/orders/${paid._id}/shipments`, parcel));
  await audit.screen(`/admin/order/${paid._id}`);
  await audit.overlay(button(page, pseudo('Cancel the rest')));
  await audit.overlay(button(page, pseudo('Choose what to ship')));
  for (const name of [pseudo('Put on hold|button'), pseudo('Link for the customer')]) {
    await button(page, pseudo('More')).click();
    await audit.overlay(page.getByRole('menuitem', { name }));
  }
  const request = { ...parcel, reason: 'faulty' };
  await bodyOf(shop.api(customer).post(`/api/orders/${paid._id}/return-requests`, request));
  await audit.overlay(button(page, pseudo('Accept|return request')));
  await audit.overlay(button(page, pseudo('Record return')));
  await bodyOf(shop.api().post(`/api/orders/bulk/${batchId}/undo`));

  await bodyOf(shop.api().post(`/api/runs/${runId}/depart`, {}));
  await audit.screen(`/admin/runs/${runId}`);

  await audit.open('/admin/scan');
  await page.getByText(pseudo('Packing bench')).click();
  const entry = field(page, pseudo('Scan a slip, or type an order number'));
  await entry.fill(String(paid.number));
  await entry.press('Enter');
  await expect(button(page, pseudo('Put aside'))).toBeVisible();
  await audit.check('the packing bench');
});

test("nor does any dialog of the back office's lists", async ({ newShop: shop, audit }) => {
  const { page } = shop;
  const { customer, unpaid, paid, typed } = await fill(shop, IN_GERMANY);
  audit.typed.push(...typed, 'UPS', 'parcels.csv');
  await shop.gotoAs(shop.owner, '/');

  await audit.open('/admin/productlist?query=lamp');
  await field(page, pseudo('Select {name}', { name: 'Lamp' })).check();
  for (const name of [pseudo('Change price'), pseudo('Shelf labels')])
    await audit.overlay(button(page, name));
  await page.getByRole('button', { name: pseudo('More') }).click();
  await audit.overlay(page.getByRole('menuitem', { name: pseudo('Backorders') }));

  await bodyOf(shop.api().post('/api/customers', { name: customer.name, email: customer.email }));
  await audit.screen(`/admin/customers/${paid.customerId}`);
  await audit.overlay(button(page, pseudo('Merge…')));
  await button(page, pseudo('More')).click();
  await audit.overlay(page.getByRole('menuitem', { name: pseudo('Erase their data…') }));
  await audit.open(`/admin/order/${paid._id}`);
  await button(page, pseudo('More')).click();
  await audit.overlay(page.getByRole('menuitem', { name: pseudo('Change customer…') }));

  await audit.open(`/admin/orderlist?query=${customer.email}`);
  await audit.overlay(page.getByRole('button', { name: pseudo('Search or jump to…') }));
  await button(page, pseudo('Help')).click();
  await audit.overlay(page.getByRole('menuitem', { name: pseudo('Keyboard shortcuts') }));
  const buffer = Buffer.from(
    `Bestellnummer,Sendungsnummer\n${paid.number},1Z999AA10123456784\n4040,123\n`,
  );
  page.once('filechooser', (chooser) =>
    chooser.setFiles({ name: 'parcels.csv', mimeType: 'text/csv', buffer }),
  );
  await audit.overlay(button(page, pseudo('Import tracking')));
  await audit.overlay(button(page, pseudo('Save view')));
  await button(page, pseudo('More filters')).click();
  await audit.check('more filters', page.getByRole('group', { name: pseudo('More filters') }));
  await page.keyboard.press('Escape');
  await row(page, `#${unpaid.number}`).getByRole('checkbox').check();
  await audit.check(
    'selected orders',
    page.getByRole('region', { name: pseudo('Selected orders') }),
  );
  audit.typed.push('Pirate Ship');
  await audit.overlay(button(page, pseudo('Label file')));
  const layout = { name: 'UPS', columns: [{ heading: 'UPS', field: 'weight' }] };
  await bodyOf(shop.api().post('/api/label-layouts', layout));
  await button(page, pseudo('Label file')).click();
  await expect(button(page, pseudo('Change layout'))).toBeVisible();
  await audit.check('a label file', page.getByRole('dialog'));
  await button(page, pseudo('Change layout')).click();
  await page.getByText(pseudo('Columns and format')).click();
  await audit.check("a label file's layout", page.getByRole('dialog'));
  await page.locator('.ant-modal-close').click();
  await expect(button(page, pseudo('Change layout'))).toBeVisible();
  await page.locator('.ant-modal-close').click();
  await audit.overlay(button(page, pseudo('Mark delivered')));
  await button(page, pseudo('More')).click();
  await audit.overlay(page.getByRole('menuitem', { name: pseudo('Put on hold|button') }));
  await button(row(page, `#${unpaid.number}`), pseudo('View|an order')).click();
  await audit.check('an order beside the list', page.getByRole('dialog'));
  await audit.overlay(button(page, pseudo('Take payment')));

  await bodyOf(shop.api().post(`/api/orders/${unpaid._id}/payments`, { amount: 5 }));
  await bodyOf(shop.api().put(`/api/orders/${unpaid._id}/deliver`, {}));
  await audit.screen(`/order/${unpaid._id}`);
  await audit.overlay(button(page, pseudo('Pay back deposit')));

  await bodyOf(shop.api().post(`/api/orders/${unpaid._id}/invoices`));
  await expect(panel(page, pseudo('Invoices'))).toBeVisible();
  await button(page, pseudo('More')).click();
  await audit.overlay(page.getByRole('menuitem', { name: pseudo('Replace invoice') }));

  const path = `/api/orders/${unpaid._id}`;
  const { order } = await bodyOf(shop.api().post(`${path}/payments`, {}));
  await button(page, pseudo('Refund|verb')).click();
  await page.getByText(pseudo('An amount, as goodwill')).click();
  await audit.check('goodwill', page.getByRole('dialog'));
  await page.keyboard.press('Escape');
  const lines = [{ lineId: order.orderItems[0].lineId, quantity: 1 }];
  await bodyOf(shop.api().post(`${path}/returns`, { lines }));
  await audit.overlay(panel(page, pseudo('Order Summary')).getByRole('button').first());
  await audit.screen('/admin/invoices');
});
