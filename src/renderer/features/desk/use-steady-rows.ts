import { useState } from 'react';
import type { Order } from '@shared/schemas/orders';
import type { ServerList } from '@renderer/list/use-server-list';
import { useOrdersById } from './desk-api';

export interface SteadyRows {
  orders: Order[];
  /** The server's list has other rows by now, or has them in another order. */
  isBehind: boolean;
  catchUp: () => void;
}

const NONE: Order[] = [];

/**
 * The rows to show. While someone is working on them (`isHeld`), each stays in its place and only its
 * content changes, so that a click never lands on an order that has just slid under the pointer.
 */
export function useSteadyRows({ params, rows }: ServerList<Order>, isHeld: boolean): SteadyRows {
  const latest = rows.data?.items ?? NONE;
  const view = JSON.stringify(params);
  const [held, setHeld] = useState({ view: '', orders: latest });

  const isFollowing = !isHeld || held.view !== view || held.orders.length === 0;
  // A view that is still arriving is not yet anyone's to hold.
  const settledView = rows.isFetching && held.view !== view ? '' : view;
  if (isFollowing && (held.orders !== latest || held.view !== settledView)) {
    setHeld({ view: settledView, orders: latest });
  }

  const latestIds = new Set(latest.map((order) => order._id));
  const departed = useOrdersById(
    held.orders.map(({ _id }) => _id).filter((id) => !latestIds.has(id)),
  );
  const current = new Map([...(departed.data ?? []), ...latest].map((order) => [order._id, order]));

  return {
    orders: held.orders.map((order) => current.get(order._id) ?? order),
    isBehind: held.orders.map(({ _id }) => _id).join() !== [...latestIds].join(),
    catchUp: () => setHeld({ view: '', orders: held.orders }),
  };
}
