import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Message } from '@shared/schemas/fields';
import type { Product } from '@shared/schemas/products';
import { http } from '@renderer/api/http';
import { productPath } from '@renderer/api/products';
import { queryClient } from '@renderer/api/query-client';
import { toast } from '@renderer/state/toast';

export const refreshProducts = (): Promise<void> =>
  queryClient.invalidateQueries({ queryKey: ['products'] });

export function useAllCategories(): UseQueryResult<string[]> {
  return useQuery({
    queryKey: ['products', 'all-categories'],
    queryFn: async () => (await http.get<string[]>('/api/products/all/categories')).data,
    meta: { toastsError: true },
  });
}

export const createDraft = async (): Promise<Product> =>
  (await http.post<Product>('/api/products')).data;

export function useDeleteProduct(
  id: string,
  onDeleted: (id: string) => void,
): UseMutationResult<Message, Error, void> {
  return useMutation({
    mutationFn: async () => (await http.delete<Message>(productPath(id))).data,
    async onSuccess({ message }) {
      toast.success(message);
      await refreshProducts();
      onDeleted(id);
    },
  });
}
