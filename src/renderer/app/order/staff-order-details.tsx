import type { ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { PayBackButton } from '@renderer/entities/order/money-back/pay-back';
import { MoreMenu } from '@renderer/entities/order/steps/more-menu';
import { isSplit, parcelsOf } from '@renderer/entities/order/views/delivery/parcels';
import { OrderView } from '@renderer/entities/order/views/order-view';
import { ShortageNotice } from '@renderer/entities/stock/shortage-notice';
import { useCustomerActions } from '@renderer/features/customers/of-order/use-customer-actions';
import {
  PrintButton,
  PrintShipmentButton,
} from '@renderer/features/in-store/paper/orders/print-button';
import { CorrectAddress } from '@renderer/features/orders/details/correct-address';
import { useEditing } from '@renderer/features/orders/details/editing/use-editing';
import { useLinkActions } from '@renderer/features/orders/details/link-actions';
import { OrderTimeline } from '@renderer/features/orders/details/order-timeline';
import { StaffActions } from '@renderer/features/orders/details/staff-actions';
import {
  OrderInvoices,
  useInvoiceActions,
} from '@renderer/features/orders/invoices/order-invoices';
import { useTermsActions } from '@renderer/features/orders/new-order/placing/terms';
import { PayPalCases } from '@renderer/features/orders/paypal-cases/paypal-cases';
import { SellerProtection } from '@renderer/features/orders/paypal-cases/seller-protection';
import { HandBackNotes } from '@renderer/entities/order/money-back/hand-back';
import { RefundActions } from '@renderer/features/orders/refunds/refund-actions';
import {
  PastReturns,
  StandingRequest,
} from '@renderer/features/orders/returns/answering/staff-returns';
import { useReturnAction } from '@renderer/features/orders/returns/taking/use-return-action';
import { HoldNotice } from '@renderer/features/orders/shipments/hold';
import { ParcelActions } from '@renderer/features/orders/shipments/parcel-actions';
import { useShippingActions } from '@renderer/features/orders/shipments/use-shipping-actions';
import { EditTracking } from '@renderer/features/orders/tracking/edit-tracking';

interface StaffOrderDetailsProps {
  order: Order;
  /** The ways to pay it. */
  children: ReactNode;
}

export default function StaffOrderDetails({ order, children }: StaffOrderDetailsProps): ReactNode {
  const sending = useShippingActions(order);
  const returning = useReturnAction(order);
  const [onlyParcel] = isSplit(order) ? [] : parcelsOf(order);
  const invoicing = useInvoiceActions(order);
  const customer = useCustomerActions(order);
  const terms = useTermsActions(order);
  const linking = useLinkActions(order);
  const editing = useEditing(order, linking.choices);
  return (
    <OrderView
      order={order}
      above={
        <>
          <HoldNotice order={order} />
          <PayPalCases order={order} />
          <SellerProtection order={order} />
          <HandBackNotes order={order} />
          <StandingRequest order={order} />
        </>
      }
      shipping={
        <div className="cluster">
          <CorrectAddress order={order} />
          {!isSplit(order) && <EditTracking order={order} />}
          {onlyParcel && <ParcelActions order={order} parcel={onlyParcel} />}
        </div>
      }
      parcelActions={(parcel) => (
        <>
          <EditTracking order={order} shipment={parcel} />
          {parcel.status !== 'called_off' && parcel.lines.length > 0 && (
            <PrintShipmentButton ids={[order._id]} shipmentId={parcel._id} />
          )}
          <ParcelActions order={order} parcel={parcel} />
        </>
      )}
      steps={
        <>
          <ShortageNotice orderId={order._id} />
          <StaffActions order={order}>
            {sending.buttons}
            <div className="button-row">
              <PrintButton
                ids={[order._id]}
                command={t('Print order #{number}', { number: order.number })}
              />
              <MoreMenu
                order={order}
                actions={[sending, returning, invoicing, terms, linking, customer, editing]}
              />
            </div>
          </StaffActions>
        </>
      }
      itemActions={editing.button}
      aside={<RefundActions order={order} />}
      below={
        <>
          <PastReturns order={order} />
          <OrderInvoices order={order} />
          <OrderTimeline orderId={order._id} />
        </>
      }
    >
      {children}
      <PayBackButton order={order} />
    </OrderView>
  );
}
