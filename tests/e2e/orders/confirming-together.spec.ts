import { expect, type Page } from '@playwright/test';
import { expectAccessible } from '../../support/browser/audit/accessibility';
import type { RunningShop } from '../../support/browser/running-shop';
import {
  button,
  chooseFromMore,
  expectToast,
  field,
  panel,
  row,
} from '../../support/browser/screen';
import { test as base } from '../../support/browser/second-desk';
import { drawPicture } from '../../support/catalogue/test-pictures';
import { bodyOf } from '../../support/server/api-client';

// In each test two people have a dialog open. One confirms first, and the other is late.

const dialog = (page: Page) => page.getByRole('dialog').last();
const confirm = (page: Page, name: string) => button(dialog(page), name).click();
const expectSkipped = (page: Page, ...reasons: string[]) =>
  expect(dialog(page).getByRole('listitem')).toHaveText(reasons);

const test = base.extend<{ openBoth: (route: string, other?: string) => Promise<Page[]> }>({
  openBoth: ({ shop, secondDesk }, use) =>
    use(async (route, other = route) => {
      await Promise.all([shop.gotoAs(shop.owner, route), secondDesk.open(other)]);
      return [shop.page, secondDesk.page];
    }),
});

/** Orders of three mugs each, numbered from 1001. */
async function addOrders(shop: RunningShop, count: number, ...steps: string[]) {
  const [ann, mug] = [await shop.addCustomer(), await shop.addProduct('Mug')];
  const orders = [];
  while (orders.length < count) orders.push(await shop.addOrder(ann, mug, 3));
  const ids = orders.map(({ _id }) => _id);
  for (const action of steps) await bodyOf(shop.api().post('/api/orders/bulk', { action, ids }));
  return orders.map(({ _id, number }) => ({
    number,
    route: `/order/${_id}`,
    onDesk: `/admin/orderlist?query=ORD${number}`,
    read: () => bodyOf(shop.api().get(`/api/orders/${_id}`)),
  }));
}

async function previewStep(page: Page, number: number, step: string): Promise<void> {
  await field(page, `Select order ${number}`).check();
  await (step === 'Cancel orders' ? chooseFromMore(page, step) : button(page, step).click());
  await expect(dialog(page)).toContainText('1 order, for a total');
}

test('Cancel orders and Take payment: no refund is made that was never mentioned', async ({
  shop,
  openBoth,
}) => {
  const [paid, cancelled] = await addOrders(shop, 2);
  async function prepare(order) {
    const [desk, till] = await openBoth(order.onDesk, order.route);
    await previewStep(desk, order.number, 'Cancel orders');
    await button(till, 'Take payment').click();
    return [desk, till];
  }

  const [desk, till] = await prepare(paid);
  await confirm(till, 'Record payment');
  await expect(row(desk, '#1001').getByText('Paid', { exact: true })).toBeVisible();
  await confirm(desk, 'Cancel 1 order');
  await expectSkipped(desk, 'Order 1001 has changed since you saw it');
  expect(await paid.read()).toMatchObject({ fulfilmentStatus: 'open', refunds: [] });

  await prepare(cancelled);
  await confirm(desk, 'Cancel 1 order');
  await expectToast(desk, /Cancelled order 1002/);
  await confirm(till, 'Record payment');
  await expectToast(till, 'Order 1002 was cancelled');
});

test('Mark shipped and Void payment: whoever is late is stopped', async ({ shop, openBoth }) => {
  const [voided, shipped] = await addOrders(shop, 2, 'pay');
  async function prepare(order) {
    const [desk, office] = await openBoth(order.onDesk, order.route);
    await previewStep(desk, order.number, 'Mark shipped');
    await button(office, 'Void payment').click();
    return [desk, office];
  }

  const [desk, office] = await prepare(voided);
  await confirm(office, 'Void payment');
  await expectToast(office, 'Payment is voided');
  await confirm(desk, 'Mark 1 order shipped');
  await expectSkipped(desk, 'Order 1001 has changed since you saw it');
  expect((await voided.read()).fulfilmentStatus).toBe('open');

  await prepare(shipped);
  await confirm(desk, 'Mark 1 order shipped');
  await expectToast(desk, /Marked order 1002 shipped/);
  await confirm(office, 'Void payment');
  await expectToast(office, /Someone else has changed order 1002/);
  expect((await shipped.read()).isPaid).toBe(true);
});

