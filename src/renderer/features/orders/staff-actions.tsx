import { Button, Modal, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { COUNTER_TENDERS } from '@shared/order-terms';
import type { Order } from '@shared/schemas/orders';
import type { CounterPayment } from '@shared/schemas/payments';
import { EmailLink } from '@renderer/components/email-link';
import { Money } from '@renderer/components/money';
import { Panel } from '@renderer/components/panel';
import { TENDER_NAMES } from '@renderer/components/payment-names';
import { useConfirm } from '@renderer/components/use-confirm';
import { useDeliver, useTakePayment } from './orders-api';

/** Who ordered, and the steps that staff take next. */
export function StaffActions({ order }: { order: Order }): ReactNode {
  return (
    <Panel title="Customer">
      <div>
        <div>{order.user.name}</div>
        <EmailLink address={order.user.email} />
      </div>
      {order.paymentStatus === 'unpaid' && <TakePayment order={order} />}
      {!order.isDelivered && <Deliver order={order} />}
    </Panel>
  );
}

function TakePayment({ order }: { order: Order }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [method, setMethod] = useState<CounterPayment['method']>('cash');
  const takePayment = useTakePayment(order._id);
  return (
    <>
      <Button type="primary" size="large" onClick={() => setOpen(true)}>
        Take payment
      </Button>
      <Modal
        title={`Take payment for order #${order.number}`}
        width={420}
        open={isOpen}
        okText="Record payment"
        confirmLoading={takePayment.isPending}
        onOk={() => takePayment.mutate({ method })}
        onCancel={() => setOpen(false)}
      >
        <div className="stack">
          <p>
            Record it once you have received{' '}
            <strong>
              <Money amount={order.totalPrice} currency={order.currency} />
            </strong>
            .
          </p>
          <div className="cluster" role="radiogroup" aria-label="Paid by">
            {COUNTER_TENDERS.map((tender) => (
              <Radio
                key={tender}
                name="tender"
                checked={tender === method}
                onChange={() => setMethod(tender)}
              >
                {TENDER_NAMES[tender]}
              </Radio>
            ))}
          </div>
        </div>
      </Modal>
    </>
  );
}

function Deliver({ order }: { order: Order }): ReactNode {
  const confirm = useConfirm();
  const deliver = useDeliver(order._id);
  const warnFirst = (): void =>
    confirm({
      title: 'This order has not been paid',
      content: 'You can deliver it now and take the payment later.',
      okText: 'Deliver anyway',
      onConfirm: () => deliver.mutate(),
    });
  return (
    <Button
      type={order.isPaid ? 'primary' : 'default'}
      size="large"
      loading={deliver.isPending}
      onClick={order.isPaid ? () => deliver.mutate() : warnFirst}
    >
      Mark as Delivered!
    </Button>
  );
}
