import type { PageQuery } from '@shared/schemas/paging';
import type { SearchSort } from '@shared/schemas/search';
import { cutPage, readCursor, type Page } from '../db/paging';
import { timeOfId, type FactTable } from './fact-table';
import type { Matches } from './find-matches';
import { compare, keyOf, placeOf, type Place, type SlotPlace } from './ordering';

/** The families of one page. Only as many matches are sorted as it takes to reach that page. */
export function pageOfMatches(
  facts: FactTable,
  matches: Matches,
  sort: SearchSort,
  { page, pageSize, cursor }: PageQuery,
): Page<{ id: string; slot: number }> {
  const start = cursor ? 0 : (page - 1) * pageSize;
  const stretch = { after: cursor ? placeAt(cursor) : undefined, start, end: start + pageSize + 1 };
  const places = (matches.isInOrder ? placesInOrder : bestPlaces)(facts, matches, sort, stretch);
  const { items, nextCursor } = cutPage(places, pageSize, (last) => [last.key, last.id]);
  return { items, total: matches.slots.length, nextCursor };
}

/** The places from `start` up to `end`, counted from the first that follows `after`. */
interface Stretch {
  after: Place | undefined;
  start: number;
  end: number;
}

function placesInOrder(
  facts: FactTable,
  { slots }: Matches,
  sort: SearchSort,
  { after, start, end }: Stretch,
): SlotPlace[] {
  const place = (slot = 0): SlotPlace => placeOf(facts, slot, keyOf(facts, slot, sort));
  let first = 0;
  for (let beyond = slots.length; after && first < beyond;) {
    const middle = (first + beyond) >> 1;
    if (compare(place(slots[middle]), after) <= 0) first = middle + 1;
    else beyond = middle;
  }
  return slots.slice(first + start, first + end).map((slot) => place(slot));
}

function bestPlaces(
  facts: FactTable,
  { slots, relevances }: Matches,
  sort: SearchSort,
  { after, start, end }: Stretch,
): SlotPlace[] {
  let best: SlotPlace[] = [];
  let worst: Place | undefined;
  for (let at = 0; at < slots.length; at += 1) {
    const slot = slots[at] ?? 0;
    const key = sort === 'relevance' ? (relevances[at] ?? 0) : keyOf(facts, slot, sort);
    if (worst && key < worst.key) continue;
    if (key === worst?.key && (facts.madeAt[slot] ?? 0) < worst.madeAt) continue;

    const place = placeOf(facts, slot, key);
    if ((after && compare(place, after) <= 0) || best.push(place) < 2 * end) continue;
    best = best.sort(compare).slice(0, end);
    worst = best.at(-1);
  }
  return best.sort(compare).slice(start, end);
}

function placeAt(cursor: string): Place {
  const [key, id] = readCursor(cursor, 'integer');
  return { key: Number(key), madeAt: timeOfId(id), id };
}
