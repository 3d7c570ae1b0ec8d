import { expect, type Page } from '@playwright/test';
import { expectAccessible } from '../../support/browser/audit/accessibility';
import { PASSWORD, type RunningShop } from '../../support/browser/running-shop';
import { button, expectText, expectToast, field, link, submit } from '../../support/browser/screen';
import { test } from '../../support/browser/second-desk';
import { bodyOf } from '../../support/server/api-client';

const WORDS = ['amber', 'birch', 'cedar', 'daisy', 'elder', 'fern'];
const numberFor = (word: string) => WORDS.indexOf(word) + 1;

const get = (shop: RunningShop, path: string) => () => bodyOf(shop.api().get(path));

/**
 * Each editing screen. `fields` are a label and the name that `read` gives its value under: both
 * people type into the first, and only one of them into the second.
 */
const SCREENS = {
  async Settings(shop) {
    return {
      route: '/admin/settings',
      fields: { 'Shop name': 'name', 'Shop address': 'address' },
      read: get(shop, '/api/settings'),
    };
  },
  async 'Public address'(shop) {
    return {
      route: '/admin/devices',
      fields: { 'Public address': 'publicUrl' },
      value: (word) => `https://${word}.example.com`,
      read: get(shop, '/api/settings'),
    };
  },
  async Email(shop) {
    const mail = { host: 'localhost', port: 25, security: 'none', sender: 'shop@example.com' };
    await bodyOf(shop.api().put('/api/mail/settings', mail));
    return {
      route: '/admin/settings/email',
      fields: { 'Sender address': 'sender', Server: 'host' },
      value: (word) => `${word}@example.com`,
      otherValue: (word) => `${word}.localhost`,
      read: async () => (await get(shop, '/api/mail/settings')()).account,
    };
  },
  async 'Edit User'(shop) {
    const { _id } = await shop.addCustomer();
    return {
      route: `/admin/user/${_id}/edit`,
      fields: { Name: 'name', Email: 'email' },
      otherValue: (word) => `${word}@example.com`,
      read: get(shop, `/api/users/${_id}`),
    };
  },
  async Profile(shop) {
    const ann = await shop.addCustomer();
    return {
      route: '/profile',
      as: ann,
      fields: { Name: 'name', Email: 'email' },
      otherValue: (word) => `${word}@example.com`,
      save: 'Update',
      read: get(shop, `/api/users/${ann._id}`),
    };
  },
  async 'Edit Product'(shop) {
    const { _id } = await shop.addProduct('Mug');
    return {
      route: `/admin/product/${_id}/edit`,
      fields: { Name: 'name', Brand: 'brand' },
      save: 'Update',
      read: get(shop, `/api/products/${_id}`),
    };
  },
  async 'A price in the table'(shop) {
    const { _id } = await shop.addProduct('Mug');
    return {
      route: '/admin/productlist',
      opener: /^Price of Mug/,
      fields: { Price: 'price' },
      value: numberFor,
      save: null,
      read: get(shop, `/api/products/${_id}`),
    };
  },
  async 'A customer'(shop) {
    const { _id } = await bodyOf(shop.api().post('/api/customers', { name: 'Ann' }));
    return {
      route: `/admin/customers/${_id}`,
      opener: /^Edit /,
      fields: { Notes: 'notes', 'Company (optional)': 'company' },
      read: get(shop, `/api/customers/${_id}`),
    };
  },
  async 'A discount code'(shop) {
    const code = { code: 'SPRING', kind: 'percent', value: 10 };
    const { _id } = await bodyOf(shop.api().post('/api/discounts', code));
    return {
      route: '/admin/discounts',
      opener: /^Edit /,
      fields: { 'Use limit': 'useLimit', Discount: 'value' },
      value: numberFor,
      otherValue: numberFor,
      save: 'Save code',
      read: get(shop, `/api/discounts/${_id}`),
    };
  },
  async 'A delivery method'(shop) {
    return {
      route: '/admin/settings/delivery',
      opener: 'Edit Shipping',
      fields: { 'How long it takes': 'time', Instructions: 'instructions' },
      read: async () => (await get(shop, '/api/delivery-methods')())[0],
    };
  },
  async 'Correct address'(shop) {
    const { _id } = await shop.addOrder(shop.owner, await shop.addProduct('Mug'));
    return {
      route: `/order/${_id}`,
      opener: 'Correct address',
      fields: { Address: 'address', 'Phone (optional)': 'phone' },
      save: 'Save address',
      read: async () => (await get(shop, `/api/orders/${_id}`)()).shippingAddress,
    };
  },
  async 'A review'(shop) {
    const mug = await shop.addProduct('Mug');
    const { _id } = await shop.addOrder(shop.owner, mug);
    await bodyOf(shop.api().post(`/api/orders/${_id}/payments`, { method: 'cash' }));
    const path = `/api/products/${mug._id}/reviews/mine`;
    await bodyOf(shop.api().put(path, { stars: 4 }));
    return {
      route: `/product/${mug.slug}`,
      as: shop.owner,
      opener: /^Edit your review/,
      fields: { 'What should others know? (optional)': 'text' },
      read: async () => (await get(shop, path)()).review,
    };
  },
};

