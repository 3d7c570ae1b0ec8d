import { describe, expect, test } from 'vitest';
import { readPlan } from '@server/sales/delivery/delivery-plan';
import { rowsOf } from '../../../support/catalogue/sheets/csv-rows';
import { deliveryOf, mornings } from '../../../support/sales/delivery';
import { bodyOf } from '../../../support/server/api-client';
import { ADDRESS, orderOf, startShop } from '../../../support/server/test-shop';

const METHODS = '/api/delivery-methods';
const ZONES = '/api/delivery-zones';
const BERLIN = { ...ADDRESS, city: 'Berlin', postalCode: '10115', country: 'Deutschland' };
const NEW_YORK = { ...ADDRESS, city: 'New York', postalCode: '10115' };

async function start() {
  const shop = await startShop();
  const { admin, customer } = shop;
  const mug = await shop.addProduct({ weight: 500, countInStock: 500 });
  const [first] = await bodyOf(admin.get(METHODS));
  const place = (fields = {}, quantity = 1) =>
    customer.post('/api/orders', { ...orderOf([mug, quantity]), ...fields });
  const delivery = deliveryOf(shop);
  return {
    ...shop,
    ...delivery,
    mug,
    first,
    place,
    order: async (fields = {}, quantity = 1) => (await bodyOf(place(fields, quantity))).order,
    change: (method, fields) => bodyOf(admin.put(`${METHODS}/${method._id}`, fields)),
    offeredTo: async (shippingAddress) =>
      (await delivery.offersFor(mug, { shippingAddress })).offers.map(({ name }) => name),
  };
}

const refusal = (message: string, code = 'delivery_refused') => ({
  status: 409,
  body: { code, message },
});

