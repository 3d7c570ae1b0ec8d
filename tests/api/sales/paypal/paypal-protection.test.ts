import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { backUpTo } from '@server/operations/backups/take-backup';
import { restore } from '../../../support/databases/restore';
import { deliveryOf } from '../../../support/sales/delivery';
import { refusal, startPayPalShop } from '../../../support/sales/paypal/paypal-shop';
import { bodyOf } from '../../../support/server/api-client';
import { ADDRESS, orderOf, startEmptyShop } from '../../../support/server/test-shop';

const JOB = 'send tracking to PayPal';
const PARCEL = { number: '222201010042', carrier: 'DHL' };
const OTHER_PARCEL = { number: 'RS4711', carrier: 'Rad-Kurier Süd' };

async function start(options = {}) {
  const shop = await startPayPalShop(options);
  const { admin, paypal, path, order } = shop;
  const step = (action: string) =>
    bodyOf(admin.post('/api/orders/bulk', { action, ids: [order._id] }));
  return {
    ...shop,
    step,
    undo: ({ batchId }) => bodyOf(admin.post(`/api/orders/bulk/${batchId}/undo`)),
    track: (parcel = PARCEL) => bodyOf(admin.put(`${path}/tracking`, parcel)),
    correct: (changes) => bodyOf(admin.put(`${path}/address`, { ...ADDRESS, ...changes })),
    payInFull: async () => bodyOf(shop.pay(await shop.approve())),
    protection: () => bodyOf(admin.get(`${path}/paypal-protection`)),
    notes: async () =>
      (await bodyOf(admin.get(`${path}/timeline`)))
        .filter(({ event }) => event === 'note')
        .map(({ detail }) => detail),
    /** What PayPal was last asked to make an order of. */
    lastAsked() {
      const { body } = paypal.callsTo('create').at(-1);
      const { shipping } = body.purchase_units[0];
      return { preference: body.application_context.shipping_preference, shipping };
    },
    /** Lets time pass, runs the job, and gives PayPal's trackers. */
    async trackersAfter(minutes = 3) {
      shop.skipMinutes(minutes);
      await shop.server.runJob(JOB);
      return paypal.ledger.trackers.map(({ number, status }) => `${number} ${status}`);
    },
  };
}

async function startShipped(options = {}) {
  const shop = await start(options);
  await shop.payInFull();
  await shop.track();
  return { ...shop, shipping: await shop.step('ship') };
}

const NO_ADDRESS = [expect.stringContaining("did not take this order's address")];