test('Cancel order asks again once the order was paid, and stops Deliver anyway', async ({
  shop,
  openBoth,
}) => {
  const [order] = await addOrders(shop, 1);
  const [one, other] = await openBoth(order.route);
  await button(one, 'Cancel order').click();
  await button(other, 'Take payment').click();
  await confirm(other, 'Record payment');
  await expect(panel(one, 'Payment')).toContainText('Paid at');

  await confirm(one, 'Cancel order');
  await expect(dialog(one)).toContainText('Payment: Paid.');
  expect((await order.read()).refunds).toEqual([]);

  await button(other, 'Void payment').click();
  await confirm(other, 'Void payment');
  await expect(panel(other, 'Payment')).toContainText('Not Paid');
  await button(other, 'Mark as Delivered!').click();
  await confirm(one, 'Cancel and refund $79.00');
  await expect(dialog(one)).toContainText('Nothing has been paid');
  await confirm(one, 'Cancel order');
  await expectToast(one, /Order is cancelled/);
  await confirm(other, 'Deliver anyway');
  await expectToast(other, /Someone else has changed order 1001/);
});

test('Refund: one returned mug is paid for once, and the second desk is asked again', async ({
  shop,
  openBoth,
}) => {
  const orders = await addOrders(shop, 2, 'pay', 'deliver');
  for (const [index, order] of orders.entries()) {
    const desks = await openBoth(order.route);
    const [first, late] = index === 0 ? desks : desks.toReversed();
    for (const desk of desks) await button(desk, 'Refund').click();
    await field(first, 'Units of Mug').fill('1');
    // The second time, the late desk chooses the mug only after the first refund.
    if (index === 0) await field(late, 'Units of Mug').fill('1');
    await confirm(first, 'Refund $23.00');
    await expect(panel(late, 'Refunds')).toBeVisible();
    await field(late, 'Units of Mug').fill('1');

    await confirm(late, 'Refund $23.00');

    await expect(dialog(late)).toContainText('Refunded: 1 × Mug, $23.00.');
    await expect(button(dialog(late), 'Refund')).toBeDisabled();
    expect(await late.getByText('Someone else has changed').count()).toBe(0);
    expect((await order.read()).refunds).toHaveLength(1);
    if (index === 0) await expectAccessible(late);

    await field(late, 'Units of Mug').fill('1');
    await confirm(late, 'Refund $23.00');
    await expectToast(late, 'Refunded $23.00');
  }
});

test('Add tracking shows both numbers to whoever is late', async ({ shop, openBoth }) => {
  const orders = await addOrders(shop, 2);
  for (const [index, order] of orders.entries()) {
    const desks = await openBoth(order.route);
    const [first, late] = index === 0 ? desks : desks.toReversed();
    for (const desk of desks) await button(desk, 'Add tracking').click();
    await field(first, 'Tracking number').fill('AA1');
    await field(late, 'Tracking number').fill('BB2');
    await confirm(first, 'Save tracking');
    await expectToast(first, 'Tracking number saved');

    await confirm(late, 'Save tracking');

    await expect(dialog(late)).toContainText(/Theirs AA1.*Yours BB2/);
    expect((await order.read()).tracking.number).toBe('AA1');
    const [side, kept] = index === 0 ? ['Theirs', 'AA1'] : ['Yours', 'BB2'];
    await late.getByRole('radio', { name: side }).check();
    await confirm(late, 'Save');
    await expect(late.getByRole('dialog')).toHaveCount(0);
    expect((await order.read()).tracking.number).toBe(kept);
  }
});

