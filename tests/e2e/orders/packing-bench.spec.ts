import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { button, field, panel } from '../../support/browser/screen';
import { hearSounds, scan } from '../../support/in-store/scanner';
import { bodyOf } from '../../support/server/api-client';
import { orderOf } from '../../support/server/test-shop';

const [MUG, JUG, BOWL] = ['4006381333931', '4012345678901', '4098765432108'];
const [RIGHT, WRONG, FINISHED] = [[1320], [160], [880, 1100, 1320]];

test('the packing bench refuses a wrong or missing item with a buzz, and the last right one finishes the parcel', async ({
  shop,
  page,
}) => {
  const api = shop.api();
  const mug = await shop.addProduct('Mug', { barcode: MUG, countInStock: 20 });
  const jug = await shop.addProduct('Jug', { barcode: JUG, countInStock: 20 });
  await shop.addProduct('Bowl', { barcode: BOWL });
  const ids: string[] = [];
  while (ids.length < 4) {
    ids.push((await bodyOf(api.post('/api/orders', orderOf([mug, 2], [jug, 1])))).order._id);
  }
  await bodyOf(api.post('/api/orders/bulk', { action: 'pay', ids: ids.slice(0, 3) }));
  const orderAt = (index: number) => bodyOf(api.get(`/api/orders/${ids[index]}`));
  await shop.gotoAs(shop.owner, '/admin/scan');
  await page.getByText('Packing bench').click();
  await expect(field(page, 'Scan a slip, or type an order number')).toBeFocused();
  const heard = await hearSounds(page);
  const notice = page.getByRole('main').getByRole('status');
  async function expectAnswer(code: string, text: string, sound: number[]) {
    await scan(page, [code]);
    await expect(notice).toHaveText(text);
    expect(await heard()).toEqual(sound);
  }

  await expectAnswer(MUG, 'Scan a packing slip first', WRONG);
  await expectAnswer('ORD1004', 'Order 1004 is not paid', WRONG);
  await expectAnswer('ORD1001', 'Order 1001: 3 items to pack', RIGHT);
  await expectAnswer(BOWL, 'Bowl does not belong in the parcel of order 1001', WRONG);
  await expectAnswer(JUG, 'Jug: 1 of 1', RIGHT);
  await expectAnswer(JUG, 'One Jug too many for order 1001', WRONG);
  await expectAnswer(MUG, 'Mug: 1 of 2', RIGHT);
  await expectAnswer('ORD1002', 'Order 1001 still lacks 1 × Mug', WRONG);
  expect((await orderAt(0)).fulfilmentStatus).toBe('open');
  await expectAnswer(MUG, 'The parcel of order 1001 is packed and shipped', FINISHED);
  expect((await orderAt(0)).fulfilmentStatus).toBe('shipped');

  await test.step('goods that need two boxes make two parcels', async () => {
    await scan(page, ['ORD1002', JUG]);
    await button(page, 'Ship this box and start another').click();
    await expect(notice).toContainText('The rest is still to pack');
    await button(page, 'Tick off Mug by hand').click();
    await expect(notice).toHaveText('The parcel of order 1002 is packed and shipped');
    const { shipments } = await orderAt(1);
    expect(shipments).toMatchObject([{ lines: [{ quantity: 1 }] }, { lines: [{ quantity: 2 }] }]);
  });

  await test.step('an order that a colleague changes meanwhile does not leave', async () => {
    await scan(page, ['ORD1003', MUG, MUG]);
    await expect(notice).toHaveText('Mug: 2 of 2');
    await bodyOf(
      api.post(`/api/orders/${ids[2]}/refunds`, { lines: [{ position: 0, quantity: 1 }] }),
    );
    await scan(page, [JUG]);
    await expect(notice).toContainText('Order 1003 has changed since you saw it');
    expect((await orderAt(2)).shipments).toEqual([]);
  });

  await test.step('goods that come in meanwhile do not count as shipped', async () => {
    const bell = await shop.addProduct('Bell', { countInStock: 1, allowsBackorder: true });
    const { order } = await bodyOf(api.post('/api/orders', orderOf([bell, 3])));
    await bodyOf(api.post('/api/orders/bulk', { action: 'pay', ids: [order._id] }));
    await scan(page, ['ORD1005']);
    await expect(notice).toHaveText('Order 1005: 1 item to pack');
    await bodyOf(api.post('/api/stock/receipts', { lines: [{ _id: bell._id, quantity: 2 }] }));
    await button(page, 'Tick off Bell by hand').click();
    await expect(notice).toContainText('Order 1005 needs a new slip');
  });

  await button(page, 'Undo: ORD1001').click();
  await expect(panel(page, 'Scans').getByRole('listitem').last()).toContainText('Undone');
  expect((await orderAt(0)).fulfilmentStatus).toBe('open');
});