for (const [name, prepare] of Object.entries(SCREENS)) {
  test(`${name}: whoever saves second keeps the other’s work, and chooses where both typed`, async ({
    shop,
    page,
    secondDesk,
  }) => {
    const screen = await prepare(shop);
    const { route, as, opener, save = 'Save', value = String, otherValue = String } = screen;
    const [[label, key], [otherLabel, otherKey] = []] = Object.entries<string>(screen.fields);

    async function type(desk: Page, texts: Record<string, unknown>) {
      for (const [name, text] of Object.entries(texts)) await field(desk, name).fill(String(text));
      // A dialog stands after its page, which may have such a button too.
      if (save) await button(desk, save).last().click();
      else await desk.keyboard.press('Enter');
    }

    const rounds = [
      { first: page, second: secondDesk.page, keeps: 'Yours', words: WORDS.slice(0, 3) },
      { first: secondDesk.page, second: page, keeps: 'Theirs', words: WORDS.slice(3) },
    ];
    for (const { first, second, keeps, words } of rounds) {
      const [theirs, yours] = words.map((word) => value(word));
      const other = otherValue(words[2]);
      await Promise.all([shop.gotoAs(as ?? shop.owner, route), secondDesk.open(route, as)]);
      for (const desk of [first, second]) {
        if (opener) await desk.getByRole('button', { name: opener }).click();
        await expect(field(desk, label)).toBeVisible();
      }

      await type(first, { [label]: theirs, ...(otherLabel && { [otherLabel]: other }) });
      const saved = { [key]: theirs, ...(otherKey && { [otherKey]: other }) };
      await expect.poll(screen.read).toMatchObject(saved);
      await type(second, { [label]: yours });

      const conflict = second.getByRole('dialog', { name: /^Someone else has changed/ });
      await expect(conflict.getByRole('group').first()).toContainText(
        new RegExp(`Theirs \\W?${theirs}.*Yours \\W?${yours}`),
      );
      expect(await screen.read()).toMatchObject(saved);
      await conflict.getByRole('radio', { name: keeps }).check();
      const answered = second.waitForResponse((answer) => answer.request().method() === 'PUT');
      await button(conflict, 'Save').click();
      expect((await answered).status()).toBe(200);
      expect(await screen.read()).toMatchObject({
        ...saved,
        [key]: keeps === 'Yours' ? yours : theirs,
      });
    }
  });
}

test('fixing a name gives back no role that a colleague has taken away', async ({
  shop,
  page,
  secondDesk,
}) => {
  const { _id } = await shop.addCustomer('Sam');
  const path = `/api/users/${_id}`;
  const open = async () => {
    await bodyOf(shop.api().put(path, { role: 'staff' }));
    await shop.gotoAs(shop.owner, `/admin/user/${_id}/edit`);
    await secondDesk.open(`/admin/user/${_id}/edit`);
    await expect(field(page, 'Is Staff')).toBeChecked();
    await field(secondDesk.page, 'Is Staff').uncheck();
    await button(secondDesk.page, 'Save').click();
    await expectToast(secondDesk.page, 'User updated successfully');
  };

  await open();
  await submit(page, { Name: 'Sam Stone' }, 'Save');
  await expectToast(page, 'User updated successfully');
  expect(await get(shop, path)()).toMatchObject({ name: 'Sam Stone', role: 'customer' });

  await open();
  await submit(page, { 'Refund limit': '50' }, 'Save');
  await expect(page.getByRole('group', { name: 'Is Staff' })).toContainText('Theirs NoYours Yes');
  await expectAccessible(page);
});

test('settings save only what was changed, show the rest as it is now, and are not left unsaved', async ({
  shop,
  page,
}) => {
  await shop.gotoAs(shop.owner, '/admin/settings');
  await field(page, 'Shop address').fill('2 High Street');
  await link(page, 'Tax').click();
  await expectText(page, 'Leave without saving?');
  await button(page, 'Keep editing').click();

  const theirs = { currency: 'EUR', taxRate: 19, timeZone: 'Europe/Berlin' };
  await bodyOf(shop.api().put('/api/settings', theirs));
  const sent = page.waitForRequest((request) => request.method() === 'PUT');
  await button(page, 'Save').click();

  expect((await sent).postDataJSON()).toEqual({
    address: '2 High Street',
    loaded: { address: '' },
  });
  await expectText(page, 'EUR · Euro');
  expect(await get(shop, '/api/settings')()).toMatchObject({ ...theirs, address: '2 High Street' });
  await link(page, 'Tax').click();
  await expect(field(page, 'Tax rate')).toHaveValue('19');
});

test('a new name needs no password, and leaves the password as it is', async ({ shop, page }) => {
  const ann = await shop.addCustomer();
  shop.ageSessions(16);
  await shop.gotoAs(ann, '/profile');

  await submit(page, { Name: 'Annie' }, 'Update');

  await expectToast(page, 'Your info was updated successfully');
  const signIn = shop.api(null).post('/api/users/signin', { email: ann.email, password: PASSWORD });
  expect(await bodyOf(signIn)).toMatchObject({ name: 'Annie' });
});
