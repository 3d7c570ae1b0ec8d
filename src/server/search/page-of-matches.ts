import type { PageQuery } from '@shared/schemas/paging';
import type { SearchSort } from '@shared/schemas/search';
import { readCursor, writeCursor, type Page } from '../db/paging';
import { timeOfId, type FactTable } from './fact-table';
import type { Matches } from './find-matches';

/** A place in the order: the highest key first, and between equals the newest. */
interface Place {
  key: number;
  madeAt: number;
  id: string;
}

const compare = (a: Place, b: Place): number =>
  b.key - a.key || b.madeAt - a.madeAt || Number(b.id > a.id) - Number(b.id < a.id);

/** One for each match. A missing one is zero. */
function keysOf(facts: FactTable, { slots, relevances }: Matches, sort: SearchSort): number[] {
  switch (sort) {
    case 'relevance':
      return relevances;
    case 'newest':
      return [];
    case 'priceAsc':
      return slots.map((slot) => 0 - (facts.price[slot] ?? 0));
    case 'priceDesc':
      return slots.map((slot) => facts.price[slot] ?? 0);
    case 'rating':
      return slots.map((slot) => facts.standing[slot] ?? 0);
  }
}

/** The family ids of one page. Only as many matches are sorted as it takes to reach that page. */
export function pageOfMatches(
  facts: FactTable,
  matches: Matches,
  sort: SearchSort,
  { page, pageSize, cursor }: PageQuery,
): Page<string> {
  const start = cursor ? 0 : (page - 1) * pageSize;
  const keys = keysOf(facts, matches, sort);
  const after = cursor ? placeAt(cursor) : undefined;
  const places = firstPlaces(facts, matches.slots, keys, start + pageSize + 1, after).slice(start);
  const last = places.length > pageSize ? places[pageSize - 1] : undefined;
  return {
    items: places.slice(0, pageSize).map(({ id }) => id),
    total: matches.slots.length,
    nextCursor: last ? writeCursor(last.key, last.id) : null,
  };
}

function firstPlaces(
  facts: FactTable,
  slots: number[],
  keys: number[],
  count: number,
  after?: Place,
): Place[] {
  let best: Place[] = [];
  let worst: Place | undefined;
  for (let at = 0; at < slots.length; at += 1) {
    const key = keys[at] ?? 0;
    if (worst && key < worst.key) continue;
    const slot = slots[at] ?? 0;
    const madeAt = facts.madeAt[slot] ?? 0;
    if (key === worst?.key && madeAt < worst.madeAt) continue;

    const place = { key, madeAt, id: facts.id[slot] ?? '' };
    if ((after && compare(place, after) <= 0) || best.push(place) < 2 * count) continue;
    best = best.sort(compare).slice(0, count);
    worst = best.at(-1);
  }
  return best.sort(compare).slice(0, count);
}

function placeAt(cursor: string): Place {
  const [key, id] = readCursor(cursor, 'integer');
  return { key: Number(key), madeAt: timeOfId(id), id };
}
