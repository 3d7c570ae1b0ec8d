import type { ReactNode } from 'react';
import { OrderScreen } from '@renderer/features/orders/order-screen';

/** Joins the order's screen to the ways of paying, which are another feature's. */
export default function OrderRoute(): ReactNode {
  return <OrderScreen />;
}
