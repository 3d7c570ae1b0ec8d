import { expect, type Page } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { holdRequest } from '../../support/browser/hold-request';
import { ADDRESS, PASSWORD, type RunningShop } from '../../support/browser/running-shop';
import {
  button,
  chooseFromMenu,
  chooseFromMore,
  expectToast,
  field,
  openSection,
  panel,
  row,
  submit,
} from '../../support/browser/screen';
import { deliveryOf, mornings } from '../../support/sales/delivery';
import { bodyOf } from '../../support/server/api-client';

const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Orders by state' }).getByRole('link', { name });
const tick = (page: Page, number: number) =>
  page.getByRole('checkbox', { name: `Select order ${number}` });
const numbers = (page: Page) => page.locator('tr[data-row-key] strong');

/** Orders numbered from 1001, of which the first `paid` are paid. */
async function addOrders(shop: RunningShop, count: number, paid = count) {
  const [ann, mug] = [
    await shop.addCustomer(),
    await shop.addProduct('Mug', { countInStock: 999 }),
  ];
  const ids: string[] = [];
  while (ids.length < count) ids.push((await shop.addOrder(ann, mug))._id);
  const step = (action: string, some: string[]) =>
    bodyOf(shop.api().post('/api/orders/bulk', { action, ids: some }));
  await step('pay', ids.slice(0, paid));
  return { ids, step, addOne: () => shop.addOrder(ann, mug) };
}

test('a range is delivered after a warning, and undo names what changed since', async ({
  shop,
  page,
}) => {
  const { ids, step } = await addOrders(shop, 5, 3);
  await step('deliver', [ids[1]]);
  await shop.gotoAs(shop.owner, '/admin/orderlist');

  await tick(page, 1004).click();
  await tick(page, 1001).click({ modifiers: ['Shift'] });
  await button(page, 'Mark delivered').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Not paid: 1 order');
  await expect(dialog.getByRole('listitem')).toHaveText(['Order 1002 is already delivered']);
  await button(dialog, 'Mark 3 orders delivered').click();
  await expectToast(page, /Marked 3 orders delivered/);
  await expect(tab(page, 'Delivered')).toHaveText('Delivered 4');

  await step('pay', [ids[3]]);
  await button(page, 'Undo').click();
  await expect(dialog).toContainText('Undid: Marked 2 orders delivered');
  await expect(dialog.getByRole('listitem')).toHaveText(['Order 1004 has changed since']);
  await button(dialog, 'Done').click();
  await expect(tab(page, 'Delivered')).toHaveText('Delivered 2');

  await page.getByRole('link', { name: 'Activity' }).click();
  await button(
    row(page, 'Marked order 1002 delivered'),
    'Undo: Marked order 1002 delivered',
  ).click();
  await expect(dialog).toContainText('Marked order 1002 delivered');
  await button(dialog, 'Undo').click();
  await expect(row(page, 'Undid: Marked order 1002 delivered')).toContainText(shop.owner.name);
});

test('the green button on To pack ships, which tells the customers', async ({ shop, page }) => {
  await addOrders(shop, 2);
  await shop.gotoAs(shop.owner, '/admin/orderlist?tab=toPack');
  await page.getByRole('checkbox', { name: 'Select this page' }).check();

  await expect(panel(page, 'Selected orders').locator('.ant-btn-primary')).toHaveText([
    'Mark shipped',
  ]);
  await button(page, 'Mark delivered').click();
  await expect(page.getByRole('dialog')).toContainText('No shipping e-mail goes out for 2 orders');
});

test('a mixed morning is dispatched kind by kind, and an order on hold stays behind', async ({
  shop,
  page,
}) => {
  const { addLocal, addPickup, slotsOf } = deliveryOf({ admin: shop.api() });
  const van = await addLocal({
    postcodes: [ADDRESS.postalCode],
    schedule: mornings(),
    allowsPayOnDelivery: true,
  });
  const bell = await shop.addProduct('Bell', { countInStock: 3, allowsBackorder: true });
  const [{ start: slotStart }] = await slotsOf(van, bell, { shippingAddress: ADDRESS });
  const { step } = await addOrders(shop, 2);
  async function place(quantity: number, fields = {}) {
    const body = { orderItems: [{ _id: bell._id, quantity }], shippingAddress: ADDRESS, ...fields };
    return (await bodyOf(shop.api().post('/api/orders', body))).order._id;
  }
  await place(1, { deliveryMethodId: van._id, slotStart, paymentMethod: 'Counter' });
  await step('pay', [
    await place(1, { deliveryMethodId: (await addPickup())._id }),
    await place(3),
  ]);
  await shop.gotoAs(shop.owner, '/admin/orderlist?tab=toPack');
  const dialog = page.getByRole('dialog');
  await expect(row(page, '#1003')).toContainText(/Our van.*09:00–12:00.*On delivery/);

  await tick(page, 1001).click();
  await chooseFromMore(page, 'Put on hold');
  await field(page, 'Reason, which only staff see').fill('Wrong street');
  await button(dialog, 'Put 1 order on hold').click();
  await button(page, 'Select these and 2 waiting').click();
  await button(page, 'Ship 3 parcels').click();
  await expect(dialog).toContainText(/follows later for order 1005.*1001 is on hold: Wrong street/);
  await button(dialog, 'Ship what is there of 2 orders').click();
  await button(page, 'Mark 1 pickup ready').click();
  await button(dialog, 'Mark 1 order ready').click();
  await button(page, 'Mark out for delivery').click();
  await expect(dialog).toContainText('1 order, for a total');
  await expect(dialog).not.toContainText('Not paid');
  await button(dialog, 'Mark 1 order out for delivery').click();

  await tab(page, 'Waiting 2').click();
  await expect(page.locator('tr[data-row-key]')).toHaveText([
    /#1005.*2 × Bell \(2 missing\).*Backorder.*Partly shipped/,
    /#1001.*On hold.*Wrong street/,
  ]);
  await tab(page, 'Ready or shipped 3').click();
  await button(page, 'More filters').click();
  await field(page, 'Day of the slot').fill(slotStart.slice(0, 10));
  await field(page, 'Day of the slot').press('Enter');
  await expect(numbers(page)).toHaveText(['#1003']);
});

