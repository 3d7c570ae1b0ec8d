import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { importFile } from '../../../support/sales/tracking-file';
import { bodyOf } from '../../../support/server/api-client';
import { startShop } from '../../../support/server/test-shop';

const COLOGNE = {
  fullName: 'Jörg Weiß',
  address: 'Venloer Straße 2a',
  city: 'Köln',
  postalCode: '50823',
  country: 'Germany',
};
const BOSTON = {
  fullName: 'Ann Lee',
  address: '1 Test Road',
  city: 'Boston',
  region: 'Massachusetts',
  postalCode: '02134',
  country: 'USA',
  phone: '+1 617 555 0100',
};

async function startLabels() {
  const shop = await startShop();
  const { admin } = shop;
  await bodyOf(
    admin.put('/api/settings', { name: 'Radladen', address: 'Ringweg 4\n01067 Dresden' }),
  );
  const bell = await shop.addProduct({ name: 'Bell', weight: 650, countInStock: 99 });
  const ids: string[] = [];
  const bulk = (action: string, id: string) =>
    bodyOf(admin.post('/api/orders/bulk', { action, ids: [id] }));
  const presets = await bodyOf(admin.get('/api/label-layouts/presets'));
  const request = (layout, more = {}) =>
    bodyOf(admin.post('/api/orders/label-file', { layoutId: layout._id, ids, ...more }));

  return {
    ...shop,
    bulk,
    request,
    /** DHL's, with the billing numbers for home and abroad. */
    dhl: (text = '00000000000101', textAbroad = '') => ({
      ...presets[0],
      packagingGrams: 200,
      columns: presets[0].columns.map((column) =>
        column.field === 'dhlBillingNumber' ? { ...column, text, textAbroad } : column,
      ),
    }),
    pirateShip: presets[1],
    save: (layout) => bodyOf(admin.post('/api/label-layouts', layout)),
    async paidOrder(shippingAddress, { product = bell, ...fields } = {}) {
      const { _id } = await shop.addOrder(product, { shippingAddress, ...fields });
      await bulk('pay', _id);
      ids.push(_id);
      return _id;
    },
    guess(content) {
      const form = new FormData();
      form.append('file', new Blob([content]), 'sample.csv');
      return admin.post('/api/label-layouts/guess', form);
    },
  };
}

const textOf = ({ file }, encoding: BufferEncoding = 'utf8') =>
  Buffer.from(file.base64, 'base64').toString(encoding);
const dhlRowsOf = (answer) =>
  parse<Record<string, string>>(textOf(answer, 'latin1'), { delimiter: ';', columns: true });
const messagesOf = (orders) => orders.map(({ message }) => message);

test("DHL's file has the sender, the contract, the weight, and street and number apart", async () => {
  const { save, dhl, paidOrder, request } = await startLabels();
  await paidOrder(COLOGNE, { quantity: 2 });
  await paidOrder({ ...COLOGNE, address: 'Packstation 123', address2: 'Postnummer 87654321' });
  await paidOrder(BOSTON);

  const answer = await request(await save(dhl('00000000000101', '00000000005301')));

  expect(textOf(answer, 'latin1').split('\r\n').slice(1)).toEqual([
    'ORD1001;;Radladen;;;Ringweg;4;01067;Dresden;DEU;;;Jörg Weiß;;;Venloer Straße;2a;50823;Köln;DEU;;;1,5;;V01PAK;00000000000101;;;;;;',
    'ORD1002;;Radladen;;;Ringweg;4;01067;Dresden;DEU;;;Jörg Weiß;87654321;;Packstation;123;50823;Köln;DEU;;;0,85;;V01PAK;00000000000101;;;;;;',
    'ORD1003;;Radladen;;;Ringweg;4;01067;Dresden;DEU;;;Ann Lee;;;Test Road;1;02134;Boston;USA;;+1 617 555 0100;0,85;;V53WPAK;00000000005301;;;;;;',
    '',
  ]);
  expect(Object.keys(dhlRowsOf(answer)[0])).toContain('Empfänger Straße');
  expect([answer.problems, answer.skipped, answer.unweighed]).toEqual([[], [], []]);
});

test("a label tool's file has a postal code and a phone number exactly, with no apostrophe", async () => {
  const { save, pirateShip, paidOrder, request } = await startLabels();
  await paidOrder(BOSTON);

  expect(textOf(await request(await save(pirateShip)))).toBe(
    'Name,Address,Address Line 2,City,State,Zipcode,Country,Order ID,Rubber Stamp 1,Company,Phone,Ounces\r\n' +
      'Ann Lee,1 Test Road,,Boston,MA,02134,US,1001,ORD1001,,+1 617 555 0100,22.93\r\n',
  );
});

