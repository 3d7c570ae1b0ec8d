import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '@shared/time/durations';
import { backUpTo } from '@server/operations/backups/take-backup';
import { checkShop } from '@server/operations/check/check-shop';
import { storeCertificate } from '@server/operations/sharing/certificate';
import { issueResetCode } from '@server/people/users/resets/reset-codes';
import { programFile } from '@server/platform/process/program-file';
import { issuePayLink } from '@server/sales/payments/pay-links';
import { letGoOfClosedFiles, restore } from '../../../support/databases/restore';
import { OWNER } from '../../../support/databases/small-store';
import { isPostgres, newLocation } from '../../../support/databases/test-location';
import { sendAllDue, startMailShop } from '../../../support/network/mail/mail-shop';
import { faultsIn } from '../../../support/sales/order-rules';
import { startDeskShop } from '../../../support/sales/desk-shop';
import { bodyOf } from '../../../support/server/api-client';
import { runCommand } from '../../../support/server/run-command';
import { orderOf, PASSWORD, startEmptyShop, startShop } from '../../../support/server/test-shop';

const NEW_PASSWORD = 'a newer password';

async function backUp({ location }, name = 'backup') {
  await backUpTo(location, join(location.dataDir, name));
  return join(location.dataDir, name);
}

async function open(location) {
  const shop = await startEmptyShop({ location });
  const signIn = ({ email }, password = PASSWORD) =>
    shop.visitor.post('/api/users/signin', { email, password });
  const signedIn = async (user) => shop.as((await bodyOf(signIn(user))).token);
  const isSignedIn = async ({ token }) =>
    (await shop.as(token).get('/api/orders/mine')).status === 200;
  const nextNumber = async (user, product) =>
    (await bodyOf((await signedIn(user)).post('/api/orders', orderOf([product, 1])))).order.number;
  return { ...shop, signIn, signedIn, isSignedIn, nextNumber };
}

/** Stops the shop, restores the backup over it or somewhere else, and opens it there. */
async function reopenFrom(shop, backup: string, location = shop.location) {
  await shop.server.stop();
  const restored = await restore(location, backup);
  return { ...(await open(location)), restored };
}

const changePassword = (user) => bodyOf(user.put('/api/users/profile', { password: NEW_PASSWORD }));

test('a link that was ended after the backup stays ended, and the others go on working', async () => {
  const shop = await startShop();
  const mug = await shop.addProduct();
  async function addLinked() {
    const path = `/api/orders/${(await shop.addOrder(mug))._id}`;
    return { path, ...(await bodyOf(shop.admin.post(`${path}/link`))) };
  }
  const [leaked, other] = [await addLinked(), await addLinked()];
  const backup = await backUp(shop);
  await bodyOf(shop.admin.delete(`${leaked.path}/link`));

  const { as } = await reopenFrom(shop, backup);
  expect((await as(leaked.token).get(leaked.path)).status).toBe(401);
  expect((await as(other.token).get(other.path)).status).toBe(200);
});

test('a return since the backup is among the losses', async () => {
  const shop = await startShop();
  const { _id, orderItems } = await shop.addOrder(await shop.addProduct());
  await bodyOf(shop.admin.put(`/api/orders/${_id}/deliver`));
  const backup = await backUp(shop);
  const lines = [{ lineId: orderItems[0].lineId, quantity: 1 }];
  await bodyOf(shop.admin.post(`/api/orders/${_id}/returns`, { lines }));

  const { restored } = await reopenFrom(shop, backup);
  expect(restored.losses).toMatchObject({ compared: 'all', found: [{ noun: 'return', count: 1 }] });
});

test('a restore brings back no old discount limit, and uses no quote number twice', async () => {
  const shop = await startDeskShop();
  const backup = await backUp(shop);
  await bodyOf(shop.admin.post('/api/quotes', shop.typed()));
  await bodyOf(shop.admin.put(`/api/users/${shop.clerk._id}`, { discountLimit: 5 }));

  const clerk = await (await reopenFrom(shop, backup)).signedIn(shop.clerk);
  expect((await bodyOf(clerk.post('/api/desk-orders/price', shop.typed()))).discountLimit).toBe(5);
  expect((await bodyOf(clerk.post('/api/quotes', shop.typed()))).number).toBe(2);
});