test("a colleague's changes appear without moving the rows under the pointer", async ({
  shop,
  page,
}) => {
  const { ids, step, addOne } = await addOrders(shop, 3);
  await shop.gotoAs(shop.owner, '/admin/orderlist?tab=toPack');
  await expect(numbers(page)).toHaveText(['#1003', '#1002', '#1001']);
  await row(page, '#1002').hover();
  const place = await row(page, '#1002').boundingBox();

  await step('ship', [ids[2]]);
  await step('pay', [(await addOne())._id]);

  await expect(row(page, '#1003')).toContainText('Shipped');
  await expect(tab(page, 'All')).toHaveText('All 4');
  await expect(button(page, 'Show the latest list')).toBeVisible();
  await expect(numbers(page)).toHaveText(['#1003', '#1002', '#1001']);
  expect((await row(page, '#1002').boundingBox())?.y).toBe(place?.y);

  await page.getByRole('heading', { name: 'Orders' }).hover();
  await expect(numbers(page)).toHaveText(['#1004', '#1002', '#1001']);
});

test('a change made while a list is on its way is shown, and moves no row either', async ({
  shop,
  page,
}) => {
  const { ids, step } = await addOrders(shop, 2);
  // A feed's first message refreshes all, so the feeds wait too.
  void holdRequest(page, '**/api/live/shop');
  const feed = holdRequest(page, '**/api/live');
  const opening = holdRequest(page, '**/api/orders/all?*');
  await shop.gotoAs(shop.owner, '/admin/orderlist?tab=toPack');
  const first = await opening;
  const response = await first.fetch();
  await expect(tab(page, 'To pack')).toHaveText('To pack 2');
  await step('ship', [ids[1]]);
  await (await feed).continue();
  await expect(tab(page, 'To pack')).toHaveText('To pack 1');

  const again = holdRequest(page, '**/api/orders/all?*');
  await first.fulfill({ response });
  const second = await again;
  await row(page, '#1001').hover();
  await second.continue();

  await expect(row(page, '#1002')).toContainText('Shipped');
  await expect(numbers(page)).toHaveText(['#1002', '#1001']);
});

test('an order opens beside the list, takes a note and a new address, and ships', async ({
  shop,
  page,
}) => {
  await addOrders(shop, 2);
  await shop.gotoAs(shop.owner, '/admin/orderlist?query=mug');
  await row(page, '#1001').getByText('Ann').click();

  await field(page, 'Note for staff').fill('<b>Fragile</b>');
  await button(page, 'Add note').click();
  await button(page, 'Correct address').click();
  await field(page, 'City').fill('York');
  await button(page, 'Save address').click();
  await expect(panel(page, 'Shipping')).toContainText('York');
  await button(page, 'Mark shipped').click();

  await expect(panel(page, 'Timeline').getByRole('listitem')).toContainText([
    'Marked shipped',
    'Was: Ann Lee, 1 Mill Lane, Leeds',
    '<b>Fragile</b>',
    'Payment recorded',
    'Placed',
  ]);
  await expect(button(page, 'Correct address')).toBeHidden();
  await button(page.getByRole('dialog'), 'Close').click();
  await shop.expectRoute('/admin/orderlist?query=mug');

  await field(page, 'To').fill('2020-01-31');
  await field(page, 'To').press('Enter');
  await expect(page.getByText('No orders match')).toBeVisible();
  await shop.expectRoute('/admin/orderlist?query=mug&to=2020-01-31');
});

