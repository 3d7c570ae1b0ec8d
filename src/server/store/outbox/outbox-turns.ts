import type { Selectable } from 'kysely';
import type { MailKind } from '@shared/api/store/mail';
import { DAY_MS, MINUTE_MS } from '@shared/time/durations';
import { toStoredWords } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { afterFailure } from '@server/platform/db/query/retry-schedule';
import { toFlag, type Tables } from '@server/platform/db/tables';
import type { Failure } from './failure';

export type Outgoing = Selectable<Tables['outbox']>;

/** Someone who waits for a code does not queue behind ten thousand parcels. */
const MOST_URGENT_FIRST: MailKind[] = [
  'password_reset',
  'invitation',
  'email_proof',
  'order_link',
  'out_for_delivery',
  'ready_to_collect',
  'confirmation',
  'edited',
  'return_accepted',
  'return_declined',
  'return',
  'refund',
  'shipped',
  'invoice',
];

/** Longer than any attempt. After it, the message of a process that died is taken up again. */
const CLAIM_MS = 10 * MINUTE_MS;
/** About three days of a running shop. */
const RETRIES = { firstPausesMinutes: [1, 2, 5, 15, 30], laterPauseMinutes: 60, mostAttempts: 75 };
const PAUSE_MS = 10 * MINUTE_MS;
const LONGEST_PAUSE_MS = 14 * DAY_MS;

/** Takes the next message that is due, which no other process can then take. */
export async function claimNext(shop: Context): Promise<Outgoing | null> {
  for (;;) {
    const now = shop.now();
    const id = await findDue(shop.db.read, now);
    if (!id) return null;
    const claimed = await shop.db.write((tx) =>
      tx
        .updateTable('outbox')
        .set({ status: 'sending', due_at: now + CLAIM_MS })
        .where('id', '=', id)
        .where('due_at', '<=', now)
        .returningAll()
        .executeTakeFirst(),
    );
    if (claimed) return claimed;
  }
}

export async function findDue(db: Reader, now: number): Promise<string | null> {
  for (const kind of MOST_URGENT_FIRST) {
    const due = await db
      .selectFrom('outbox')
      .select('id')
      .where('kind', '=', kind)
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(1)
      .executeTakeFirst();
    if (due) return due.id;
  }
  return null;
}

export async function recordSent(tx: Transaction, id: string): Promise<void> {
  const sent = { status: 'sent', due_at: null, problem: null } as const;
  await tx.updateTable('outbox').set(sent).where('id', '=', id).execute();
}

/** Hands a claimed message back as it was. */
export async function release(tx: Transaction, id: string, now: number): Promise<void> {
  const waiting = { status: 'waiting', due_at: now } as const;
  await tx.updateTable('outbox').set(waiting).where('id', '=', id).execute();
}

export async function drop(tx: Transaction, id: string): Promise<void> {
  await tx.deleteFrom('outbox').where('id', '=', id).execute();
}

/** A blocked way counts against all that is due, so that a dead server is not asked for each. */
export async function recordFailure(
  tx: Transaction,
  id: string,
  failure: Failure,
  now: number,
): Promise<void> {
  const { kind } = failure;
  const problem = toStoredWords(failure.problem);
  if (kind === 'paused') return pause(tx, id, problem, now);
  const retry = afterFailure(RETRIES, { isFinal: kind === 'refused', now });
  await tx
    .updateTable('outbox')
    .set({ problem, is_held_up: toFlag(kind === 'blocked'), ...retry })
    .where((eb) =>
      kind === 'blocked'
        ? eb('id', '=', id).or(eb('status', '=', 'waiting').and('due_at', '<=', now))
        : eb('id', '=', id),
    )
    .execute();
}

/** Uses up no attempts: a long queue takes days to pass a daily limit. */
async function pause(tx: Transaction, id: string, problem: string, now: number): Promise<void> {
  const heldUp = { status: 'waiting', problem, is_held_up: 1 } as const;
  await tx
    .updateTable('outbox')
    .set({ ...heldUp, due_at: now + PAUSE_MS })
    .where('status', '=', 'waiting')
    .where('due_at', '<=', now)
    .execute();

  // It goes after the others, in case the refusal was about this message after all.
  const tried = tx.updateTable('outbox').where('id', '=', id);
  await tried.set({ ...heldUp, due_at: now + PAUSE_MS + MINUTE_MS }).execute();
  await tried
    .set({ status: 'failed', due_at: null, is_held_up: 0 })
    .where('created_at', '<', now - LONGEST_PAUSE_MS)
    .execute();
}
