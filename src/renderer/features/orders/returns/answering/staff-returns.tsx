import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { isStanding } from '@shared/api/sales/return-terms';
import { takesReturns } from '@shared/orders/returnable';
import { t } from '@shared/words/say';
import { Panel } from '@renderer/ui/layout/panel';
import { RequestEntry, ReturnEntry } from '../entries';
import { useRequestChange, useReturns } from '../returns-api';
import styles from '../returns.module.css';
import { ReturnDialog } from '../taking/return-dialog';
import { AnswerDialog } from './answer-dialog';

/** The customer's request while it stands, with the ways to answer it. */
export function StandingRequest({ order }: { order: Order }): ReactNode {
  const request = useReturns(order)?.requests.find(isStanding);
  const [dialog, setDialog] = useState<'accept' | 'decline' | 'record' | null>(null);
  const dismiss = useRequestChange(order, `/${request?._id}/withdraw`);
  const close = (): void => setDialog(null);
  const isOpen = request?.status === 'open';
  return (
    <>
      {request && (
        <Panel title={t('Return request')}>
          <ul className={styles.entries}>
            <RequestEntry order={order} request={request}>
              {isOpen && (
                <Button type="primary" onClick={() => setDialog('accept')}>
                  {t('Accept|return request')}
                </Button>
              )}
              {takesReturns(order) && (
                <Button type={isOpen ? 'default' : 'primary'} onClick={() => setDialog('record')}>
                  {t('Record return')}
                </Button>
              )}
              <Button onClick={() => setDialog('decline')}>{t('Decline|return request')}</Button>
              {(!isOpen || !takesReturns(order)) && (
                <Button loading={dismiss.isPending} onClick={() => dismiss.mutate()}>
                  {t('Close without a message')}
                </Button>
              )}
            </RequestEntry>
          </ul>
        </Panel>
      )}
      {request && (dialog === 'accept' || dialog === 'decline') && (
        <AnswerDialog {...{ order, request }} answer={dialog} onClose={close} />
      )}
      {dialog === 'record' && <ReturnDialog order={order} onClose={close} />}
    </>
  );
}

/** All that has come back of an order, and the requests that came to an end. */
export function PastReturns({ order }: { order: Order }): ReactNode {
  const { returns = [], requests = [] } = useReturns(order) ?? {};
  const ended = requests.filter((request) => !isStanding(request));
  if (returns.length + ended.length === 0) return null;
  const entries = [...ended, ...returns].sort((a, b) => (a._id < b._id ? -1 : 1));
  return (
    <Panel title={t('Returns')}>
      <ul className={styles.entries}>
        {entries.map((entry) =>
          'status' in entry ? (
            <RequestEntry key={entry._id} order={order} request={entry} />
          ) : (
            <ReturnEntry key={entry._id} order={order} taken={entry} isForStaff />
          ),
        )}
      </ul>
    </Panel>
  );
}
