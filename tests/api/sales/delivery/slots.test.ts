import { describe, expect, test } from 'vitest';
import { DAY_MS } from '@shared/time/durations';
import { deliveryOf, mornings } from '../../../support/sales/delivery';
import { startRefundShop } from '../../../support/sales/paypal/refund-shop';
import { bodyOf } from '../../../support/server/api-client';
import { orderOf } from '../../../support/server/test-shop';

const WEEK_MINUTES = 7 * 24 * 60;

/** A shop in Berlin with a van that goes every morning. */
async function start(schedule, settings = {}) {
  const shop = await startRefundShop({ settings: { timeZone: 'Europe/Berlin', ...settings } });
  const delivery = deliveryOf(shop);
  const mug = await shop.addProduct({ countInStock: 99 });
  const van = await delivery.addLocal({ schedule });
  const slots = () => delivery.slotsOf(van, mug);
  // Far enough ahead to be still on offer when an unpaid order has expired.
  const slot = (await slots()).at(-1);
  const book = (fields = {}, by = shop.customer) =>
    by.post('/api/orders', {
      ...orderOf([mug, 1]),
      deliveryMethodId: van._id,
      slotStart: slot?.start,
      ...fields,
    });
  return {
    ...shop,
    ...delivery,
    mug,
    van,
    slot,
    slots,
    book,
    booked: async (fields = {}) => (await bodyOf(book(fields))).order,
    changeVan: (fields) => bodyOf(shop.admin.put(`/api/delivery-methods/${van._id}`, fields)),
  };
}

const refused = (words: string) => ({
  status: 409,
  body: { code: 'slot_unavailable', message: expect.stringContaining(words) },
});

