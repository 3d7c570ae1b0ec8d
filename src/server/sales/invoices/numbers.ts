import { sql } from 'kysely';
import { msg } from '@shared/words/phrase';
import type { Reader, Transaction } from '@server/platform/db/database';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { Refusal } from '@server/platform/errors/refusal';

// The counter is a row, not a sequence, so a write that fails gives its number back. On PostgreSQL
// that row stays locked until the write ends: take it after every other lock.

const NAME = 'invoice_number';

/** The last number that was given, or the one before the first. */
export async function lastInvoiceNumber(db: Reader): Promise<number> {
  const counter = db.selectFrom('counters').select('value').where('name', '=', NAME);
  return (await counter.executeTakeFirstOrThrow()).value;
}

export async function takeInvoiceNumber(tx: Transaction): Promise<number> {
  const { value } = await tx
    .updateTable('counters')
    .set((eb) => ({ value: eb('value', '+', 1) }))
    .where('name', '=', NAME)
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}

export async function setLastInvoiceNumber(tx: Transaction, value: number): Promise<void> {
  await tx.updateTable('counters').set({ value }).where('name', '=', NAME).execute();
}

const selectOne = compiledOnce((db) =>
  db.selectFrom('invoices').select('number').limit(sql.lit(1)),
);

export const hasInvoices = async (db: Reader): Promise<boolean> => (await selectOne(db)).length > 0;

/** The highest number that a document bears, or may have borne before a restore. Zero if none. */
export async function highestUsedNumber(db: Reader): Promise<number> {
  const { issued, lost } = await db
    .selectNoFrom((eb) => [
      eb
        .selectFrom('invoices')
        .select(sql<number | null>`max(number)`.as('n'))
        .as('issued'),
      eb
        .selectFrom('invoice_gaps')
        .select(sql<number | null>`max(last_number)`.as('n'))
        .as('lost'),
    ])
    .executeTakeFirstOrThrow();
  return Math.max(issued ?? 0, lost ?? 0);
}

/** For a shop that goes on from the numbers of its old system. */
export async function startNumbersAt(tx: Transaction, next: number): Promise<void> {
  if (next === (await lastInvoiceNumber(tx)) + 1) return;
  // Set first: that waits for a desk which is issuing the first invoice at this moment.
  await setLastInvoiceNumber(tx, next - 1);
  if (await hasInvoices(tx)) {
    throw new Refusal(
      'numbers_locked',
      msg('Invoices have been issued, so the next number can no longer be chosen'),
    );
  }
  const used = await highestUsedNumber(tx);
  if (next <= used) {
    throw new Refusal(
      'numbers_locked',
      msg('Numbers up to {used} may have been used before the shop was restored', { used }),
    );
  }
}
