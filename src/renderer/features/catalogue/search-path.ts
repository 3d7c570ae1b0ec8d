import type { Search } from './catalogue-api';

/** As a query or a category, this means no filter. */
export const ALL = 'all';

export function searchPath({ query, category }: Partial<Search>): string {
  const params = new URLSearchParams();
  if (query && query !== ALL) params.set('query', query);
  if (category && category !== ALL) params.set('category', category);
  return params.size > 0 ? `/search?${params.toString()}` : '/search';
}
