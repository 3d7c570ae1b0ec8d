import { expect, test } from 'vitest';
import { sendAllDue, startTestMailServer } from '../../../support/network/mail/mail-shop';
import { refusal } from '../../../support/sales/paypal/paypal-shop';
import { back, one, startReturnsShop } from '../../../support/sales/returns-shop';
import { bodyOf } from '../../../support/server/api-client';

const DAY_MINUTES = 24 * 60;

/** Two shirts have been delivered to the customer. */
async function startWithDelivery() {
  const shop = await startReturnsShop();
  const order = await shop.deliver([[shop.small, 2]]);
  const path = `/api/orders/${order._id}/return-requests`;
  const { lineId } = order.orderItems[0];
  const ask = (quantity = 1, by = shop.customer) =>
    by.post(path, { lines: [{ lineId, quantity }], reason: 'wrong_size', note: 'Too <tight>' });
  return {
    ...shop,
    order,
    ask,
    asked: async () => (await bodyOf(ask())).request,
    answer: ({ _id }, verb, body = {}, by = shop.admin) => by.post(`${path}/${_id}/${verb}`, body),
    waiting: async () => (await bodyOf(shop.admin.get('/api/reports/waiting-work'))).returnRequests,
    async turnMailOn() {
      const smtp = await startTestMailServer();
      await bodyOf(shop.admin.put('/api/mail/settings', smtp.settings));
      return async () => {
        await sendAllDue(shop.server);
        return smtp.received.splice(0);
      };
    },
  };
}

test('a request waits for staff, its acceptance is mailed, and recording the return closes it', async () => {
  const shop = await startWithDelivery();
  const { order, admin, customer } = shop;
  const newMail = await shop.turnMailOn();
  expect(await shop.waiting()).toBeUndefined();

  const request = await shop.asked();
  expect(await shop.waiting()).toBe(1);
  expect(await bodyOf(admin.get('/api/return-requests'))).toMatchObject([
    { order: { number: order.number } },
  ]);
  expect(await shop.ask()).toMatchObject(refusal('move_not_allowed', 'already been requested'));

  await bodyOf(shop.answer(request, 'accept', { instructions: 'Send it to\n1 Mill Lane' }));
  const [acceptance] = await newMail();
  expect(acceptance.text).toContain('1 × Shirt (S)\n\nWhat to do next:\nSend it to\n1 Mill Lane');
  expect(await shop.waiting()).toBeUndefined();
  expect(await shop.returnsOf(order, customer)).toMatchObject({
    requests: [{ status: 'accepted', note: 'Too <tight>', answer: 'Send it to\n1 Mill Lane' }],
    requestable: [],
  });

  await shop.takeBack(order, { lines: [back(order)], exchange: [one(shop.jacket)] });
  const [notice] = await newMail();
  expect(notice.subject).toContain(`Exchange on your order ${order.number}`);
  expect(notice.text).toContain('In exchange:\n1 × Jacket\n\n$30.00 is left to pay. The new goods');
  expect(await shop.returnsOf(order, customer)).toMatchObject({
    requests: [{ status: 'received' }],
    requestable: [{ quantity: 1 }],
  });
  await shop.expectSoundBooks();
});

test('declining needs a reason, and the customer is mailed only the answer that stands', async () => {
  const shop = await startWithDelivery();
  const newMail = await shop.turnMailOn();
  const request = await shop.asked();

  expect((await shop.answer(request, 'decline', { reason: ' ' })).status).toBe(400);
  await bodyOf(shop.answer(request, 'decline', { reason: 'It was made to measure' }));
  expect(await shop.answer(request, 'accept')).toMatchObject(
    refusal('move_not_allowed', 'already been answered'),
  );
  expect(await newMail()).toMatchObject([
    { text: expect.stringContaining('Reason:\nIt was made to measure') },
  ]);
});

test('a guest asks and withdraws by the link to their order, and nobody else can', async () => {
  const shop = await startWithDelivery();
  const { token } = await bodyOf(shop.admin.post(`/api/orders/${shop.order._id}/link`, {}));
  const [guest, stranger] = [shop.as(token), await shop.addAccount()];

  expect((await shop.ask(1, stranger)).status).toBe(404);
  const { request } = await bodyOf(shop.ask(2, guest));
  expect((await shop.answer(request, 'withdraw', {}, stranger)).status).toBe(404);
  expect((await shop.answer(request, 'accept', {}, guest)).status).toBe(401);
  expect((await bodyOf(shop.answer(request, 'withdraw', {}, guest))).request.status).toBe(
    'withdrawn',
  );
  expect(await shop.waiting()).toBeUndefined();
});

test('only goods that have left can be asked for, within the days that the shop allows', async () => {
  const shop = await startWithDelivery();
  const { admin, order } = shop;
  const refused = refusal('move_not_allowed', 'cannot be requested');
  const requestable = async (of = order) => (await shop.returnsOf(of)).requestable;
  expect(await shop.ask(3)).toMatchObject(refused);
  expect(await requestable(await shop.payInCash(await shop.place([[shop.small, 1]])))).toEqual([]);
  expect(await requestable(await shop.ringUp(shop.small, 50))).toEqual([]);

  await bodyOf(admin.put('/api/settings', { returnDays: null }));
  expect(await shop.ask()).toMatchObject(refused);
  await bodyOf(admin.put('/api/settings', { returnDays: 2 }));
  shop.skipMinutes(2 * DAY_MINUTES - 1);
  expect(await requestable()).toMatchObject([{ quantity: 2 }]);
  shop.skipMinutes(DAY_MINUTES + 1);
  expect(await shop.ask()).toMatchObject(refused);
  expect((await shop.send(order, { lines: [back(order)] })).status).toBe(201);
});

test('an order has one request at a time, and ten in all', async () => {
  const shop = await startWithDelivery();
  for (let round = 0; round < 10; round += 1) {
    const twins = await Promise.all([shop.ask(), shop.ask()]);
    const [first, second] = twins.sort((a, b) => a.status - b.status);
    expect([first.status, second.status]).toEqual([201, 409]);
    await bodyOf(shop.answer(first.body.request, 'withdraw', {}, shop.customer));
  }
  expect(await shop.ask()).toMatchObject(refusal('move_not_allowed', 'too many return requests'));
});
