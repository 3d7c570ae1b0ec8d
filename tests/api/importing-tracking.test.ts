import { expect, test } from 'vitest';
import { LIMITS } from '@shared/limits';
import { startShop } from '../support/test-shop';

function importFile(client, content, options = {}) {
  const form = new FormData();
  form.append('file', new Blob([content]), 'parcels.csv');
  return client.post(`/api/orders/tracking-import?${new URLSearchParams(options)}`, form);
}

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
    { line: 5, outcome: 'skipped', note: expect.stringContaining('Line 4 has this order') },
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
