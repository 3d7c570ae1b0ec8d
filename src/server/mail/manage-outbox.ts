import type { MailStatus, OutboxCounts, OutboxMessage } from '@shared/schemas/mail';
import type { OutboxQuery, RetryMail } from '@shared/schemas/mail';
import { logActivity } from '../activity/activity-log';
import type { Author } from '../author';
import type { Reader } from '../db/database';
import { byInteger, fetchPage, type Page } from '../db/paging';
import type { Shop } from '../shop';

const KEPT_MS = 30 * 24 * 60 * 60_000;

const LISTED: Record<OutboxQuery['status'], MailStatus[]> = {
  waiting: ['waiting', 'sending'],
  sent: ['sent'],
  failed: ['failed'],
};

const toMoment = (time: number): string => new Date(time).toISOString();

export async function listOutbox(db: Reader, list: OutboxQuery): Promise<Page<OutboxMessage>> {
  const messages = db
    .selectFrom('outbox')
    .selectAll()
    .select((eb) =>
      eb.selectFrom('orders').select('number').whereRef('id', '=', 'outbox.order_id').as('number'),
    )
    .where('status', 'in', LISTED[list.status]);
  const sorting = { key: byInteger('created_at'), order: 'desc', idColumn: 'id' } as const;
  const page = await fetchPage(messages, sorting, list);
  const items = page.items.map(({ order_id, number, due_at, ...row }) => ({
    _id: row.id,
    kind: row.kind,
    recipient: row.recipient,
    order: order_id && number !== null ? { _id: order_id, number } : null,
    status: row.status,
    attempts: row.attempts,
    problem: row.problem,
    nextAttemptAt: row.status === 'waiting' && due_at !== null ? toMoment(due_at) : null,
    createdAt: toMoment(row.created_at),
  }));
  return { ...page, items };
}

export async function countOutbox(db: Reader): Promise<OutboxCounts> {
  async function count(statuses: MailStatus[]): Promise<number> {
    const { total } = await db
      .selectFrom('outbox')
      .select((eb) => eb.fn.countAll<number>().as('total'))
      .where('status', 'in', statuses)
      .executeTakeFirstOrThrow();
    return total;
  }
  return { waiting: await count(LISTED.waiting), failed: await count(LISTED.failed) };
}

/** Makes messages that have run into trouble due now, with all their attempts ahead of them. */
export function retryMail(shop: Shop, { id, status }: RetryMail, author: Author): Promise<string> {
  const at = shop.now();
  return shop.db.write(async (tx) => {
    const troubled = tx
      .updateTable('outbox')
      .set({ status: 'waiting', attempts: 0, problem: null, due_at: at })
      .where('status', 'in', id ? ['waiting', 'failed'] : [status])
      .where('attempts', '>', 0);
    const result = await (id ? troubled.where('id', '=', id) : troubled).executeTakeFirstOrThrow();
    const count = Number(result.numUpdatedRows);
    if (count === 0) return 'There is nothing to try again';

    const messages = count === 1 ? '1 e-mail' : `${count.toLocaleString('en')} e-mails`;
    const summary = `Queued ${messages} again`;
    await logActivity(tx, { area: 'settings', summary }, { author, at });
    return summary;
  });
}

/** A sent "shipped" message stays with its order: it is what prevents a second one. */
export async function pruneOutbox(shop: Shop): Promise<void> {
  await shop.db.write((tx) =>
    tx
      .deleteFrom('outbox')
      .where('status', 'in', ['sent', 'failed'])
      .where('created_at', '<', shop.now() - KEPT_MS)
      .where((eb) => eb('kind', '!=', 'shipped').or('status', '=', 'failed'))
      .execute(),
  );
}