test('no text breaks a row, and letters that the encoding lacks are respelled and named', async () => {
  const { save, dhl, paidOrder, request } = await startLabels();
  await paidOrder({ ...COLOGNE, fullName: 'Łukasz Dvořák', company: 'Rad; “Tat”\r\nund Co 🚲' });

  const answer = await request(await save(dhl()));

  expect(dhlRowsOf(answer)).toMatchObject([
    { 'Empfänger Name 1': 'Lukasz Dvorák', 'Empfänger Name 2 / Postnummer': 'Rad; "Tat" und Co' },
  ]);
  expect(messagesOf(answer.problems)).toEqual([
    'Order 1001: "Łukasz Dvořák" is written as "Lukasz Dvorák"',
  ]);
});

test('the preview names each order that is left out', async () => {
  const { admin, save, dhl, paidOrder, request, bulk, addProduct } = await startLabels();
  for (const action of ['hold', 'cancel', 'deliver']) await bulk(action, await paidOrder(COLOGNE));
  await paidOrder(COLOGNE, {
    product: await addProduct({ countInStock: 0, allowsBackorder: true }),
  });
  await paidOrder(BOSTON);
  for (const method of [
    { kind: 'pickup' },
    { kind: 'local', countries: ['DE'], postcodes: ['508*'] },
  ]) {
    const { _id: deliveryMethodId } = await bodyOf(admin.post('/api/delivery-methods', method));
    await paidOrder(COLOGNE, { deliveryMethodId });
  }

  const { skipped, count, file } = await request(await save(dhl()));

  expect([count, file]).toEqual([0, null]);
  expect(messagesOf(skipped)).toEqual([
    expect.stringContaining('Order 1001 is on hold'),
    'Order 1002 was cancelled',
    'Order 1003 is already delivered',
    'Order 1004 is waiting for 1 × Mug',
    'Order 1005 goes abroad, and the layout has no product and billing number for that',
    'Order 1006 is collected at the shop',
    "Order 1007 goes by the store's own van",
  ]);
});

test('the preview names what needs a look, and a weight that is given later counts', async () => {
  const { admin, save, dhl, paidOrder, request, addProduct } = await startLabels();
  const mug = await addProduct();
  await paidOrder({ ...COLOGNE, address: 'Venloer Straße' }, { product: mug });
  await paidOrder({ ...COLOGNE, address: 'Packstation 123', fullName: 'A'.repeat(51) });
  const heavy = await paidOrder(COLOGNE, { quantity: 50 });
  await bodyOf(admin.put(`/api/orders/${heavy}/tracking`, { number: 'AA1' }));
  const layout = await save(dhl());

  const answer = await request(layout);

  expect(messagesOf(answer.problems)).toEqual([
    'Order 1001: no house number was found in "Venloer Straße"',
    'Order 1002 goes to a Packstation or post office, and has no Postnummer',
    'Order 1002: "Empfänger Name 1" is longer than 50 characters',
    'Order 1003 has the label AA1 already',
    'Order 1003 weighs over 31.5 kg, which is too much for one parcel',
  ]);
  expect(messagesOf(answer.unweighed)).toEqual(['Order 1001: "Mug"']);
  expect(dhlRowsOf(answer)[0]).toMatchObject({ Gewicht: '', 'Empfänger Hausnummer': '' });

  await bodyOf(admin.put(`/api/products/${mug._id}`, { weight: 300 }));
  expect(dhlRowsOf(await request(layout))[0].Gewicht).toBe('0,5');
});

test('an order that changed after the preview is named, and not in the file', async () => {
  const { admin, save, dhl, paidOrder, request } = await startLabels();
  const [moved] = [await paidOrder(COLOGNE), await paidOrder(COLOGNE)];
  const layout = await save(dhl());
  const { seen, file } = await request(layout, { dryRun: true });
  await bodyOf(admin.put(`/api/orders/${moved}/address`, { ...COLOGNE, city: 'Bonn' }));

  const answer = await request(layout, { seen });

  expect(file).toBeNull();
  expect(messagesOf(answer.skipped)).toEqual(['Order 1001 has changed since you saw it']);
  expect(dhlRowsOf(answer).map((row) => row.Sendungsreferenz)).toEqual(['ORD1002']);
});