test('the desk is worked without a mouse', async ({ shop, page }) => {
  // As most users have it. Unlike a click, a key cannot miss a dialog that moves.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await addOrders(shop, 3);
  await shop.gotoAs(shop.owner, '/');
  const { keyboard } = page;
  async function command(text: string) {
    await expect(async () => {
      await keyboard.press('ControlOrMeta+k');
      await expect(page.getByRole('combobox', { name: /or command/ })).toBeFocused({
        timeout: 1000,
      });
    }).toPass();
    await keyboard.type(text);
    await keyboard.press('Enter');
  }

  await command('to pack');
  await expect(numbers(page)).toHaveCount(3);
  for (const key of ['j', 'x', 'Shift+J']) await keyboard.press(key);
  await expect(page.getByText('2 selected')).toBeVisible();
  await command('mark ready');
  await expect(button(page, 'Mark 2 orders ready')).toBeFocused();
  await keyboard.press('Enter');
  await expect(numbers(page)).toHaveText(['#1001']);
  await keyboard.press('ControlOrMeta+Shift+z');
  await keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('option', { name: /^Undo/ })).toBeVisible();
  await keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await keyboard.press('ControlOrMeta+z');
  await expect(numbers(page)).toHaveCount(3);

  await command('1003');
  await expect(page.getByRole('dialog', { name: 'Order #1003' })).toContainText('Timeline');
  await keyboard.press('j');
  await expect(page.getByRole('dialog', { name: 'Order #1002' })).toContainText('Timeline');
  await command('mark shipped');
  await expectToast(page, /Marked order 1002 shipped/);
  await keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  const cursor = button(row(page, '#1002'), 'View');
  await expect(cursor).toBeFocused();

  await keyboard.press('x');
  await command('mark delivered');
  await expect(button(page, 'Mark 1 order delivered')).toBeFocused();
  await keyboard.press('Escape');
  await expect(cursor).toBeFocused();

  await command('1002');
  await expect(page.getByRole('dialog', { name: 'Order #1002' })).toContainText('Marked shipped');
  await keyboard.press('Escape');
  await expect(cursor).toBeFocused();

  await keyboard.press('/');
  await keyboard.type('#1001');
  await keyboard.press('Enter');
  await expect(numbers(page)).toHaveText(['#1001']);
});

test('no step is taken or undone that the user did not mean', async ({ shop, page }) => {
  const { ids } = await addOrders(shop, 2, 1);
  await shop.gotoAs(shop.owner, `/admin/orderlist?open=${ids[0]}`);
  async function expectUndoOffers(count: number) {
    await page.keyboard.press('ControlOrMeta+k');
    await expect(page.getByRole('option', { name: 'Dashboard' })).toBeVisible();
    await expect(page.getByRole('option', { name: /^Undo/ })).toHaveCount(count);
    await page.keyboard.press('Escape');
  }

  // The second half of a double click lands on the button that took the first one's place.
  await button(page, 'Mark ready').click();
  await expect(button(page, 'Mark ready')).toBeHidden();
  await expect(button(page, 'Mark shipped')).toBeEnabled();
  await button(page, 'Mark shipped').dispatchEvent('click', { detail: 2 });
  await expectUndoOffers(1);

  await page.keyboard.press('k');
  await button(page, 'Take payment').click();
  await button(page, 'Record payment').click();
  await expect(button(page, 'Record payment')).toBeHidden();
  await expectUndoOffers(0);
  await expect(row(page, '#1001')).toContainText('Ready');

  await button(page, 'Mark ready').click();
  await expectToast(page, /Marked order 1002 ready/);
  await button(page.getByRole('dialog'), 'Close').click();
  await button(page.locator('.ant-notification'), 'Close').click();
  await chooseFromMenu(page, shop.owner.name, 'Sign Out');
  await page.getByRole('link', { name: 'Sign In' }).click();
  await submit(page, { Email: shop.owner.email, Password: PASSWORD }, 'Sign In');
  await openSection(page, 'Users');
  await expectUndoOffers(0);

  await button(page, 'Delete Ann').click();
  await expect(page.getByRole('dialog')).toContainText('delete this user?');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('staff handle orders and stock, and are kept from users and settings', async ({
  shop,
  page,
}) => {
  const [packer] = [await shop.addCustomer('Packer'), await shop.addProduct('Mug')];
  await shop.gotoAs(shop.owner, `/admin/user/${packer._id}/edit`);
  await page.getByRole('checkbox', { name: 'Is Staff' }).check();
  await button(page, 'Save').click();
  await expect(row(page, 'Packer')).toContainText('Staff');

  await shop.gotoAs({ ...packer, role: 'staff' }, '/admin/productlist');
  const sections = page.getByRole('navigation', { name: 'Back office' });
  await expect(sections.getByRole('link', { name: 'Orders' })).toBeVisible();
  await expect(sections.getByRole('link', { name: /Users|Settings/ })).toHaveCount(0);
  await expect(page.getByRole('button', { name: /Create|Edit|Delete/ })).toHaveCount(0);
  await button(page, 'Stock of Mug: 10').click();
  await field(page, 'Count In Stock').fill('7');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Stock of Mug: 7')).toBeVisible();

  await shop.goto('/admin/settings');
  await shop.expectRoute('/admin/orderlist');
});
