import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { IN_SHOP_STATUSES } from '@shared/order-terms';
import type { Order } from '@shared/schemas/orders';
import { useOrder } from '@renderer/api/orders';
import { Panel } from '@renderer/components/panel';
import { QueryView } from '@renderer/components/query-view';
import { orderRoute } from '@renderer/navigation/route-to';
import { CancellationNotice } from '@renderer/orders/cancellation-notice';
import { OrderBadges } from '@renderer/orders/order-badges';
import { PaymentLines } from '@renderer/orders/order-money';
import { customerOf } from '@renderer/orders/order-names';
import { OrderItems } from '@renderer/orders/order-view';
import type { ScanCommand } from '@renderer/scanning/command-codes';
import { BillPanel, Figure } from './bill-panel';
import { counter } from './counter-session';
import styles from './counter.module.css';
import { KeyButton } from './key-button';
import { PaymentPad } from './payment-pad';
import { changeOf } from './settle-order';
import { showOrder, type Till } from './till-state';

interface OrderInHandProps {
  id: string;
  till: Till;
  run: (command: ScanCommand) => void;
}

const putAway = (): void =>
  counter.inTurn(() => {
    showOrder(null);
    return null;
  });

export function OrderInHand({ id, till, run }: OrderInHandProps): ReactNode {
  const query = useOrder(id);
  const order = query.data;
  const back = (
    <KeyButton shortcut="Escape" onPress={putAway}>
      {till.lines.length > 0 ? 'Back to the sale' : 'Next customer'}
    </KeyButton>
  );

  return (
    <>
      <div className={styles.goods}>
        <Panel title={order ? `Order #${order.number}` : 'Order'} extra={back}>
          <QueryView query={query}>
            {(order) => (
              <>
                <div className="cluster">
                  <strong dir="auto">{customerOf(order)}</strong>
                  <OrderBadges order={order} />
                  <Link to={orderRoute(id)}>Details and refunds</Link>
                </div>
                <CancellationNotice order={order} />
                <OrderItems order={order} />
              </>
            )}
          </QueryView>
        </Panel>
      </div>
      {order && (
        <BillPanel prices={order}>
          <Payment order={order} till={till} run={run} />
          <Steps order={order} run={run} />
        </BillPanel>
      )}
    </>
  );
}

type PartProps = Pick<OrderInHandProps, 'run'> & { order: Order };

function Payment({ order, till, run }: PartProps & { till: Till }): ReactNode {
  if (order.paymentStatus === 'pending') {
    const title = 'A PayPal payment is under way. Take no money.';
    return <Alert type="warning" role="note" showIcon title={title} />;
  }
  if (order.paymentStatus === 'unpaid') {
    return order.fulfilmentStatus !== 'cancelled' && <PaymentPad bill={order} run={run} />;
  }
  const change = till.isChangeDue ? changeOf(order) : null;
  return (
    <>
      {change !== null && (
        <Figure isChange label="Change due" amount={change} currency={order.currency} />
      )}
      <div>
        <PaymentLines order={order} />
      </div>
    </>
  );
}

function Steps({ order, run }: PartProps): ReactNode {
  const { fulfilmentStatus, isPaid } = order;
  return (
    <>
      {IN_SHOP_STATUSES.includes(fulfilmentStatus) && isPaid && (
        <KeyButton type="primary" shortcut="F8" onPress={() => run({ name: 'HAND' })}>
          Hand over
        </KeyButton>
      )}
      {fulfilmentStatus === 'open' && (
        <KeyButton shortcut="F7" onPress={() => run({ name: 'READY' })}>
          Mark ready
        </KeyButton>
      )}
      {order.payments.length > 0 && (
        <KeyButton shortcut="F9" onPress={() => run({ name: 'RECEIPT' })}>
          Print receipt
        </KeyButton>
      )}
    </>
  );
}