describe('the address', () => {
  test('PayPal is given the name and address, and the buyer cannot change them there', async () => {
    const shop = await start();
    await shop.correct({ address2: 'Floor 2', company: 'Acme', region: 'NY' });

    await shop.payInFull();

    expect(shop.lastAsked()).toEqual({
      preference: 'SET_PROVIDED_ADDRESS',
      shipping: {
        type: 'SHIPPING',
        name: { full_name: 'Test Shopper' },
        address: {
          address_line_1: '1 High Street',
          address_line_2: 'Floor 2, Acme',
          admin_area_2: 'Springfield',
          admin_area_1: 'NY',
          postal_code: '12345',
          country_code: 'US',
        },
      },
    });
    // Naming the wallet here would shut out the card button.
    expect(shop.paypal.callsTo('create')[0].body.payment_source).toBeUndefined();
    expect(await shop.protection()).toEqual({ trackingNumbers: [], warnings: [] });
  });

  test.each([
    [{ region: 'california', postalCode: '94103' }, { admin_area_1: 'CA' }],
    [{ country: 'Canada', postalCode: 'H2X 1Y4' }, { admin_area_1: 'QC' }],
    [{ country: 'England' }, { country_code: 'GB' }],
    [{ country: 'China' }, { country_code: 'C2' }],
    [{ country: 'Hong Kong', postalCode: '' }, { country_code: 'HK' }],
    [{ city: 'ü'.repeat(200) }, { admin_area_2: 'ü'.repeat(60) }],
  ])('an address is put as PayPal wants it (%#)', async (typed, sent) => {
    const shop = await start();
    await shop.correct(typed);

    await shop.approve();

    expect(shop.lastAsked().shipping.address).toMatchObject(sent);
  });

  test('an order that is collected gives PayPal no address, and warns of nothing', async () => {
    const shop = await start();
    const { _id: deliveryMethodId } = await deliveryOf(shop).addPickup();
    const { order } = await bodyOf(
      shop.customer.post('/api/orders', { ...orderOf([shop.product, 1]), deliveryMethodId }),
    );
    const path = `/api/orders/${order._id}`;

    await bodyOf(shop.customer.put(`${path}/pay`, { id: await shop.approve({}, { of: order }) }));

    expect(shop.lastAsked()).toEqual({ preference: 'NO_SHIPPING' });
    expect((await bodyOf(shop.admin.get(`${path}/paypal-protection`))).warnings).toEqual([]);
  });

  test.each([{ country: 'Atlantis' }, { region: 'Nowhere', postalCode: 'none' }])(
    'an order to %o can still be paid, and staff hear that it is not protected',
    async (typed) => {
      const shop = await start();
      await shop.correct(typed);

      await shop.payInFull();

      expect(shop.lastAsked()).toEqual({ preference: 'NO_SHIPPING' });
      expect((await shop.protection()).warnings).toEqual(NO_ADDRESS);
      expect(await shop.notes()).toEqual(NO_ADDRESS);
    },
  );

  test('after PayPal refuses the address at the capture, the next try goes through', async () => {
    const shop = await start();
    const refused = await shop.pay(await shop.approve({ refusal: 'SHIPPING_ADDRESS_INVALID' }));
    expect(refused).toMatchObject(refusal('payment_refused', 'did not accept the address'));

    await shop.payInFull();

    expect(shop.lastAsked().preference).toBe('NO_SHIPPING');
    expect((await shop.protection()).warnings).toEqual(NO_ADDRESS);
  });

  test('a shopper cannot shed the address by opening PayPal again and again', async () => {
    const shop = await start();
    const preferences = [];

    for (let press = 0; press < 4; press += 1) {
      await bodyOf(shop.customer.post(`${shop.path}/paypal-orders`));
      preferences.push(shop.lastAsked().preference);
    }

    expect(preferences).toEqual(Array(4).fill('SET_PROVIDED_ADDRESS'));
  });

  test('staff are warned if the order at PayPal goes to another place after all', async () => {
    const shop = await start();
    const id = await shop.approve();
    shop.paypal.ledger.orders.get(id).unit.shipping.address.postal_code = '99501';

    await bodyOf(shop.pay(id));

    expect((await shop.protection()).warnings).toEqual(NO_ADDRESS);
  });

  test('an address that staff correct while PayPal is open is not paid as it was', async () => {
    const shop = await start();
    const id = await shop.approve();
    await shop.correct({ address: '2 Low Road' });

    expect(await shop.pay(id)).toMatchObject(refusal('payment_refused', 'address has changed'));
    expect(shop.paypal.ledger.charges).toEqual([]);

    await shop.payInFull();
    expect(shop.lastAsked().shipping.address.address_line_1).toBe('2 Low Road');
    expect((await shop.protection()).warnings).toEqual([]);
  });

  test('a new address after paying warns staff until it is put back, and a new phone does not', async () => {
    const shop = await start();
    await shop.payInFull();
    await shop.correct({ phone: '555 0100' });
    expect(await shop.notes()).toEqual([]);

    await shop.correct({ address: '2 Low Road' });

    const warnings = [expect.stringContaining('covers only that one')];
    expect((await shop.protection()).warnings).toEqual(warnings);
    expect(await shop.notes()).toEqual(warnings);
    await shop.correct({});
    expect((await shop.protection()).warnings).toEqual([]);
  });
});

