import type { UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Order, StepAnswer } from '@shared/api/sales/orders';
import type { CancelRequest, RefundQuote, RefundRequest } from '@shared/api/sales/refunds';
import { usePreview, type Preview } from '@renderer/entities/edit/use-preview';
import { asLoaded } from '@renderer/entities/order/as-loaded';
import { orderPath } from '@renderer/entities/order/orders-api';
import { useOrderChange } from '@renderer/entities/order/steps/order-change';
import { http, underKey } from '@renderer/lib/http/http';
import { randomId } from '@renderer/lib/state/random-id';

export type Wanted = Pick<
  RefundRequest,
  'lines' | 'shipping' | 'unshipped' | 'overpaid' | 'amount' | 'method'
>;

export type QuotePreview = Preview<Wanted, RefundQuote>;

type Change<Body> = UseMutationResult<StepAnswer, Error, Body>;

/** What the refund would come to. It asks with `restock`, without which free items are refused. */
export function useRefundQuote(id: string, wanted: Wanted | null): QuotePreview {
  return usePreview(wanted, async (request) => {
    const dryRun = { ...request, restock: true, dryRun: true };
    return (await http.post<RefundQuote>(`${orderPath(id)}/refunds`, dryRun)).data;
  });
}

/** Done once for as long as the component lives, however often it is sent. */
function useChangeOnce<Body>(path: string): Change<Body> {
  const [key] = useState(randomId);
  return useOrderChange((body) => http.post(path, body, underKey(key)), { showsOwnConflict: true });
}

export const useRefund = (id: string): Change<Partial<RefundRequest>> =>
  useChangeOnce(`${orderPath(id)}/refunds`);

export const useCancel = (id: string): Change<Partial<CancelRequest>> =>
  useChangeOnce(`${orderPath(id)}/cancel`);

export function useVoidPayment(): Change<{ order: Order; paymentId: string }> {
  return useOrderChange(({ order, paymentId }) =>
    http.post(`${orderPath(order._id)}/payments/${paymentId}/void`, asLoaded(order)),
  );
}
