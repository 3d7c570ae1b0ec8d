import { msg, toStoredWords } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { recordSent } from '@server/store/outbox/outbox-turns';
import { forEachMissing, witnessOver, type Witness } from '../witness';

const HELD = {
  status: 'failed',
  attempts: 1,
  due_at: null,
  problem: toStoredWords(
    msg('It was held back, as it may have been sent before the shop was restored.'),
  ),
} as const;

/** Sends no message twice. Gives how many are held back, for an admin to send if they wish. */
export async function carryOverMail(tx: Transaction, replaced: Witness): Promise<number> {
  const unsent = await tx
    .selectFrom('outbox')
    .select(['id', 'status'])
    .where('status', '!=', 'sent')
    .execute();
  let held = 0;
  for (const { id, status } of unsent) {
    const theirs = await replaced.ask((db) =>
      db.selectFrom('outbox').select('status').where('id', '=', id).executeTakeFirst(),
    );
    if (theirs?.status === 'sent') await recordSent(tx, id);
    else if (theirs?.status !== 'waiting' && status !== 'failed') {
      await tx.updateTable('outbox').set(HELD).where('id', '=', id).execute();
      held += 1;
    }
  }
  await rememberShipped(tx, replaced);
  return held;
}

/** Staff will mark these orders ready or shipped once more, and their customers have been told. */
async function rememberShipped(tx: Transaction, replaced: Witness): Promise<void> {
  await forEachMissing({ from: replaced, in: witnessOver(tx) }, ['outbox', 'id'], async (ids) => {
    const sent = await replaced.ask((db) =>
      db
        .selectFrom('outbox')
        .select(['id', 'kind', 'recipient', 'order_id', 'status', 'created_at'])
        .where('id', 'in', ids)
        .where('kind', 'in', ['shipped', 'out_for_delivery', 'ready_to_collect'])
        .where('status', '=', 'sent')
        .execute(),
    );
    for (const message of sent ?? []) {
      const order = tx.selectFrom('orders').select('id').where('id', '=', message.order_id);
      if (await order.executeTakeFirst()) await tx.insertInto('outbox').values(message).execute();
    }
  });
}
