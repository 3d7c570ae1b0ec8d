import type { Database } from '../database';

export interface ColumnTypes {
  text: string;
  int: string;
  bytes: string;
  /** What to cast text to, for `->` to read it. */
  json: string;
}

export const COLUMN_TYPES: Record<Database['dialect'], ColumnTypes> = {
  sqlite: { text: 'text', int: 'integer', bytes: 'blob', json: 'text' },
  // Byte order, as in SQLite, so that both databases sort alike whatever the server's locale.
  postgres: { text: 'text collate "C"', int: 'bigint', bytes: 'bytea', json: 'json' },
};
