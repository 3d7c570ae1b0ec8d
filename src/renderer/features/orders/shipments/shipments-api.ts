import { useQuery, type UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { ListedOrder, Order, StepAnswer } from '@shared/api/sales/orders';
import type { NewShipment, Shipment } from '@shared/api/sales/shipments';
import { asLoaded } from '@renderer/entities/order/as-loaded';
import { orderPath } from '@renderer/entities/order/orders-api';
import { useOrderChange } from '@renderer/entities/order/steps/order-change';
import { http, underKey } from '@renderer/lib/http/http';
import { randomId } from '@renderer/lib/state/random-id';

/** One parcel for as long as the component lives, however often it is sent. */
export function useShipGoods(id: string): UseMutationResult<StepAnswer, Error, NewShipment> {
  const [key] = useState(randomId);
  return useOrderChange((body) => http.post(`${orderPath(id)}/shipments`, body, underKey(key)));
}

export function useParcelStep(
  order: Order,
  { _id }: Shipment,
): UseMutationResult<StepAnswer, Error, 'deliver' | 'call-off'> {
  return useOrderChange((step) =>
    http.post(`${orderPath(order._id)}/shipments/${_id}/${step}`, asLoaded(order)),
  );
}

/** Only staff's lists have it, so that no answer to a customer can. */
export function useHoldReason({ _id, isOnHold }: Order): string | undefined {
  const { data } = useQuery({
    queryKey: ['orders', 'hold', _id],
    queryFn: async () =>
      (await http.post<ListedOrder[]>('/api/orders/lookup', { ids: [_id] })).data,
    enabled: isOnHold,
  });
  return data?.[0]?.holdReason;
}
