import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Invoice } from '@shared/api/sales/invoices';
import type { Order } from '@shared/api/sales/orders';
import { billOf } from '@shared/orders/paid-by';
import { invoiceTitle } from '@shared/orders/word-invoice';
import { formatDay, formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { orderPath } from '@renderer/entities/order/orders-api';
import { http } from '@renderer/lib/http/http';
import { Panel } from '@renderer/ui/layout/panel';
import styles from './customer-invoices.module.css';
import { InvoicePdfButton } from './invoice-pdf-button';

/** An order's invoices and credit notes, for its customer to save. */
export function CustomerInvoices({ order }: { order: Order }): ReactNode {
  const { data: invoices = [] } = useQuery({
    // Whatever changes the order's money may have made a document.
    queryKey: [
      'orders',
      'own-invoices',
      order._id,
      billOf(order),
      order.balance,
      order.refunds.length,
    ],
    queryFn: async () => (await http.get<Invoice[]>(`${orderPath(order._id)}/invoices`)).data,
    enabled: order.isInvoiced,
    meta: { toastsError: true },
  });
  if (invoices.length === 0) return null;
  return (
    <Panel title={t('Invoices')}>
      <ul className="stack">
        {invoices.map((invoice) => (
          <li key={invoice._id} className={styles.invoice}>
            <div>
              {invoiceTitle(invoice)}
              <p className="muted small">
                {formatDay(invoice.issuedOn)} · {formatMoney(invoice.totalPrice, invoice.currency)}
              </p>
            </div>
            <InvoicePdfButton invoice={invoice} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
