import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { ADDRESS, PASSWORD } from '../../support/browser/running-shop';
import {
  button,
  enterAddressAndMethod,
  expectText,
  field,
  link,
  panel,
  submit,
} from '../../support/browser/screen';
import { resetCodeIn, startMailServer } from '../../support/network/mail/mail-server';
import { bodyOf } from '../../support/server/api-client';

test('a guest orders with a billing address, loses the answer, finds the order again and cancels it', async ({
  shop,
  page,
}) => {
  await shop.addProduct('Mug');
  await shop.goto('/product/mug');
  await button(page, 'Add to cart').click();
  await button(page, 'Go to Checkout').click();
  await button(page, 'Continue as guest').click();
  await expect(page.getByRole('heading', { name: 'Order as a guest' })).toBeVisible();
  await submit(page, { Name: 'Ada', Email: 'ada@example.com' }, 'Continue');
  await expect(field(page, 'Full Name')).toHaveValue('Ada');
  await enterAddressAndMethod(page);
  await button(page, 'Add a billing address').click();
  await field(page, 'Tax number (optional)').fill('GB123');
  await button(page, 'Save address').click();
  await shop.loseAnswers('/api/guest-orders');
  await button(page, 'Place Order').click();
  await expectText(page, 'We could not confirm your order');
  await button(page, 'Place Order').click();

  await expect(page.getByRole('heading', { name: 'Order #1001' })).toBeVisible();
  await expect(panel(page, 'Payment')).toContainText('Tax number: GB123');
  await expect(field(page, 'Link to the order')).toHaveText(page.url());
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await expect.poll(stored).not.toMatch(/ada@|Mill Lane|GB123/);

  await shop.goto('/signin');
  await link(page, 'Order #1001').click();
  await button(page, 'Cancel order').click();
  await button(page.getByRole('dialog'), 'Cancel order').click();
  await expect(button(page, 'Cancel order')).toHaveCount(0);
  expect(await bodyOf(shop.api().get('/api/orders/all'))).toMatchObject([
    { fulfilmentStatus: 'cancelled', user: { name: 'Ada' } },
  ]);
  await button(page, 'Forget it on this device').click();
  expect(await stored()).not.toContain('guestOrders');
});

test('an account that confirms its address gets its guest order, and that address to choose', async ({
  shop,
  page,
}) => {
  const smtp = await startMailServer();
  const orderItems = [{ _id: (await shop.addProduct('Mug'))._id, quantity: 1 }];
  const order = { orderItems, shippingAddress: ADDRESS, email: 'ann@example.com' };
  await bodyOf(shop.api(null).post('/api/guest-orders', order));
  await bodyOf(shop.api().put('/api/mail/settings', smtp.settings));
  const ann = await shop.addCustomer();
  // A guest who gave up has left their address in this browser.
  await shop.goto('/signin?redirect=/orderhistory');
  await page.evaluate((address) => {
    localStorage.setItem('guest', JSON.stringify({ name: 'Bo', email: 'bo@example.com' }));
    localStorage.setItem(
      'shippingAddress',
      JSON.stringify({ ...address, address: '3 Other Road' }),
    );
  }, ADDRESS);
  await page.reload();
  await submit(page, { Email: ann.email, Password: PASSWORD }, 'Sign In');
  await expectText(page, 'You have no orders yet');

  await button(page, 'Send me a code').click();
  await expect.poll(() => smtp.received.length).toBe(1);
  await smtp.stop();
  await submit(page, { Code: resetCodeIn(smtp.received[0]) }, 'Confirm my address');
  await expectText(page, '1001');

  await shop.goto('/shipping');
  await expect(page.getByRole('radio', { name: ADDRESS.address })).toBeChecked();
  await page.getByRole('radio', { name: 'Somewhere else' }).check();
  await expect(field(page, 'Address')).toHaveValue('');
  await page.getByRole('radio', { name: ADDRESS.address }).check();
  await page
    .getByRole('checkbox', { name: 'Save it for my next orders' })
    .waitFor({ state: 'detached' });
  await field(page, 'Address').fill('2 Canal Street');
  await page.getByRole('checkbox', { name: 'Save it for my next orders' }).check();
  await button(page, 'Continue').click();
  await shop.expectRoute('/payment');
  const { addresses } = await bodyOf(shop.api(ann).get('/api/account/addresses'));
  expect(addresses.map(({ address }) => address)).toEqual([ADDRESS.address, '2 Canal Street']);
});
