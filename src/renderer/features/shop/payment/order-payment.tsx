import { Alert } from 'antd';
import {
  lazy,
  Suspense,
  useEffect,
  useRef,
  useState,
  type ComponentType,
  type ReactNode,
} from 'react';
import { ONLINE_METHODS, PAYABLE_STATUSES } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { toMinor } from '@shared/money/money';
import { paypalObstacle } from '@shared/orders/paypal-obstacle';
import { depositOf } from '@shared/orders/paid-by';
import { asksForTransfer } from '@shared/orders/transfer-details';
import { say, t } from '@shared/words/say';
import { CounterNote } from '@renderer/entities/order/payment/counter-note';
import { useIsPaymentInDoubt } from '@renderer/entities/order/payment/paypal-api';
import { useShop } from '@renderer/entities/shop/shop-api';
import { isStaff, useUser } from '@renderer/lib/identity/session';
import { platform } from '@renderer/lib/platform/current';
import { toast } from '@renderer/lib/state/toast';
import { ButtonsPlaceholder, ButtonsUnavailable } from './button-states';
import { PayLinkButtons } from './pay-link-buttons';
import type { CheckoutProps } from './paypal-checkout';
import { TransferNote } from './transfer-note';
import { usePayPalPayment } from './use-paypal-payment';

const PayPalCheckout = lazy<ComponentType<CheckoutProps>>(() =>
  import('./paypal-checkout').catch(() => ({
    // A browser remembers a failed import until the page is loaded again.
    default: () => <ButtonsUnavailable onRetry={() => location.reload()} />,
  })),
);

interface OrderPaymentProps {
  order: Order;
  linkToken?: string;
}

/** The ways to pay an order, or where its payment stands. It shows nothing once that is settled. */
export function OrderPayment({ order, linkToken }: OrderPaymentProps): ReactNode {
  const { acceptsPayPal, isPayPalSandbox, bankDetails } = useShop();
  const isInDoubt = useIsPaymentInDoubt(order._id);
  const payer = { orderId: order._id, linkToken };
  const payment = usePayPalPayment(payer);
  const [wasPending, setWasPending] = useState(false);
  usePaidToast(order);

  // PayPal's buttons stay through a capture, because a decline restarts in their window.
  if (order.paymentStatus === 'pending' && !payment.isConfirming) {
    if (!wasPending) setWasPending(true);
    return (
      <Alert
        type="warning"
        role="status"
        showIcon
        title={t('Waiting for PayPal')}
        description={t(
          'A payment for this order is not confirmed yet. Please do not pay again: the order will be marked as paid as soon as it is.',
        )}
      />
    );
  }
  const isOpen = [...PAYABLE_STATUSES, 'pending'].includes(order.paymentStatus);
  if (!isOpen || order.fulfilmentStatus === 'cancelled') return null;
  if (isInDoubt) {
    return (
      <Alert
        type="info"
        role="status"
        showIcon
        title={t('We are checking your payment')}
        description={t(
          'The connection was lost just as you paid. Please do not pay again: this page shows the outcome as soon as the shop answers.',
        )}
      />
    );
  }

  const isByTransfer = asksForTransfer(order, bankDetails);
  const withoutPayPal = isByTransfer ? (
    <TransferNote order={order} />
  ) : (
    <InPersonNote order={order} />
  );
  // The sandbox's pretend money may not join real money.
  const wouldMixMoney = order.isTest ? !isPayPalSandbox : isPayPalSandbox && depositOf(order) > 0;
  if (!acceptsPayPal || order.isSample || wouldMixMoney) return withoutPayPal;
  const obstacle = paypalObstacle(toMinor(order.balance, order.currency), order.currency);
  if (obstacle) {
    return isByTransfer ? (
      withoutPayPal
    ) : (
      <Alert type="info" role="note" showIcon title={say(obstacle)} />
    );
  }

  const isInPerson = !ONLINE_METHODS.includes(order.paymentMethod) && linkToken === undefined;
  const problem =
    payment.problem ?? (wasPending && t('The last payment did not go through. Please try again.'));
  return (
    <div className="stack">
      {(isByTransfer || isInPerson) && withoutPayPal}
      {isByTransfer && (
        <p className="muted small">
          {t('If you have not sent it yet, you can pay online instead.')}
        </p>
      )}
      {isPayPalSandbox && (
        <Alert
          type="warning"
          role="note"
          showIcon
          title={t('PayPal is in test mode')}
          description={t(
            'No real money is taken, and an order that is paid this way is only a test.',
          )}
        />
      )}
      {problem && !payment.isConfirming && <Alert type="error" showIcon title={problem} />}
      {platform.openPayLink ? (
        <PayLinkButtons order={order} openLink={platform.openPayLink} />
      ) : (
        <Suspense fallback={<ButtonsPlaceholder />}>
          <PayPalCheckout order={order} payer={payer} payment={payment} />
        </Suspense>
      )}
    </div>
  );
}

function InPersonNote({ order }: { order: Order }): ReactNode {
  const { delivery, number } = order;
  const reader = useUser();
  // It speaks to the buyer.
  if (isStaff(reader) && reader?._id !== order.user._id) return null;
  if (!delivery.paysOnDelivery)
    return <CounterNote>{t('Ask for order #{number}.', { number })}</CounterNote>;
  const title =
    delivery.kind === 'pickup'
      ? t('You pay when you collect. Ask for order #{number}.', { number })
      : t('You pay when your order is delivered.');
  return <Alert type="info" role="note" showIcon title={title} />;
}

/** Announces the payment, whether this window made it or merely saw it happen. */
function usePaidToast({ isPaid, payments }: Order): void {
  const paymentsBefore = useRef(payments.length);
  const wasPaid = useRef(isPaid);
  useEffect(() => {
    // An edit or a return can settle an order too.
    const hasNewPayment = payments.length > paymentsBefore.current;
    if (isPaid && !wasPaid.current && hasNewPayment) toast.success(t('Order is paid'));
    wasPaid.current = isPaid;
    paymentsBefore.current = payments.length;
  }, [isPaid, payments.length]);
}
