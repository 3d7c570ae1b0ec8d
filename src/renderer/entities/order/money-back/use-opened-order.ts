import { useState } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { fetchOrder } from '@renderer/entities/order/orders-api';
import { hasCode } from '@renderer/lib/http/request-error';
import { toast } from '@renderer/lib/state/toast';

export interface OpenedOrder {
  order: Order;
  /** Set once the person is being asked again: the order as they saw it the time before. */
  before?: Order;
  /** Gives a confirmation's `onError`. If someone else was quicker, that brings in the order anew. */
  askAgain: (onAsked: (order: Order) => void) => (error: Error) => void;
}

/** Holds an order as it was when its dialog opened, so that no button changes under the pointer. */
export function useOpenedOrder(live: Order): OpenedOrder {
  const [opened, setOpened] = useState<Omit<OpenedOrder, 'askAgain'>>({ order: live });

  async function reopen(): Promise<Order> {
    const order = await fetchOrder(live._id);
    setOpened({ order, before: opened.order });
    return order;
  }
  return {
    ...opened,
    askAgain: (onAsked) => (error) => {
      if (hasCode(error, 'edit_conflict')) reopen().then(onAsked, toast.failure);
    },
  };
}
