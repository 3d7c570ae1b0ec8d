import { describe, expect, test } from 'vitest';
import { deliveryOf } from '../../../support/sales/delivery';
import { startParcelShop } from '../../../support/sales/parcel-shop';
import { units } from '../../../support/sales/paypal/refund-shop';
import { bodyOf } from '../../../support/server/api-client';

const UPS = { number: '1Z999AA10123456784' };

const refusalOf = ({ status, body }) => [status, body.message];

describe('shipping a part', () => {
  test('two of a line of three leave the order partly shipped, with one left to pack', async () => {
    const shop = await startParcelShop();
    const order = await shop.payInCash(shop.order);

    const sent = await bodyOf(shop.send(order, [[0, 2]], { tracking: UPS }));

    expect(sent.order).toMatchObject({
      fulfilmentStatus: 'partly_shipped',
      orderItems: [{ shippedQuantity: 2, quantityToShip: 1 }],
      shipments: [{ status: 'shipped', lines: [{ quantity: 2 }], tracking: { carrier: 'UPS' } }],
    });
    expect(await shop.room.numbersIn('toPack')).toEqual([1002]);
    expect(await shop.room.levelOf(shop.cup)).toMatchObject({ onHand: 8, countInStock: 7 });
    const found = await bodyOf(shop.admin.get(`/api/orders/all?query=${UPS.number}`));
    expect(found).toMatchObject([{ number: 1002 }]);

    const timeline = await bodyOf(shop.admin.get(`/api/orders/${order._id}/timeline`));
    expect(timeline.at(-1)).toMatchObject({ event: 'ship', detail: '2 × Cup' });
    expect(refusalOf(await shop.send(order, [[0, 1]], { tracking: UPS }))).toEqual([
      409,
      `Another parcel of this order has the number ${UPS.number}`,
    ]);

    await shop.undo(sent);
    expect(await shop.reload(order)).toMatchObject({
      fulfilmentStatus: 'open',
      orderItems: [{ quantityToShip: 3 }],
    });
  });

  test('a quantity that cannot leave is refused by name, and nothing is shipped', async () => {
    const { order, send, ship, reload } = await startParcelShop({
      countInStock: 2,
      allowsBackorder: true,
    });

    expect(refusalOf(await send(order, [[0, 4]]))).toEqual([
      409,
      '4 × Cup cannot be shipped: order 1002 has 3 left to ship',
    ]);
    expect(
      refusalOf(
        await send(order, [
          [0, 1],
          [0, 2],
        ]),
      ),
    ).toEqual([409, '3 × Cup cannot be shipped: the shop has 2 for order 1002']);
    expect(refusalOf(await send(order, undefined))).toEqual([
      409,
      'Order 1002 is waiting for 1 × Cup',
    ]);
    for (const lines of [[], [[0, 0]], [[0, -1]], [[0, 1.5]]])
      expect((await send(order, lines)).status).toBe(400);
    const stranger = { ...order, orderItems: [{ lineId: 'other' }] };
    expect(refusalOf(await send(stranger, [[0, 1]]))).toEqual([
      400,
      'Order 1002 has no line other',
    ]);
    expect((await reload(order)).shipments).toEqual([]);

    await ship(order, 2);
    expect((await send(order, [[0, 1]])).status).toBe(409);
  });

  test('a request that is sent again, or by two people who saw the same, ships once', async () => {
    const { order, send, reload } = await startParcelShop();
    const again = () => bodyOf(send(order, [[0, 1]], {}, { 'idempotency-key': 'once' }));
    const [first, second] = await Promise.all([again(), again()]);
    expect(second.batchId).toBe(first.batchId);

    const loaded = { orderItems: [{ quantityToShip: 2 }] };
    const answers = await Promise.all([1, 2].map(() => send(order, [[0, 1]], { loaded })));

    expect(answers.map(({ body }) => body.code).sort()).toEqual(['edit_conflict', undefined]);
    expect((await reload(order)).orderItems).toMatchObject([{ shippedQuantity: 2 }]);
  });

  test('the rest can go to another address in the same country', async () => {
    const shop = await startParcelShop();
    const { _id, shippingAddress } = await shop.ship(shop.order, 2);
    const correct = (fields) =>
      shop.admin.put(`/api/orders/${_id}/address`, { ...shippingAddress, ...fields });

    const { order } = await bodyOf(correct({ address: '9 New Street' }));
    expect(order.shippingAddress.address).toBe('9 New Street');
    expect(refusalOf(await correct({ country: 'France', postalCode: '75001' }))).toEqual([
      409,
      'A part of order 1002 has left, so its country cannot change',
    ]);
  });

  test('each parcel is delivered by itself, and the order with the last', async () => {
    const shop = await startParcelShop();
    const one = await shop.ship(shop.order, 2);
    expect((await bodyOf(shop.deliver(one))).order.fulfilmentStatus).toBe('partly_shipped');
    expect((await shop.bulk('deliver', [one])).skipped).toMatchObject([
      { message: 'All that has left of order 1002 is already delivered' },
    ]);
    expect((await shop.deliver(one)).status).toBe(409);

    const last = await bodyOf(shop.deliver(await shop.ship(one, 1)));
    expect(last.order.isDelivered).toBe(true);

    await shop.undo(last);
    expect((await shop.reload(one)).shipments).toMatchObject([
      { status: 'delivered' },
      { status: 'shipped' },
    ]);
  });

  test('a part of a pickup is handed over, and takes no tracking number', async () => {
    const shop = await startParcelShop();
    const { _id: deliveryMethodId } = await deliveryOf(shop).addPickup();
    const order = await shop.addOrder(shop.cup, { quantity: 2, deliveryMethodId });

    expect(refusalOf(await shop.send(order, [[0, 1]], { tracking: UPS }))).toEqual([
      409,
      'Order 1003 is collected at the shop',
    ]);
    expect((await shop.ship(order, 1)).shipments).toMatchObject([
      { method: 'pickup', status: 'delivered' },
    ]);
  });

  test('an order that is paid on delivery leaves with no warning, but is not delivered with none', async () => {
    const shop = await startParcelShop();
    const { _id: deliveryMethodId } = await deliveryOf(shop).addLocal({
      allowsPayOnDelivery: true,
    });
    const order = await shop.addOrder(shop.cup, { deliveryMethodId, paymentMethod: 'Counter' });

    expect((await shop.bulk('ship', [order, shop.order])).unpaid).toEqual([shop.order._id]);
    expect((await shop.bulk('deliver', [order])).unpaid).toEqual([order._id]);
  });
});

