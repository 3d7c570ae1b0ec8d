import {
  keepPreviousData,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import type { StepAnswer } from '@shared/schemas/orders';
import type { CancelRequest, RefundQuote, RefundRequest } from '@shared/schemas/refunds';
import { http, underKey } from '@renderer/api/http';
import { useOrderChange } from '@renderer/api/order-change';
import { orderPath } from '@renderer/api/orders';
import { randomId } from '@renderer/state/random-id';

export type Wanted = Pick<RefundRequest, 'lines' | 'shipping' | 'method'>;

type Change<Body> = UseMutationResult<StepAnswer, Error, Body>;

/** What the refund would come to. Once it is sent it is not asked about: that would be refused. */
export function useRefundQuote(
  id: string,
  wanted: Wanted | null,
  isSent: boolean,
): UseQueryResult<RefundQuote> {
  return useQuery({
    queryKey: ['orders', 'refund quote', id, wanted],
    queryFn: async () =>
      (await http.post<RefundQuote>(`${orderPath(id)}/refunds`, { ...wanted, dryRun: true })).data,
    enabled: wanted !== null && !isSent,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

/** One refund for as long as the component lives, however often it is sent. */
export function useRefund(id: string): Change<Partial<RefundRequest>> {
  const [key] = useState(randomId);
  return useOrderChange((refund) => http.post(`${orderPath(id)}/refunds`, refund, underKey(key)));
}

export function useCancel(id: string): Change<Partial<CancelRequest>> {
  return useOrderChange((request) => http.post(`${orderPath(id)}/cancel`, request));
}

export function useVoidPayment(id: string): Change<string> {
  return useOrderChange((paymentId) => http.post(`${orderPath(id)}/payments/${paymentId}/void`));
}
