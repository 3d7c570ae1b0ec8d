import { expect, test } from 'vitest';
import { importFile } from '../../../support/sales/tracking-file';
import { bodyOf } from '../../../support/server/api-client';
import { startShop } from '../../../support/server/test-shop';

const SHIP = { markShipped: 'true' };

/** A shop with order 1001, of three mugs, which is paid. */
async function startOrder({ countInStock = 10 } = {}) {
  const shop = await startShop();
  const { admin } = shop;
  const mug = await shop.addProduct({ countInStock, allowsBackorder: true });
  const { _id } = await shop.addOrder(mug, { quantity: 3 });
  const path = `/api/orders/${_id}`;
  const step = (action: string) => bodyOf(admin.post('/api/orders/bulk', { action, ids: [_id] }));
  await step('pay');
  const order = () => bodyOf(admin.get(path));
  return {
    ...shop,
    path,
    step,
    order,
    restock: () =>
      bodyOf(admin.post('/api/stock/receipts', { lines: [{ _id: mug._id, quantity: 5 }] })),
    /** Each row is a number, or a number and whether it was voided. */
    send: (rows: string[], options = {}) => {
      const lines = rows.map((row) => `1001,${row.includes(',') ? row : `${row},`}`);
      return bodyOf(importFile(admin, ['Order,Tracking,Voided', ...lines].join('\n'), options));
    },
    parcels: async () =>
      (await order()).shipments.map(
        ({ status, tracking, lines }) => `${status} ${tracking?.number} ${lines[0]?.quantity ?? 0}`,
      ),
  };
}

const outcomesOf = ({ lines }) => lines.map(({ outcome }) => outcome);

test('two tracking rows for one order make two parcels, which one undo brings back', async () => {
  const { admin, send, parcels } = await startOrder();

  const { batchId, lines } = await send(['AA1', 'BB2', 'AA1'], SHIP);

  expect(lines.map(({ note }) => note)).toEqual([
    '',
    'Parcel 2 of this order',
    'Line 2 has this number already',
  ]);
  expect(await parcels()).toEqual(['shipped AA1 3', 'shipped BB2 0']);
  expect((await send(['AA1', 'BB2'], SHIP)).message).toBe('Nothing was changed');
  for (const number of ['AA1', 'BB2']) {
    expect(await bodyOf(admin.get(`/api/orders/all?query=${number}`))).toHaveLength(1);
  }

  await bodyOf(admin.post(`/api/orders/bulk/${batchId}/undo`));
  expect(await parcels()).toEqual(['open AA1 0', 'open BB2 0']);
});

test('two numbers in one cell are two parcels', async () => {
  const { send, parcels } = await startOrder();
  await send(['012345678901 012345678902'], SHIP);
  expect(await parcels()).toEqual(['shipped 012345678901 3', 'shipped 012345678902 0']);
});

test('a file ships what is there, the same file ships no more, and a later one ships the rest', async () => {
  const { send, parcels, restock, order } = await startOrder({ countInStock: 2 });

  const { warnings } = await send(['AA1'], SHIP);
  await restock();

  expect(warnings).toEqual(['What is missing follows later for order 1001.']);
  expect((await send(['AA1'], SHIP)).message).toBe('Nothing was changed');
  expect((await order()).fulfilmentStatus).toBe('partly_shipped');

  await send(['BB2'], SHIP);
  expect(await parcels()).toEqual(['shipped AA1 2', 'shipped BB2 1']);
});

test('numbers that come after the shipping go to what has left, and replace none', async () => {
  const { send, parcels, step, restock } = await startOrder({ countInStock: 2 });
  await step('ship_available');

  await send(['AA1', 'BB2']);
  expect(await parcels()).toEqual(['shipped AA1 2', 'shipped BB2 0']);

  await restock();
  await step('ship');
  await send(['CC3']);
  await send(['DD4']);
  expect((await parcels()).slice(2)).toEqual(['shipped CC3 1', 'shipped DD4 0']);
});

test('a new label replaces one that waits, unless the earlier ones are to be kept', async () => {
  const { send, parcels } = await startOrder();
  await send(['AA1']);

  expect(outcomesOf(await send(['BB2']))).toEqual(['replaced']);
  expect(outcomesOf(await send(['CC3'], { keepEarlier: 'true' }))).toEqual(['added']);
  expect(await parcels()).toEqual(['open BB2 0', 'open CC3 0']);
});

test('a voided label is dropped, and the goods go with the one that is left', async () => {
  const { send, parcels, step } = await startOrder();
  await send(['AA1', 'BB2']);
  await step('ready');

  const report = await send(['AA1,N', 'AA1,Y', 'BB2,N'], SHIP);

  expect(outcomesOf(report)).toEqual(['skipped', 'removed', 'unchanged']);
  expect(await parcels()).toEqual(['shipped BB2 3']);

  await send(['CC3', 'BB2,Y']);
  expect(await parcels()).toEqual(['shipped CC3 3']);
});

test('an order on hold gets its number and stays', async () => {
  const { send, parcels, step } = await startOrder();
  await step('hold');

  const { lines, batchId } = await send(['AA1'], SHIP);

  expect(lines).toMatchObject([{ ships: false, note: expect.stringContaining('on hold') }]);
  expect([batchId, await parcels()]).toEqual([null, ['open AA1 0']]);
});

test('the label of a parcel that was called off is not used again, and is still found', async () => {
  const { admin, path, send, order } = await startOrder();
  await send(['AA1'], SHIP);
  const parcel = `${path}/shipments/${(await order()).shipments[0]._id}`;
  await bodyOf(admin.post(`${parcel}/call-off`, {}));

  const { lines } = await send(['AA1', 'BB2'], SHIP);

  expect(lines).toMatchObject([{ note: 'The parcel AA1 was called off' }, { ships: true }]);
  expect(await bodyOf(admin.get('/api/orders/all?query=AA1'))).toHaveLength(1);
  expect((await admin.put(`${parcel}/tracking`, { number: 'CC3' })).status).toBe(404);
});

test("one parcel's number is changed and removed by hand, and the other keeps its own", async () => {
  const { admin, path, send, order, parcels } = await startOrder();
  await send(['AA1', 'BB2'], SHIP);
  const second = `${path}/shipments/${(await order()).shipments[1]._id}/tracking`;

  const twin = await admin.put(second, { number: 'aa 1' });
  const stale = await admin.put(second, { number: 'CC3', loaded: { number: 'AA1' } });
  await bodyOf(admin.put(second, { number: 'CC3', loaded: { number: 'BB2' } }));

  expect(twin.body.message).toBe('Another parcel of this order has the number AA1');
  expect(stale.body.code).toBe('edit_conflict');
  expect(await parcels()).toEqual(['shipped AA1 3', 'shipped CC3 0']);

  await bodyOf(admin.send('DELETE', second));
  expect(await parcels()).toEqual(['shipped AA1 3', 'shipped undefined 0']);
});

test('a number that is given while a parcel is sent is found by the search', async () => {
  const { admin, path } = await startOrder();
  await bodyOf(admin.post(`${path}/shipments`, { tracking: { number: 'ZZ77' } }));
  expect(await bodyOf(admin.get('/api/orders/all?query=ZZ77'))).toHaveLength(1);
});
