import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ProductPage } from '@shared/api/catalogue/products';
import { asSoldHere } from '@renderer/entities/product/supply/as-sold-here';
import { http } from '@renderer/lib/http/http';

const asShown = (page: ProductPage): ProductPage => ({
  ...asSoldHere(page),
  variants: page.variants.map(asSoldHere),
});

export function useProductPage(slug: string): UseQueryResult<ProductPage> {
  return useQuery({
    queryKey: ['products', 'page', slug],
    queryFn: async () =>
      (await http.get<ProductPage>(`/api/products/slug/${encodeURIComponent(slug)}`)).data,
    select: asShown,
    meta: { isPublic: true },
  });
}
