import { expect, test } from 'vitest';
import { LIMITS } from '@shared/api/rules/limits';
import { markOf, toSeen } from '@server/platform/requests/as-seen';
import { addManyOrders } from '../../../support/sales/many-orders';
import { importFile } from '../../../support/sales/tracking-file';
import { ADDRESS, startShop } from '../../../support/server/test-shop';

const FILE = `Order ID,Order #,Tracking Number,Carrier,Voided
71,1001,1Z999AA10123456784,,
72,#1002,111,,Y
72,ORD1002,="00123456789012",FedEx Ground,N
72,1002,222,,
73,1003,9.40011E+21,USPS,
74,4040,333,,
75,Total,,,`;

test('a preview tells each line, the import does just that, and repeating it changes nothing', async () => {
  const { admin, addProduct, addOrder } = await startShop();
  const mug = await addProduct();
  const ids = [];
  while (ids.length < 3) ids.push((await addOrder(mug))._id);
  await admin.post('/api/orders/bulk', { action: 'pay', ids: ids.slice(0, 1) });
  await admin.put(`/api/orders/${ids[1]}/tracking`, { number: '999', carrier: 'DHL' });
  const orders = async () =>
    (await admin.post('/api/orders/lookup', { ids })).body.map(
      (order) => `${order.fulfilmentStatus} ${order.tracking?.number}`,
    );
  const options = { markShipped: 'true' };

  const preview = (await importFile(admin, FILE, { ...options, dryRun: 'true' })).body;

  expect(preview.lines).toMatchObject([
    { line: 2, outcome: 'added', ships: true, isUnpaid: false, tracking: { carrier: 'UPS' } },
    { line: 3, outcome: 'skipped', note: 'The label was voided' },
    { line: 4, outcome: 'replaced', ships: true, isUnpaid: true, note: 'Was DHL 999' },
    { line: 5, outcome: 'added', ships: true, note: 'Parcel 2 of this order' },
    { line: 6, outcome: 'skipped', note: expect.stringContaining('A spreadsheet shortened') },
    { line: 7, outcome: 'skipped', note: 'There is no order 4040' },
    { line: 8, outcome: 'skipped', note: '"Total" is not an order number' },
  ]);
  expect(await orders()).toEqual(['open undefined', 'open 999', 'open undefined']);

  const report = (await importFile(admin, FILE, options)).body;
  const log = (await admin.get('/api/activity')).body;

  expect(report.lines).toEqual(preview.lines);
  expect(report.message).toBe('Imported tracking for 2 orders. Marked 2 orders shipped');
  expect(await orders()).toEqual([
    'shipped 1Z999AA10123456784',
    'shipped 00123456789012',
    'open undefined',
  ]);
  expect((await importFile(admin, FILE, options)).body.message).toBe('Nothing was changed');
  expect((await admin.get('/api/activity')).body).toEqual(log);

  await admin.post(`/api/orders/bulk/${report.batchId}/undo`);
  expect((await orders())[0]).toBe('open 1Z999AA10123456784');
});

test('the chosen carrier serves rows that name none, and a later file does not lose it', async () => {
  const { admin, addProduct, addOrder } = await startShop();
  await addOrder(await addProduct());
  const file = 'Reference;Parcel number\n1001;01234567890123';

  expect((await importFile(admin, file, { dryrun: 'true' })).body.message).toContain('dryrun');
  const [first] = (await importFile(admin, file, { carrier: 'dpd' })).body.lines;
  const [second] = (await importFile(admin, file)).body.lines;

  expect(first.tracking).toMatchObject({ carrier: 'DPD', url: expect.stringContaining('dpd') });
  expect(second).toMatchObject({ outcome: 'unchanged', tracking: first.tracking });
});

test('a file that cannot be used is refused with its cause', async () => {
  const { admin } = await startShop();
  for (const [content, cause] of [
    ['', 'The file is empty'],
    ['1001,123\n1002,456', 'No header row'],
    ['Name,Tracking\nA,1', 'which order'],
    ['Order,Tracking\n', 'no rows'],
    ['Order,Tracking\n1001,"12', 'Line 2: A quotation mark'],
    ['PK\x03\x04', 'Excel workbook'],
    // Reading stops at the limit, before the broken row.
    [`Order,Tracking\n${'1,1\n'.repeat(LIMITS.bulkOrders + 1)}1,"1`, 'over 10,000 rows'],
    [new Uint8Array(LIMITS.trackingFileBytes + 1), 'may be up to 5 MB'],
  ]) {
    const { status, body } = await importFile(admin, content);
    expect([400, 413]).toContain(status);
    expect(body.message).toContain(cause);
  }
});

/** A shop whose orders are numbered from 1001. */
async function startDesk(count: number) {
  const shop = await startShop();
  const { admin, customer } = shop;
  const product = await shop.addProduct({ isCounted: false });
  const ids = await addManyOrders(shop.server.shop, { count, product, customer, isPaid: true });
  return {
    ...shop,
    product,
    ids,
    numbers: async () =>
      (await admin.post('/api/orders/lookup', { ids })).body.map((order) => order.tracking?.number),
    async columnsOf(content: string) {
      const form = new FormData();
      form.append('file', new Blob([content]), 'parcels.csv');
      return (await admin.post('/api/orders/tracking-import/columns', form)).body;
    },
  };
}

