import { useState, type ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { invoiceTitle } from '@shared/orders/word-invoice';
import { formatDay } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { InvoicePdfButton } from '@renderer/entities/invoice/pdf/invoice-pdf-button';
import { SendInvoiceButton } from '@renderer/entities/invoice/pdf/send-invoice-button';
import type { OrderActions } from '@renderer/entities/order/steps/more-menu';
import { Money } from '@renderer/entities/shop/money';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Panel } from '@renderer/ui/layout/panel';
import { DueBadge } from './due-badge';
import { useInvoicesOf } from './invoices-api';
import styles from './invoices.module.css';
import { IssueDialog } from './issue-dialog';

/** Changes of the order get their documents by themselves. A wrong address takes a new invoice. */
export function useInvoiceActions(order: Order): OrderActions {
  const [isOpen, setOpen] = useState(false);
  const { isInvoiced, isSample, isTest, isCancelling, fulfilmentStatus, paymentStatus } = order;
  const isOver = isCancelling || fulfilmentStatus === 'cancelled' || paymentStatus === 'refunded';
  const canBeInvoiced = !isSample && !isTest && !isOver && order.totalPrice > 0;
  return {
    choices: canBeInvoiced
      ? [
          {
            label: isInvoiced ? t('Replace invoice') : t('Issue invoice'),
            run: () => setOpen(true),
          },
        ]
      : [],
    dialog: isOpen && <IssueDialog order={order} onClose={() => setOpen(false)} />,
  };
}

export function OrderInvoices({ order }: { order: Order }): ReactNode {
  const query = useInvoicesOf(order);
  if (!order.isInvoiced) return null;
  return (
    <Panel title={t('Invoices')}>
      <QueryView query={query}>
        {(invoices) => (
          <ul className={styles.documents}>
            {invoices.map((invoice) => (
              <li key={invoice._id}>
                <div>
                  <strong>{invoiceTitle(invoice)}</strong>{' '}
                  {invoice.kind === 'invoice' && <DueBadge of={invoice} />}
                  <div className="muted small">
                    {formatDay(invoice.issuedOn)} ·{' '}
                    <Money amount={invoice.totalPrice} currency={invoice.currency} />
                  </div>
                </div>
                <div className="cluster">
                  {order.user.email && <SendInvoiceButton invoice={invoice} />}
                  <InvoicePdfButton invoice={invoice} />
                </div>
              </li>
            ))}
          </ul>
        )}
      </QueryView>
    </Panel>
  );
}