describe('choosing a method', () => {
  test('an order that names none gets the cheapest shipping that serves its address', async () => {
    const { addShipping, addPickup, order, first } = await start();
    const dhl = await addShipping({
      name: 'DHL',
      countries: ['de'],
      rates: [{ price: 4.9 }],
      time: '2 days',
    });
    await addPickup();

    expect(await order({ shippingAddress: BERLIN })).toMatchObject({
      shippingPrice: 4.9,
      delivery: { kind: 'ship', methodId: dhl._id, name: 'DHL', time: '2 days', slot: null },
    });
    expect(await order()).toMatchObject({ shippingPrice: 10, delivery: { methodId: first._id } });
    expect(await order({ shippingAddress: BERLIN, deliveryMethodId: first._id })).toMatchObject({
      shippingPrice: 10,
    });
  });

  test('a rate includes its bound, and a cart that is too heavy is told so', async () => {
    const { addShipping, order, place } = await start();
    const rates = [
      { upToGrams: 2000, price: 7 },
      { upToGrams: 1000, price: 5 },
    ];
    const wish = { deliveryMethodId: (await addShipping({ rates, freeAbove: 30 }))._id };

    const prices = [];
    for (const quantity of [2, 3, 4]) prices.push((await order(wish, quantity)).shippingPrice);
    expect(prices).toEqual([5, 7, 0]);
    expect(await place(wish, 5)).toMatchObject(
      refusal('Express takes up to 2 kg, and this order weighs 2.5 kg'),
    );
  });

  test('a minimum and rates by value go by the items after their discount', async () => {
    const { admin, addLocal, order, place } = await start();
    await bodyOf(admin.post('/api/discounts', { code: 'FIVE', kind: 'amount', value: 5 }));
    const rates = [{ upToValue: 25, price: 4 }, { price: 2 }];
    const wish = { deliveryMethodId: (await addLocal({ minimumOrder: 20, rates }))._id };

    expect(await order(wish, 2)).toMatchObject({ shippingPrice: 4, delivery: { kind: 'local' } });
    expect(await order(wish, 3)).toMatchObject({ shippingPrice: 2 });
    expect(await order({ ...wish, discountCode: 'FIVE' }, 3)).toMatchObject({ shippingPrice: 4 });
    expect(await place({ ...wish, discountCode: 'FIVE' }, 2)).toMatchObject(
      refusal('Our van needs items worth $20.00 or more. Add $5.00 to get it.'),
    );
  });

  test('one that does not serve the address is refused, and no stock is taken', async () => {
    const { admin, addLocal, change, first, place, mug, stockOf } = await start();
    const van = await addLocal({ postcodes: ['101*'] });
    const byVan = { deliveryMethodId: van._id };

    expect(await place(byVan)).toMatchObject(
      refusal('Our van is not available for 12345, United States'),
    );
    await change(van, { isOffered: false });
    expect(await place({ ...byVan, shippingAddress: BERLIN })).toMatchObject(
      refusal('Our van is not offered at present'),
    );
    await bodyOf(admin.delete(`${METHODS}/${van._id}`));
    expect(await place(byVan)).toMatchObject(
      refusal('This delivery method is no longer offered. Please choose another.'),
    );
    await change(first, { countries: ['DE'] });
    expect(await place()).toMatchObject(refusal('We do not ship to 12345, United States'));
    expect(await stockOf(mug)).toBe(500);
  });

  test('a pickup needs no address and keeps none, but every other order needs one', async () => {
    const { addPickup, first, order, place } = await start();
    const pickup = { deliveryMethodId: (await addPickup({ instructions: 'Side door' }))._id };
    const collected = {
      shippingAddress: null,
      shippingPrice: 0,
      delivery: { kind: 'pickup', instructions: 'Side door' },
    };

    expect(await order({ ...pickup, shippingAddress: undefined })).toMatchObject(collected);
    expect(await order(pickup)).toMatchObject(collected);
    for (const deliveryMethodId of [undefined, first._id]) {
      expect(await place({ deliveryMethodId, shippingAddress: undefined })).toMatchObject({
        status: 400,
        body: { message: '"shippingAddress" is required' },
      });
    }
  });

  test("postcodes with no country are the store's own, and not another's of the same number", async () => {
    const { admin, addLocal, addShipping, offeredTo } = await start();
    await bodyOf(admin.put('/api/settings', { country: 'DE' }));
    await addLocal({ postcodes: ['10115'] });
    await addShipping({ postcodes: ['101*'] });

    expect(await offeredTo(BERLIN)).toEqual(['Our van', '', 'Express']);
    expect(await offeredTo(NEW_YORK)).toEqual(['']);
  });

  test('a van can serve a country that has no postcodes', async () => {
    const { addLocal, order } = await start();
    const van = await addLocal({ countries: ['HK'], postcodes: [] });
    const shippingAddress = { ...ADDRESS, country: 'Hong Kong', postalCode: undefined };

    expect(await order({ deliveryMethodId: van._id, shippingAddress })).toMatchObject({
      delivery: { kind: 'local' },
    });
  });

  test("naming another state beside a postcode does not get that state's shipping", async () => {
    const { addShipping, offeredTo } = await start();
    await addShipping({ regions: ['US-CA'] });

    expect(await offeredTo({ ...ADDRESS, postalCode: '94103', region: 'CA' })).toContain('Express');
    expect(await offeredTo({ ...ADDRESS, postalCode: '96813', region: 'CA' })).toEqual(['']);
  });

  test('a region is known by its code, its name or its postcode, and narrows only its country', async () => {
    const { addShipping, offeredTo } = await start();
    await addShipping({ countries: ['US', 'DE'], regions: ['us-ny'] });

    for (const region of ['NY', 'new york', undefined]) {
      expect(await offeredTo({ ...NEW_YORK, region })).toContain('Express');
    }
    expect(await offeredTo({ ...ADDRESS, postalCode: '96813', region: 'HI' })).not.toContain(
      'Express',
    );
    expect(await offeredTo(BERLIN)).toContain('Express');
  });

  test('"everywhere else" leaves out a narrower zone, even while its shipping is switched off', async () => {
    const { admin, addShipping, change, first, offeredTo } = await start();
    await change(first, { name: 'World' });
    const express = await addShipping({ countries: ['DE'] });
    expect(await offeredTo(BERLIN)).toEqual(['World', 'Express']);

    await bodyOf(admin.put(`${ZONES}/${first.zoneId}`, { isElsewhere: true }));
    expect([await offeredTo(BERLIN), await offeredTo(ADDRESS)]).toEqual([['Express'], ['World']]);
    await change(express, { isOffered: false });
    expect(await offeredTo(BERLIN)).toEqual([]);
  });

  test('a country that nobody knows is served only by a method for everywhere', async () => {
    const { change, first, order, place } = await start();
    const wish = { shippingAddress: { ...ADDRESS, country: 'Atlantis' } };

    expect(await order(wish)).toMatchObject({ shippingPrice: 10 });
    await change(first, { countries: ['US'] });
    expect(await place(wish)).toMatchObject(
      refusal('We do not know the country "Atlantis". Please check it.'),
    );
  });

  test("the orders' export names the method, the slot and the shopper's note", async () => {
    const { admin, addLocal, slotsOf, mug, order } = await start();
    const van = await addLocal({ schedule: mornings() });
    const [{ start: slotStart }] = await slotsOf(van, mug);
    const { _id } = await order({ deliveryMethodId: van._id, slotStart, note: 'Ring twice' });

    const day = slotStart.slice(0, 10);
    expect(String(await bodyOf(admin.post('/api/orders/export', { ids: [_id] })))).toContain(
      `,local,Our van,,${day} 09:00,${day} 12:00,Ring twice`,
    );
  });
});

