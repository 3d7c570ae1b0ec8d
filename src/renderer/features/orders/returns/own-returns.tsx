import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { isStanding } from '@shared/api/sales/return-terms';
import type { ReturnRequest } from '@shared/api/sales/returns';
import { formatDay } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { Panel } from '@renderer/ui/layout/panel';
import { AskDialog } from './ask-dialog';
import { RequestEntry, ReturnEntry } from './entries';
import { useRequestChange, useReturns } from './returns-api';
import styles from './returns.module.css';

/** A customer hears no news of their order, so the page asks now and then. */
const POLL_MS = 60_000;

/** What a customer has returned or asked to, and the way to ask. */
export function OwnReturns({ order }: { order: Order }): ReactNode {
  const { returns = [], requests = [], requestable = [] } = useReturns(order, POLL_MS) ?? {};
  const [isAsking, setAsking] = useState(false);
  const latest = requests.at(-1);
  const shown = latest && (isStanding(latest) || latest.status === 'declined') ? latest : null;
  const [until] = requestable.map((line) => line.until).sort();
  if (returns.length === 0 && !shown && !until) return null;

  return (
    <Panel title={t('Returns')}>
      <ul className={styles.entries}>
        {returns.map((taken) => (
          <ReturnEntry key={taken._id} order={order} taken={taken} />
        ))}
        {shown && (
          <RequestEntry order={order} request={shown}>
            {isStanding(shown) && <WithdrawButton order={order} request={shown} />}
          </RequestEntry>
        )}
        {until && (
          <li>
            <div className={styles.row}>
              <p>{t('You can ask for a return until {day}.', { day: formatDay(until) })}</p>
              <Button onClick={() => setAsking(true)}>{t('Ask for a return')}</Button>
            </div>
          </li>
        )}
      </ul>
      {isAsking && (
        <AskDialog order={order} requestable={requestable} onClose={() => setAsking(false)} />
      )}
    </Panel>
  );
}

function WithdrawButton({ order, request }: { order: Order; request: ReturnRequest }): ReactNode {
  const confirm = useConfirm();
  const withdraw = useRequestChange(order, `/${request._id}/withdraw`);
  const ask = (): void =>
    confirm({
      title: t('Withdraw your request?'),
      content: t('You keep the goods.'),
      okText: t('Withdraw request'),
      onConfirm: () => withdraw.mutate(),
    });
  return (
    <Button loading={withdraw.isPending} onClick={ask}>
      {t('Withdraw request')}
    </Button>
  );
}
