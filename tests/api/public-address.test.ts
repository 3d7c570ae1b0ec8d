import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { COLUMN_TYPES } from '@server/db/migrations/column-types';
import { movePublicAddress } from '@server/db/migrations/006-public-address';
import { readSettings } from '@server/settings/stored-settings';
import { bodyOf } from '../support/api-client';
import { startMailShop } from '../support/mail/mail-shop';
import { startPayPalShop } from '../support/paypal/paypal-shop';
import { startEmptyShop } from '../support/test-shop';

const publicUrl = 'https://shop.example.com';

test('the shop has one public address, whichever settings it is changed in', async () => {
  const { admin, smtp, addOrder, addProduct, newMail } = await startMailShop();
  const inSettings = async () => (await bodyOf(admin.get('/api/settings'))).publicUrl;

  await bodyOf(admin.put('/api/settings', { publicUrl: ' HTTPS://Shop.example.com/ ' }));
  const mail = await bodyOf(
    admin.put('/api/mail/settings', { ...smtp.settings, publicUrl: undefined }),
  );
  expect(mail.account.publicUrl).toBe(publicUrl);
  const order = await addOrder(await addProduct());
  expect((await newMail())[0].text).toContain(`${publicUrl}/#/order/${order._id}`);

  await admin.put('/api/mail/settings', { ...smtp.settings, publicUrl: 'https://new.example.com' });
  await admin.delete('/api/mail/settings');
  expect(await inSettings()).toBe('https://new.example.com');

  for (const bad of ['shop.example.com', 'javascript:alert(1)', `${publicUrl}/?a=1`]) {
    const { body } = await admin.put('/api/settings', { publicUrl: bad });
    expect(body.message).toBe('"publicUrl" is not an address such as https://shop.example.com');
  }
});

test("a pay link leads to the public address, else to the store's own while it shares", async () => {
  const { admin, path, order } = await startPayPalShop();
  const newLink = () => bodyOf(admin.post(`${path}/pay-link`));
  expect((await newLink()).url).toBeNull();

  const { urls } = await bodyOf(admin.put('/api/sharing', { isOn: true }));
  const inStore = await newLink();
  expect(inStore.url).toBe(`${urls[0]}/#/pay/${order._id}?token=${inStore.token}`);

  await admin.put('/api/settings', { publicUrl });
  expect((await newLink()).url).toContain(`${publicUrl}/#/pay/`);
});

test('an address that an earlier release kept with the mail account is moved whole', async () => {
  const { db } = (await startEmptyShop()).server.shop;
  const mail = { host: 'smtp.example.com', password: `"50%" 'é' \\`, sender: 'a@example.com' };
  const value = JSON.stringify({ ...mail, publicUrl });

  await db.write(async (tx) => {
    await tx.insertInto('settings').values({ name: 'mail', value }).execute();
    for (const step of movePublicAddress(COLUMN_TYPES[db.dialect])) await sql.raw(step).execute(tx);
  });

  const settings = await readSettings(db.read);
  expect([settings.publicUrl, settings.mail]).toEqual([publicUrl, mail]);
});
