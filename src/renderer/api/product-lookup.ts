import { LIMITS } from '@shared/limits';
import type { Product } from '@shared/schemas/products';
import { http } from './http';

/** For staff: those of the products that still exist, drafts too, in the order asked for. */
export async function lookUpProducts(ids: string[], signal?: AbortSignal): Promise<Product[]> {
  const found = new Map<string, Product>();
  for (let start = 0; start < ids.length; start += LIMITS.pageSize) {
    const page = { ids: ids.slice(start, start + LIMITS.pageSize) };
    const { data } = await http.post<Product[]>('/api/products/lookup', page, { signal });
    for (const product of data) found.set(product._id, product);
  }
  return ids.flatMap((id) => found.get(id) ?? []);
}
