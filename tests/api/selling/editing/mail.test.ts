import { expect, test } from 'vitest';
import { startMailShop } from '../../../support/network/mail/mail-shop';
import { deliveryOf } from '../../../support/sales/delivery';
import { set } from '../../../support/sales/edit-shop';
import { bodyOf } from '../../../support/server/api-client';

async function start(settings = {}) {
  const shop = await startMailShop();
  await bodyOf(shop.admin.put('/api/settings', { taxRate: 0, shippingPrice: 0, ...settings }));
  return {
    ...shop,
    mug: await shop.addProduct(),
    edit: (order, quantity: number, fields = {}) =>
      bodyOf(
        shop.admin.post(`/api/orders/${order._id}/edits`, {
          lines: [set(order, 0, quantity)],
          ...fields,
        }),
      ),
  };
}

test('the customer is told what has changed and what is owed, unless staff say not to', async () => {
  const shop = await start();
  const order = await shop.addOrder(shop.mug, { quantity: 2 });
  await shop.bulk('pay', order);
  await shop.newMail();

  await shop.edit(order, 3, { reason: 'As you asked' });
  const [dearer] = await shop.newMail();
  expect(dearer.subject).toBe('Your order 1001 at Shopdesk has changed');
  expect(dearer.text).toContain(
    'Mug: 2 × $10.00 → 3 × $10.00\nTotal: $20.00 → $30.00\nReason: As you asked',
  );
  expect(dearer.text).toContain('You have paid $20.00, and $10.00 is left to pay.');

  await shop.edit(order, 1);
  expect((await shop.newMail())[0].text).toContain('We owe you $10.00');

  await shop.edit(order, 5, { dryRun: true });
  await shop.edit(order, 2, { notify: false });
  expect(await shop.newMail()).toEqual([]);
});

test('the message is in the language of the order', async () => {
  const shop = await start({ language: 'de', country: 'DE', currency: 'EUR' });
  const order = await shop.addOrder(shop.mug);
  await shop.newMail();
  await bodyOf(shop.admin.put('/api/settings', { language: 'en' }));

  await shop.edit(order, 2);
  const [{ subject, text }] = await shop.newMail();
  expect(subject).toBe('Ihre Bestellung 1001 bei Shopdesk wurde geändert');
  expect(text).toMatch(/Bitte zahlen Sie 20,00\s€/);
});

test('a pickup that was packed again is announced again', async () => {
  const shop = await start();
  const pickup = await deliveryOf(shop).addPickup();
  const order = await shop.addOrder(shop.mug, { deliveryMethodId: pickup._id });
  await shop.newMail();
  async function pack() {
    await shop.bulk('ready', order);
    shop.skipMinutes(1);
    return (await shop.newMail()).map(({ subject }) => subject);
  }

  const announced = await pack();
  await shop.edit(order, 2, { notify: false });
  expect(announced).toHaveLength(1);
  expect(await pack()).toEqual(announced);
});
