import type { Insertable } from 'kysely';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { isOneOf } from '@server/platform/db/query/is-one-of';
import { unindexed } from '@server/platform/db/query/paging';
import type { Tables } from '@server/platform/db/tables';
import { readSetting } from '@server/store/settings/stored-settings';

/** Says only what to write about: the words are chosen when it is sent. */
export type Draft = Omit<Insertable<Tables['outbox']>, 'status' | 'created_at'>;

/** Call it in the transaction that does what the messages report. An id is queued only once. */
export async function queueMail(tx: Transaction, drafts: Draft[], at: number): Promise<void> {
  if (drafts.length === 0 || !(await readSetting(tx, 'mail'))) return;
  await tx
    .insertInto('outbox')
    .values(drafts.map((draft) => ({ ...draft, status: 'waiting', created_at: at })))
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
}

/** Takes back the messages about a step that have not gone out, for those of the orders. */
export async function withdrawMail(
  tx: Transaction,
  orderIds: string[],
  stepId: string,
): Promise<void> {
  await tx
    .deleteFrom('outbox')
    .where('order_id', 'in', orderIds)
    .where('step_id', '=', stepId)
    .where(unindexed(isOneOf('status', ['waiting', 'failed'])))
    .execute();
}

export function queuePasswordReset(
  tx: Transaction,
  to: Pick<Draft, 'recipient' | 'language'>,
  at: number,
): Promise<void> {
  return queueMail(tx, [{ ...to, id: newId(), kind: 'password_reset', due_at: at }], at);
}
