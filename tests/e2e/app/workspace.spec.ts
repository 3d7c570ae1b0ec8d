import { expect } from '@playwright/test';
import { test } from '../../support/browser/fixtures';
import { PASSWORD } from '../../support/browser/running-shop';
import * as screen from '../../support/browser/screen';
import { bodyOf } from '../../support/server/api-client';

const { button, chooseFromMenu, link, openSection, sidebar, submit } = screen;

test('staff land in the workspace, see what waits, and come back to where they left off', async ({
  shop,
  page,
}) => {
  const ann = await shop.addCustomer();
  const order = await shop.addOrder(ann, await shop.addProduct('Mug'), 6);
  const signIn = () => submit(page, { Email: shop.owner.email, Password: PASSWORD }, 'Sign In');
  await shop.goto('/signin');
  await signIn();
  await shop.expectRoute('/admin/dashboard');
  await expect(link(sidebar(page), '1 running low')).toBeVisible();
  await expect(link(page, 'Cart')).toBeHidden();

  await bodyOf(shop.api().post(`/api/orders/${order._id}/payments`, {}));
  await link(sidebar(page), '1 waiting to be packed').click();
  await shop.expectRoute('/admin/orderlist?tab=toPack');
  await button(page, 'Sidebar').click();
  await chooseFromMenu(page, shop.owner.name, 'User Profile');
  await shop.expectRoute('/admin/profile');
  await link(page, 'View shop').click();
  await expect(link(page, 'Cart')).toBeVisible();
  await chooseFromMenu(page, 'Admin', 'Back office');
  await shop.expectRoute('/admin/orderlist?tab=toPack');

  await openSection(page, 'Users');
  await shop.expectRoute('/admin/userlist');
  await chooseFromMenu(page, shop.owner.name, 'Sign Out');
  await link(page, 'Sign In').click();
  await signIn();
  await shop.expectRoute('/admin/userlist');

  // While the owner is in the shop, Ann takes over and stops selling on the web.
  await expect(screen.row(page, 'Ann')).toBeVisible();
  await link(page, 'View shop').click();
  await shop.expectRoute('/');
  const sellsOn = { web: false, counter: true, kiosk: false };
  await bodyOf(shop.api().put('/api/settings', { sellsOn }));
  await bodyOf(shop.api().put(`/api/users/${ann._id}`, { role: 'admin' }));
  await bodyOf(shop.api(ann).put(`/api/users/${shop.owner._id}`, { role: 'staff' }));
  await shop.goto('/admin');
  await shop.expectRoute('/admin/counter');
  await expect(button(page, 'Sidebar')).toHaveAttribute('aria-expanded', 'false');
  const sections = ['Orders', 'Counter', 'Customers', 'Products', 'Stock', 'Reports', 'Activity'];
  await expect(sidebar(page).getByRole('link').filter({ hasText: /[a-z]/ })).toHaveText(sections);
});

test('Ctrl+P prints what is open, and Help has the manual and the shortcuts', async ({
  shop,
  page,
}) => {
  const order = await shop.addOrder(await shop.addCustomer(), await shop.addProduct('Mug'));
  await shop.gotoAs(shop.owner, `/admin/order/${order._id}`);
  const pagePrints = await page.evaluateHandle(() => {
    const prints: string[] = [];
    window.print = () => void prints.push(location.hash);
    return prints;
  });
  await expect(button(page, 'Print')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+p');
  await button(page.getByRole('dialog', { name: /^Print/ }), 'Cancel').click();

  await openSection(page, 'Reports');
  await expect(screen.panel(page, 'Low stock')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+p');
  expect(await pagePrints.jsonValue()).toEqual(['#/admin/reports']);
  await page.emulateMedia({ media: 'print' });
  await expect(screen.panel(page, 'End of day')).toBeVisible();
  for (const part of [sidebar(page), page.getByRole('banner'), screen.panel(page, 'Low stock')]) {
    await expect(part).toBeHidden();
  }
  await page.emulateMedia({ media: 'screen' });

  await chooseFromMenu(page, 'Help', 'Manual');
  await link(page.getByRole('article'), 'Prints what is open').click();
  await expect(page.getByRole('heading', { name: 'Printing what is open' })).toBeInViewport();
  await link(page.getByRole('article'), 'the counter').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The counter');
  const picture = page.getByRole('article').getByRole('img').first();
  await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
  await page.keyboard.press('ControlOrMeta+/');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('F9');
});
