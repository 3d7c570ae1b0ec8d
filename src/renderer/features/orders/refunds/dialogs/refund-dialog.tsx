import { Alert, Button, Checkbox, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { TO_SEND_STATUSES, type Tender } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { RefundQuote } from '@shared/api/sales/refunds';
import { sumOf, sumOver } from '@shared/lists/sums';
import { unitsLeft } from '@shared/orders/count-units';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { asLoaded } from '@renderer/entities/order/as-loaded';
import { ChangedNotice } from '@renderer/entities/order/money-back/changed-notice';
import { canBeCredited, shippingLeft } from '@renderer/entities/order/money-back/left-to-refund';
import dialog from '@renderer/entities/order/money-back/money-back.module.css';
import {
  confirmable,
  MethodField,
  Quote,
  ReasonField,
} from '@renderer/entities/order/money-back/refund-parts';
import { useRefund, useRefundQuote } from '@renderer/entities/order/money-back/refunds-api';
import { useOpenedOrder } from '@renderer/entities/order/money-back/use-opened-order';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import { GoodwillField } from './goodwill-field';
import styles from './refund-dialog.module.css';
import { RefundLimitNote } from './refund-limit-note';
import { RefundLines } from './refund-lines';

/** A refund takes the units that have not left first. */
const unsentAmong = ({ orderItems }: Order, quantities: number[]): number =>
  sumOver([...orderItems.entries()], ([position, item]) =>
    Math.min(item.quantityToShip, quantities[position] ?? 0),
  );

function nameAction(plan: RefundQuote | undefined, currency: string): string {
  if (!plan) return t('Refund|verb');
  return plan.amount > 0
    ? t('Refund {amount}', { amount: formatMoney(plan.amount, currency) })
    : t('Take off {amount}', { amount: formatMoney(plan.creditedAmount, currency) });
}

export function RefundDialog(props: { order: Order; onClose: () => void }): ReactNode {
  const { order, before, askAgain } = useOpenedOrder(props.order);
  const { currency, orderItems } = order;
  const [quantities, setQuantities] = useState(() => orderItems.map(() => 0));
  const [shipping, setShipping] = useState(false);
  const [choseGoodwill, setChoseGoodwill] = useState(false);
  const isUnpaid = canBeCredited(order);
  const isGoodwill = choseGoodwill || isUnpaid;
  const [amount, setAmount] = useState<number | null>(null);
  const [chosenRestock, setRestock] = useState<boolean>();
  const [method, setMethod] = useState<Tender>();
  const [reason, setReason] = useState('');
  const refund = useRefund(order._id);

  const lines = quantities
    .map((quantity, position) => ({ position, quantity }))
    .filter(({ quantity }) => quantity > 0);
  const unsent = unsentAmong(order, quantities);
  const sent = sumOf(lines, 'quantity') - unsent;
  // Goods that never left are still on the shelf. Those that come back may not be fit for it.
  const restock =
    chosenRestock ?? (TO_SEND_STATUSES.includes(order.fulfilmentStatus) && sent === 0);
  const goods = lines.length > 0 || shipping ? { lines, shipping, method } : null;
  const goodwill = amount ? { amount, method } : null;
  const wanted = isGoodwill ? goodwill : goods;
  const quote = useRefundQuote(order._id, wanted);
  const shown = confirmable(quote);
  const cancelsOrder = quote.query.data?.cancelsOrder === true;
  const movesNoMoney = quote.query.data?.amount === 0;
  const isFree = movesNoMoney && quote.query.data?.creditedAmount === 0;

  /** Nothing stays chosen, so that a second press cannot repeat a colleague's refund. */
  function startAgain(): void {
    setQuantities(orderItems.map(() => 0));
    setShipping(false);
    setAmount(null);
    setRestock(undefined);
    quote.renew();
  }

  function confirm(): void {
    if (!shown) return;
    const request = {
      ...shown.request,
      ...asLoaded(order),
      restock: !isGoodwill && (restock || isFree),
      reason,
    };
    refund.mutate(request, { onSuccess: props.onClose, onError: askAgain(startAgain) });
  }

  function chooseEverything(): void {
    setQuantities(orderItems.map(unitsLeft));
    setShipping(shippingLeft(order) > 0);
  }

  return (
    <Dialog
      style={{ top: 24 }}
      classNames={{ footer: dialog.footer }}
      title={t('Refund order #{number}', { number: order.number })}
      okText={isFree ? t('Put back in stock') : nameAction(shown?.plan, currency)}
      okButtonProps={{ danger: true, disabled: !shown }}
      confirmLoading={refund.isPending}
      onOk={confirm}
      onCancel={props.onClose}
    >
      <div className="stack">
        <ChangedNotice order={order} before={before} />
        <RefundLimitNote order={order} />
        {!isUnpaid && (
          <Segmented
            block
            aria-label={t('Kind of refund')}
            options={[
              { value: false, label: t('Items') },
              { value: true, label: t('An amount, as goodwill') },
            ]}
            value={isGoodwill}
            onChange={setChoseGoodwill}
          />
        )}
        {isGoodwill ? (
          <GoodwillField currency={currency} value={amount} onChange={setAmount} />
        ) : (
          <>
            <div>
              <div className={styles.heading}>
                <h3>{t('What to refund')}</h3>
                <Button size="small" onClick={chooseEverything}>
                  {t('Everything')}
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
                  {t('Refund shipping, {amount}', {
                    amount: formatMoney(shippingLeft(order), currency),
                  })}
                </Checkbox>
              )}
              <Checkbox
                checked={restock || isFree}
                disabled={isFree}
                onChange={(event) => setRestock(event.target.checked)}
              >
                {t('Put the items back in stock')}
              </Checkbox>
            </div>
            {unsent > 0 && sent > 0 && (
              <Alert
                type="info"
                role="note"
                showIcon
                title={t(
                  '{count, plural, one {# of these has} other {# of these have}} not left. To put only those back in stock, refund them first, by themselves.',
                  { count: unsent },
                )}
              />
            )}
          </>
        )}
        {!movesNoMoney && !isUnpaid && (
          <MethodField order={order} value={method} onChange={setMethod} />
        )}
        <ReasonField value={reason} onChange={setReason} />
        <Quote quote={quote.query} order={order} />
        {cancelsOrder && (
          <Alert
            type="warning"
            showIcon
            title={t('Nothing is left to send, so this cancels the order.')}
          />
        )}
      </div>
    </Dialog>
  );
}
