import { expect } from '@playwright/test';
import { bodyOf } from '../support/api-client';
import { reply, startMailServer } from '../support/mail/mail-server';
import { test } from './fixtures';
import { ADDRESS, PASSWORD, type RunningShop } from './running-shop';
import { button, field, row } from './screen';
import { routePaths, ScreenAudit } from './screen-audit';

test.describe.configure({ timeout: 240_000 });

/** Sets up the demo shop, and adds what it lacks for every screen to have something to show. */
async function fill(shop: RunningShop) {
  const admin = { name: 'Olive Owner', email: 'olive@example.com', password: PASSWORD };
  const setup = { token: shop.host.setupToken, shop: { name: 'Corner Shop' }, admin };
  shop.owner = await bodyOf(shop.api(null).post('/api/setup', { ...setup, withDemo: true }));
  const api = shop.api();
  await shop.importCatalogue();
  const customer = await shop.addCustomer();
  const mug = await shop.addProduct('Mug', { countInStock: 9 });
  const lamp = await shop.addProduct('Lamp', { countInStock: 0 });
  const [unpaid, paid] = [
    await shop.addOrder(customer, mug),
    await shop.addOrder(customer, mug, 3),
  ];
  await bodyOf(api.post(`/api/orders/${paid._id}/payments`, {}));
  await bodyOf(api.post('/api/discounts', { code: 'SPRING', kind: 'percent', value: 10 }));
  await bodyOf(api.post('/api/devices', { kind: 'kiosk', name: 'By the door' }));
  const products = await bodyOf(api.get('/api/products'));
  const family = products.find(({ variantCount }) => variantCount > 1);

  const cartItems = [mug, lamp].map((product) => ({ ...product, quantity: 2, chosenPrice: 18 }));
  await shop.page.evaluate(
    (stored) =>
      Object.entries(stored).forEach(([key, value]) =>
        localStorage.setItem(key, JSON.stringify(value)),
      ),
    { cartItems, shippingAddress: ADDRESS, paymentMethod: 'PayPal' },
  );
  return { customer, family, unpaid, paid };
}

/** A path with a parameter that has no example here fails, so a new screen cannot be left out. */
function exampleOf(path: string, examples: Record<string, string>): string {
  const route = examples[path] ?? path;
  if (route.includes('/:')) throw new Error(`Give the accessibility test an example of ${path}`);
  return route;
}

const isBackOffice = (path: string): boolean => path.startsWith('/admin');

test('no screen of the shop has a serious fault of accessibility, light or dark', async ({
  newShop: shop,
}) => {
  const { page } = shop;
  const audit = new ScreenAudit(page);
  await audit.holdStill();
  await shop.host.reachSetup();
  await audit.check('/setup');
  const { customer, family, unpaid } = await fill(shop);

  await shop.goto('/');
  const signedOut = ['/signin', '/signup'];
  for (const route of signedOut) await audit.screen(route);
  await button(page.getByRole('main'), 'Sign Up').click();
  await expect(page.getByText('Please enter a password').first()).toBeVisible();
  await audit.check('a form with mistakes');

  await shop.gotoAs(customer, '/');
  const examples = {
    '/search': '/search?query=e',
    '/product/:slug': `/product/${family.slug}`,
    '/order/:id': `/order/${unpaid._id}`,
    '/pay/:id': `/pay/${unpaid._id}?token=${customer.token}`,
  };
  // Connecting to a store is the desktop's, whose own tests check it.
  const elsewhere = ['/setup', '/connect', ...signedOut];
  const paths = routePaths().filter((path) => !isBackOffice(path) && !elsewhere.includes(path));
  expect(paths).toEqual(expect.arrayContaining(['/', '/cart', '/forgot-password']));
  for (const path of [...paths, '/nowhere']) await audit.screen(exampleOf(path, examples));
  await audit.screen('/product/mug');
  await audit.overlay(page.getByRole('button', { name: /review of Mug$/ }));
  await audit.overlay(button(page, 'Categories'));
  await audit.overlay(button(page, 'Ann'), 'menu');

  expect(audit.faults).toEqual([]);
});

test('no screen or dialog of the back office has one either', async ({ newShop: shop }) => {
  const { page } = shop;
  const audit = new ScreenAudit(page);
  await audit.holdStill();
  const { customer, family, unpaid, paid } = await fill(shop);
  await bodyOf(shop.api().put('/api/sharing', { isOn: true }));
  const smtp = await startMailServer();
  smtp.refusals.set(customer.email, reply(550, 'No such mailbox'));
  await bodyOf(shop.api().put('/api/mail/settings', smtp.settings));
  await bodyOf(shop.api(null).post('/api/users/reset-code', { email: customer.email }));
  await expect
    .poll(() => bodyOf(shop.api().get('/api/mail/outbox/counts')))
    .toMatchObject({ failed: 1 });
  await smtp.stop();
  await shop.gotoAs(shop.owner, '/');

  const examples = {
    '/admin/product/:id/edit': `/admin/product/${family._id}/edit`,
    '/admin/stock': '/admin/stock?task=ledger',
    '/admin/user/:id/edit': `/admin/user/${customer._id}/edit`,
    '/order/:id': `/order/${paid._id}`,
  };
  const dialogs: Record<string, string[]> = {
    '/admin/userlist': [`Delete ${customer.name}`],
    '/admin/counter': ['Free price'],
    '/admin/discounts': ['New code'],
    '/admin/product/:id/edit': ['Set for all'],
    '/admin/devices': ['Pair a device'],
    '/order/:id': ['Refund', 'Cancel order', 'Correct address', 'Add tracking', 'Print'],
  };
  const paths = routePaths().filter(isBackOffice);
  expect(paths).toContain('/admin/dashboard');
  for (const path of [...paths, '/order/:id']) {
    await audit.screen(exampleOf(path, examples));
    for (const name of dialogs[path] ?? []) await audit.overlay(button(page, name));
  }

  await audit.open('/admin/productlist?query=lamp');
  await field(page, 'Select Lamp').check();
  for (const name of ['Change price', 'Shelf labels']) await audit.overlay(button(page, name));

  await audit.open(`/admin/orderlist?query=${customer.email}`);
  await audit.overlay(page.getByRole('button', { name: 'Jump to' }));
  const buffer = Buffer.from(`Order,Tracking\n${paid.number},1Z999AA10123456784\n4040,123\n`);
  page.once('filechooser', (chooser) =>
    chooser.setFiles({ name: 'parcels.csv', mimeType: 'text/csv', buffer }),
  );
  await audit.overlay(button(page, 'Import tracking'));
  await row(page, `#${unpaid.number}`).getByRole('checkbox').check();
  await audit.check('selected orders', page.getByRole('region', { name: 'Selected orders' }));
  await audit.overlay(button(page, 'Mark delivered'));
  await button(row(page, `#${unpaid.number}`), 'View').click();
  await audit.check('an order beside the list', page.getByRole('dialog'));
  await audit.overlay(button(page, 'Take payment'));

  expect(audit.faults).toEqual([]);
});
