// Ledgers, timelines and lists are in the order of their ids. Each write draws a tick from the
// database for its ids to begin with, so that order holds for every process, whatever its clock says.
import { sql } from 'kysely';
import { compiledOnce } from '../query/compiled-once';
import type { Database, Reader, Transaction } from '../database';
import { dialectOf } from '../query/dialect-of';
import { advanceIdsTo, currentTick, tickOf } from './ids';

const TABLES_IN_ORDER = [
  'activity',
  'customers',
  'delivery_methods',
  'delivery_zones',
  'devices',
  'discounts',
  'families',
  'invoices',
  'label_layouts',
  'money_entries',
  'order_events',
  'orders',
  'postings',
  'products',
  'quotes',
  'refunds',
  'reviews',
  'runs',
  'saved_views',
  'shipments',
  'stock_counts',
  'stock_moves',
  'users',
] as const;

/** Each gives a tick above all that were drawn before, and above the one that it is given. */
const DRAW_TICK = {
  sqlite: compiledOnce((db, after: number) =>
    db
      .updateTable('counters')
      .set({ value: sql`max(value, ${after}) + 1` })
      .where('name', '=', 'id_tick')
      .returning('value as tick'),
  ),
  // A sequence, because a counter's row would make all writes wait for each other.
  postgres: compiledOnce((db, after: number) =>
    db.selectFrom(sql`nextval('id_ticks')`.as('drawn')).select(
      sql<number>`case when drawn > ${after} then drawn
          else setval('id_ticks', cast(${after} as bigint) + 1) end`.as('tick'),
    ),
  ),
};

async function drawTick(tx: Transaction): Promise<void> {
  const [drawn] = await DRAW_TICK[dialectOf(tx)](tx, currentTick());
  if (!drawn) throw new Error('The database has no counter for ids.');
  advanceIdsTo(drawn.tick);
}

/** A backup holds no sequence, so a process first goes on from the ids that are stored. */
export async function passStoredIds(db: Reader): Promise<void> {
  for (const table of TABLES_IN_ORDER) {
    const last = db.selectFrom(table).select('id').orderBy('id', 'desc').limit(1);
    advanceIdsTo(tickOf((await last.executeTakeFirst())?.id ?? ''));
  }
}

/** The same migrated database, whose writes make ids that sort after those of all earlier writes. */
export function withIdsInOrder(db: Database): Database {
  let hasPassedStored = false;
  return {
    ...db,
    write: (work) =>
      db.write(async (tx) => {
        if (!hasPassedStored) await passStoredIds(tx);
        hasPassedStored = true;
        await drawTick(tx);
        return work(tx);
      }),
  };
}

/**
 * Call this between locking a row and adding to its history. On PostgreSQL, a write that began
 * later may have had the row first.
 */
export async function catchUpIds(tx: Transaction): Promise<void> {
  if (dialectOf(tx) === 'postgres') await drawTick(tx);
}
