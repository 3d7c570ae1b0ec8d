import { expect, type Page } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { ADDRESS, type RunningShop } from '../../support/browser/running-shop';
import { button } from '../../support/browser/screen';
import { capturePrinting } from '../../support/in-store/printer';
import { expectPrinted } from '../../support/in-store/read-pdf';
import { deliveryOf } from '../../support/sales/delivery';
import { bodyOf } from '../../support/server/api-client';

async function placeOrder(shop: RunningShop, fullName: string, products, quantity = 1) {
  const orderItems = products.map(({ _id }) => ({ _id, quantity }));
  const body = { orderItems, shippingAddress: { ...ADDRESS, fullName } };
  return (await bodyOf(shop.api().post('/api/orders', body))).order._id;
}

async function print(page: Page, choices: string[] = []) {
  await button(page, 'Print').click();
  const dialog = page.getByRole('dialog');
  for (const choice of choices) await dialog.getByText(choice, { exact: true }).click();
  await button(dialog, 'Print').click();
  await expect(dialog).toBeHidden({ timeout: 30_000 });
}

test('a selection prints as one pick list, then slips and labels whose barcodes scan', async ({
  shop,
  page,
}) => {
  const mug = await shop.addProduct('Mug <b>XL</b>');
  const teas = await Promise.all(Array.from({ length: 30 }, (_, n) => shop.addProduct(`Tea ${n}`)));
  const ids = [
    await placeOrder(shop, '李明 <img src=x>', [mug], 3),
    await placeOrder(shop, 'محمد عبد الله', [mug, ...teas], 2),
  ];
  const cancelled = await placeOrder(shop, 'Gone', [mug]);
  await bodyOf(shop.api().post('/api/orders/bulk', { action: 'pay', ids: ids.slice(0, 1) }));
  await bodyOf(shop.api().post('/api/orders/bulk', { action: 'cancel', ids: [cancelled] }));
  await shop.gotoAs(shop.owner, '/admin/orderlist');
  const nextPrintout = await capturePrinting(shop);
  for (const number of [1001, 1002, 1003]) {
    await page.getByRole('checkbox', { name: `Select order ${number}` }).click();
  }

  await button(page, 'Print').click();
  await expect(page.getByRole('dialog')).toContainText('Order 1003 was cancelled');
  await button(page.getByRole('dialog'), 'Print').click();

  const pages = await nextPrintout();
  const [short, long, overleaf] = pages.slice(-3);
  expectPrinted(pages[0], '65 items for 2 orders', '5 Mug <b>XL</b> 2');
  expectPrinted(short, '<img src=x>', 'England Qty');
  expectPrinted(long, 'England NOT PAID');
  expectPrinted(overleaf, 'Items of order #1002', 'Tea 29', '62 items in all');
  expect([await short.scan(), await long.scan()]).toEqual([['ORD1001'], ['ORD1002']]);

  await print(page, ['Address labels', 'A4, 8 a sheet']);
  const [sheet, ...more] = await nextPrintout();
  expect([sheet.size, await sheet.scan(), more]).toEqual([[210, 297], ['ORD1001', 'ORD1002'], []]);
});

test('a slip says what goes now, what follows and what was sent before', async ({ shop, page }) => {
  const ahead = { countInStock: 2, allowsBackorder: true, expectedOn: '2099-03-04' };
  const [bell, mug] = [await shop.addProduct('Bell', ahead), await shop.addProduct('Mug')];
  const van = await deliveryOf({ admin: shop.api() }).addLocal({
    postcodes: [ADDRESS.postalCode],
    allowsPayOnDelivery: true,
  });
  const { order } = await bodyOf(
    shop.api().post('/api/orders', {
      orderItems: [bell, mug].map(({ _id }) => ({ _id, quantity: 3 })),
      shippingAddress: ADDRESS,
      deliveryMethodId: van._id,
      paymentMethod: 'Counter',
      note: 'Ring <b>twice</b>',
    }),
  );
  const lines = [{ lineId: order.orderItems[1].lineId, quantity: 2 }];
  await bodyOf(shop.api().post(`/api/orders/${order._id}/shipments`, { lines }));
  await bodyOf(shop.api().put(`/api/orders/${order._id}/deliver`));
  await placeOrder(shop, 'Waits', [bell]);
  const held = await placeOrder(shop, 'Held', [mug]);
  await bodyOf(shop.api().post('/api/orders/bulk', { action: 'hold', ids: [held] }));
  await shop.gotoAs(shop.owner, '/admin/orderlist');
  const nextPrintout = await capturePrinting(shop);
  await page.getByRole('checkbox', { name: 'Select this page' }).check();

  await button(page, 'Print').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    'Order 1002 has nothing that can go now',
    'Order 1003 is on hold',
  ]);
  await button(page.getByRole('dialog'), 'Print').click();

  const [pickList, slip] = await nextPrintout();
  expectPrinted(pickList, '3 items for 1 order', '2 Bell', '1 Mug', 'follow later', '1 Bell');
  expectPrinted(slip, 'Our van', 'TO PAY: $118.00', 'Ring <b>twice</b>', '2 Bell 1 Mug 3 items');
  expectPrinted(slip, 'To follow 1 Bell Expected 2099-03-04', 'Sent before 2 Mug');

  await shop.goto(`/order/${order._id}`);
  const nextSlip = await capturePrinting(shop);
  await button(page, 'Print slip').click();
  await button(page.getByRole('dialog'), 'Print').click();
  expectPrinted(
    (await nextSlip())[0],
    '2 Mug 2 items in this delivery',
    'To follow 3 Bell',
    '1 Mug',
  );

  await bodyOf(shop.api().post(`/api/orders/${order._id}/cancel`));
  await expect(page.getByText('3 cancelled')).toBeVisible();
  await print(page);
  expectPrinted((await nextSlip())[0], '2 Mug 2 items in all');
  await print(page, ['Receipts']);
  expectPrinted((await nextSlip())[0], 'Cancelled -$92.00 of which tax -$12.00 New total $49.00');
});

