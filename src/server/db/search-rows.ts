import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { Reader } from './database';
import type { SearchedTable } from './migrations/013-list-indexes';
import { unindexed, type Extent } from './paging';
import { selectCandidates } from './text-index';
import { hasEveryWord, wordsOf } from './text-search';

/** Where a search stops counting. */
export const MOST_COUNTED = 10_000;

/** A filter with more rows than this is not worth reading whole, however common the words. */
const MOST_SCANNED = 50_000;

/** The rows of a table that a list shows. */
export interface Matches extends Extent {
  condition: Expression<SqlBool>;
}

export interface Search {
  /** The columns of the first matches that it meets, as many as are counted. */
  select(columns: string[]): RawBuilder<unknown>;
  /** Its matches, once they are counted. */
  withTotal(total: number): Matches;
}

/** Looks for the words among a filter's rows, starting from whichever of the two has fewer. */
export async function planSearch(
  db: Reader,
  table: SearchedTable,
  query: string,
  filter?: Matches,
): Promise<Search> {
  const hasWords = hasEveryWord('search_text', query);
  const test = filter ? sql<SqlBool>`${filter.condition} and ${hasWords}` : hasWords;
  let candidates = selectCandidates(db, table, wordsOf(query));
  if (candidates && filter && filter.total <= MOST_SCANNED) {
    const found = await count(db, sql`${candidates} limit ${filter.total}`);
    if (found === filter.total) candidates = null;
  }

  const rows = candidates
    ? sql`(${candidates}) as found cross join ${sql.table(table)}
        where id = found_id and ${unindexed(test)}`
    : sql`${sql.table(table)} where ${test}`;
  return {
    select: (columns) =>
      sql`select ${sql.raw(columns.join())} from ${rows} limit ${sql.lit(MOST_COUNTED)}`,
    withTotal(total) {
      // So many that a walk in the list's order soon fills a page.
      if (total === MOST_COUNTED) return { total, condition: unindexed(test) };
      if (!candidates) return { total, condition: test, isFew: true };
      return { total, condition: sql`id in (${candidates}) and ${unindexed(test)}`, isFew: true };
    },
  };
}

export async function searchRows(
  db: Reader,
  table: SearchedTable,
  query: string,
  filter?: Matches,
): Promise<Matches> {
  const search = await planSearch(db, table, query, filter);
  return search.withTotal(await count(db, search.select(['1'])));
}

async function count(db: Reader, rows: RawBuilder<unknown>): Promise<number> {
  const counted = sql<{ count: number }>`select count(*) as count from (${rows}) as counted`;
  return (await counted.execute(db)).rows[0]?.count ?? 0;
}
