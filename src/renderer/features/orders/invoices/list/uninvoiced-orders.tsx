import { Button, Pagination } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { UninvoicedOrder } from '@shared/api/sales/invoices';
import { t } from '@shared/words/say';
import { Money } from '@renderer/entities/shop/money';
import { orderRoute } from '@renderer/lib/navigation/route-to';
import { Panel } from '@renderer/ui/layout/panel';
import type { ListQuery } from '@renderer/ui/list/list-params';
import { DueBadge } from '../due-badge';
import { useUninvoiced } from '../invoices-api';
import styles from '../invoices.module.css';
import { IssueDialog } from '../issue-dialog';
import { PayButton } from './invoice-columns';

const PAGE_SIZE = 10;

interface UninvoicedOrdersProps {
  filter: ListQuery;
  onPay: (orderId: string) => void;
}

/** Orders on account fall due without an invoice too, so they stand beside the unpaid invoices. */
export function UninvoicedOrders({ filter, onPay }: UninvoicedOrdersProps): ReactNode {
  const [page, setPage] = useState(1);
  const { total = 0, items = [] } = useUninvoiced(filter, { page, pageSize: PAGE_SIZE }).data ?? {};
  const [issuing, setIssuing] = useState<UninvoicedOrder | null>(null);
  // Paying or invoicing the last order of a page empties it.
  if (page > 1 && total <= (page - 1) * PAGE_SIZE) setPage(page - 1);
  return (
    <>
      {total > 0 && (
        <Panel title={t('On account, with no invoice yet')}>
          <ul className={styles.documents}>
            {items.map((order) => (
              <li key={order.orderId}>
                <div className="cluster">
                  <Link to={orderRoute(order.orderId)}>
                    #{order.orderNumber} {order.buyerName}
                  </Link>
                  <DueBadge of={order} />
                </div>
                <div className="cluster">
                  <Money amount={order.openPrice} currency={order.currency} />
                  <PayButton of={order} onPay={onPay} />
                  <Button
                    size="small"
                    aria-label={t('Issue invoice for order #{number}', {
                      number: order.orderNumber,
                    })}
                    onClick={() => setIssuing(order)}
                  >
                    {t('Issue invoice')}
                  </Button>
                </div>
              </li>
            ))}
          </ul>
          <Pagination
            size="small"
            align="end"
            hideOnSinglePage
            showLessItems
            showSizeChanger={false}
            current={page}
            pageSize={PAGE_SIZE}
            total={total}
            onChange={setPage}
          />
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
