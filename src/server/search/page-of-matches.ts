import type { PageQuery } from '@shared/schemas/paging';
import type { SearchSort } from '@shared/schemas/search';
import { readCursor, writeCursor, type Page } from '../db/paging';
import type { Match } from './find-matches';

/** More reviews than any product has. Between equal ratings, the better attested one wins. */
const MANY_REVIEWS = 1e9;

/** Whole numbers, the highest first. Between equals, the newest. */
const SORT_KEYS: Record<SearchSort, (match: Match) => number> = {
  relevance: ({ relevance }) => relevance,
  newest: () => 0,
  priceAsc: ({ entry }) => -entry.price,
  priceDesc: ({ entry }) => entry.price,
  rating: ({ entry }) => Math.round(entry.rating * 100) * MANY_REVIEWS + entry.reviewCount,
};

interface Place {
  key: number;
  id: string;
}

const isBefore = (key: number, id: string, other: Place): boolean =>
  key > other.key || (key === other.key && id > other.id);

const inOrder = (places: Place[]): Place[] =>
  places.sort((a, b) => (isBefore(a.key, a.id, b) ? -1 : 1));

/** The family ids of one page. Only as many matches are sorted as it takes to reach that page. */
export function pageOfMatches(
  matches: Match[],
  sort: SearchSort,
  { page, pageSize, cursor }: PageQuery,
): Page<string> {
  const keyOf = SORT_KEYS[sort];
  const after = cursor ? placeAt(cursor) : undefined;
  const start = after ? 0 : (page - 1) * pageSize;
  const wanted = start + pageSize + 1;

  let best: Place[] = [];
  let worst: Place | undefined;
  for (const match of matches) {
    const key = keyOf(match);
    const { id } = match.entry;
    if (worst && !isBefore(key, id, worst)) continue;
    if (after && !isBefore(after.key, after.id, { key, id })) continue;
    if (best.push({ key, id }) < 2 * wanted) continue;
    best = inOrder(best).slice(0, wanted);
    worst = best.at(-1);
  }

  const places = inOrder(best).slice(start, wanted);
  const last = places.length > pageSize ? places[pageSize - 1] : undefined;
  return {
    items: places.slice(0, pageSize).map(({ id }) => id),
    total: matches.length,
    nextCursor: last ? writeCursor(last.key, last.id) : null,
  };
}

function placeAt(cursor: string): Place {
  const [key, id] = readCursor(cursor, 'integer');
  return { key: Number(key), id };
}