test('the command lists the orders, payments and accounts that it loses, and reuses no number', async () => {
  const shop = await startShop();
  const mug = await shop.addProduct();
  const kept = await shop.addOrder(mug);
  const backup = await backUp(shop);
  const newcomer = await shop.addAccount('customer', { name: 'Nina', email: 'nina@example.com' });
  await shop.addOrder(mug);
  await shop.addOrder(mug, { by: newcomer });
  await bodyOf(shop.admin.post(`/api/orders/${kept._id}/payments`));
  await bodyOf(shop.admin.post(`/api/orders/${kept._id}/refunds`, {}));
  await shop.server.stop();
  await letGoOfClosedFiles();

  const { stdout } = await runCommand(shop.location, ['restore', backup]);

  const list = await readFile(/is lost is in (.*)/.exec(stdout)[1], 'utf8');
  const [before, after] = stdout.split('Restored "');
  for (const told of [before, after, list]) {
    expect(told).toMatch(/2 orders lost:\n {2}Order 1003: \$21.50, Nina, nina@.*\n {2}Order 1002/);
    expect(told).toContain('1 payment lost:\n  Order 1001: $21.50');
    expect(told).toContain('1 refund lost:\n  Order 1001: $21.50');
    expect(told).toContain('1 account lost:\n  Nina: nina@example.com');
  }
  const again = await open(shop.location);
  const [entry] = await bodyOf(again.as(shop.admin.token).get('/api/activity'));
  expect(entry.summary).toContain('lacks 2 orders, 1 payment, 1 refund and 1 account');
  expect(await again.nextNumber(shop.customer, mug)).toBe(1004);
});

test('a restore names the invoices that it loses, and gives none of their numbers again', async () => {
  const shop = await startShop();
  const mug = await shop.addProduct();
  const [early, late] = [await shop.addOrder(mug), await shop.addOrder(mug)];
  const invoice = (by, { _id }) => bodyOf(by.post(`/api/orders/${_id}/invoices`));
  await invoice(shop.admin, early);
  const backup = await backUp(shop);
  await invoice(shop.admin, late);
  await bodyOf(shop.admin.post(`/api/orders/${early._id}/cancel`));

  const after = await reopenFrom(shop, backup);

  expect(after.restored.losses.found).toMatchObject([{ noun: 'invoice', count: 2 }]);
  const admin = after.as(shop.admin.token);
  expect((await invoice(admin, late)).number).toBe(4);
  expect((await bodyOf(admin.get('/api/invoices/sums'))).gaps).toMatchObject([
    { first: 2, last: 3 },
  ]);
  expect(await faultsIn(after.server.shop.db)).toEqual([]);

  // On another computer nothing tells how far the lost shop had come.
  const elsewhere = await reopenFrom(after, backup, await newLocation());
  const { last } = elsewhere.restored.skippedInvoiceNumbers;
  expect(last).toBeGreaterThanOrEqual(100);
  expect((await invoice(await elsewhere.signedIn(shop.admin), late)).number).toBe(last + 1);
  expect(await faultsIn(elsewhere.server.shop.db)).toEqual([]);
});

test('an order that was paid after the backup is not cancelled as abandoned when the shop opens', async () => {
  const env = { PAYPAL_CLIENT_ID: 'id', PAYPAL_CLIENT_SECRET: 'secret' };
  const shop = await startShop({ env, now: () => Date.now() - 2 * HOUR_MS });
  const { _id } = await shop.addOrder(await shop.addProduct());
  const backup = await backUp(shop);
  await bodyOf(shop.admin.post(`/api/orders/${_id}/payments`));
  await shop.server.stop();
  await restore(shop.location, backup);

  const after = await startEmptyShop({ location: shop.location, env });

  const { deadline } = await bodyOf(after.as(shop.admin.token).get(`/api/orders/${_id}/deadline`));
  expect((Date.parse(deadline.payBy) - Date.now()) / DAY_MS).toBeCloseTo(7);
});

