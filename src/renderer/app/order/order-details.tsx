import { lazy, Suspense, type ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { CustomerInvoices } from '@renderer/entities/invoice/pdf/customer-invoices';
import { OwnLinkPanel } from '@renderer/entities/order/links/own-link-panel';
import { OrderView } from '@renderer/entities/order/views/order-view';
import { CancelOwnOrder } from '@renderer/features/orders/refunds/cancel-own-order';
import { OwnReturns } from '@renderer/features/orders/returns/own-returns';
import { OrderPayment } from '@renderer/features/shop/payment/order-payment';
import { PaymentDeadline } from '@renderer/features/shop/payment/payment-deadline';
import { ReviewInvitation } from '@renderer/features/shop/reviews/review-invitation';
import { isStaff, useUser } from '@renderer/lib/identity/session';
import { Loading } from '@renderer/ui/feedback/query-view';

const StaffOrderDetails = lazy(() => import('./staff-order-details'));

/** An order with all that its reader may do to it, on its own page or in the desk's side panel. */
export function OrderDetails({ order, isByLink }: { order: Order; isByLink?: boolean }): ReactNode {
  const payment = (
    <>
      <OrderPayment order={order} />
      <PaymentDeadline order={order} />
    </>
  );
  if (!isStaff(useUser()))
    return (
      <OrderView
        order={order}
        aside={
          <>
            <CustomerInvoices order={order} />
            {isByLink && <OwnLinkPanel order={order} />}
          </>
        }
        below={
          <>
            <OwnReturns order={order} />
            {!isByLink && <ReviewInvitation order={order} />}
          </>
        }
      >
        {payment}
        <CancelOwnOrder order={order} />
      </OrderView>
    );
  return (
    <Suspense fallback={<Loading />}>
      <StaffOrderDetails order={order}>{payment}</StaffOrderDetails>
    </Suspense>
  );
}
