import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { UninvoicedOrder } from '@shared/api/sales/invoices';
import { t } from '@shared/words/say';
import { ShortTable } from '@renderer/ui/display/short-table';
import { Panel } from '@renderer/ui/layout/panel';
import type { ListQuery } from '@renderer/ui/list/list-params';
import type { ListColumn } from '@renderer/ui/list/list-table';
import { DueBadge } from '../due-badge';
import { useUninvoiced } from '../invoices-api';
import styles from '../invoices.module.css';
import { IssueDialog } from '../issue-dialog';
import { buyerColumn, openColumn, orderColumn, PayButton } from './invoice-columns';

interface UninvoicedOrdersProps {
  filter: ListQuery;
  onPay: (orderId: string) => void;
}

/** Orders on account fall due without an invoice too, so they stand beside the unpaid invoices. */
export function UninvoicedOrders({ filter, onPay }: UninvoicedOrdersProps): ReactNode {
  const { data } = useUninvoiced(filter);
  const [issuing, setIssuing] = useState<UninvoicedOrder | null>(null);
  const columns: ListColumn<UninvoicedOrder>[] = [
    orderColumn(),
    buyerColumn(),
    { key: 'status', title: t('STATUS'), render: (_, order) => <DueBadge of={order} /> },
    openColumn(),
    {
      key: 'actions',
      title: t('ACTIONS'),
      align: 'right',
      width: '34%',
      render: (_, order) => (
        <span className={styles.actions} data-wraps>
          <PayButton of={order} onPay={onPay} />
          <Button
            size="small"
            aria-label={t('Issue invoice for order #{number}', { number: order.orderNumber })}
            onClick={() => setIssuing(order)}
          >
            {t('Issue invoice')}
          </Button>
        </span>
      ),
    },
  ];
  return (
    <>
      {!!data?.total && (
        <Panel title={t('On account, with no invoice yet')}>
          <ShortTable columns={columns} rows={data.items} total={data.total} />
        </Panel>
      )}
      {issuing && (
        <IssueDialog
          order={{ _id: issuing.orderId, number: issuing.orderNumber }}
          onClose={() => setIssuing(null)}
        />
      )}
    </>
  );
}
