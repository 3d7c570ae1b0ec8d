import type { UseQueryResult } from '@tanstack/react-query';
import { Alert } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PACKED_STATUSES, PAYABLE_STATUSES } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { isCleared } from '@shared/orders/on-account';
import { billOf, depositOf } from '@shared/orders/paid-by';
import { takesReturns } from '@shared/orders/returnable';
import { t } from '@shared/words/say';
import { PayBackButton } from '@renderer/entities/order/money-back/pay-back';
import { customerOf } from '@renderer/entities/order/order-names';
import { PaymentLines } from '@renderer/entities/order/payment/order-money';
import { CancellationNotice } from '@renderer/entities/order/views/cancellation-notice';
import { OrderBadges } from '@renderer/entities/order/views/order-badges';
import { OrderItems } from '@renderer/entities/order/views/order-view';
import type { ScanCommand } from '@renderer/entities/scanning/command-codes';
import { ShortageNotice } from '@renderer/entities/stock/shortage-notice';
import { orderRoute } from '@renderer/lib/navigation/route-to';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Panel } from '@renderer/ui/layout/panel';
import { BillPanel } from './bill/bill-panel';
import { ChangeDue } from './bill/change-due';
import { HandOverNotes } from './hand-over-notes';
import { counter } from './till/counter-session';
import styles from './counter.module.css';
import { FreePriceButton } from './bill/free-price';
import { KeyButton } from './keys/key-button';
import { PaymentPad } from './bill/payment-pad';
import { billFor } from './till/tender';
import { showOrder, type Till } from './till/till-state';
import { obstacleToHandOver } from './till/what-to-hand-over';

export interface OrderInHandProps {
  query: UseQueryResult<Order>;
  till: Till;
  run: (command: ScanCommand) => void;
  /** The dialog for a return or an exchange. */
  renderReturn: (order: Order, onClose: () => void) => ReactNode;
}

const putAway = (): void =>
  counter.inTurn(() => {
    showOrder(null);
    return null;
  });

export function OrderInHand({ query, till, run, renderReturn }: OrderInHandProps): ReactNode {
  const order = query.data;
  const [returningId, setReturningId] = useState<string>();
  const tools = (
    <div className="cluster">
      {/* Beside an open order it would seem to add to that, and not to the sale. */}
      <FreePriceButton isHidden={!order?.isDelivered} />
      <KeyButton shortcut="Escape" onPress={putAway}>
        {till.lines.length > 0 ? t('Back to the sale') : t('Next customer')}
      </KeyButton>
    </div>
  );

  return (
    <>
      <div className={styles.goods}>
        <Panel
          title={order ? t('Order #{number}', { number: order.number }) : t('Order')}
          extra={tools}
        >
          <QueryView query={query}>
            {(order) => (
              <>
                <div className="cluster">
                  <strong dir="auto">{customerOf(order)}</strong>
                  <OrderBadges order={order} />
                  <Link to={orderRoute(order._id)}>{t('Details and refunds')}</Link>
                </div>
                <CancellationNotice order={order} />
                <HandOverNotes order={order} />
                <ShortageNotice orderId={order._id} />
                <OrderItems order={order} />
              </>
            )}
          </QueryView>
        </Panel>
      </div>
      {order && (
        <BillPanel
          prices={order}
          leftToPay={[0, order.totalPrice].includes(order.balance) ? undefined : order.balance}
          newTotal={order.returnedPrice > 0 ? billOf(order) : undefined}
        >
          <Payment order={order} till={till} run={run} />
          <Steps order={order} run={run} />
          {takesReturns(order) && (
            <KeyButton shortcut="F10" onPress={() => setReturningId(order._id)}>
              {t('Return or exchange')}
            </KeyButton>
          )}
        </BillPanel>
      )}
      {order && order._id === returningId && renderReturn(order, () => setReturningId(undefined))}
    </>
  );
}

type PartProps = Pick<OrderInHandProps, 'run'> & { order: Order };

/** Change that another till gave must not be given again here. */
const withoutChange = (order: Order): Order => ({
  ...order,
  payments: order.payments.map((payment) => ({ ...payment, change: null })),
});

/** Whether a payment, and no return or refund, was the last to settle the order. */
const isJustPaid = ({ isPaid, balance, payments, refunds }: Order): boolean =>
  isPaid && balance === 0 && (payments.at(-1)?._id ?? '') >= (refunds.at(-1)?._id ?? '');

function Payment({ order, till, run }: PartProps & { till: Till }): ReactNode {
  if (order.paymentStatus === 'pending') {
    const title = t('A PayPal payment is under way. Take no money.');
    return <Alert type="warning" role="note" showIcon title={title} />;
  }
  if (PAYABLE_STATUSES.includes(order.paymentStatus)) {
    if (order.fulfilmentStatus === 'cancelled') return null;
    return (
      <>
        {depositOf(order) > 0 && (
          <div>
            <PaymentLines order={withoutChange(order)} />
          </div>
        )}
        <PaymentPad bill={billFor(order)} till={till} run={run} />
      </>
    );
  }
  return (
    <>
      <PayBackButton order={order} size="large" />
      {till.ownPayment && isJustPaid(order) && (
        <ChangeDue order={order} ownPayment={till.ownPayment} />
      )}
      <div>
        <PaymentLines order={till.ownPayment?.isConfirmed ? order : withoutChange(order)} />
      </div>
    </>
  );
}

function Steps({ order, run }: PartProps): ReactNode {
  const { fulfilmentStatus, isWaitingForGoods } = order;
  const canGo = obstacleToHandOver(order) === null;
  return (
    <>
      {canGo && isCleared(order) && (
        <KeyButton type="primary" shortcut="F8" onPress={() => run({ name: 'HAND' })}>
          {isWaitingForGoods ? t('Hand over what is here') : t('Hand over')}
        </KeyButton>
      )}
      {canGo && !isWaitingForGoods && !PACKED_STATUSES.includes(fulfilmentStatus) && (
        <KeyButton shortcut="F7" onPress={() => run({ name: 'READY' })}>
          {t('Mark ready')}
        </KeyButton>
      )}
      {order.payments.length > 0 && (
        <KeyButton shortcut="F9" onPress={() => run({ name: 'RECEIPT' })}>
          {t('Print receipt')}
        </KeyButton>
      )}
    </>
  );
}
