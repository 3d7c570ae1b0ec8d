import { useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Product, ProductPage, Variant } from '@shared/api/catalogue/products';
import type { SlotChoices } from '@shared/api/delivery/offers';
import type { StepAnswer } from '@shared/api/sales/orders';
import type { EditAnswer, OrderEditRequest } from '@shared/api/selling/edits';
import { orderPath } from '@renderer/entities/order/orders-api';
import { useOrderChange } from '@renderer/entities/order/steps/order-change';
import { http, underKey } from '@renderer/lib/http/http';
import { randomId } from '@renderer/lib/state/random-id';

const pathOf = (id: string): string => `${orderPath(id)}/edits`;

export async function fetchEditPreview(
  id: string,
  request: OrderEditRequest,
  signal: AbortSignal,
): Promise<EditAnswer> {
  return (await http.post<EditAnswer>(pathOf(id), { ...request, dryRun: true }, { signal })).data;
}

/** Done once for as long as the component lives, however often it is sent. */
export function useSaveEdit(id: string): UseMutationResult<StepAnswer, Error, OrderEditRequest> {
  const [key] = useState(randomId);
  return useOrderChange((body) => http.post(pathOf(id), body, underKey(key)), {
    showsOwnConflict: true,
  });
}

export function useSlots(methodId: string): UseQueryResult<SlotChoices> {
  return useQuery({
    queryKey: ['orders', 'slots', 'of', methodId],
    queryFn: async () =>
      (await http.get<SlotChoices>(`/api/delivery-methods/${methodId}/slots`)).data,
  });
}

/** Found by the product's id, since its address may have changed since it was ordered. */
export function useVariantsOf(productId: string): UseQueryResult<Variant[]> {
  return useQuery({
    queryKey: ['products', 'variants', productId],
    async queryFn() {
      const { slug } = (await http.get<Product>(`/api/products/${productId}`)).data;
      const path = `/api/products/slug/${encodeURIComponent(slug)}`;
      return (await http.get<ProductPage>(path)).data.variants;
    },
  });
}
