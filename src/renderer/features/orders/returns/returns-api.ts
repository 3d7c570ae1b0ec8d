import { useMutation, useQuery, type UseMutationResult } from '@tanstack/react-query';
import type { Order } from '@shared/api/sales/orders';
import type { OrderReturns, RequestAnswer } from '@shared/api/sales/returns';
import { orderPath } from '@renderer/entities/order/orders-api';
import { http } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { toast } from '@renderer/lib/state/toast';

/** Undefined until it is known, and while none of the order's goods have left. */
export function useReturns(order: Order, pollMs?: number): OrderReturns | undefined {
  return useQuery({
    queryKey: ['orders', 'returns', order._id],
    queryFn: async () => (await http.get<OrderReturns>(`${orderPath(order._id)}/returns`)).data,
    enabled: order.shipments.some(({ lines }) => lines.length > 0),
    refetchInterval: pollMs,
  }).data;
}

/** Makes a request for a return or, with a path below it, answers one. */
export function useRequestChange<Body = void>(
  order: Order,
  path = '',
): UseMutationResult<RequestAnswer, Error, Body> {
  const url = `${orderPath(order._id)}/return-requests${path}`;
  return useMutation({
    mutationFn: async (body) => (await http.post<RequestAnswer>(url, body ?? {})).data,
    onSuccess: ({ message }) => toast.success(message),
    onError: toast.failure,
    onSettled: () => void queryClient.invalidateQueries({ queryKey: ['orders'] }),
  });
}
