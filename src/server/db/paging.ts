import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import { id, rawText } from '@shared/schemas/fields';
import type { PageQuery, SortOrder } from '@shared/schemas/paging';
import { Refusal } from '../refusal';

export interface Page<Item> {
  items: Item[];
  total: number;
  nextCursor: string | null;
}

/** What a list is sorted by. It is never null, or a cursor could not be compared with it. */
export interface SortKey {
  type: 'text' | 'integer';
  value: RawBuilder<unknown>;
}

export const byText = (column: string): SortKey => ({ type: 'text', value: sql.ref(column) });
export const byInteger = (column: string): SortKey => ({ type: 'integer', value: sql.ref(column) });

/** For text of any length: a cursor holds the key, and has to fit in a header. */
export const byStartOf = (column: string): SortKey => ({
  type: 'text',
  value: sql`substr(${sql.ref(column)}, 1, 100)`,
});

export interface Sorting {
  key: SortKey;
  order: SortOrder;
  /** Breaks ties, so that no row is met twice or missed. */
  idColumn: string;
}

/** One page of the query's rows, by number or after a cursor, and the count of them all. */
export async function fetchPage<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  { key, order, idColumn }: Sorting,
  { page, pageSize, cursor }: PageQuery,
): Promise<Page<Row>> {
  const rowId = sql.ref(idColumn);
  let pageQuery = query
    .select([key.value.as('cursor_key'), rowId.as('cursor_id')])
    .$castTo<Row & { cursor_key: unknown; cursor_id: unknown }>()
    .orderBy(key.value, order)
    .orderBy(rowId, order)
    .limit(pageSize + 1);
  if (cursor) {
    const [lastKey, lastId] = readCursor(cursor, key.type);
    const isAfter = sql.raw(order === 'asc' ? '>' : '<');
    pageQuery = pageQuery.where(
      sql<boolean>`(${key.value}, ${rowId}) ${isAfter} (${lastKey}, ${lastId})`,
    );
  } else {
    pageQuery = pageQuery.offset((page - 1) * pageSize);
  }

  const rows = await pageQuery.execute();
  const { total } = await query
    .clearSelect()
    .select(sql`count(*)`.as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();

  const last = rows.length > pageSize ? rows[pageSize - 1] : undefined;
  return {
    items: rows.slice(0, pageSize),
    total,
    nextCursor: last ? writeCursor(last.cursor_key, last.cursor_id) : null,
  };
}

export const writeCursor = (key: unknown, rowId: unknown): string =>
  Buffer.from(JSON.stringify([key, rowId])).toString('base64url');

export function readCursor(cursor: string, keyType: SortKey['type']): [string | number, string] {
  try {
    return z
      .tuple([keyType === 'text' ? rawText(cursor.length) : z.int(), id])
      .parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new Refusal('invalid_input', 'The cursor does not belong to this list');
  }
}