describe('calling a parcel off', () => {
  test('lets its goods be shipped again, and the history keeps it', async () => {
    const shop = await startParcelShop();
    const sent = await shop.ship(shop.order, 2, { tracking: UPS });

    const { order } = await bodyOf(shop.callOff(sent));

    expect(order).toMatchObject({
      fulfilmentStatus: 'open',
      tracking: null,
      orderItems: [{ shippedQuantity: 0, quantityToShip: 3 }],
    });
    expect((await shop.room.levelOf(shop.cup)).onHand).toBe(10);
    expect(refusalOf(await shop.callOff(sent))).toEqual([
      409,
      'That shipment of order 1002 was called off',
    ]);
    expect(await shop.ship(order, 3)).toMatchObject({
      fulfilmentStatus: 'shipped',
      shipments: [
        { status: 'called_off', lines: [{ quantity: 2 }], tracking: UPS },
        { status: 'shipped', lines: [{ quantity: 3 }] },
      ],
    });
  });

  test('takes along the further parcels whose contents nobody recorded', async () => {
    const shop = await startParcelShop();
    const rows = `Order,Tracking number\n1002,${UPS.number}\n1002,1Z999AA10123456795\n`;
    const form = new FormData();
    form.set('file', new Blob([rows]), 'labels.csv');
    await bodyOf(shop.admin.post('/api/orders/tracking-import?markShipped=true', form));
    const order = await shop.reload(shop.order);

    const filled = order.shipments.find(({ lines }) => lines.length > 0);
    expect((await bodyOf(shop.callOff(order, filled))).order).toMatchObject({
      fulfilmentStatus: 'open',
      shipments: [{ status: 'called_off' }, { status: 'called_off' }],
    });
  });

  test('leaves to pack only what has not been refunded since', async () => {
    const shop = await startParcelShop();
    const order = await shop.ship(await shop.payInCash(shop.order), 2);
    await bodyOf(shop.refund(order, units(0, 2)));

    expect((await bodyOf(shop.callOff(order))).order).toMatchObject({
      fulfilmentStatus: 'open',
      orderItems: [{ shippedQuantity: 0, quantityToShip: 1 }],
    });
  });

  test('cancels an order with no goods left, once its shipping is refunded too', async () => {
    const shop = await startParcelShop();
    const order = await shop.ship(await shop.payInCash(shop.order), 3);
    await bodyOf(shop.refund(order, units(0, 3)));
    expect(refusalOf(await shop.callOff(order))).toEqual([
      409,
      'The goods of order 1002 are refunded. Call off its shipment once all its money has gone back.',
    ]);

    await bodyOf(shop.refund(order, {}));
    expect((await bodyOf(shop.callOff(order))).order).toMatchObject({
      fulfilmentStatus: 'cancelled',
      cancellation: { reason: '' },
    });
  });

  test('cannot be undone once its order has been shipped again', async () => {
    const shop = await startParcelShop();
    const calledOff = await bodyOf(shop.callOff(await shop.ship(shop.order, 3)));
    await shop.ship(shop.order, 3);

    expect((await shop.undo(calledOff)).skipped).toMatchObject([
      { message: 'Order 1002 has changed since' },
    ]);
  });

  test('cannot be undone once its goods have left with an order that waited for them', async () => {
    const shop = await startParcelShop({ countInStock: 3, allowsBackorder: true });
    const other = await shop.addOrder(shop.cup, { quantity: 1 });
    const older = await shop.ship(shop.order, 3);
    await shop.room.receive(shop.cup, 1);
    const newer = await shop.ship(other, 1);
    await bodyOf(shop.callOff(older));
    // Three are back, and one of them turns out to be broken.
    await shop.room.save(await shop.room.see(shop.cup, 2));
    expect((await shop.undo(await bodyOf(shop.callOff(newer)))).done).toEqual([newer._id]);

    const calledOff = await bodyOf(shop.callOff(newer));
    await shop.ship(older, 3);

    expect((await shop.undo(calledOff)).skipped).toMatchObject([
      { message: 'The Cup that came back from order 1003 is no longer in the shop' },
    ]);
  });
});

