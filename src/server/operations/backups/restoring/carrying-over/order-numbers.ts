import { DAY_MS } from '@shared/time/durations';
import type { Reader, Transaction } from '@server/platform/db/database';
import type { Witness } from '../witness';

const LEAST_GAP = 1000;
const WEEK_MS = 7 * DAY_MS;
const MOST_WEEKS = 52;

async function lastNumberIn(db: Reader): Promise<number> {
  const counter = db.selectFrom('counters').select('value').where('name', '=', 'order_number');
  return (await counter.executeTakeFirstOrThrow()).value;
}

/**
 * Numbers go on after the highest that any witness knows. Unless `whole` is the shop as it last was,
 * later orders may have left no trace, and numbers are skipped for them. Gives the next.
 */
export async function continueOrderNumbers(
  tx: Transaction,
  { witnesses, whole }: { witnesses: Witness[]; whole: Witness },
  now: number,
): Promise<number> {
  let last = await lastNumberIn(tx);
  for (const witness of witnesses) last = Math.max(last, (await witness.ask(lastNumberIn)) ?? 0);
  if ((await whole.ask(lastNumberIn)) !== last) {
    last =
      Math.ceil((last + Math.max(LEAST_GAP, await likelyLost(tx, 'orders', now))) / LEAST_GAP) *
      LEAST_GAP;
  }
  await tx
    .updateTable('counters')
    .set({ value: last })
    .where('name', '=', 'order_number')
    .execute();
  return last + 1;
}

/** Twice what the shop would have added since the last one, at the pace of the week before that. */
export async function likelyLost(
  db: Reader,
  table: 'orders' | 'invoices',
  now: number,
): Promise<number> {
  const rows = db.selectFrom(table);
  const newest = await rows.select('created_at').orderBy('number', 'desc').limit(1).execute();
  const at = newest[0]?.created_at ?? now;
  const { count } = await rows
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('created_at', '>', at - WEEK_MS)
    .executeTakeFirstOrThrow();
  const weeks = Math.min(Math.max((now - at) / WEEK_MS, 1), MOST_WEEKS);
  return 2 * count * weeks;
}

/** A quote that the restore has lost may still be in its customer's hands. */
export async function continueQuoteNumbers(tx: Transaction, witnesses: Witness[]): Promise<void> {
  for (const witness of witnesses) {
    const theirs = await witness.ask((db) =>
      db
        .selectFrom('counters')
        .select('value')
        .where('name', '=', 'quote_number')
        .executeTakeFirst(),
    );
    const value = theirs?.value ?? 0;
    await tx
      .updateTable('counters')
      .set({ value })
      .where('name', '=', 'quote_number')
      .where('value', '<', value)
      .execute();
  }
}
