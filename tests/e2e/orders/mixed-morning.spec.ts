import { expect } from '@playwright/test';
import { countActions } from '../../support/browser/count-actions';
import { test } from '../../support/browser/fixtures';
import { button, expectToast, openSection } from '../../support/browser/screen';
import { catchDocuments } from '../../support/in-store/printer';
import { deliveryOf } from '../../support/sales/delivery';
import { orderOf } from '../../support/sales/orders';
import { bodyOf } from '../../support/server/api-client';

/** 300 whole parcels, 30 that lack one line, 20 that lack everything, 90 for the van and 60 pickups. */
async function takeOrders(shop): Promise<void> {
  const admin = shop.api();
  const mug = await shop.addProduct('Mug', { countInStock: 999 });
  const bell = await shop.addProduct('Bell', { countInStock: 0, allowsBackorder: true });
  const { addLocal, addPickup } = deliveryOf({ admin });
  const [van, pickup] = [await addLocal(), await addPickup()];
  const bodies = [
    [300, orderOf([mug, 1])],
    [30, orderOf([mug, 1], [bell, 1])],
    [20, orderOf([bell, 1])],
    [90, { ...orderOf([mug, 1]), deliveryMethodId: van._id }],
    [60, { ...orderOf([mug, 1]), deliveryMethodId: pickup._id, shippingAddress: undefined }],
  ].flatMap(([count, body]) => Array.from({ length: count }, () => body));
  while (bodies.length > 0) {
    await Promise.all(bodies.splice(0, 50).map((body) => bodyOf(admin.post('/api/orders', body))));
  }
  await bodyOf(admin.post('/api/orders/bulk', { action: 'pay', filter: {} }));
}

test("a morning's 500 mixed orders are dispatched in at most 20 actions, and each step is undone in one", async ({
  shop,
  page,
}) => {
  test.slow();
  await takeOrders(shop);
  const counts = () => bodyOf(shop.api().get('/api/orders/counts'));
  const runs = () => bodyOf(shop.api().get('/api/runs'));
  const state = async () => ({ counts: await counts(), runs: await runs() });
  const before = [await state()];
  expect(before[0].counts).toMatchObject({ all: 500, toPack: 450, waiting: 50 });

  await shop.gotoAs(shop.owner, '/admin/dashboard');
  const takeDocument = await catchDocuments(page);
  const actions = await countActions(page);
  const dialog = page.getByRole('dialog');
  async function printed(): Promise<string> {
    let html = '';
    await expect
      .poll(async () => (html = (await takeDocument()) ?? ''), { timeout: 45_000 })
      .not.toBe('');
    return html.replace(/<[^>]*>/g, ' ');
  }
  async function expectStep(message: RegExp): Promise<void> {
    await expectToast(page, message);
    before.push(await state());
  }

  await openSection(page, 'Orders');
  await page.getByRole('link', { name: 'To pack 450' }).click();
  await button(page, 'Select these and 50 waiting').click();
  await button(page, 'Print').click();
  await button(dialog, 'Print').click();
  expect(await printed()).toContain('480 items for 480 orders');

  await button(page, 'Ship 350 parcels').click();
  await button(dialog, 'Ship what is there of 330 orders').click();
  await expectStep(/Shipped what was there of 330 orders/);
  await button(page, 'Mark 60 pickups ready').click();
  await button(dialog, 'Mark 60 orders ready').click();
  await expectStep(/Marked 60 orders ready/);
  await button(page, 'Put on a run').click();
  await expectStep(/90 orders on run 1/);
  await button(page, 'Print').click();
  expect(await printed()).toMatch(/Loading list.*Run sheet/s);
  await button(page, 'Out for delivery').click();
  await expectToast(page, /Sent run 1 out with 90 orders/);

  const taken = await actions();
  expect(taken).toBeGreaterThan(0);
  expect(taken).toBeLessThanOrEqual(20);
  expect(await counts()).toMatchObject({ toPack: 0, waiting: 50, readyOrShipped: 450 });

  for (const earlier of before.toReversed()) {
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(state).toEqual(earlier);
  }
});
