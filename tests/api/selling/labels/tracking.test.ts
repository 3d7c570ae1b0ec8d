import { expect, test } from 'vitest';
import { ADDRESS, startShop } from '../../../support/server/test-shop';

test('a tracking number reaches the customer, the search, the timeline and the log, once', async () => {
  const { admin, customer, addProduct, addOrder } = await startShop();
  const path = `/api/orders/${(await addOrder(await addProduct()))._id}`;
  const found = async () => (await admin.get('/api/orders/all?query=1z999aa1')).body.length;

  await admin.put(`${path}/tracking`, { number: '1z 999 aa1 01 2345 6784' });
  await admin.put(`${path}/tracking`, { number: '1Z999AA10123456784', carrier: 'UPS Ground' });

  expect((await customer.get(path)).body.tracking).toEqual({
    number: '1Z999AA10123456784',
    carrier: 'UPS',
    url: 'https://www.ups.com/track?tracknum=1Z999AA10123456784',
  });
  expect(await found()).toBe(1);

  await admin.send('DELETE', `${path}/tracking`);

  expect([(await customer.get(path)).body.tracking, await found()]).toEqual([null, 0]);
  const timeline = (await admin.get(`${path}/timeline`)).body;
  expect(timeline.slice(1).map((entry) => entry.detail)).toEqual([
    'UPS 1Z999AA10123456784',
    'Removed (was UPS 1Z999AA10123456784)',
  ]);
  const log = (await admin.get('/api/activity?area=orders')).body;
  expect(log.map((entry) => entry.summary)).toEqual([
    'Removed the tracking number of order 1001',
    'Set the tracking number of order 1001',
  ]);
});

test('a link is never guessed, and is only ever a web address', async () => {
  const { admin, addProduct, addOrder } = await startShop();
  const path = `/api/orders/${(await addOrder(await addProduct()))._id}/tracking`;
  const linkFor = async (tracking) => {
    const { body } = await admin.put(path, tracking);
    return body.order ? body.order.tracking.url : body.message;
  };

  expect(await linkFor({ number: '123456789012' })).toBeNull();
  expect(await linkFor({ number: 'RR123456785GB', carrier: 'Bike courier' })).toBeNull();
  expect(await linkFor({ number: '12/34', carrier: 'fed ex' })).toMatch(/fedex.*=12%2F34$/);
  expect(await linkFor({ number: '7', url: ' https://post.example/7 ' })).toBe(
    'https://post.example/7',
  );
  for (const url of ['javascript:alert(1)', 'file:///notes.txt', 'post.example/7']) {
    expect(await linkFor({ number: '7', url })).toBe('"url" must be an http or https address');
  }
  expect(await linkFor({ number: 'n/a' })).toContain('must be a tracking number');
});

test("a colleague's tracking number is neither replaced nor removed unseen", async () => {
  const { admin, addProduct, addOrder } = await startShop();
  const path = `/api/orders/${(await addOrder(await addProduct()))._id}/tracking`;
  const loaded = { number: '' };

  const both = await Promise.all(
    ['AA1', 'BB2'].map((number) => admin.put(path, { number, loaded })),
  );
  const removal = await admin.send('DELETE', path, { loaded: { number: 'CC3' } });

  expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(removal.body.code).toBe('edit_conflict');
});

test("a new number does not keep the old parcel's link, and two numbers are not run together", async () => {
  const { admin, addProduct, addOrder } = await startShop();
  const path = `/api/orders/${(await addOrder(await addProduct()))._id}/tracking`;
  const url = 'https://courier.example/parcel/AA1';
  await admin.put(path, { number: 'AA1', url });

  const { order } = (await admin.put(path, { number: 'BB2', url })).body;
  const two = await admin.put(path, { number: '012345678901 012345678902' });

  expect(order.tracking.url).toBe('https://courier.example/parcel/BB2');
  expect(two.body.message).toBe('"number" must be one tracking number, not two');
});

test.for([
  ['GB', 'DPD', '15501234567890', 'https://track.dpd.co.uk/search?reference=15501234567890'],
  ['DE', 'DPD', '01234567890123', 'https://tracking.dpd.de/status/de_DE/parcel/01234567890123'],
  ['NL', 'DPD Classic', '01234567890123', 'https://tracking.dpd.de/status/en_US/parcel/'],
  ['FR', 'DPD UK', '15501234567890', 'https://track.dpd.co.uk/'],
  ['US', 'GLS', '12345678901', 'https://www.gls-us.com/'],
  ['GB', 'Hermes', 'H01ABC0012345678', 'https://www.evri.com/'],
  ['DE', 'Hermes', 'H1001234567890123456', 'https://www.myhermes.de/'],
  ['US', undefined, '9101 1234 5678 9000 0000 13', 'tLabels=9101123456789000000013'],
  ['US', undefined, '420 02134 9400 1000 0000 0000 0000 06', 'https://tools.usps.com/'],
  ['US', undefined, '4200213412349400100000000000000006', 'https://tools.usps.com/'],
])('a parcel to %s by %s with the number %s gets the right link', async (one) => {
  const [country, carrier, number, link] = one;
  const { admin, addProduct, addOrder } = await startShop();
  const { _id } = await addOrder(await addProduct(), { shippingAddress: { ...ADDRESS, country } });

  const { body } = await admin.put(`/api/orders/${_id}/tracking`, { number, carrier });

  expect(body.order.tracking.url).toContain(link);
});
