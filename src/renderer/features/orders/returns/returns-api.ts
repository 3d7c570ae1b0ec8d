import type { AxiosRequestConfig } from 'axios';
import { useMutation, useQuery, type UseMutationResult } from '@tanstack/react-query';
import type { Order } from '@shared/api/sales/orders';
import type { OrderReturns, RequestAnswer } from '@shared/api/sales/returns';
import { orderPath } from '@renderer/entities/order/orders-api';
import { http } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { toast } from '@renderer/lib/state/toast';

/** An order, and the token of its link if that is how the page was reached. */
export interface Reached {
  order: Order;
  linkToken?: string;
}

const as = ({ linkToken }: Reached): AxiosRequestConfig =>
  linkToken === undefined ? {} : { headers: { Authorization: `Bearer ${linkToken}` } };

/** Undefined until it is known, and while none of the order's goods have left. */
export function useReturns(reached: Reached): OrderReturns | undefined {
  const { order, linkToken } = reached;
  return useQuery({
    // A link's page hears of no change, so it asks again when its order has changed.
    queryKey: ['orders', 'returns', order._id, linkToken && [linkToken, order.returnedPrice]],
    queryFn: async () =>
      (await http.get<OrderReturns>(`${orderPath(order._id)}/returns`, as(reached))).data,
    enabled: order.shipments.some(({ lines }) => lines.length > 0),
    meta: { isPublic: linkToken !== undefined },
  }).data;
}

/** Makes a request for a return or, with a path below it, answers one. */
export function useRequestChange<Body = void>(
  reached: Reached,
  path = '',
): UseMutationResult<RequestAnswer, Error, Body> {
  const url = `${orderPath(reached.order._id)}/return-requests${path}`;
  return useMutation({
    mutationFn: async (body) => (await http.post<RequestAnswer>(url, body ?? {}, as(reached))).data,
    onSuccess: ({ message }) => void toast.success(message),
    onError: toast.failure,
    onSettled: () => void queryClient.invalidateQueries({ queryKey: ['orders'] }),
  });
}
