import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { PASSWORD } from '../../support/browser/running-shop';
import { button, expectText, expectToast, field, link, submit } from '../../support/browser/screen';
import { bodyOf } from '../../support/server/api-client';

test.use({ timezoneId: 'Europe/London' });

test('a German café is set up in German, with its own tax and no web shop', async ({
  newShop: shop,
}) => {
  const { page } = shop;
  const choose = async (label: string, option: string) => {
    await field(page, label).click();
    await page.getByRole('option', { name: option }).click();
  };
  await shop.host.reachSetup();
  await expectText(page, 'GBP · British Pound');
  await field(page, 'Shop name').fill('Café Lotte');
  await choose('Language', 'Deutsch');

  await expect(field(page, 'Name des Shops')).toHaveValue('Café Lotte');
  await field(page, 'Land').fill('Deutschland');
  await field(page, 'Land').press('Enter');
  await expectText(page, 'keine zertifizierte Kasse');
  await page.getByRole('checkbox', { name: /online/ }).uncheck();
  await expect(field(page, 'Versandkosten')).toBeHidden();
  const passwords = { Passwort: PASSWORD, 'Passwort wiederholen': PASSWORD };
  await submit(
    page,
    { Name: 'Lotte', 'E-Mail': 'lotte@example.com', ...passwords },
    'Shop eröffnen',
  );
  await expectText(page, 'einen Steuersatz oder 0');
  await submit(page, { Steuersatz: '19' }, 'Shop eröffnen');

  await expect(page.locator('html')).toHaveAttribute('lang', 'de-DE');
  await expect(field(page, 'Wiederherstellungscode')).toHaveText(/\w{4}-/);
  expect(await bodyOf(shop.api(null).get('/api/shop'))).toMatchObject({
    ...{ language: 'de', country: 'DE', currency: 'EUR', timeZone: 'Europe/Berlin' },
    ...{ taxRate: 19, pricesIncludeTax: true, shippingPrice: 0, freeShippingAbove: null },
    sellsOn: { web: false, counter: true, kiosk: false },
  });

  await shop.goto('/admin/settings/selling');
  await expectText(page, 'keine zertifizierte Kasse');
  await expect(link(page, 'Lieferung')).toBeHidden();
  await page.getByRole('checkbox', { name: /online/ }).check();
  await button(page, 'Speichern').click();
  await expect(link(page, 'Versandkosten festlegen')).toBeVisible();
  await link(page, 'Allgemein').click();
  await choose('Sprache', 'English');
  await button(page, 'Speichern').click();
  await expect(link(page, 'Delivery')).toBeVisible();
  await expectToast(page, 'Settings saved');
});
