import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { SortKey } from '../db/paging';
import type { Shop } from '../shop';
import { findMatches } from './find-matches';
import { pageOfMatches } from './page-of-matches';

/** This many families are put in order of relevance. The rest follow, the newest first. */
const RANKED = 100;

/** The shop's search, drafts included, as parts of a query over `families` and `products`. */
export interface StaffSearch {
  isMatch: RawBuilder<SqlBool>;
  /** Higher is better. Within a family, the variant that has the query as its code leads. */
  relevance: SortKey;
}

export async function searchForStaff(shop: Shop, query: string): Promise<StaffSearch> {
  const index = await shop.search.current();
  const matches = findMatches(index, query, 'staff');
  // One value, since there may be more ids than a statement can hold.
  const ids = JSON.stringify(matches.slots.map((slot) => index.facts.id[slot]));
  const found =
    shop.db.dialect === 'sqlite'
      ? sql`select value from json_each(${ids})`
      : sql`select json_array_elements_text(${ids}::json)`;

  const best = pageOfMatches(index.facts, matches, 'relevance', {
    page: 1,
    pageSize: RANKED,
  }).items;
  const ranks = best.map(({ id }, place) => sql`when ${id} then ${sql.lit(2 * (RANKED - place))}`);
  const familyRank =
    best.length > 0 ? sql`case families.id ${sql.join(ranks, sql` `)} else 0 end` : sql`0`;
  const hasCode = sql`sku in (${query}, ${query.toUpperCase()}, ${query.toLowerCase()}) or barcode = ${query}`;
  return {
    isMatch: sql`families.id in (${found})`,
    relevance: {
      type: 'integer',
      value: sql`(${familyRank} + case when ${hasCode} then 1 else 0 end)`,
    },
  };
}
