import type { Announcement } from './announcements';

// Amounts are minor units, rates are parts per million, and times are milliseconds since 1970.

/** SQLite has no booleans, so both databases hold a number. */
export type Flag = 0 | 1;
export const toFlag = (value: boolean): Flag => (value ? 1 : 0);

/** Every table by its name. Each subject adds its own, in its `tables.ts`. */
export interface Tables {
  migrations: { version: number };
  counters: {
    name:
      | 'order_number'
      | 'invoice_number'
      | 'quote_number'
      | 'counter_sales'
      | 'id_tick'
      | 'addresses_to_index'
      | `clock.${string}`
      | `changes.${Announcement}`;
    value: number;
  };
}