describe('an order on hold', () => {
  const HELD = 'Order 1002 is on hold: Address unclear';
  const hold = (shop) => shop.bulk('hold', [shop.order], { reason: 'Address unclear' });

  test('is skipped by every other step, which gives the reason, and does not expire', async () => {
    const shop = await startParcelShop();
    await hold(shop);

    for (const action of ['pay', 'ready', 'ship', 'ship_available', 'deliver', 'cancel', 'hold']) {
      expect((await shop.bulk(action, [shop.order])).skipped).toMatchObject([{ message: HELD }]);
    }
    expect(refusalOf(await shop.send(shop.order, [[0, 1]]))).toEqual([409, HELD]);
    await shop.expireAfter(8 * 24 * 60);

    await shop.bulk('release', [shop.order]);
    await shop.expireAfter(1);
    expect((await shop.bulk('ship', [shop.order])).done).toEqual([shop.order._id]);
  });

  test('tells its reason to staff, and never to its customer', async () => {
    const { order, admin, customer, ...shop } = await startParcelShop();
    await hold({ ...shop, order });

    expect(await bodyOf(admin.get('/api/orders/all?query=1002'))).toMatchObject([
      { isOnHold: true, holdReason: 'Address unclear' },
    ]);
    expect((await bodyOf(admin.get(`/api/orders/${order._id}/timeline`))).at(-1)).toMatchObject({
      event: 'put_on_hold',
      detail: 'Address unclear',
    });
    const answers = [
      await customer.get(`/api/orders/${order._id}`),
      await customer.get('/api/orders/mine'),
      await shop.cancel(order, customer),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(JSON.stringify(answers.map(({ body }) => body))).not.toContain('unclear');
  });

  test('is held for its own reason again when its release or its cancelling is undone', async () => {
    const shop = await startParcelShop();
    const reasonNow = async () =>
      (await bodyOf(shop.admin.post('/api/orders/lookup', { ids: [shop.order._id] })))[0]
        .holdReason;
    const held = await hold(shop);
    const released = await shop.bulk('release', [shop.order]);
    await shop.undo(await shop.bulk('hold', [shop.order], { reason: 'Another' }));
    await shop.undo(released);
    expect(await reasonNow()).toBe('Address unclear');

    const cancelled = await bodyOf(shop.cancel(shop.order));
    expect(cancelled.order.isOnHold).toBe(false);
    await shop.undo(cancelled);
    expect(await reasonNow()).toBe('Address unclear');

    await shop.undo(held);
    expect(await reasonNow()).toBeUndefined();
  });
});
