import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Product } from '@shared/schemas/products';
import { getPaged, type Paged } from '@renderer/api/http';

/** Fills whole rows of two, three and four cards. */
export const PAGE_SIZE = 24;

export interface Search {
  query: string;
  category: string;
}

/** The whole shop, or what a search finds in it. */
export function useProductList(page: number, search?: Search): UseQueryResult<Paged<Product>> {
  const path = search ? '/api/products/search' : '/api/products';
  const params = { ...search, page, pageSize: PAGE_SIZE };
  return useQuery({
    queryKey: ['products', 'shop', params],
    queryFn: () => getPaged<Product>(path, params),
    placeholderData: keepPreviousData,
    meta: { isPublic: true },
  });
}
