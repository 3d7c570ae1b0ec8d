import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { ADDRESS } from '../../support/browser/running-shop';
import { button, chooseCountry, expectText, field, submit } from '../../support/browser/screen';
import { bodyOf } from '../../support/server/api-client';

test("the address form starts on the store's country, and follows the one that is chosen", async ({
  shop,
  page,
}) => {
  await bodyOf(shop.api().put('/api/settings', { country: 'DE' }));
  await shop.gotoAs(await shop.addCustomer(), '/shipping');
  const expectFields = (...place: string[]) =>
    expect(page.getByRole('main').locator('label')).toHaveText([
      ...[
        'Country',
        'Full Name',
        'Company (optional)',
        'Address',
        'Flat, floor or building (optional)',
      ],
      ...place,
      'Phone (optional)',
      'Save it for my next orders',
    ]);
  await expectFields('Postal Code', 'City');

  await chooseCountry(page, 'us');
  await expectFields('City', 'State', 'Postal Code');
  await submit(page, { 'Full Name': 'Ann', Address: '1 Way', 'Postal Code': '1' }, 'Continue');
  await expectText(page, 'State is required');

  // As the browser's autofill does.
  await page.locator('select[autocomplete="shipping country"]').selectOption('JP');
  await expectFields('City', 'Prefecture', 'Postal Code');
  await expect(page.getByText('State is required')).toBeHidden();

  await chooseCountry(page, 'katar');
  await expectFields('City');
  await submit(page, { City: 'Doha' }, 'Continue');
  await shop.expectRoute('/payment');
  const stored = () => page.evaluate(() => JSON.parse(localStorage.shippingAddress) as unknown);
  expect(await stored()).toEqual({
    fullName: 'Ann',
    address: '1 Way',
    city: 'Doha',
    country: 'QA',
  });

  // As an older release stored it.
  const typed = { ...ADDRESS, region: 'Yorkshire' };
  await page.evaluate(
    (json) => localStorage.setItem('shippingAddress', json),
    JSON.stringify(typed),
  );
  await shop.goto('/shipping');
  await expect(page.getByTitle('United Kingdom')).toBeVisible();
  await expect(field(page, 'State or Region (optional)')).toHaveValue('Yorkshire');
  await button(page, 'Continue').click();
  await shop.expectRoute('/payment');
  expect(await stored()).toEqual(typed);
});
