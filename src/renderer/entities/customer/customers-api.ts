import {
  skipToken,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Customer, CustomerUpdate, NewCustomer } from '@shared/api/people/customers';
import { getPaged, http } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';

export const pathOfCustomer = (id: string): string => `/api/customers/${encodeURIComponent(id)}`;

/** Their page in the back office. */
export const customerPage = (id: string): string => `/admin/customers/${encodeURIComponent(id)}`;

const refreshCustomers = (): Promise<void> =>
  queryClient.invalidateQueries({ queryKey: ['customers'] });

export const fetchCustomer = async (id: string): Promise<Customer> =>
  (await http.get<Customer>(pathOfCustomer(id))).data;

/** It follows orders too, since they change what a customer has spent and owes. */
export function useCustomer(id: string | null | undefined): UseQueryResult<Customer> {
  return useQuery({
    queryKey: ['customers', id],
    queryFn: id ? () => fetchCustomer(id) : skipToken,
    meta: { alsoFollows: 'orders' },
  });
}

/** The best few for some words, in the order of their names. */
export const findCustomers = async (query: string, pageSize: number): Promise<Customer[]> =>
  (await getPaged<Customer>('/api/customers', { query, pageSize, sort: 'name', order: 'asc' }))
    .items;

export function useAddCustomer(): UseMutationResult<Customer, Error, NewCustomer> {
  return useMutation({
    mutationFn: async (fields) => (await http.post<Customer>('/api/customers', fields)).data,
    onSuccess: () => void refreshCustomers(),
  });
}

export async function updateCustomer(id: string, update: CustomerUpdate): Promise<Customer> {
  const { data } = await http.put<Customer>(pathOfCustomer(id), update);
  await refreshCustomers();
  return data;
}
