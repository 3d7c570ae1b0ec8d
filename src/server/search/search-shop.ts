import { toMinor } from '@shared/money';
import type { Product } from '@shared/schemas/products';
import type {
  SearchFilters,
  SearchQuery,
  SearchSummary,
  Suggestions,
} from '@shared/schemas/search';
import type { Page } from '../db/paging';
import { selectProducts, toProduct } from '../products/product-view';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';
import type { CatalogueIndex } from './catalogue-index';
import { findMatches, type Match } from './find-matches';
import { foldText } from './fold-text';
import { pageOfMatches } from './page-of-matches';
import { chunksOf } from './pieces';

const SUGGESTED = { products: 6, departments: 3 };

/** What shoppers find: each family once, as its cheapest published product. */
export async function searchShop(shop: Shop, search: SearchQuery): Promise<Page<Product>> {
  const { currency } = await readSettings(shop.db.read);
  const matches = filtered(matching(await shop.search.current(), search.query), search, currency);
  const page = pageOfMatches(matches, search.sort, search);
  return { ...page, items: await listedProducts(shop, page.items, currency) };
}

/** Counts across all departments, so that each count is what choosing that department gives. */
export async function summariseSearch(shop: Shop, search: SearchFilters): Promise<SearchSummary> {
  const { currency } = await readSettings(shop.db.read);
  const found = matching(await shop.search.current(), search.query);
  const matches = filtered(found, { ...search, category: undefined }, currency);
  return {
    total: matches.length,
    departments: countDepartments(matches).sort((a, b) => a.name.localeCompare(b.name, 'en')),
    isApproximate: found.length > 0 && found.every((match) => match.isApproximate),
  };
}

/** The best products for what has been typed so far, and the departments that it names. */
export async function suggest(shop: Shop, query: string): Promise<Suggestions> {
  const { currency } = await readSettings(shop.db.read);
  const matches = findMatches(await shop.search.current(), query, 'shoppers');
  const best = pageOfMatches(matches, 'relevance', { page: 1, pageSize: SUGGESTED.products });
  const words = chunksOf(foldText(query));
  const departments = countDepartments(matches)
    .filter(({ name }) => words.every((word) => startsWord(foldText(name), word)))
    .sort((a, b) => b.count - a.count || a.name.localeCompare(b.name, 'en'));
  return {
    products: await listedProducts(shop, best.items, currency),
    departments: departments.slice(0, SUGGESTED.departments).map(({ name }) => name),
  };
}

/** In scripts without spaces, a word may start anywhere. */
const startsWord = (text: string, start: string): boolean =>
  text
    .split(start)
    .slice(0, -1)
    .some((before) => !/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]$/u.test(before));

function matching(index: CatalogueIndex, query: string | undefined): Match[] {
  if (query) return findMatches(index, query, 'shoppers');
  const matches: Match[] = [];
  // The newest first, as they will mostly be shown.
  for (let slot = index.entries.length - 1; slot >= 0; slot -= 1) {
    const entry = index.entries[slot];
    if (entry?.isListed) matches.push({ entry, relevance: 0, isApproximate: false });
  }
  return matches;
}

function filtered(matches: Match[], filters: SearchFilters, currency: string): Match[] {
  const { category, minPrice = 0, maxPrice, minRating = 0, inStock = false } = filters;
  const lowest = toMinor(minPrice, currency);
  const highest = maxPrice === undefined ? Infinity : toMinor(maxPrice, currency);
  return matches.filter(
    ({ entry }) =>
      (!category || entry.category === category) &&
      entry.price >= lowest &&
      entry.price <= highest &&
      entry.rating >= minRating &&
      (!inStock || entry.isInStock),
  );
}

function countDepartments(matches: Match[]): SearchSummary['departments'] {
  const counts = new Map<string, number>();
  for (const { entry } of matches)
    counts.set(entry.category, (counts.get(entry.category) ?? 0) + 1);
  counts.delete('');
  return Array.from(counts, ([name, count]) => ({ name, count }));
}

async function listedProducts(shop: Shop, ids: string[], currency: string): Promise<Product[]> {
  if (ids.length === 0) return [];
  const rows = await selectProducts(shop.db.read, 'listed')
    .where('families.id', 'in', ids)
    .execute();
  const byFamily = new Map(rows.map((row) => [row.family_id, toProduct(row, currency)]));
  return ids.flatMap((id) => byFamily.get(id) ?? []);
}
