import type { PhoneCode } from '@shared/api/delivery/runs';
import { LIMITS } from '@shared/api/rules/limits';
import { toMoment } from '@shared/time/dates';
import { HOUR_MS, MINUTE_MS } from '@shared/time/durations';
import { msg, type Phrase } from '@shared/words/phrase';
import { newPairingCode, redeemCode } from '@server/people/devices/pairing';
import type { CallingDriver } from '@server/platform/access/callers';
import type { Context, ListeningContext } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { stampColumns, type Author, type Stamp } from '@server/platform/requests/author';
import { digestOf, newToken } from '@server/platform/requests/tokens';
import { logActivity } from '@server/store/activity/activity-log';
import { addressForPhones } from '@server/store/settings/shop-address';
import { changeRuns, findRun, findRunIn } from '../run-rows';
import type { RunPhoneRow } from '../tables';

/** By it, a phone whose access has ended is told apart from a user who has signed out. */
const TOKEN_PREFIX = 'driver.';
const SEEN_EVERY_MS = MINUTE_MS;

export const isDriverToken = (token: string): boolean => token.startsWith(TOKEN_PREFIX);

/** It takes the place of the run's earlier code. A phone that is paired stays so until it is used. */
export async function issuePhoneCode(
  shop: ListeningContext,
  runId: string,
  author: Author,
): Promise<PhoneCode> {
  const { code, code_digest, expires_at } = newPairingCode(shop.now());
  await changeRuns(shop, author, async (tx, stamp) => {
    await findRunIn(tx, runId, 'planned', 'out');
    const row = { digest: code_digest, run_id: runId, kind: 'code', expires_at } as const;
    await replace(tx, { ...row, seen_at: stamp.at, ...stampColumns(stamp) });
  });
  return { code, shopUrl: await addressForPhones(shop), expiresAt: toMoment(expires_at) };
}

/** Trades a code for the token of its run, and so ends that of any other phone. */
export function pairPhone(
  shop: Context,
  code: string,
  address: string,
): Promise<CallingDriver & { token: string }> {
  return redeemCode(shop, code, address, async (tx, digest, at) => {
    await tx.lock('runs');
    const found = await tx
      .deleteFrom('run_phones')
      .where((eb) => eb.and({ digest, kind: 'code' }))
      .where('expires_at', '>', at)
      .returningAll()
      .executeTakeFirst();
    if (!found) return undefined;

    const token = TOKEN_PREFIX + newToken();
    const expiresAt = at + LIMITS.driverHours * HOUR_MS;
    const times = { created_at: at, seen_at: at, expires_at: expiresAt };
    await replace(tx, { ...found, ...times, digest: digestOf(token), kind: 'token' });
    const { number } = await findRun(tx, found.run_id);
    const author = { id: found.author_id, name: found.author_name };
    await report(tx, msg('Paired a phone with run {number}', { number }), { author, at });
    return { token, runId: found.run_id, expiresAt };
  });
}

export function unpairPhone(shop: Context, runId: string, author: Author): Promise<void> {
  return changeRuns(shop, author, async (tx, stamp) => {
    const { number } = await findRun(tx, runId);
    const ended = await tx
      .deleteFrom('run_phones')
      .where('run_id', '=', runId)
      .returning('kind')
      .execute();
    if (!ended.some(({ kind }) => kind === 'token')) return;
    await report(tx, msg('Unpaired the phone of run {number}', { number }), stamp);
  });
}

/** The phone that holds the token, which counts as having been seen. Null once its access has ended. */
export async function findDriver(shop: Context, token: string): Promise<CallingDriver | null> {
  const digest = digestOf(token);
  const seen_at = shop.now();
  const phone = await shop.db.read
    .selectFrom('run_phones')
    .selectAll()
    .where((eb) => eb.and({ digest, kind: 'token' }))
    .where('expires_at', '>', seen_at)
    .executeTakeFirst();
  if (!phone) return null;
  if (seen_at - phone.seen_at >= SEEN_EVERY_MS) {
    await shop.db.write((tx) =>
      tx.updateTable('run_phones').set({ seen_at }).where('digest', '=', digest).execute(),
    );
  }
  return { runId: phone.run_id, expiresAt: phone.expires_at };
}

async function replace(tx: Transaction, row: RunPhoneRow): Promise<void> {
  const { run_id, kind } = row;
  await tx
    .deleteFrom('run_phones')
    .where((eb) => eb.and({ run_id, kind }))
    .execute();
  await tx.insertAll('run_phones', [row]);
}

async function report(tx: Transaction, summary: Phrase, stamp: Stamp): Promise<void> {
  await logActivity(tx, { area: 'orders', summary }, stamp);
  await tx.announce('orders');
}