test.for([
  [
    'DHL',
    'Sendungsnummer;Sendungsreferenz;Empfänger Name 1;Status\n00340434161094042557;ORD1001;Jörg;Gedruckt',
  ],
  [
    'Pirate Ship',
    'Recipient,Tracking Number,Status,Carrier,Order ID,Rubber Stamp 1\nAnn,9400100000000000000006,Purchased,USPS,1001,ORD1001',
  ],
])("%s's tracking file ships just what was weighed for it", async ([, result]) => {
  const { admin, save, dhl, paidOrder, request, addProduct } = await startLabels();
  const product = await addProduct({ countInStock: 2, allowsBackorder: true, weight: 400 });
  const id = await paidOrder(COLOGNE, { product, quantity: 3 });

  const [row] = dhlRowsOf(await request(await save(dhl())));
  await bodyOf(importFile(admin, Buffer.from(result, 'latin1'), { markShipped: 'true' }));

  expect(row.Gewicht).toBe('1');
  expect((await bodyOf(admin.get(`/api/orders/${id}`))).shipments).toMatchObject([
    {
      status: 'shipped',
      lines: [{ quantity: 2 }],
      tracking: { url: expect.stringMatching(/dhl|usps/) },
    },
  ]);
});

test('a layout is guessed from a sample file, saved, and used', async () => {
  const { guess, save, paidOrder, request } = await startLabels();
  await paidOrder(COLOGNE);
  const sample =
    'Vorlage\nReferenz;Vorname;Nachname;Straße;Hausnr.;Land;Gewicht (g);Absender Ort;Dienst\n7;A;B;Weg;1;AUT;5;Ulm;X';

  const layout = await save({
    ...(await bodyOf(guess(Buffer.from(sample, 'latin1')))),
    name: 'GLS',
  });

  expect(textOf(await request(layout), 'latin1').split('\r\n')).toEqual([
    sample.split('\n')[1],
    'ORD1001;Jörg;Weiß;Venloer Straße;2a;DEU;650;Ulm;',
    '',
  ]);
  expect((await guess('just words')).body.message).toContain('No header row was found');
});

test('the built-in layouts are guessed from their own header rows', async () => {
  const { guess, dhl, pirateShip } = await startLabels();
  const fieldsOf = ({ columns }) => columns.map(({ field }) => field);
  const guessed = ({ columns, delimiter }) =>
    bodyOf(guess(columns.map(({ heading }) => heading).join(delimiter)));

  expect(fieldsOf(await guessed(pirateShip))).toEqual(fieldsOf(pirateShip).with(8, 'text'));
  expect(fieldsOf(await guessed(dhl()))).toEqual(fieldsOf(dhl()).with(20, 'email'));
});

test('a layout that no tool could use is refused with its cause', async () => {
  const { admin, dhl, save, pirateShip } = await startLabels();
  await save(pirateShip);
  for (const [layout, cause] of [
    [dhl(''), 'The column "Abrechnungsnummer" needs its text'],
    [dhl('123'), 'which have 14 characters'],
    [dhl('00000000000101', '00000000000101'), 'is not for V53WPAK'],
    [{ name: 'Empty', columns: [{ heading: 'A', field: 'text' }] }, 'none takes anything'],
    [{ ...pirateShip, name: 'pirate ship' }, 'There is already a layout “Pirate Ship”'],
  ]) {
    expect((await admin.post('/api/label-layouts', layout)).body.message).toContain(cause);
  }
});

test("a colleague's change to a layout is neither overwritten nor deleted unseen", async () => {
  const { admin, save, pirateShip } = await startLabels();
  const path = `/api/label-layouts/${(await save(pirateShip))._id}`;
  const loaded = { packagingGrams: 0 };

  const changed = await bodyOf(admin.put(path, { packagingGrams: 100, loaded }));
  const stale = [
    await admin.put(path, { packagingGrams: 50, loaded }),
    await admin.send('DELETE', path, { loaded }),
  ];

  expect(changed).toMatchObject({ ...pirateShip, packagingGrams: 100 });
  expect(stale.map(({ body }) => body.code)).toEqual(['edit_conflict', 'edit_conflict']);
  await bodyOf(admin.send('DELETE', path));
  expect(await bodyOf(admin.get('/api/label-layouts'))).toEqual([]);
});

test('a parcel that was shipped before it had a label gets its row, until it has a number', async () => {
  const { admin, bulk, save, dhl, paidOrder, request } = await startLabels();
  await bulk('ship', await paidOrder(COLOGNE, { quantity: 2 }));
  const layout = await save(dhl());

  const answer = await request(layout);

  expect(dhlRowsOf(answer)).toMatchObject([{ Gewicht: expect.stringMatching(/^1,50*$/) }]);
  expect(messagesOf(answer.problems)).toEqual([
    'Order 1001 is marked shipped, but has no tracking number',
  ]);
  await bodyOf(importFile(admin, 'Order,Tracking\n1001,00340434161094015902'));
  expect(messagesOf((await request(layout)).skipped)).toEqual(['Order 1001 is already shipped']);
});