describe('time slots', () => {
  test('goods on backorder cannot be booked for a day before they are expected', async () => {
    const { admin, addProduct, book, slots, slotsOf, offersFor, van, mug } =
      await start(mornings());
    const all = await slots();
    const expectedOn = all[5].start.slice(0, 10);
    const cake = await addProduct({ countInStock: 0, allowsBackorder: true, expectedOn });
    const bookAt = ({ start }, ...lines) => book({ ...orderOf(...lines), slotStart: start });

    expect(await slotsOf(van, cake)).toEqual(all.slice(5));
    expect(await bookAt(all[4], [cake, 1])).toMatchObject(refused(`expected on ${expectedOn}`));
    expect((await bookAt(all[5], [cake, 1])).status).toBe(201);
    // The mug can come first.
    expect((await bookAt(all[4], [cake, 1], [mug, 1])).status).toBe(201);

    await bodyOf(admin.put(`/api/products/${cake._id}`, { expectedOn: '2099-01-01' }));
    expect((await offersFor(cake)).refused).toMatchObject([
      { reason: expect.stringContaining('cannot yet be booked for 2099-01-01') },
    ]);
  });

  test('a shop cannot offer more of them than checkout can list quickly', async () => {
    const { admin, addPickup } = await start(mornings());
    const minute = (at: number) => `09:${String(at).padStart(2, '0')}`;
    const slots = Array.from({ length: 50 }, (_, at) => ({
      ...mornings().slots[0],
      ...{ from: minute(at), to: minute(at + 1) },
    }));
    const pickup = { kind: 'pickup', schedule: { slots, daysAhead: 90 } };
    await addPickup(pickup);
    await addPickup(pickup);

    expect(await admin.post('/api/delivery-methods', pickup)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('can list 10,000') },
    });
  });

  test('an order keeps its slot, and cannot do without one that is on offer', async () => {
    const { book, booked, slot, changeVan } = await start(mornings());
    const { start: slotStart, end } = slot;

    expect((await booked()).delivery.slot).toEqual({ start: slotStart, end });
    expect(await book({ slotStart: undefined })).toMatchObject(
      refused('Please choose a time for Our van'),
    );
    const daysLater = (days: number) =>
      new Date(Date.parse(slotStart) + days * DAY_MS).toISOString();
    for (const other of [
      end,
      daysLater(1),
      daysLater(-15),
      '9999-12-31T23:59:59Z',
      '0000-01-01T00:00:00Z',
    ]) {
      expect(await book({ slotStart: other })).toMatchObject(refused('is not offered for'));
    }
    await changeVan({ schedule: mornings(null, { closedDates: [slotStart.slice(0, 10)] }) });
    expect(await book()).toMatchObject(refused('is not offered for'));
  });

  test('of many shoppers at once, only as many get a place as there are', async () => {
    const { addAccount, addProduct, book, slots } = await start(mornings(3));
    const shoppers = [];
    // Each has a product of their own, so that nothing but the slot makes them take turns.
    for (let count = 0; count < 10; count++) {
      shoppers.push([orderOf([await addProduct({ name: `Cup ${count}` }), 1]), await addAccount()]);
    }

    const answers = await Promise.all(shoppers.map(([cart, by]) => book(cart, by)));
    const others = answers.filter(({ status }) => status !== 201);
    expect(others).toMatchObject(Array(7).fill(refused('is fully booked')));
    expect((await slots()).filter(({ isFull }) => isFull)).toHaveLength(1);
  });

  test('cancelling frees the place, and so does expiry', async () => {
    const { book, booked, cancel, expireAfter } = await start(mornings(1));

    await bodyOf(cancel(await booked()));
    await booked();
    expect(await book()).toMatchObject(refused('is fully booked'));
    await expireAfter(61);
    expect((await book()).status).toBe(201);
  });

  test('undoing a cancellation gives back only the places that are still free', async () => {
    const { booked, bulk, undo } = await start(mornings(2));
    const orders = [await booked(), await booked()];
    const step = await bulk('cancel', orders);
    await booked();

    expect(await undo(step)).toMatchObject({
      done: [orders[0]._id],
      skipped: [
        {
          id: orders[1]._id,
          message: expect.stringMatching(/^Order \d+ needs a place at .*fully booked$/),
        },
      ],
    });
  });

  test('a slot that is moved keeps the orders that it has', async () => {
    const { booked, changeVan, slots } = await start(mornings(1));
    await booked();
    const [morning] = mornings(1).slots;

    await changeVan({
      schedule: {
        slots: [
          { ...morning, from: '09:30', to: '12:00' },
          { ...morning, from: '12:00', to: '15:00' },
        ],
      },
    });
    expect((await slots()).slice(-2).map(({ isFull }) => isFull)).toEqual([true, false]);
  });

  test('a method with no free time is not offered, and says so', async () => {
    const { offersFor, mug } = await start(
      mornings(1, { daysAhead: 1, leadMinutes: WEEK_MINUTES }),
    );

    expect(await offersFor(mug)).toMatchObject({
      offers: [{ kind: 'ship' }],
      refused: [{ reason: 'Our van has no free time slot at present' }],
    });
  });
});

describe('paying on delivery', () => {
  const inPerson = { paymentMethod: 'Counter' };

  test('such an order never expires, unless its method does not allow it', async () => {
    const { booked, changeVan, expireAfter, reload } = await start(null);
    const allowed = await booked(inPerson);
    await changeVan({ allowsPayOnDelivery: false });
    const ordinary = await booked(inPerson);

    await expireAfter(WEEK_MINUTES + 1);
    expect([await reload(allowed), await reload(ordinary)]).toMatchObject([
      { fulfilmentStatus: 'open', delivery: { paysOnDelivery: true } },
      { fulfilmentStatus: 'cancelled', delivery: { paysOnDelivery: false } },
    ]);
  });

  test('it counts as an unpaid order, so that nobody can book every slot', async () => {
    const { addAccount, book } = await start(mornings(), { unpaidOrdersPerCustomer: 1 });
    const shopper = await addAccount();
    await bodyOf(book(inPerson, shopper));

    expect(await book(inPerson, shopper)).toMatchObject({
      status: 409,
      body: { code: 'unpaid_limit' },
    });
  });
});