test('a receipt fits an 80 mm roll, and the choice is remembered', async ({ shop, page }) => {
  const id = await placeOrder(shop, 'Ann Lee', [await shop.addProduct('Mug')], 2);
  await bodyOf(shop.api().post('/api/orders/bulk', { action: 'pay', ids: [id] }));
  const refund = { lines: [{ position: 0, quantity: 1 }] };
  await bodyOf(shop.api().post(`/api/orders/${id}/refunds`, refund));
  await bodyOf(shop.api().put('/api/settings', { address: '2 Market Row, York' }));
  await shop.gotoAs(shop.owner, `/order/${id}`);
  const nextPrintout = await capturePrinting(shop);

  await print(page);
  expectPrinted((await nextPrintout())[0], '1 item in all, without 1 refunded');

  await print(page, ['Receipts', '80 mm roll']);
  const [receipt] = await nextPrintout();
  expect([receipt.size[0], await receipt.scan()]).toEqual([80, ['ORD1001']]);
  expectPrinted(receipt, '2 Market Row', 'Total $56.00 Paid', 'Cash $56.00 Refunded', '-$23.00');

  await page.reload();
  await button(page, 'Print').click();
  await expect(page.getByRole('radio', { name: '80 mm roll' })).toBeChecked();
});

test("one batch prints each order in its own language, on the paper of the store's country", async ({
  shop,
  page,
}) => {
  await bodyOf(shop.api().put('/api/settings', { country: 'DE', currency: 'EUR' }));
  const orderItems = [{ _id: (await shop.addProduct('Mug'))._id, quantity: 1 }];
  for (const [language, place] of [
    ['de', { city: 'Köln', postalCode: '50823', country: 'DE' }],
    ['en', { city: 'London', postalCode: 'SW1A 1AA', country: 'GB' }],
    ['de', { city: 'Chiyoda-ku', region: 'Tokyo', postalCode: '100-0001', country: 'JP' }],
  ] as const) {
    const body = { orderItems, shippingAddress: { ...ADDRESS, ...place } };
    await bodyOf(shop.api().post('/api/orders', body, { 'accept-language': language }));
  }
  await shop.gotoAs(shop.owner, '/admin/orderlist');
  const nextPrintout = await capturePrinting(shop);
  for (const number of [1001, 1002, 1003]) {
    await page.getByRole('checkbox', { name: `Select order ${number}` }).click();
  }

  await print(page);
  const [pickList, german, english] = await nextPrintout();
  expectPrinted(pickList, 'Pick list', '3 items for 3 orders');
  expectPrinted(german, 'Lieferschein', '50823 Köln UNBEZAHLT', 'Vielen Dank für Ihre Bestellung');
  expect([german.text, german.size]).toEqual([
    expect.stringMatching(/\d\d\.\d\d\.\d{4}/),
    [210, 297],
  ]);
  expectPrinted(english, 'Packing slip', 'Thank you for your order');

  await print(page, ['Address labels', 'A4, 8 a sheet']);
  expectPrinted(
    (await nextPrintout())[0],
    '50823 Köln Absender',
    'London SW1A 1AA United Kingdom From',
    'Chiyoda-ku, Tokyo 100-0001 Japan Absender',
  );
});
