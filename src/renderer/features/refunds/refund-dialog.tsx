import { Alert, Button, Checkbox } from 'antd';
import { useState, type ReactNode } from 'react';
import { formatMoney } from '@shared/money';
import { IN_SHOP_STATUSES, type Tender } from '@shared/order-terms';
import type { Order } from '@shared/schemas/orders';
import { Dialog } from '@renderer/components/dialog';
import { shippingLeft, unitsLeft } from './left-to-refund';
import styles from './refund-dialog.module.css';
import { RefundLines } from './refund-lines';
import { confirmable, MethodField, Quote, ReasonField } from './refund-parts';
import { useRefund, useRefundQuote } from './refunds-api';

const NO_QUOTE = { data: undefined, error: null };

export function RefundDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const { currency, orderItems } = order;
  const [quantities, setQuantities] = useState(() => orderItems.map(() => 0));
  const [shipping, setShipping] = useState(false);
  // Goods that never left are still on the shelf. Those that come back may not be fit for it.
  const [restock, setRestock] = useState(IN_SHOP_STATUSES.includes(order.fulfilmentStatus));
  const [method, setMethod] = useState<Tender>();
  const [reason, setReason] = useState('');
  const refund = useRefund(order._id);

  const lines = quantities
    .map((quantity, position) => ({ position, quantity }))
    .filter(({ quantity }) => quantity > 0);
  const wanted = lines.length > 0 || shipping ? { lines, shipping, method } : null;
  const quote = useRefundQuote(order._id, wanted, refund.isPending || refund.isSuccess);
  const amount = wanted && confirmable(quote);
  const cancelsOrder = wanted !== null && quote.data?.cancelsOrder === true;

  function chooseEverything(): void {
    setQuantities(orderItems.map(unitsLeft));
    setShipping(shippingLeft(order) > 0);
  }

  return (
    <Dialog
      style={{ top: 24 }}
      classNames={{ footer: styles.footer }}
      title={`Refund order #${order.number}`}
      okText={amount ? `Refund ${formatMoney(amount, currency)}` : 'Refund'}
      okButtonProps={{ danger: true, disabled: !amount }}
      confirmLoading={refund.isPending}
      onOk={() => refund.mutate({ ...wanted, restock, reason }, { onSuccess: onClose })}
      onCancel={onClose}
    >
      <div className="stack">
        <div>
          <div className={styles.heading}>
            <h3>What to refund</h3>
            <Button size="small" onClick={chooseEverything}>
              Everything
            </Button>
          </div>
          <RefundLines order={order} quantities={quantities} onChange={setQuantities} />
        </div>
        <div className={styles.options}>
          {shippingLeft(order) > 0 && (
            <Checkbox
              checked={shipping || cancelsOrder}
              disabled={cancelsOrder}
              onChange={(event) => setShipping(event.target.checked)}
            >
              Refund shipping, {formatMoney(shippingLeft(order), currency)}
            </Checkbox>
          )}
          <Checkbox checked={restock} onChange={(event) => setRestock(event.target.checked)}>
            Put the items back in stock
          </Checkbox>
        </div>
        <MethodField order={order} value={method} onChange={setMethod} />
        <ReasonField value={reason} onChange={setReason} />
        <Quote quote={wanted ? quote : NO_QUOTE} order={order} />
        {cancelsOrder && (
          <Alert
            type="warning"
            showIcon
            title="Nothing is left to send, so this cancels the order."
          />
        )}
      </div>
    </Dialog>
  );
}
