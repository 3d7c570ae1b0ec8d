import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { cellMark } from '@server/operations/exports/as-exported';
import { startImportingShop } from '../../../support/catalogue/sheets/catalogue-files';
import { rowsOf } from '../../../support/catalogue/sheets/csv-rows';
import { stockroomOf } from '../../../support/catalogue/stockroom';
import { bodyOf } from '../../../support/server/api-client';

const spokes = (stock: number) =>
  [
    'ID,Type,SKU,Name,Published,In stock?,Stock,Backorders allowed?,Weight (g),Regular price',
    `7,simple,SPOKE,Spoke,1,1,${stock},1,6,0.90`,
  ].join('\n');

async function startWithSpokes() {
  const shop = await startImportingShop();
  const { admin, importFile, bySku } = shop;
  await importFile(spokes(0));
  const spoke = await bySku('SPOKE');
  return {
    ...shop,
    ...stockroomOf(admin),
    spoke,
    edit: (fields) => bodyOf(admin.put(`/api/products/${spoke._id}`, fields)),
    exportRow: async () =>
      rowsOf(await bodyOf(admin.post('/api/products/export', { filter: {} })))[0],
    importRow: (row, choices = {}) => importFile(stringify([row], { header: true }), choices),
  };
}

test('of three orders for an imported product with no stock, a delivery of two frees the two oldest', async () => {
  const { spoke, addOrder, step, receive, numbersIn } = await startWithSpokes();
  for (let count = 0; count < 3; count += 1) await step('pay', await addOrder(spoke));
  expect(await numbersIn('toPack')).toEqual([]);

  await receive(spoke, 2);

  expect([await numbersIn('toPack'), await numbersIn('waiting')]).toEqual([[1001, 1002], [1003]]);
});

test('no file replaces the stock that orders are waiting for', async () => {
  const shop = await startWithSpokes();
  const { spoke, importFile, importRow, levelOf } = shop;
  const order = await shop.addOrder(spoke, { quantity: 3 });
  const row = { ...(await shop.exportRow()), Stock: '5' };

  for (const { warnings } of [
    await importFile(spokes(2), { replacesStock: true }),
    await importRow(row, { replacesStock: true }),
  ]) {
    expect(warnings).toMatchObject([
      { message: expect.stringContaining('waiting for 3 of these') },
    ]);
  }
  expect(await levelOf(spoke)).toMatchObject({ onHand: 0, backordered: 3 });

  await shop.step('cancel', order);
  await importRow(row, { replacesStock: true });
  expect(await levelOf(spoke)).toMatchObject({ onHand: 5, countInStock: 5 });
});

test('an export carries the weight and the terms of a backorder, to be edited or into another shop', async () => {
  const { edit, exportRow, importRow, bySku } = await startWithSpokes();
  await edit({ expectedOn: '2099-03-01' });
  const row = await exportRow();
  expect(await importRow(row)).toMatchObject({ unchanged: 1, warnings: [] });

  const other = await startImportingShop();
  await other.importFile(stringify([row], { header: true }));
  const terms = { weight: 6, allowsBackorder: true, expectedOn: '2099-03-01' };
  expect(await other.bySku('SPOKE')).toMatchObject(terms);

  await edit({ expectedOn: '2099-04-01' });
  await importRow({ ...row, 'Weight (g)': '', 'Allow backorders': 'no' });
  expect(await bySku('SPOKE')).toMatchObject({
    weight: 0,
    allowsBackorder: false,
    expectedOn: '2099-04-01',
  });
});

test('an export from before weights changes none, and can be given a column of them', async () => {
  const { edit, exportRow, importRow, bySku } = await startWithSpokes();
  await edit({ weight: 0 });
  const later = ['Weight (g)', 'Allow backorders', 'Expected on'];
  const old = Object.fromEntries(
    Object.entries(await exportRow()).filter(([name]) => !later.includes(name)),
  );
  for (const mark of [
    cellMark('weight', 0),
    cellMark('allows_backorder', 1),
    cellMark('expected_on', null),
  ]) {
    old['As exported'] = old['As exported'].replace(mark, '');
  }

  expect(await importRow(old)).toMatchObject({ unchanged: 1, warnings: [], problems: [] });
  await importRow({ ...old, 'Weight (kg)': '0.007' });

  expect(await bySku('SPOKE')).toMatchObject({ weight: 7, allowsBackorder: true });
});