describe('tracking', () => {
  const SENT = `${PARCEL.number} SHIPPED`;
  const CANCELLED = `${PARCEL.number} CANCELLED`;

  test('a parcel is sent once it has left, and only once, with no mail from PayPal', async () => {
    const shop = await start({ settings: { country: 'DE' } });
    await shop.payInFull();
    await shop.track();
    expect(await shop.trackersAfter()).toEqual([]);

    await shop.step('ship');
    expect(await shop.trackersAfter()).toEqual([SENT]);
    await shop.step('deliver');
    await shop.trackersAfter();

    expect(shop.paypal.callsTo('track').map(({ body }) => body)).toEqual([
      {
        capture_id: shop.paypal.ledger.charges[0].id,
        transaction_id: shop.paypal.ledger.charges[0].id,
        status: 'SHIPPED',
        tracking_number: PARCEL.number,
        carrier: 'DE_DHL',
        notify_payer: false,
      },
    ]);
    expect(await shop.protection()).toEqual({ trackingNumbers: [PARCEL.number], warnings: [] });
  });

  test('a parcel that left unpaid is sent when the payment comes', async () => {
    const shop = await start();
    await shop.track();
    await shop.step('ship');

    await shop.payInFull();

    expect(await shop.trackersAfter()).toEqual([SENT]);
  });

  test('a new number cancels the old one, and a carrier that PayPal lacks goes by its name', async () => {
    const shop = await startShipped();
    await shop.trackersAfter();

    await shop.track(OTHER_PARCEL);

    expect(await shop.trackersAfter()).toEqual([CANCELLED, 'RS4711 SHIPPED']);
    expect(shop.paypal.callsTo('track')[1].body).toMatchObject({
      carrier: 'OTHER',
      carrier_name_other: 'Rad-Kurier Süd',
    });
  });

  test('each parcel has a tracker, and calling one off cancels only that', async () => {
    const shop = await start();
    const { admin, customer } = shop;
    const { order } = await bodyOf(customer.post('/api/orders', orderOf([shop.product, 2])));
    const path = `/api/orders/${order._id}`;
    await bodyOf(customer.put(`${path}/pay`, { id: await shop.approve({}, { of: order }) }));
    const lines = [{ lineId: order.orderItems[0].lineId, quantity: 1 }];
    const first = await bodyOf(admin.post(`${path}/shipments`, { lines, tracking: PARCEL }));
    await bodyOf(admin.post(`${path}/shipments`, { lines, tracking: OTHER_PARCEL }));
    expect(await shop.trackersAfter()).toEqual([SENT, 'RS4711 SHIPPED']);

    await bodyOf(admin.post(`${path}/shipments/${first.order.shipments[0]._id}/call-off`, {}));

    expect(await shop.trackersAfter()).toEqual([CANCELLED, 'RS4711 SHIPPED']);
  });

  test('a corrected carrier reaches PayPal', async () => {
    const shop = await startShipped();
    await shop.trackersAfter();

    await shop.track({ ...PARCEL, carrier: 'GLS' });

    expect(await shop.trackersAfter()).toEqual([SENT]);
    expect(shop.paypal.ledger.trackers).toMatchObject([{ carrier: 'GLS' }]);
  });

  test('shipping that is undone at once never reaches PayPal, and undone later is cancelled', async () => {
    const shop = await startShipped();
    expect(await shop.trackersAfter(1)).toEqual([]);
    await shop.undo(shop.shipping);
    expect(await shop.trackersAfter()).toEqual([]);

    const again = await shop.step('ship');
    expect(await shop.trackersAfter()).toEqual([SENT]);
    await shop.undo(again);
    expect(await shop.trackersAfter()).toEqual([CANCELLED]);

    await shop.step('ship');
    expect(await shop.trackersAfter()).toEqual([SENT]);
  });

  test('while PayPal is down the shop waits, and a lost answer does not send it again', async () => {
    const shop = await startShipped();
    const { paypal, server } = shop;
    paypal.disturb('track', { answer: 'drop', afterActing: true });
    await shop.trackersAfter();
    const calls = paypal.callsTo('track').length;
    paypal.recover();
    await server.runJob('see whether PayPal is back');
    await shop.trackersAfter(1);
    expect((await shop.protection()).trackingNumbers).toEqual([]);

    expect(await shop.trackersAfter(10)).toEqual([SENT]);

    expect(paypal.callsTo('track')).toHaveLength(calls);
    expect((await shop.protection()).trackingNumbers).toEqual([PARCEL.number]);
  });

  test('staff are told once when PayPal has put it off for hours, and it is still sent', async () => {
    const shop = await startShipped();
    shop.paypal.disturb('track', { answer: 429 });
    for (let tries = 0; tries < 7; tries += 1) await shop.trackersAfter(6 * 60);
    expect(await shop.notes()).toEqual([expect.stringContaining('goes on trying')]);

    shop.paypal.recover();

    expect(await shop.trackersAfter(6 * 60)).toEqual([SENT]);
  });

  test('a refusal shows on the order, and is not tried again', async () => {
    const shop = await startShipped();
    shop.paypal.disturb('track', { answer: 403 });

    await shop.trackersAfter();
    await shop.step('deliver');
    await shop.trackersAfter(60);

    const warnings = [expect.stringContaining(`${PARCEL.number} (NOT_AUTHORIZED)`)];
    expect(await shop.protection()).toEqual({ trackingNumbers: [], warnings });
    expect(await shop.notes()).toEqual(warnings);
    expect(shop.paypal.callsTo('track')).toHaveLength(1);
  });

  test.each([
    ['sent', false, SENT],
    ['sent and cancelled', true, CANCELLED],
  ])('a restore does not send again what was %s since the backup', async (_, isUndone, tracker) => {
    const shop = await startShipped();
    const { location, paypal, env } = shop;
    const backup = join(location.dataDir, 'backup');
    await backUpTo(location, backup);
    await shop.trackersAfter();
    if (isUndone) await shop.undo(shop.shipping);
    expect(await shop.trackersAfter()).toEqual([tracker]);
    await shop.server.stop();

    await restore(location, backup);
    const restored = await startEmptyShop({ location, env });
    restored.skipMinutes(3);
    await restored.server.runJob(JOB);

    const known = await restored.db.selectFrom('paypal_trackers').select('status').execute();
    expect(known).toEqual([{ status: isUndone ? 'refused' : 'sent' }]);
    expect(paypal.callsTo('track')).toHaveLength(1);
  });
});
