import type { ReactNode } from 'react';
import { OrderScreen } from '@renderer/features/orders/order-screen';
import { OrderPayment } from '@renderer/features/payment/order-payment';

/** Joins the order's screen to the ways of paying, which are another feature's. */
export default function OrderRoute(): ReactNode {
  return (
    <OrderScreen paymentControls={(order) => <OrderPayment key={order._id} order={order} />} />
  );
}
