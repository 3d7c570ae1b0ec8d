import { useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import type { Order, StepAnswer } from '@shared/api/sales/orders';
import type { PayPalCase, Protection, Settlement } from '@shared/api/sales/payments';
import { orderPath } from '@renderer/entities/order/orders-api';
import { useOrderChange } from '@renderer/entities/order/steps/order-change';
import { http } from '@renderer/lib/http/http';

export function useCases({ _id }: Order): UseQueryResult<PayPalCase[]> {
  return useQuery({
    queryKey: ['orders', 'paypal-cases', _id],
    queryFn: async () => (await http.get<PayPalCase[]>(`${orderPath(_id)}/paypal-cases`)).data,
  });
}

export function useProtection({ _id }: Order): UseQueryResult<Protection> {
  return useQuery({
    queryKey: ['orders', 'paypal-protection', _id],
    queryFn: async () => (await http.get<Protection>(`${orderPath(_id)}/paypal-protection`)).data,
  });
}

export function useSettle(seen: PayPalCase): UseMutationResult<StepAnswer, Error, Settlement> {
  const { _id, order, reason, amount } = seen;
  const path = `${orderPath(order._id)}/paypal-cases/${encodeURIComponent(_id)}/settle`;
  return useOrderChange((settlement) =>
    http.post(path, { ...settlement, loaded: { reason, amount } }),
  );
}
