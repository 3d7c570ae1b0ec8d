import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Backorder, ProductFigures, Shortage, StockLevel } from '@shared/api/catalogue/stock';
import { productPath } from '@renderer/entities/product/products-api';
import { http } from '@renderer/lib/http/http';

/** Packing or shipping an order changes what is held, and no product. */
const meta = { alsoFollows: 'orders' } as const;

export async function fetchLevel(id: string): Promise<StockLevel> {
  return (await http.get<StockLevel>(`${productPath(id)}/stock`)).data;
}

export function useStockLevel(id: string): UseQueryResult<StockLevel> {
  return useQuery({ queryKey: ['products', 'level', id], queryFn: () => fetchLevel(id), meta });
}

/** The ids go in the address, which must not grow too long. */
const FIGURES_AT_ONCE = 250;

async function fetchFigures(ids: string[]): Promise<ProductFigures[]> {
  const figures: ProductFigures[] = [];
  for (let start = 0; start < ids.length; start += FIGURES_AT_ONCE) {
    const params = { ids: ids.slice(start, start + FIGURES_AT_ONCE).join() };
    figures.push(...(await http.get<ProductFigures[]>('/api/stock/figures', { params })).data);
  }
  return figures;
}

export function useStockFigures(ids: string[]): ProductFigures[] {
  const { data = [] } = useQuery({
    queryKey: ['products', 'figures', ids],
    queryFn: () => fetchFigures(ids),
    enabled: ids.length > 0,
    placeholderData: keepPreviousData,
    meta,
  });
  return data;
}

export function useBackorders(): Backorder[] {
  const { data = [] } = useQuery({
    queryKey: ['products', 'backorders'],
    queryFn: async () => (await http.get<Backorder[]>('/api/stock/backorders')).data,
    meta,
  });
  return data;
}

/** What has gone missing from one order, or from any. */
export function useShortages(orderId?: string): Shortage[] {
  const params = { orderId, kind: 'missing' };
  const { data = [] } = useQuery({
    queryKey: ['products', 'shortages', params],
    queryFn: async () => (await http.get<Shortage[]>('/api/stock/shortages', { params })).data,
    meta,
  });
  return data;
}
