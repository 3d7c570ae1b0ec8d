export function useDuplicates(id: string): UseQueryResult<Duplicate[]> {
  return useQuery({
    queryKey: ['customers', id, 'duplicates'],
    queryFn: async () => (await http.get<Duplicate[]>(`${pathOfCustomer(id)}/duplicates`)).data,
  });
}

export const useOrdersOf = (id: string): ServerList<Order> =>
  useServerList({
    subject: 'orders',
    path: `/api/orders/all?customerId=${encodeURIComponent(id)}`,
    sorts: [],
    filters: [],
  });
