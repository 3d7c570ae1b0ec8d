import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { DiscountCode, DiscountUpdate } from '@shared/schemas/discounts';
import { http } from '@renderer/api/http';
import { queryClient } from '@renderer/api/query-client';
import { useServerList, type ServerList } from '@renderer/list/use-server-list';
import { toast } from '@renderer/state/toast';

const PATH = '/api/discounts';
const pathOf = (id: string): string => `${PATH}/${encodeURIComponent(id)}`;

function refreshAfter(message: string): () => Promise<void> {
  return () => {
    toast.success(message);
    return queryClient.invalidateQueries({ queryKey: ['discounts'] });
  };
}

export function useDiscountList(): ServerList<DiscountCode> {
  return useServerList({ subject: 'discounts', path: PATH, sorts: [], filters: [] });
}

/** Without an id it creates a code. */
export function useSaveDiscount(id?: string): UseMutationResult<unknown, Error, DiscountUpdate> {
  return useMutation({
    mutationFn: (fields) => (id ? http.put(pathOf(id), fields) : http.post(PATH, fields)),
    onSuccess: refreshAfter('Discount code saved'),
  });
}

export function useDeleteDiscount(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => http.delete(pathOf(id)),
    onSuccess: refreshAfter('Discount code deleted'),
  });
}
