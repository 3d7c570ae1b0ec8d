import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUpTo } from '@server/operations/backups/take-backup';
import { restore } from '../../../support/databases/restore';
import { shared } from '../../../support/network/other-device';
import { faultsIn } from '../../../support/sales/order-rules';
import { numbersOf, startVanShop } from '../../../support/sales/van-shop';
import { bodyOf } from '../../../support/server/api-client';
import { startEmptyShop } from '../../../support/server/test-shop';

const DELIVERED = { outcome: 'delivered', collected: { method: 'terminal', amount: 11.5 } };
const NOT_HOME = { outcome: 'not_home', collected: null };

async function startDriving() {
  const shop = await startVanShop();
  const order = await shop.addUnpaid(shop.mug, { note: 'Ring twice' });
  const run = await shop.plan(order);
  await run.depart();
  return { ...shop, order, run, phone: await run.pairPhone() };
}

const codeOf = async (phone) => (await phone.get('/api/driver/run')).body.code;

test('the phone sees its own run, and can tick no other’s stop', async () => {
  const { phone, order, ...shop } = await startDriving();
  const other = await shop.addUnpaid(shop.mug);
  await (await shop.plan(other)).depart();

  const { stops } = await bodyOf(phone.get('/api/driver/run'));
  expect(numbersOf(stops)).toEqual([order.number]);
  expect(stops[0]).toMatchObject({ note: 'Ring twice', toCollect: 11.5 });
  expect(JSON.stringify(stops)).not.toContain(shop.customer.email);
  expect((await phone.tick(other, 1, DELIVERED)).status).toBe(404);
  for (const path of [`/api/orders/${order._id}`, shop.run.path, '/api/live/shop']) {
    expect((await phone.get(path)).body.message).toBe("A driver's phone may not do this");
  }
});

test('the phone is told to keep an order back, but not why', async () => {
  const { admin, ...shop } = await startVanShop();
  const order = await shop.addPaid(shop.mug);
  const run = await shop.plan(order);
  const phone = await run.pairPhone();
  await bodyOf(
    admin.post('/api/orders/bulk', { action: 'hold', ids: [order._id], reason: 'Fraud?' }),
  );
  expect((await run.get()).stops[0].notice).toContain('Fraud?');
  expect((await bodyOf(phone.get('/api/driver/run'))).stops).toMatchObject([
    { status: 'stopped', notice: null },
  ]);
});

test('a tick counts once, changes no order, and is what settling proposes', async () => {
  const { phone, order, run, ...shop } = await startDriving();
  const proposed = async () => (await run.get()).stops[0].proposal;
  await bodyOf(phone.tick(order, 1, NOT_HOME));
  expect(await proposed()).toEqual(NOT_HOME);
  await bodyOf(phone.tick(order, 2, null));
  // It was long on its way.
  await bodyOf(phone.tick(order, 1, NOT_HOME));
  expect(await proposed()).toMatchObject({ outcome: 'delivered', collected: { method: 'cash' } });

  const tooMuch = { ...DELIVERED, collected: { method: 'terminal', amount: 99 } };
  await bodyOf(phone.tick(order, 3, tooMuch));
  expect(await shop.reload(order)).toMatchObject({ isDelivered: false, isPaid: false });
  await run.settle();
  expect((await shop.reload(order)).payments).toMatchObject([{ method: 'terminal', amount: 11.5 }]);
});

test('access ends with another phone, unpairing, a day, and the settlement', async () => {
  const { phone, run, order, admin, ...shop } = await startDriving();
  const second = await run.pairPhone();
  expect([await codeOf(phone), await codeOf(second)]).toEqual(['device_unpaired', undefined]);
  await bodyOf(admin.delete(`${run.path}/phone`));
  expect(await codeOf(second)).toBe('device_unpaired');

  const third = await run.pairPhone();
  shop.skipMinutes(24 * 60 - 1);
  expect(await codeOf(third)).toBeUndefined();
  shop.skipMinutes(1);
  expect(await codeOf(third)).toBe('device_unpaired');
  expect((await run.get()).phone).toBeNull();

  const fourth = await run.pairPhone();
  await shop.undo(await run.settle());
  expect((await fourth.tick(order, 1, DELIVERED)).body.code).toBe('device_unpaired');
});

test('a code works once and for ten minutes, is stored hashed, and cannot be guessed at', async () => {
  const { run, admin, visitor, ...shop } = await startDriving();
  const newCode = async () => (await bodyOf(admin.post(`${run.path}/pairing-codes`))).code;
  const pair = (code: string) => visitor.post('/api/driver/pair', { code });
  const code = await newCode();
  expect((await visitor.post('/api/devices/pair', { code })).body.code).toBe('wrong_code');
  const stored = JSON.stringify(await shop.db.selectFrom('run_phones').selectAll().execute());
  for (const secret of [code, code.replace('-', ''), shop.phone.token]) {
    expect(stored).not.toContain(secret);
  }
  expect((await pair(code.toLowerCase())).status).toBe(201);
  expect((await pair(code)).body.code).toBe('wrong_code');

  const old = await newCode();
  shop.skipMinutes(15);
  expect((await pair(old)).body.code).toBe('wrong_code');
  for (let guess = 1; guess < 10; guess += 1) await pair(`AAAA-AAA${guess}`);
  expect((await pair(await newCode())).status).toBe(429);
});

test('with sharing on, a phone pairs and ticks over plain HTTP, as a kiosk does', async () => {
  const { run, order, ...shop } = await startDriving();
  const newCode = () => bodyOf(shop.admin.post(`${run.path}/pairing-codes`));
  expect((await newCode()).shopUrl).toBeNull();
  const { plain } = await shared(shop);
  const { code, shopUrl } = await newCode();
  expect(shopUrl).toMatch(/^http:/);
  const { token } = await bodyOf(plain().post('/api/driver/pair', { code }));
  await bodyOf(plain(token).put(`/api/driver/stops/${order._id}`, { version: 1, tick: NOT_HOME }));
  expect((await run.get()).stops[0].tick).toEqual(NOT_HOME);
});

test('a backup holds the run and its ticks, and no phone is paired after a restore', async () => {
  const { phone, run, order, admin, location, server } = await startDriving();
  await bodyOf(phone.tick(order, 1, DELIVERED));
  const backup = join(location.dataDir, 'backup');
  await backUpTo(location, backup);
  await server.stop();
  await restore(location, backup);

  const shop = await startEmptyShop({ location });
  expect(await codeOf(shop.as(phone.token))).toBe('device_unpaired');
  await bodyOf(shop.as(admin.token).post(`${run.path}/settle`, {}));
  expect((await bodyOf(shop.as(admin.token).get(run.path))).stops).toMatchObject([
    { status: 'delivered', collected: DELIVERED.collected },
  ]);
  expect(await faultsIn(shop.server.shop.db)).toEqual([]);
});
