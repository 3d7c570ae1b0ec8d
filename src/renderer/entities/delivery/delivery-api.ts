import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { DeliveryMethod } from '@shared/api/delivery/methods';
import type { Zone } from '@shared/api/delivery/zones';
import { http } from '@renderer/lib/http/http';

/** For staff: every method, also those that are switched off. */
export function useDeliveryMethods(): UseQueryResult<DeliveryMethod[]> {
  return useQuery({
    queryKey: ['delivery', 'methods'],
    queryFn: async () => (await http.get<DeliveryMethod[]>('/api/delivery-methods')).data,
  });
}

export function useDeliveryZones(): UseQueryResult<Zone[]> {
  return useQuery({
    queryKey: ['delivery', 'zones'],
    queryFn: async () => (await http.get<Zone[]>('/api/delivery-zones')).data,
  });
}
