import { sql } from 'kysely';
import type { Transaction } from '@server/platform/db/database';
import { toFlag } from '@server/platform/db/tables';
import { forEachMissing, witnessOver, type Keyed, type Witness } from '../witness';

const CREDENTIALS: Keyed[] = [
  ['sessions', 'token_digest'],
  ['reset_codes', 'code_digest'],
  ['pairing_codes', 'code_digest'],
  ['pay_links', 'token_digest'],
];

/** A sign-in, a code or a link goes on working only if the replaced shop still has it. */
export async function endCredentials(tx: Transaction, replaced: Witness): Promise<void> {
  for (const keyed of CREDENTIALS) {
    const [table, key] = keyed;
    await forEachMissing({ from: witnessOver(tx), in: replaced }, keyed, async (ended) => {
      const isEnded = sql`${sql.id(key)} in (${sql.join(ended)})`;
      await sql`delete from ${sql.id(table)} where ${isEnded}`.execute(tx);
    });
  }
  // The run that a phone was paired with may be back at an earlier stage.
  await tx.deleteFrom('run_phones').execute();
}

/** An order's link may be a guest's only way in, so it ends only if the witness has ended it. */
export async function carryOverEndedLinks(tx: Transaction, witness: Witness): Promise<void> {
  const shops = { from: witness, in: witnessOver(tx) };
  await forEachMissing(shops, ['ended_links', 'token_digest'], async (digests) => {
    await tx.deleteFrom('order_links').where('token_digest', 'in', digests).execute();
    await tx.insertAll(
      'ended_links',
      digests.map((token_digest) => ({ token_digest })),
    );
  });
}

/** A device that the replaced shop does not vouch for waits for an admin. Gives how many do. */
export async function holdDevices(tx: Transaction, replaced: Witness): Promise<number> {
  const theirs = await replaced.ask((db) => db.selectFrom('devices').selectAll().execute());
  // A shop of an earlier version has no such column.
  const working = (theirs ?? []).filter((device) => device.is_confirmed !== 0).map(({ id }) => id);
  const ours = await tx.selectFrom('devices').select('id').execute();
  for (const { id } of ours) {
    const is_confirmed = toFlag(working.includes(id));
    await tx.updateTable('devices').set({ is_confirmed }).where('id', '=', id).execute();
  }
  return ours.filter(({ id }) => !working.includes(id)).length;
}
