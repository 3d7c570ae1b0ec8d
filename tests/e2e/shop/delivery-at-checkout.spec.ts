import { expect, type Page } from '@playwright/test';
import { expectAccessible } from '../../support/browser/audit/accessibility';
import { test } from '../../support/browser/fixtures';
import { ADDRESS, type RunningShop } from '../../support/browser/running-shop';
import { button, expectText, field, link, panel, submit } from '../../support/browser/screen';
import { deliveryOf, mornings } from '../../support/sales/delivery';
import { bodyOf } from '../../support/server/api-client';

const radio = (page: Page, name: string | RegExp) => page.getByRole('radio', { name });
const onward = (page: Page) => button(page, 'Continue').click();
const newestOrder = async (shop: RunningShop) =>
  (await bodyOf(shop.api().get('/api/orders/all')))[0];

/** A returning shopper with one of the product in the cart, at the shipping step. */
async function reachShipping(shop: RunningShop, product, address = ADDRESS) {
  await shop.page.evaluate((stored) => void Object.assign(localStorage, stored), {
    cartItems: JSON.stringify([{ ...product, quantity: 1 }]),
    shippingAddress: JSON.stringify(address),
  });
  await shop.gotoAs(await shop.addCustomer(), '/shipping');
}

test('a shopper books the van with a note, and chooses again when the slot has gone', async ({
  shop,
  page,
}) => {
  const delivery = deliveryOf({ admin: shop.api() });
  const schedule = mornings(1, { leadMinutes: 24 * 60 });
  schedule.slots.push({ ...schedule.slots[0], from: '23:00', to: '23:30' });
  const terms = { countries: ['GB'], postcodes: ['LS1'], allowsPayOnDelivery: true, schedule };
  const van = await delivery.addLocal(terms);
  const mug = await shop.addProduct('Mug');
  await reachShipping(shop, mug);
  await onward(page);

  await expect(radio(page, /^Our van \$3\.00/)).toBeChecked();
  await expect(radio(page, /^Shipping \$10\.00/)).toBeVisible();
  await onward(page);
  await expectText(page, 'Please choose a time');
  // The first day may have begun, and the second has both its slots.
  await page.getByRole('combobox', { name: 'Choose a day and a time' }).click();
  await page.getByRole('option').nth(1).click();
  await radio(page, /^9:00/).check();
  await expectAccessible(page);
  await onward(page);
  await expect(radio(page, 'Pay on delivery')).toBeChecked();
  await onward(page);
  await field(page, 'Note for the shop (optional)').fill('Ring twice');
  await expect(panel(page, 'Order Summary')).toContainText('Order Total$26.00');

  const { slotStart } = await page.evaluate(() => JSON.parse(localStorage.deliveryChoice));
  const rival = { orderItems: [{ _id: mug._id, quantity: 1 }], shippingAddress: ADDRESS };
  await bodyOf(shop.api().post('/api/orders', { ...rival, deliveryMethodId: van._id, slotStart }));
  await button(page, 'Place Order').click();
  await expectText(page, 'The time that you chose is no longer free');
  await expect(radio(page, /^9:00.*Full/)).toBeDisabled();
  await radio(page, /^11:00/).check();
  await onward(page);
  await expect(radio(page, 'Pay on delivery')).toBeChecked();
  await onward(page);
  await expect(panel(page, 'Shipping')).toContainText(/Our van.*11:00/);
  await button(page, 'Place Order').click();

  await expectText(page, 'You pay when your order is delivered.');
  expect(await newestOrder(shop)).toMatchObject({
    note: 'Ring twice',
    totalPrice: 26,
    delivery: {
      kind: 'local',
      paysOnDelivery: true,
      slot: { start: expect.stringMatching('T23') },
    },
  });
  await expect
    .poll(() => page.evaluate(() => [localStorage.deliveryChoice, localStorage.orderNote]))
    .toEqual([undefined, undefined]);
});

test('an export shows its prices without tax, and what cannot be sent is collected', async ({
  shop,
  page,
}) => {
  const admin = shop.api();
  const delivery = deliveryOf({ admin });
  await bodyOf(admin.put('/api/settings', { taxRate: 19, pricesIncludeTax: true }));
  const [first] = await bodyOf(admin.get('/api/delivery-methods'));
  const rates = [{ upToGrams: 5000, price: 10 }];
  await bodyOf(admin.put(`/api/delivery-methods/${first._id}`, { rates }));
  await delivery.addZone({ countries: ['AU'], tax: { kind: 'export' } });
  await delivery.addPickup({ instructions: 'At the back door', allowsPayOnDelivery: true });
  const saddle = await shop.addProduct('Saddle', { price: 119, weight: 3000 });
  const sydney = { ...ADDRESS, city: 'Sydney', region: 'NSW', postalCode: '2000', country: 'AU' };
  await reachShipping(shop, saddle, sydney);
  await onward(page);
  await shop.expectRoute('/payment');
  await onward(page);

  await expect(panel(page, 'Items')).toContainText('1 × $100.00');
  await expect(panel(page, 'Order Summary')).toContainText('Tax, included$0.00Order Total$110.00');

  await link(panel(page, 'Items'), 'Edit').click();
  await expect(page.getByText('ship free')).toBeHidden();
  await button(page, 'Increase quantity').click();
  await expectText(page, 'Subtotal(2)');
  await button(page, 'Go to Checkout').click();
  await submit(page, {}, 'Continue');
  const why = page.getByRole('alert').filter({ hasText: 'cannot be sent to this address' });
  await expect(why).toContainText(/5\skg.*You can collect it instead/);
  await expect(radio(page, /^At the shop Free/)).toBeChecked();

  await page.evaluate(() => localStorage.removeItem('shippingAddress'));
  await shop.goto('/shipping');
  await radio(page, 'Collect it').check();
  await expectText(page, 'At the back door');
  await expect(field(page, 'Full Name')).toBeHidden();
  await onward(page);
  await expect(radio(page, 'Pay when you collect')).toBeChecked();
  await onward(page);
  await expect(panel(page, 'Order Summary')).toContainText('Order Total$238.00');
  await button(page, 'Place Order').click();

  await expectText(page, 'You pay when you collect.');
  expect(await newestOrder(shop)).toMatchObject({
    shippingAddress: null,
    delivery: { kind: 'pickup', paysOnDelivery: true },
  });
});