test('sign-ins, passwords, rights, codes, links and devices that were ended stay ended', async () => {
  const shop = await startShop();
  const { admin, customer, server } = shop;
  const [leaver, mover, demoted, deleted, forgetful] = await Promise.all(
    ['customer', 'customer', 'admin', 'staff', 'customer'].map((role) => shop.addAccount(role)),
  );
  const [kiosk, stolen] = [await shop.addDevice(), await shop.addDevice('kiosk', 'Stolen')];
  const newRecoveryCode = async () =>
    (await bodyOf(admin.post('/api/users/recovery-code', { currentPassword: PASSWORD })))
      .recoveryCode;
  const recovery = { email: admin.email, code: await newRecoveryCode(), password: NEW_PASSWORD };
  const code = await server.shop.db.write((tx) => issueResetCode(tx, forgetful.email, Date.now()));
  const reset = { email: forgetful.email, code, password: NEW_PASSWORD };
  const pairing = await bodyOf(
    admin.post('/api/devices/pairing-codes', { kind: 'board', name: 'B' }),
  );
  const backup = await backUp(shop);

  await bodyOf(leaver.post('/api/users/signout'));
  await changePassword(customer);
  await bodyOf(mover.put('/api/users/profile', { email: 'moved@example.com' }));
  await bodyOf(admin.put(`/api/users/${demoted._id}`, { role: 'customer' }));
  await bodyOf(admin.delete(`/api/users/${deleted._id}`));
  await bodyOf(admin.delete(`/api/devices/${stolen._id}`));
  await bodyOf(shop.visitor.post('/api/users/reset-password', reset));
  await bodyOf(shop.visitor.post('/api/devices/pair', { code: pairing.code }));
  const newCode = await newRecoveryCode();
  const certificate = await storeCertificate(server.shop);
  const after = await reopenFrom(shop, backup);

  const signedIn = await Promise.all([admin, leaver, deleted, forgetful].map(after.isSignedIn));
  expect(signedIn).toEqual([true, false, false, false]);
  expect((await after.signIn(customer)).status).toBe(401);
  expect((await after.signIn(customer, NEW_PASSWORD)).status).toBe(200);
  expect((await after.signIn(mover)).status).toBe(401);
  expect((await after.signIn({ email: 'moved@example.com' })).status).toBe(200);
  expect((await after.signIn(demoted)).body.role).toBe('customer');
  expect((await after.signIn(deleted)).status).toBe(401);
  expect((await after.as(kiosk.token).get('/api/kiosk')).status).toBe(200);
  expect((await after.as(stolen.token).get('/api/kiosk')).body.code).toBe('device_unpaired');
  for (const [path, body] of [
    ['users/reset-password', reset],
    ['users/recover', recovery],
    ['devices/pair', { code: pairing.code }],
  ]) {
    expect((await after.visitor.post(`/api/${path}`, body)).body.code).toBe('wrong_code');
  }
  await bodyOf(after.visitor.post('/api/users/recover', { ...recovery, code: newCode }));
  expect(await storeCertificate(after.server.shop)).toEqual(certificate);
  expect(await checkShop(after.server.shop.db, () => undefined)).toMatchObject({ faults: 0 });
});

test('where the shop is gone, everyone signs in again, devices wait for an admin, and numbers are skipped', async () => {
  const shop = await startShop();
  const [mug, kiosk] = [await shop.addProduct(), await shop.addDevice()];
  const order = await shop.addOrder(mug);
  const link = await issuePayLink(shop.server.shop, order._id, { id: null, name: 'A kiosk' });
  const backup = await backUp(shop);
  await shop.addOrder(mug);

  const after = await reopenFrom(shop, backup, await newLocation());

  expect(after.restored).toMatchObject({ signsEveryoneOut: true, heldDevices: 1 });
  expect(await after.isSignedIn(shop.admin)).toBe(false);
  expect((await after.as(link.token).get(`/api/orders/${order._id}`)).status).toBe(401);
  expect(await after.nextNumber(shop.customer, mug)).toBe(3001);
  const askAsKiosk = () => after.as(kiosk.token).get('/api/kiosk');
  expect((await askAsKiosk()).body.code).toBe('device_unconfirmed');
  await bodyOf((await after.signedIn(shop.admin)).post(`/api/devices/${kiosk._id}/confirm`));
  expect((await askAsKiosk()).status).toBe(200);
});

test('mail that has gone is not sent again, and mail that has not is still sent', async () => {
  const shop = await startMailShop();
  const mug = await shop.addProduct();
  const [first, second, third] = [
    await shop.addOrder(mug),
    await shop.addOrder(mug),
    await shop.addOrder(mug),
  ];
  for (const { _id } of [first, second, third])
    await bodyOf(shop.admin.post(`/api/orders/${_id}/payments`));
  await shop.newMail();
  await shop.bulk('ship', first);
  shop.skipMinutes(3);
  await shop.bulk('ship', second);
  const backup = await backUp(shop);
  shop.skipMinutes(-3);
  await shop.bulk('ship', third);
  shop.skipMinutes(6);
  expect(await shop.newMail()).toHaveLength(2);

  const after = await reopenFrom(shop, backup);
  await bodyOf(
    after.as(shop.admin.token).post('/api/orders/bulk', { action: 'ship', ids: [third._id] }),
  );
  after.skipMinutes(10);
  await sendAllDue(after.server);
  expect(shop.smtp.received.splice(0)).toMatchObject([
    { subject: expect.stringContaining('1002') },
  ]);

  const elsewhere = await reopenFrom(after, backup, await newLocation());
  elsewhere.skipMinutes(10);
  await sendAllDue(elsewhere.server);
  expect([shop.smtp.received, elsewhere.restored.heldMessages]).toEqual([[], 2]);
  await bodyOf((await elsewhere.signedIn(shop.admin)).post('/api/mail/outbox/retry', {}));
  await sendAllDue(elsewhere.server);
  expect(shop.smtp.received).toHaveLength(2);
});

