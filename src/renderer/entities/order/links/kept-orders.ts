import * as z from 'zod/mini';
import type { Order } from '@shared/api/sales/orders';
import { ownOrderRoute } from '@renderer/lib/navigation/route-to';
import { createSavedStore } from '@renderer/lib/state/local-storage';
import { soundItems } from '@renderer/lib/state/stored-shapes';

const MOST_KEPT = 20;

const keptOrder = z.object({ _id: z.string(), number: z.number(), token: z.string() });

/** The links of the guest orders placed in this browser, newest first. A shop without mail sends none. */
export const keptOrders = createSavedStore('guestOrders', soundItems(keptOrder), []);

export function forgetOrder(id: string): void {
  keptOrders.set(keptOrders.get().filter(({ _id }) => _id !== id));
}

export function keepOrder({ _id, number }: Order, token: string): void {
  const others = keptOrders.get().filter((kept) => kept._id !== _id);
  keptOrders.set([{ _id, number, token }, ...others].slice(0, MOST_KEPT));
}

/** The page of an order that was placed in this browser, by a guest or by the signed-in user. */
export const placedOrderRoute = (id: string): string =>
  ownOrderRoute(id, keptOrders.get().find(({ _id }) => _id === id)?.token);
