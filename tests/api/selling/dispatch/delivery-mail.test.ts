import { expect, test } from 'vitest';
import { startMailShop } from '../../../support/network/mail/mail-shop';
import { deliveryOf, mornings } from '../../../support/sales/delivery';
import { parcelsBy } from '../../../support/sales/parcels';
import { bodyOf } from '../../../support/server/api-client';

async function startDeliveringShop(cupFields = {}) {
  const shop = await startMailShop();
  const cup = await shop.addProduct({ name: 'Cup', ...cupFields });
  return {
    ...shop,
    ...parcelsBy(shop.admin),
    ...deliveryOf(shop),
    cup,
    undo: ({ batchId }) => bodyOf(shop.admin.post(`/api/orders/bulk/${batchId}/undo`)),
    mailAfter(minutes: number) {
      shop.skipMinutes(minutes);
      return shop.newMail();
    },
  };
}

test('each parcel has its own message, with its goods, its tracking and what follows', async () => {
  const shop = await startDeliveringShop({
    countInStock: 3,
    allowsBackorder: true,
    expectedOn: '2099-03-01',
  });
  const order = await shop.addOrder(shop.cup, { quantity: 5, note: 'Ring twice' });
  const [confirmation] = await shop.newMail();
  expect(confirmation.text).toContain('On backorder:\n2 × Cup, expected on 2099-03-01');
  expect(confirmation.text).toContain('Your note:\nRing twice');

  await shop.ship(order, 2, { tracking: { number: 'AA1', carrier: 'Courier' } });
  shop.skipMinutes(1);
  await shop.ship(order, 1, { tracking: { number: 'BB2', carrier: 'Courier' } });
  const [first, second, ...others] = await shop.mailAfter(5);

  expect([first.subject, others]).toEqual([
    'A part of your order 1001 from Shopdesk has shipped',
    [],
  ]);
  expect(first.text).toContain(
    'Courier AA1\n\n2 × Cup\n\nStill to come:\n2 × Cup, expected on 2099-03-01',
  );
  expect(first.text).not.toContain('BB2');
  expect(second.text).toContain('Courier BB2\n\n1 × Cup');
});

test('a parcel that is undone or called off in time is not announced, and none is announced twice', async () => {
  const shop = await startDeliveringShop();
  const order = await shop.ship(await shop.addOrder(shop.cup, { quantity: 3 }), 1);
  const sendOne = () => bodyOf(shop.send(order, [[0, 1]]));
  await shop.newMail();

  await shop.undo(await sendOne());
  await bodyOf(shop.callOff((await sendOne()).order));
  expect(await shop.mailAfter(5)).toHaveLength(1);

  const step = await sendOne();
  await shop.undo(await bodyOf(shop.callOff(step.order)));
  expect(await shop.mailAfter(5)).toHaveLength(1);

  await shop.undo(step);
  await sendOne();
  expect(await shop.mailAfter(5)).toEqual([]);
});

test('the van is announced after a minute with its slot and what to pay, unless it has been already', async () => {
  const shop = await startDeliveringShop();
  const van = await shop.addLocal({ schedule: mornings(), allowsPayOnDelivery: true });
  const slotStart = (await shop.slotsOf(van, shop.cup)).at(-1).start;
  const place = () =>
    shop.addOrder(shop.cup, { deliveryMethodId: van._id, slotStart, paymentMethod: 'Counter' });
  const [order, nextDoor] = [await place(), await place()];
  const terms = /Local delivery:\nOur van\n.*9:00.*12:00/;
  const [confirmation] = await shop.newMail();
  expect(confirmation.text).toMatch(terms);
  expect(confirmation.text).toContain('Please pay $14.50 on delivery.');

  await shop.bulk('ship', order, nextDoor);
  await shop.bulk('deliver', nextDoor);
  const [message, ...others] = await shop.mailAfter(1);

  expect([message.subject, others]).toEqual([
    'Your order 1001 from Shopdesk is out for delivery',
    [],
  ]);
  expect(message.text).toMatch(terms);
  expect(message.text).toContain('Please pay $14.50 on delivery.');

  await bodyOf(shop.callOff(await bodyOf(shop.admin.get(`/api/orders/${order._id}`))));
  await shop.bulk('ship', order);
  expect(await shop.mailAfter(1)).toHaveLength(1);
});

test('a pickup that is ready says where to collect it, once, and not while it is on hold', async () => {
  const shop = await startDeliveringShop();
  const { _id: deliveryMethodId } = await shop.addPickup({
    instructions: 'Side door, 2 Mill Lane',
  });
  const [order, parcel] = [
    await shop.addOrder(shop.cup, { deliveryMethodId }),
    await shop.addOrder(shop.cup),
  ];
  await shop.newMail();

  await shop.undo(await shop.bulk('ready', order));
  expect(await shop.outbox('waiting')).toEqual([]);
  await shop.bulk('ready', order, parcel);
  await shop.bulk('hold', order);
  expect(await shop.mailAfter(1)).toEqual([]);

  await shop.bulk('release', order);
  const [message, ...others] = await shop.mailAfter(1);
  expect([message.subject, others]).toEqual([
    'Your order 1001 at Shopdesk is ready to collect',
    [],
  ]);
  expect(message.text).toContain('Pickup:\nAt the shop\nSide door, 2 Mill Lane\n\n1 × Cup');

  await shop.undo(await shop.bulk('hold', order));
  expect(await shop.mailAfter(1)).toEqual([]);
});

test('a message that a wrong click has stopped is sent once that is undone', async () => {
  const shop = await startDeliveringShop();
  const { _id: deliveryMethodId } = await shop.addPickup();
  const pickup = await shop.addOrder(shop.cup, { deliveryMethodId });
  const parcel = await shop.addOrder(shop.cup);
  await shop.newMail();
  await shop.bulk('ready', pickup);
  const sent = await shop.ship(parcel, 1);
  const slips = async () => [await shop.bulk('deliver', pickup), await bodyOf(shop.callOff(sent))];

  const steps = await slips();
  expect(await shop.mailAfter(5)).toEqual([]);
  for (const step of steps) await shop.undo(step);
  expect((await shop.mailAfter(5)).map(({ subject }) => subject)).toEqual([
    'Your order 1001 at Shopdesk is ready to collect',
    'Your order 1002 from Shopdesk has shipped',
  ]);

  for (const step of await slips()) await shop.undo(step);
  expect(await shop.mailAfter(5)).toEqual([]);
});
