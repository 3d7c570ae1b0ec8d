import { toMinor } from '@shared/money';
import type { SearchFilters, SearchSummary } from '@shared/schemas/search';
import { standingOf, STATE, type FactTable } from './fact-table';
import type { Matches } from './find-matches';

export function filterMatches(
  facts: FactTable,
  matches: Matches,
  filters: SearchFilters,
  currency: string,
): Matches {
  const { category, minPrice, maxPrice, minRating, inStock } = filters;
  let kept = matches;
  if (category) {
    const place = facts.placeOfCategory(category);
    kept = within(kept, facts.category, place, place);
  }
  if (minPrice || maxPrice !== undefined) {
    const [lowest, highest] = [minPrice ?? 0, maxPrice ?? Infinity];
    kept = within(kept, facts.price, toMinor(lowest, currency), toMinor(highest, currency));
  }
  if (minRating) kept = within(kept, facts.standing, standingOf(minRating, 0), Infinity);
  if (inStock) kept = within(kept, facts.state, STATE.inStock, STATE.inStock);
  return kept;
}

function within(matches: Matches, column: number[], least: number, most: number): Matches {
  const kept: Matches = { slots: [], relevances: [], isApproximate: matches.isApproximate };
  matches.slots.forEach((slot, at) => {
    const value = column[slot] ?? 0;
    if (value < least || value > most) return;
    kept.slots.push(slot);
    kept.relevances.push(matches.relevances[at] ?? 0);
  });
  return kept;
}

/** Those that have matches, by name. */
export function countDepartments(
  facts: FactTable,
  { slots }: Matches,
): SearchSummary['departments'] {
  const counts = new Int32Array(facts.categoryNames.length);
  for (const slot of slots) {
    const place = facts.category[slot] ?? 0;
    counts[place] = (counts[place] ?? 0) + 1;
  }
  return facts.categoryNames
    .map((name, place) => ({ name, count: counts[place] ?? 0 }))
    .filter(({ name, count }) => name !== '' && count > 0)
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
