import type { Insertable, Kysely } from 'kysely';
import type { Announcement } from './announcements';
import type { Tables } from './tables';

export type Reader = Kysely<Tables>;

/**
 * Take these in this order, and before any row; then rows in the order user, customer, quote, order, products (by
 * id), discount code, delivery method, counter. SQLite has one writer and needs none of it, but
 * PostgreSQL would race or deadlock. Only `unpaid orders` and `guests` come after the user's row.
 */
export type LockName =
  'migrations' | 'settings' | 'accounts' | 'catalogue' | 'runs' | 'unpaid orders' | 'guests';

export interface Transaction extends Reader {
  /** Held until the transaction ends. */
  lock(name: LockName, mode?: 'shared'): Promise<void>;
  /** Tells the listeners in every process, if and when the transaction commits. */
  announce(topic: Announcement): Promise<void>;
  /** Any number of rows, quickly. Each must state the same columns. */
  insertAll<Table extends keyof Tables>(
    table: Table,
    rows: Insertable<Tables[Table]>[],
  ): Promise<void>;
}

export interface Database {
  dialect: 'sqlite' | 'postgres';
  /** Sees only what is committed. */
  read: Reader;
  /**
   * Runs the work as one transaction and resolves once that is on disk. The work may wait for
   * nothing but its own queries, and may be run again after a deadlock.
   */
  write<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result>;
  /** Hears what is announced from now on. Gives the function that stops listening. */
  listen(listener: (topic: Announcement) => void): Promise<() => Promise<void>>;
  close(): Promise<void>;
}
