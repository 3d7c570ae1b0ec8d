import { CompiledQuery } from 'kysely';
import type { Reader, Transaction } from './database';

/** Within the number of values that a statement may hold, on either database. */
const VALUES_AT_ONCE = 20_000;

/** Writes its own SQL, since building a query of thousands of values takes as long as running it. */
export function insertAllOn(
  db: Reader,
  placeholder: (position: number) => string,
): Transaction['insertAll'] {
  return async (table, rows) => {
    const columns = Object.keys(rows[0] ?? {}) as (keyof (typeof rows)[number] & string)[];
    const head = `insert into ${table} (${columns.map((name) => `"${name}"`).join()}) values `;
    const rowsAtOnce = Math.floor(VALUES_AT_ONCE / columns.length);

    for (let start = 0; start < rows.length; start += rowsAtOnce) {
      const values: unknown[] = [];
      const tuples = rows
        .slice(start, start + rowsAtOnce)
        .map((row) => `(${columns.map((name) => placeholder(values.push(row[name]))).join()})`);
      await db.executeQuery(CompiledQuery.raw(head + tuples.join(), values));
    }
  };
}