test('Import tracking and Add tracking replace no number unseen', async ({ shop, openBoth }) => {
  const [typed, imported] = await addOrders(shop, 2);
  async function prepare(order) {
    const [desk, bench] = await openBoth(order.onDesk, order.route);
    const chooser = desk.waitForEvent('filechooser');
    await button(desk, 'Import tracking').click();
    const buffer = Buffer.from(`Order,Tracking\n${order.number},AA1`);
    await (await chooser).setFiles({ name: 'parcels.csv', mimeType: 'text/csv', buffer });
    await expect(dialog(desk)).toContainText('New 1');
    await button(bench, 'Add tracking').click();
    await field(bench, 'Tracking number').fill('BB2');
    return [desk, bench];
  }

  const [desk, bench] = await prepare(typed);
  await confirm(bench, 'Save tracking');
  await expectToast(bench, 'Tracking number saved');
  await confirm(desk, 'Update 1 order');
  await expectSkipped(desk, 'Line 2: Order 1001 has changed since you saw it');
  expect((await typed.read()).tracking.number).toBe('BB2');

  await prepare(imported);
  await confirm(desk, 'Update 1 order');
  await expectToast(desk, 'Imported tracking for order 1002');
  await confirm(bench, 'Save tracking');
  await expect(dialog(bench)).toContainText(/Theirs AA1.*Yours BB2/);
});

test('Change price and Delete: a product that the other has changed is named and left', async ({
  shop,
  openBoth,
}) => {
  const { _id } = await shop.addProduct('Mug', { price: 40 });
  const priceNow = async () => (await bodyOf(shop.api().get(`/api/products/${_id}`))).price;
  async function previewRise(page: Page, percent: string): Promise<void> {
    await field(page, 'Select Mug').check();
    await button(page, 'Change price').click();
    await field(page, 'Percent').fill(percent);
    await expect(button(dialog(page), 'Change 1 product')).toBeEnabled();
  }
  async function raise(page: Page): Promise<void> {
    await confirm(page, 'Change 1 product');
    await expectToast(page, /Raised the price of Mug/);
  }

  for (const [index, price] of [44, 48.4].entries()) {
    const desks = await openBoth('/admin/productlist');
    const [first, late] = index === 0 ? desks : desks.toReversed();
    await previewRise(first, '10');
    await previewRise(late, '50');
    await raise(first);
    await confirm(late, 'Change 1 product');
    await expectSkipped(late, 'Mug has changed since the preview');
    expect(await priceNow()).toBe(price);
  }

  const [pricing, deleting] = await openBoth('/admin/productlist');
  await button(deleting, 'Delete Mug').click();
  await previewRise(pricing, '25');
  await raise(pricing);
  await confirm(deleting, 'Delete');
  await expectToast(deleting, /Someone else has changed Mug/);

  await expect(row(deleting, 'Mug')).toContainText('$60.50');
  await previewRise(pricing, '10');
  await button(deleting, 'Delete Mug').click();
  await confirm(deleting, 'Delete');
  await expectToast(deleting, 'Product deleted');
  await confirm(pricing, 'Change 1 product');
  await expectSkipped(pricing, 'Product not found');
});

test('Add pictures replaces none that the other has just added', async ({ shop, openBoth }) => {
  const { _id } = await shop.addProduct('Mug', { images: ['/favicon.svg'] });
  for (const index of [0, 1]) {
    const desks = await openBoth('/admin/pictures');
    const [first, late] = index === 0 ? desks : desks.toReversed();
    for (const [place, desk] of [first, late].entries()) {
      const chooser = desk.waitForEvent('filechooser');
      await button(desk, 'Choose files').click();
      const buffer = Buffer.from(await drawPicture('.png', 20 + 2 * index + place, 20));
      await (await chooser).setFiles({ name: 'Mug.png', mimeType: 'image/png', buffer });
      await desk.getByRole('checkbox', { name: 'Replace the pictures' }).check();
    }

    await button(first, 'Add 1 picture').click();
    await expect(panel(first, 'Done')).toContainText('Added 1 picture');
    const { images } = await bodyOf(shop.api().get(`/api/products/${_id}`));
    await button(late, 'Add 1 picture').click();

    await expect(panel(late, 'Done')).toContainText('have changed since the preview');
    expect((await bodyOf(shop.api().get(`/api/products/${_id}`))).images).toEqual(images);
  }
});
