import { Alert, Checkbox } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { isStanding } from '@shared/api/sales/return-terms';
import { isWalkIn } from '@shared/orders/returnable';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { ChangedNotice } from '@renderer/entities/order/money-back/changed-notice';
import { shippingLeft } from '@renderer/entities/order/money-back/left-to-refund';
import dialog from '@renderer/entities/order/money-back/money-back.module.css';
import { useOpenedOrder } from '@renderer/entities/order/money-back/use-opened-order';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import { useReturns } from '../returns-api';
import styles from '../returns.module.css';
import { Difference, SettleFields } from './difference';
import { chosenIn, firstDraft, isRestocked, type Draft } from './draft';
import { NewGoods } from './new-goods';
import { ReturnedLines } from './returned-lines';
import { settlementOf, type Settlement, type Settling } from './settlement';
import { useRecordReturn, useReturnQuote } from './taking-api';

interface ReturnDialogProps {
  order: Order;
  /** The customer is here, so by default they take the new goods and pay now. */
  isAtCounter?: boolean;
  onClose: () => void;
}

/** Records a return or an exchange, and settles its difference, in one step. */
export function ReturnDialog({
  order: live,
  isAtCounter = false,
  onClose,
}: ReturnDialogProps): ReactNode {
  const { order, before, askAgain } = useOpenedOrder(live);
  const request = useReturns(order)?.requests.find(isStanding);
  const [changed, setDraft] = useState<Draft>();
  const draft = changed ?? firstDraft(order, request);
  const [handOver, setHandOver] = useState(isAtCounter || isWalkIn(order));
  const [settling, setSettling] = useState<Settling>({});

  const { query, shown, renew } = useReturnQuote(order, draft, handOver);
  const record = useRecordReturn(order);
  const quote = query.data;
  const settlement = quote && settlementOf(order, quote, settling, isAtCounter);
  const problem = query.error?.message;
  const isExchange = draft.goods.length > 0;
  const isReady = !!shown && !problem && !!settlement?.way;

  /** Nothing stays chosen, so that a second press cannot repeat a colleague's return. */
  function startAgain(anew: Order): void {
    const { wishes } = firstDraft(anew);
    setDraft({ ...draft, wishes: wishes.map((wish) => ({ ...wish, quantity: 0, presumed: 0 })) });
    renew();
  }

  function confirm(): void {
    if (!isReady) return;
    const lines = chosenIn(draft).map((wish) => {
      const { lineId, quantity, reason, note } = wish;
      return { lineId, quantity, reason, note, restock: isRestocked(wish) };
    });
    record.mutate(
      { ...shown.request, lines, ...settlement.body },
      { onSuccess: onClose, onError: askAgain(startAgain) },
    );
  }

  const parts = { order, draft, onChange: setDraft };
  return (
    <Dialog
      style={{ top: 24 }}
      width={640}
      mask={{ closable: false }}
      classNames={{ footer: dialog.footer }}
      title={t('Return or exchange on order #{number}', { number: order.number })}
      okText={nameAction(
        isExchange,
        settlement?.body,
        formatMoney(Math.abs(quote?.balance ?? 0), order.currency),
      )}
      okButtonProps={{ disabled: !isReady }}
      confirmLoading={record.isPending}
      onOk={confirm}
      onCancel={onClose}
    >
      <div className="stack">
        <ChangedNotice order={order} before={before} />
        <div className={styles.section}>
          <h3>{t('What comes back')}</h3>
          <ReturnedLines {...parts} />
          {shippingLeft(order) > 0 && (
            <Checkbox
              checked={draft.shipping}
              onChange={({ target }) => setDraft({ ...draft, shipping: target.checked })}
            >
              {t('Refund shipping, {amount}', {
                amount: formatMoney(shippingLeft(order), order.currency),
              })}
            </Checkbox>
          )}
        </div>
        <div className={styles.section}>
          <h3>{t('In exchange')}</h3>
          <NewGoods {...parts} quote={quote} />
          {isExchange && (
            <Checkbox checked={handOver} onChange={({ target }) => setHandOver(target.checked)}>
              {t('The customer takes the new goods now')}
            </Checkbox>
          )}
        </div>
        {quote && <Difference order={order} quote={quote} />}
        {problem ? (
          <Alert type="error" showIcon title={problem} />
        ) : (
          settlement && (
            <SettleFields
              {...{ order, quote, settling }}
              way={settlement.way}
              onChange={setSettling}
            />
          )
        )}
      </div>
    </Dialog>
  );
}

function nameAction(isExchange: boolean, body: Settlement['body'] = {}, amount: string): string {
  if (body.payment) return t('Record and take {amount}', { amount });
  if (body.payBack) return t('Record and pay back {amount}', { amount });
  return isExchange ? t('Record exchange') : t('Record return');
}
