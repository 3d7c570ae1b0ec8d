import { expect, type Locator, type Page } from '@playwright/test';
import { ADDRESS } from './running-shop';

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });
export const link = (within: Page | Locator, name: string): Locator =>
  within.getByRole('link', { name, exact: true });
export const field = (page: Page, label: string): Locator =>
  page.getByLabel(label, { exact: true });
export const panel = (page: Page, name: string): Locator =>
  page.getByRole('region', { name, exact: true });
export const card = (page: Page, name: string): Locator =>
  page.getByRole('article', { name, exact: true });
export const row = (page: Page, text: string): Locator =>
  page.getByRole('row').filter({ hasText: text });

export async function expectText(page: Page, text: string): Promise<void> {
  await expect(page.getByText(text).first()).toBeVisible();
}

export async function expectToast(page: Page, text: string | RegExp): Promise<void> {
  await expect(page.locator('.ant-notification').getByRole('alert')).toHaveText([text]);
}

/** An alert stays until it is acknowledged. */
export async function acknowledgeAlert(page: Page, title: string): Promise<void> {
  const alert = page.getByRole('alertdialog', { name: title });
  await expect(button(alert, 'OK')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(alert).toBeHidden();
}

export async function submit(page: Page, values: Record<string, string>, action: string) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
  await button(page.getByRole('main'), action).click();
}

/** What set-up asks and does not propose, answered as the API's defaults are. */
export const SHOP_TERMS = {
  'Tax rate': '15',
  'Shipping price': '10',
  'Free shipping above': '200',
};

export async function chooseFromMenu(page: Page, menu: string, item: string): Promise<void> {
  await button(page.getByRole('banner'), menu).click();
  const choice = page.getByRole('menuitem', { name: item });
  // A click alone would scroll to a menu that opened off screen.
  await expect(choice).toBeInViewport();
  await choice.click();
}

export const sidebar = (page: Page): Locator =>
  page.getByRole('navigation', { name: 'Back office' });

export async function openSection(page: Page, name: string): Promise<void> {
  await link(sidebar(page), name).click();
}

export async function searchFor(page: Page, text: string): Promise<void> {
  const box = page.getByRole('banner').getByPlaceholder('search products...');
  await box.fill(text);
  await box.press('Enter');
}

/** Takes the first country that the search finds. */
export async function chooseCountry(page: Page, search: string, label = 'Country'): Promise<void> {
  await field(page, label).fill(search);
  await page.locator('.ant-select-dropdown:visible .ant-select-item-option').first().click();
}

/** From the shipping screen to the preview, in a shop that has no PayPal. */
export async function enterAddressAndMethod(page: Page): Promise<void> {
  const { fullName, address, postalCode, city, country } = ADDRESS;
  await chooseCountry(page, country);
  await submit(
    page,
    { 'Full Name': fullName, Address: address, 'Postal Code': postalCode, City: city },
    'Continue',
  );
  await expect(page.getByRole('radio', { name: 'Pay at counter' })).toBeChecked();
  await button(page, 'Continue').click();
  await expect(page.getByRole('heading', { name: 'Preview Order:' })).toBeVisible();
}

export async function expectColumns(page: Page, headings: string[]): Promise<void> {
  // The column of tick boxes has no heading.
  await expect(page.getByRole('columnheader').filter({ hasText: /\w/ })).toHaveText(headings);
}

/** Two taps on one spot, neither of which the browser counts as the second. */
export async function doubleTap(target: Locator): Promise<void> {
  await target.hover();
  const { x, y, width, height } = await target.boundingBox();
  const tap = () => target.page().mouse.click(x + width / 2, y + height / 2);
  await tap();
  await tap();
}

/** A step for the selected orders that has no button of its own. */
export async function chooseFromMore(page: Page, step: string): Promise<void> {
  await button(panel(page, 'Selected orders'), 'More').click();
  await page.getByRole('menuitem', { name: step, exact: true }).click();
}