test('where two columns name different orders, nothing is imported until one is chosen', async () => {
  const { admin, numbers, columnsOf } = await startDesk(2);
  const file = 'Order number,Shop reference,Tracking\n1001,1002,AA1\n1002,1001,BB2';

  const { status, body } = await importFile(admin, file);

  expect([status, await numbers()]).toEqual([400, [undefined, undefined]]);
  expect(body.message).toContain('Both "Order number" and "Shop reference" could be meant');
  expect((await columnsOf(file)).found).toEqual({ numberColumn: 3 });

  await importFile(admin, file, { orderColumn: '2' });
  expect(await numbers()).toEqual(['BB2', 'AA1']);
});

test('a second column that agrees with the first, or names no order of the shop, raises no question', async () => {
  const { admin, numbers } = await startDesk(1);
  const header = 'Order - Number,Reference,Order ID,Carrier - Name,Shipment - Tracking Number';

  await importFile(admin, `${header}\n1001,#1001,88123,DHL,AA1`);

  expect(await numbers()).toEqual(['AA1']);
});

test('the columns of any file can be chosen, with or without a header row', async () => {
  const { admin, numbers, columnsOf } = await startDesk(2);
  const dutch = 'Verzendlijst\nBarcode;Naam;Kenmerk\n3SAA1;Jansen, P.;1001';
  const chosen = { numberColumn: '1', orderColumn: '3' };

  expect(await columnsOf(dutch)).toMatchObject({
    columns: [{ name: 'Barcode', example: '3SAA1' }, { name: 'Naam' }, { name: 'Kenmerk' }],
    questions: [expect.stringContaining('which order'), expect.stringContaining('tracking number')],
  });
  await importFile(admin, dutch, chosen);
  await importFile(admin, '3SBB2;Smit;1002', chosen);

  expect(await numbers()).toEqual(['3SAA1', '3SBB2']);
  for (const [orderColumn, cause] of [
    ['4', 'The file has no column 4'],
    ['1', '"Barcode" is chosen twice'],
  ]) {
    expect((await importFile(admin, dutch, { ...chosen, orderColumn })).body.message).toBe(cause);
  }
});

test("one number goes to no two people's orders, but may to two of one person", async () => {
  const { admin, addAccount, addOrder, product } = await startDesk(3);
  const stranger = await addAccount();
  await addOrder(product, { by: stranger });
  await addOrder(product, { shippingAddress: { ...ADDRESS, city: 'York' } });
  const notesOf = async (rows: string) =>
    (await importFile(admin, `Order,Tracking\n${rows}`)).body.lines.map(({ note }) => note);
  const shared = (number: string, other: number): string =>
    `${number} is also given to order ${other}, which goes to someone else`;

  expect(await notesOf('1001,AA1\n1002,AA1\n1003,BB2\n1004,bb 2')).toEqual([
    '',
    '',
    shared('BB2', 1004),
    shared('BB2', 1003),
  ]);
  expect(await notesOf('1005,AA1')).toEqual([expect.stringContaining('AA1 is also given')]);
});

test('rows whose orders changed after the preview are named and left alone', async () => {
  const { admin, ids, numbers } = await startDesk(4);
  const file = 'Order,Tracking\n1001,AA1\n1002,BB2\n1003,CC3\n1004,DD4';
  const options = { markShipped: 'true' };
  const { seen } = (await importFile(admin, file, { ...options, dryRun: 'true' })).body;

  await admin.put(`/api/orders/${ids[0]}/tracking`, { number: 'XX9' });
  await admin.post(`/api/orders/${ids[1]}/cancel`);
  await admin.put(`/api/orders/${ids[2]}/address`, { ...ADDRESS, city: 'York' });
  await admin.post(`/api/orders/${ids[3]}/notes`, { text: 'Fragile' });
  const { lines, message } = (await importFile(admin, file, { ...options, seen })).body;

  expect(lines).toMatchObject([
    { outcome: 'skipped', ships: false, note: 'Order 1001 has changed since you saw it' },
    { outcome: 'skipped', ships: false, note: 'Order 1002 was cancelled' },
    { outcome: 'skipped', ships: false, note: 'Order 1003 has changed since you saw it' },
    { outcome: 'added', ships: true },
  ]);
  expect(message).toBe('Imported tracking for order 1004. Marked order 1004 shipped');
  expect(await numbers()).toEqual(['XX9', undefined, undefined, 'DD4']);
});

test('the largest file can be sent together with the longest preview', async () => {
  const { admin } = await startShop();
  const file = 'Order,Tracking\n1001,AA1'.padEnd(LIMITS.trackingFileBytes);
  const seen = toSeen(Array.from({ length: LIMITS.bulkOrders }, (_, row) => markOf(row)));
  expect((await importFile(admin, file, { seen })).status).toBe(200);
});