test('undoing a restore brings back the accounts that it lost, with the newest passwords', async () => {
  const shop = await startShop();
  const mug = await shop.addProduct();
  const backup = await backUp(shop);
  const clerk = await shop.addAccount('staff');
  await shop.addOrder(mug);
  const between = await reopenFrom(shop, backup);
  expect(await between.nextNumber(shop.admin, mug)).toBe(1002);
  await changePassword(between.as(shop.customer.token));

  const after = await reopenFrom(between, between.restored.keptAt);

  expect((await after.signIn(clerk)).body.role).toBe('staff');
  expect((await after.signIn(shop.customer, NEW_PASSWORD)).status).toBe(200);
  expect(await after.nextNumber(shop.admin, mug)).toBe(1003);
});

test('a shop that has fallen behind its backup imposes no old password or number on it', async () => {
  const shop = await startShop();
  const mug = await shop.addProduct();
  const moved = await reopenFrom(shop, await backUp(shop), await newLocation());
  const newcomer = await moved.addAccount('staff');
  await moved.nextNumber(shop.admin, mug);
  await changePassword(await moved.signedIn(shop.customer));

  const back = await reopenFrom(moved, await backUp(moved), shop.location);

  expect((await back.signIn(shop.customer, NEW_PASSWORD)).status).toBe(200);
  expect((await back.signIn(newcomer)).status).toBe(200);
  expect(await back.nextNumber(shop.admin, mug)).toBe(4001);
});

test('a shop that has changed hands since the backup keeps its new admin, and not its old one', async () => {
  const shop = await startEmptyShop();
  const seller = await shop.addAccount('admin');
  const backup = await backUp(shop);
  const buyer = await shop.addAccount('admin');
  await bodyOf(buyer.delete(`/api/users/${seller._id}`));

  const after = await reopenFrom(shop, backup);

  expect((await after.signIn(seller)).status).toBe(401);
  expect((await after.signIn(buyer)).body.isAdmin).toBe(true);
});

test('a shop that was set up for a try does not lock the owner out of their backup', async () => {
  const shop = await startShop();
  const trial = await startEmptyShop();
  await trial.addAccount('admin', { email: shop.admin.email, passwordHash: null });

  const after = await reopenFrom(trial, await backUp(shop));

  expect((await after.signIn(shop.admin)).body.isAdmin).toBe(true);
  expect(after.restored.losses.found).toMatchObject([{ noun: 'account', count: 1 }]);
});

if (isPostgres) {
  test('a shop that moves to PostgreSQL keeps its sign-ins, its devices and its next number', async () => {
    const location = await newLocation();
    const shop = await startShop({
      location: { dataDir: location.dataDir, databaseUrl: undefined },
    });
    const [mug, kiosk] = [await shop.addProduct(), await shop.addDevice()];
    await shop.addOrder(mug);

    const after = await reopenFrom(shop, await backUp(shop), location);

    expect(await after.isSignedIn(shop.admin)).toBe(true);
    expect((await after.as(kiosk.token).get('/api/kiosk')).status).toBe(200);
    expect(await after.nextNumber(shop.admin, mug)).toBe(1002);
  });
} else {
  test('with the database destroyed, an older backup still learns from the newest', async () => {
    const shop = await startShop();
    const mug = await shop.addProduct();
    const older = await backUp(shop);
    await changePassword(shop.customer);
    await shop.server.shop.db.write((tx) =>
      tx.updateTable('counters').set({ value: 7500 }).where('name', '=', 'order_number').execute(),
    );
    await shop.server.shop.backups.backUp('manual');
    await shop.server.stop();
    await letGoOfClosedFiles();
    await writeFile(join(shop.location.dataDir, 'shop.sqlite'), 'Not a database. '.repeat(1000));

    const after = await reopenFrom(shop, older);

    expect(after.restored).toMatchObject({ signsEveryoneOut: true, losses: { compared: 'part' } });
    expect((await after.signIn(shop.customer)).status).toBe(401);
    expect(await after.nextNumber(shop.admin, mug)).toBe(9001);
  });

  test('staff whom the release removed do not come back with one of its backups', async () => {
    const location = await newLocation();
    const stored = await readFile(programFile('tests', 'fixtures', 'stores', 'v5.sqlite.gz'));
    const [backup, file] = ['backup', 'shop.sqlite'].map((name) => join(location.dataDir, name));
    for (const path of [backup, file]) await writeFile(path, gunzipSync(stored));
    const earlier = new DatabaseSync(backup);
    earlier.exec(`pragma application_id = 0;
      insert into users select 'clerk', name, 'c@example.com', 'c@example.com', password_hash,
        'staff', 0, search_text, 0, created_at, null from users where role = 'admin'`);
    earlier.close();

    await restore(location, backup);

    const { signIn } = await open(location);
    expect((await signIn({ email: 'c@example.com' })).status).toBe(401);
    expect((await signIn(OWNER)).status).toBe(200);
  });
}
