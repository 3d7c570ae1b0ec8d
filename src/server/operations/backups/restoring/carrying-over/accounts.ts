import { isDeepStrictEqual } from 'node:util';
import { countAdmins, findUserByEmail } from '@server/people/users/accounts';
import type { UserRow } from '@server/people/users/tables';
import type { Reader, Transaction } from '@server/platform/db/database';
import type { Tables } from '@server/platform/db/tables';
import { forEachBatch, witnessOver, type Witness } from '../witness';

const ADDRESS = ['name', 'email', 'email_key', 'search_text'] as const;
const RIGHTS = [
  'password_hash',
  'role',
  'refund_limit',
  'discount_limit',
  'recovery_digest',
] as const;
type Access = Pick<UserRow, 'id' | (typeof ADDRESS)[number] | (typeof RIGHTS)[number]>;
type Change = Tables['access_changes'];

/** It names no column to the database, since a shop of an earlier version has no discount limit. */
async function accessOf(db: Reader, ids: string[]): Promise<Access[]> {
  const users = await db.selectFrom('users').selectAll().where('id', 'in', ids).execute();
  const columns = ['id', ...ADDRESS, ...RIGHTS] as const;
  return users.map((user) => {
    const known = columns.filter((name) => name in user).map((name) => [name, user[name]]);
    return { discount_limit: 0, ...Object.fromEntries(known) } as Access;
  });
}

const changesOf = (db: Reader, ids: string[]): Promise<Change[]> =>
  db.selectFrom('access_changes').selectAll().where('id', 'in', ids).execute();

const byId = <Row extends { id: string }>(rows: Row[] = []): Map<string, Row> =>
  new Map(rows.map((row) => [row.id, row]));

/**
 * Gives each account the password, role, address and recovery code of whichever shop has seen more
 * changes to them, and removes the accounts and devices that either has removed.
 */
export async function carryOverAccounts(
  tx: Transaction,
  witness: Witness,
  { winsTies }: { winsTies: boolean },
): Promise<void> {
  const later: Access[] = [];
  await forEachBatch(witnessOver(tx), ['users', 'id'], async (ids) => {
    const ours = byId(await accessOf(tx, ids));
    const ourChanges = byId(await changesOf(tx, ids));
    const theirChanges = byId(await witness.ask((db) => changesOf(db, ids)));
    for (const theirs of (await witness.ask((db) => accessOf(db, ids))) ?? []) {
      const { id } = theirs;
      const lead = (theirChanges.get(id)?.count ?? 0) - (ourChanges.get(id)?.count ?? 0);
      const isLater = lead > 0 || (lead === 0 && winsTies);
      if (isLater && !isDeepStrictEqual({ ...theirs }, { ...ours.get(id) })) later.push(theirs);
    }
  });

  await forEachBatch(witness, ['access_changes', 'id'], async (ids) => {
    await adoptChanges(tx, (await witness.ask((db) => changesOf(db, ids))) ?? []);
  });
  await applyAccess(tx, later);
}

/** Kept also for accounts that this backup lacks: the next restore may bring them back. */
async function adoptChanges(tx: Transaction, changes: Change[]): Promise<void> {
  const removed = changes.filter((change) => change.is_removed).map(({ id }) => id);
  for (const table of removed.length > 0 ? (['users', 'devices'] as const) : []) {
    await tx.deleteFrom(table).where('id', 'in', removed).execute();
  }
  if (changes.length === 0) return;
  await tx
    .insertInto('access_changes')
    .values(changes)
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet((eb) => ({ count: eb.ref('excluded.count') }))
        .whereRef('excluded.count', '>', 'access_changes.count'),
    )
    .execute();
}

/**
 * Earlier versions kept no note of a removal. But whoever becomes staff is in the activity, so a shop
 * that has the backup's last entry and lacks one of its staff has removed them.
 */
export async function removeStaffWhoLeft(tx: Transaction, witness: Witness): Promise<void> {
  const last = await tx
    .selectFrom('activity')
    .select('id')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const follows = await witness.ask((db) =>
    db
      .selectFrom('activity')
      .select('id')
      .where('id', '=', last?.id ?? '')
      .executeTakeFirst(),
  );
  if (!follows) return;
  const staff = await tx.selectFrom('users').select('id').where('role', '!=', 'customer').execute();
  for (const { id } of staff) {
    const theirs = await witness.ask((db) => accessOf(db, [id]));
    if (theirs?.length === 0) await tx.deleteFrom('users').where('id', '=', id).execute();
  }
}

/** An address may have passed from one account to another, so those that are taken wait a round. */
async function applyAccess(tx: Transaction, accounts: Access[]): Promise<void> {
  const waiting: Access[] = [];
  for (const account of accounts) {
    const { id, name, email, email_key, search_text, ...rights } = account;
    const holder = await findUserByEmail(tx, email);
    const isTaken = holder !== undefined && holder.id !== id;
    const columns = isTaken ? rights : account;
    await tx.updateTable('users').set(columns).where('id', '=', id).execute();
    if (isTaken) waiting.push(account);
  }
  if (waiting.length < accounts.length) await applyAccess(tx, waiting);
}

/** If the shop has changed hands since the backup, its present admins come along. */
export async function ensureAnAdmin(tx: Transaction, witness: Witness): Promise<void> {
  if ((await countAdmins(tx)) > 0) return;
  const admins = await witness.ask((db) =>
    db
      .selectFrom('users')
      .select(['id', 'is_sample', 'created_at', ...ADDRESS, ...RIGHTS])
      .where('role', '=', 'admin')
      .execute(),
  );
  for (const admin of admins ?? []) {
    await tx
      .insertInto('users')
      .values(admin)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