test("the orders' export lists every parcel that was not called off", async () => {
  const { admin, order } = await start();
  const { _id, orderItems } = await order({}, 3);
  const path = `/api/orders/${_id}/shipments`;
  const lines = [{ lineId: orderItems[0].lineId, quantity: 1 }];
  const ship = (tracking) => bodyOf(admin.post(path, { lines, tracking }));
  const [wrong] = (await ship({ number: '4711' })).order.shipments;
  await ship({ number: '0042' });
  await ship({ number: '0043', carrier: 'DHL' });
  await bodyOf(admin.post(`${path}/${wrong._id}/call-off`, {}));

  expect(rowsOf(await bodyOf(admin.post('/api/orders/export', { ids: [_id] })))).toMatchObject([
    { Parcels: expect.stringMatching(/^'?0042\nDHL 0043$/) },
  ]);
});

describe('offers', () => {
  test('anyone sees what serves the address, cheapest first, priced as the order will be', async () => {
    const { visitor, addLocal, addPickup, offersFor, mug, order } = await start();
    await addLocal();
    await addPickup();

    const { offers, ...rest } = await offersFor(mug, {}, visitor);
    expect(rest).toEqual({ refused: [], reason: null, weight: 500 });
    expect(offers.map(({ kind }) => kind)).toEqual(['pickup', 'local', 'ship']);
    for (const {
      _id,
      prices: { items, ...prices },
    } of offers) {
      expect(await order({ deliveryMethodId: _id })).toMatchObject(prices);
    }
    expect((await offersFor(mug, { shippingAddress: null })).offers).toMatchObject([
      { kind: 'pickup' },
    ]);
  });

  test('shoppers learn why nothing goes to them, and admins why each method does not', async () => {
    const { admin, addLocal, change, first, offersFor, mug } = await start();
    await change(first, { countries: ['DE'] });
    await addLocal({ minimumOrder: 25 });
    const reason = 'Our van needs items worth $25.00 or more. Add $15.00 to get it.';

    expect(await offersFor(mug)).toMatchObject({ offers: [], refused: [{ reason }], reason });
    expect((await offersFor(mug, {}, admin)).refused).toMatchObject([
      { reason: 'Shipping is not available for 12345, United States' },
      { reason },
    ]);
  });

  test('they are no way to guess discount codes', async () => {
    const { visitor, customer, mug } = await start();
    const guess = async (by) =>
      (await by.post('/api/delivery-offers', { ...orderOf([mug, 1]), discountCode: 'GUESS' }))
        .status;

    for (const shopper of [visitor, customer]) {
      for (let tries = 0; tries < 20; tries++) expect(await guess(shopper)).toBe(409);
      expect(await guess(shopper)).toBe(429);
    }
  });
});

describe('setting methods up', () => {
  test('methods for the same places share a zone, which goes with the last of them', async () => {
    const { admin, addShipping } = await start();
    const one = await addShipping({ countries: ['DE', 'AT'] });
    const other = await addShipping({ countries: ['at', 'de'] });
    const countZones = async () => (await bodyOf(admin.get(ZONES))).length;

    expect(other.zoneId).toBe(one.zoneId);
    expect(await admin.delete(`${ZONES}/${one.zoneId}`)).toMatchObject({
      status: 409,
      body: { code: 'zone_in_use' },
    });
    await bodyOf(admin.delete(`${METHODS}/${one._id}`));
    expect(await countZones()).toBe(2);
    await bodyOf(admin.delete(`${METHODS}/${other._id}`));
    expect(await countZones()).toBe(1);
  });

  test("changing one method's countries leaves the others of its zone alone", async () => {
    const { admin, addShipping, change, first } = await start();
    const express = await addShipping();

    await change(express, { ...express, countries: ['FR'] });
    expect(await bodyOf(admin.get(METHODS))).toMatchObject([first, { countries: ['FR'] }]);
  });

  test('zones are read once for all visitors, and again after each change', async () => {
    const { admin, addZone, server } = await start();
    const plan = () => readPlan(server.shop.db.read);
    const path = `${ZONES}/${(await addZone({ postcodes: ['10115'] }))._id}`;
    expect(await plan()).toBe(await plan());

    await bodyOf(admin.put(path, { postcodes: ['10117'] }));
    expect((await plan()).zones.at(-1)).toMatchObject({ postcodes: ['10117'] });
    const refused = { kind: 'ship', countries: ['DE'], rates: [{ price: 1.234 }] };
    expect((await admin.post(METHODS, refused)).status).toBe(400);
    await bodyOf(admin.delete(path));
    expect((await plan()).zones).toHaveLength(1);
  });

  test('bad terms are refused with the value that is wrong', async () => {
    const { admin } = await start();
    const slots = (...times) => ({
      kind: 'pickup',
      schedule: { slots: times.map(([from, to]) => ({ weekdays: [2, 3], from, to })) },
    });

    for (const [fields, named] of [
      [{ postcodes: ['10115', '1*5'] }, '"1*5" is not a postal code pattern'],
      [{ postcodes: ['10115-10119'] }, '"10115-10119" is not a postal code pattern'],
      [{ countries: ['DE', 'XX'] }, '"XX" is not a country code'],
      [{ regions: ['US-ZZ'] }, '"US-ZZ" is not a region code'],
      [{ countries: ['DE'], regions: ['US-CA'] }, 'US-CA is in none of the countries'],
      [
        {
          rates: [
            { upToGrams: 500, price: 1 },
            { upToGrams: 500, price: 2 },
          ],
        },
        'two rates for up to 500 g',
      ],
      [{ rates: [{ price: 4.999 }] }, 'is 4.999, but USD has 2 decimals'],
      [{ kind: 'local' }, 'Local delivery needs the postal codes'],
      [{ schedule: mornings() }, 'Only local delivery and pickup'],
      [slots(['12:00', '09:00']), '12:00–09:00 must end after it starts'],
      [
        slots(['09:00', '12:00'], ['11:00', '13:00']),
        '09:00–12:00 and 11:00–13:00 overlap on Tuesday',
      ],
    ]) {
      expect(await admin.post(METHODS, { kind: 'ship', ...fields })).toMatchObject({
        status: 400,
        body: { message: expect.stringContaining(named) },
      });
    }
    expect(await bodyOf(admin.get(ZONES))).toHaveLength(1);
  });

  test("an edit does not overwrite a colleague's, and is logged", async () => {
    const { admin, addShipping, change } = await start();
    const express = await addShipping();
    await change(express, { freeAbove: 50, loaded: { freeAbove: null } });

    const late = { freeAbove: 80, loaded: { freeAbove: null } };
    expect(await admin.put(`${METHODS}/${express._id}`, late)).toMatchObject({
      body: { code: 'edit_conflict' },
    });
    expect(
      (await bodyOf(admin.get('/api/activity?area=settings'))).map(({ summary }) => summary),
    ).toEqual([
      'Changed the delivery method Express: free shipping above',
      'Created the delivery method Express',
    ]);
  });
});

describe('the settings for shipping', () => {
  const flatPrice = async ({ visitor }) => {
    const { shippingPrice, freeShippingAbove } = await bodyOf(visitor.get('/api/shop'));
    return [shippingPrice, freeShippingAbove];
  };

  test('read and write the first method, and do not switch it on', async () => {
    const shop = await start();
    const { admin, change, first } = shop;
    await change(first, { rates: [{ upToGrams: 900, price: 6 }], freeAbove: 60, isOffered: false });
    expect(await flatPrice(shop)).toEqual([6, 60]);

    await bodyOf(admin.put('/api/settings', { shippingPrice: 4.9, freeShippingAbove: null }));
    expect(await bodyOf(admin.get(METHODS))).toMatchObject([
      { rates: [{ upToGrams: 900, price: 4.9 }], freeAbove: null, isOffered: false },
    ]);
    expect(await bodyOf(admin.get('/api/shop'))).toMatchObject({ deliveryKinds: [] });
  });

  test('never flatten several rates', async () => {
    const shop = await start();
    const { admin, change, first } = shop;
    const { rates } = await change(first, { rates: [{ price: 9 }, { upToGrams: 900, price: 6 }] });

    await bodyOf(admin.put('/api/settings', { shippingPrice: 6, freeShippingAbove: 80 }));
    expect((await admin.put('/api/settings', { shippingPrice: 7 })).status).toBe(400);
    expect(await bodyOf(admin.get(METHODS))).toMatchObject([{ rates, freeAbove: 80 }]);
  });

  test('bring shipping back to a shop that has none only when they change', async () => {
    const shop = await start();
    const { admin, first, order } = shop;
    await bodyOf(admin.delete(`${METHODS}/${first._id}`));
    expect(await flatPrice(shop)).toEqual([0, null]);

    await bodyOf(admin.put('/api/settings', { shippingPrice: 0, freeShippingAbove: null }));
    expect(await bodyOf(admin.get(METHODS))).toEqual([]);
    await bodyOf(admin.put('/api/settings', { shippingPrice: 5 }));
    expect(await order()).toMatchObject({ shippingPrice: 5 });
  });

  test("keep every method's prices in another currency, if they fit it", async () => {
    const { admin, addLocal, change, order } = await start();
    const van = await addLocal({ rates: [{ price: 2.5 }] });

    expect(await admin.put('/api/settings', { currency: 'JPY' })).toMatchObject({
      status: 400,
      body: { message: 'The shipping price is 2.5, but JPY has no decimals' },
    });
    await change(van, { rates: [{ price: 300 }] });
    await bodyOf(admin.put('/api/settings', { currency: 'JPY' }));
    expect(await order({ deliveryMethodId: van._id })).toMatchObject({ shippingPrice: 300 });
  });
});
