import { sql } from 'kysely';
import type { Transaction } from '../database';
import type { Tables } from '../tables';

/** Gives each of a chunk's rows its own text in one column, with one statement. */
export async function updateEach<
  Table extends keyof Tables,
  Column extends keyof Tables[Table] & string,
>(
  tx: Transaction,
  table: Table,
  column: Column,
  rows: ({ id: string } & Record<Column, string | null>)[],
): Promise<void> {
  if (rows.length === 0) return;
  const cases = rows.map((row) => sql`when ${row.id} then ${row[column]}`);
  await sql`update ${sql.table(table)}
    set ${sql.ref(column)} = case id ${sql.join(cases, sql` `)} end
    where id in (${sql.join(rows.map(({ id }) => id))})`.execute(tx);
}
