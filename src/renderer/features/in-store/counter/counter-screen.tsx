import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { amountAsked } from '@shared/orders/paid-by';
import { t } from '@shared/words/say';
import { customerOf } from '@renderer/entities/order/order-names';
import { findOrder, useOrder } from '@renderer/entities/order/orders-api';
import type { ScanCommand } from '@renderer/entities/scanning/command-codes';
import { Choice } from '@renderer/entities/scanning/field/product-choices';
import { ScanField } from '@renderer/entities/scanning/field/scan-field';
import { Money } from '@renderer/entities/shop/money';
import { Page } from '@renderer/entities/shop/page';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useStore } from '@renderer/lib/state/store';
import {
  counter,
  press,
  readScan,
  spokenNumberIn,
  takeInHand,
  type Surroundings,
} from './till/counter-session';
import styles from './counter.module.css';
import { OrderInHand, type OrderInHandProps } from './order-in-hand';
import { sendUnanswered } from './till/send-sale';
import { useDroppingStaleNotice } from './till/stale-notices';
import { myTill } from './till/till-state';
import { useLastReceipt } from './till/use-last-receipt';
import { WaitingOrders } from './waiting-orders';
import { WalkInSale } from './walk-in-sale';

const RESEND_MS = 2000;

interface CounterScreenProps
  extends Pick<Surroundings, 'printReceipt'>, Pick<OrderInHandProps, 'renderReturn'> {
  /** Shown beside the title. */
  tools: ReactNode;
}

export function CounterScreen({
  tools,
  printReceipt,
  renderReturn,
}: CounterScreenProps): ReactNode {
  const surroundings = { shop: useShop(), printReceipt };
  const till = useStore(myTill());
  const run = (command: ScanCommand): void => press(command, till, surroundings);
  useResending(till.unanswered !== null);
  const inHand = useOrder(till.orderId);
  useLastReceipt(inHand.data, surroundings);
  useDroppingStaleNotice(counter.notice, till.unanswered ? 'sending' : inHand.data);

  return (
    <Page title={t('Counter')} actions={tools}>
      <div className={styles.counter}>
        <div className={styles.entry}>
          <ScanField
            session={counter}
            label={t('Scan, or type a product or an order number')}
            onScan={(scan) => readScan(scan, surroundings)}
            suggest={(text, close) => <OrderSuggestion text={text} onChosen={close} />}
          />
        </div>
        {till.orderId ? (
          <OrderInHand query={inHand} {...{ till, run, renderReturn }} />
        ) : (
          <WalkInSale till={till} run={run} />
        )}
        <div className={`stack ${styles.waiting}`}>
          <WaitingOrders inHandId={till.orderId} />
        </div>
      </div>
    </Page>
  );
}

/** Sends a sale that got no answer again, until it has one. */
function useResending(isUnanswered: boolean): void {
  useEffect(() => {
    if (!isUnanswered) return;
    let isShown = true;
    let timer = setTimeout(resend, RESEND_MS);
    function resend(): void {
      counter.inTurn(async () => {
        const shown = counter.notice.get();
        if (!isShown) return shown;
        const outcome = await sendUnanswered(shown);
        timer = setTimeout(resend, RESEND_MS);
        return outcome;
      });
    }
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [isUnanswered]);
}

function OrderSuggestion({ text, onChosen }: { text: string; onChosen: () => void }): ReactNode {
  const number = spokenNumberIn(text.replace(/^#/, ''));
  const { data: order } = useQuery({
    queryKey: ['orders', 'by number', number],
    queryFn: async () => (number !== null && (await findOrder(number))) || null,
    gcTime: 0,
  });
  if (!order) return null;
  return (
    <Choice
      onChoose={() => {
        onChosen();
        counter.inTurn(() => takeInHand(order));
      }}
    >
      <span className={styles.grows}>
        <strong>{t('Order #{number}', { number: order.number })}</strong> ·{' '}
        <bdi>{customerOf(order)}</bdi>
      </span>
      <strong>
        <Money amount={amountAsked(order)} currency={order.currency} />
      </strong>
    </Choice>
  );
}
