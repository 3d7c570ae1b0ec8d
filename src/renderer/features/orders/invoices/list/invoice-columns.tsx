import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Invoice } from '@shared/api/sales/invoices';
import { formatDay } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { InvoicePdfButton } from '@renderer/entities/invoice/pdf/invoice-pdf-button';
import { Money } from '@renderer/entities/shop/money';
import { orderRoute } from '@renderer/lib/navigation/route-to';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import type { ListColumn } from '@renderer/ui/list/list-table';
import { DueBadge } from '../due-badge';
import styles from '../invoices.module.css';

interface PayButtonProps {
  of: Pick<Invoice, 'orderId' | 'orderNumber'>;
  onPay: (orderId: string) => void;
}

export function PayButton({ of, onPay }: PayButtonProps): ReactNode {
  return (
    <Button
      size="small"
      aria-label={t('Take payment for order #{number}', { number: of.orderNumber })}
      onClick={() => onPay(of.orderId)}
    >
      {t('Take payment')}
    </Button>
  );
}

export const invoiceColumns = (onPay: (orderId: string) => void): ListColumn<Invoice>[] => [
  { key: 'number', title: t('NUMBER'), render: (_, { label }) => <strong>{label}</strong> },
  { key: 'day', title: t('DATE'), render: (_, { issuedOn }) => formatDay(issuedOn) },
  {
    key: 'order',
    title: t('ORDER'),
    render: (_, row) => <Link to={orderRoute(row.orderId)}>#{row.orderNumber}</Link>,
  },
  {
    key: 'buyer',
    title: t('BUYER'),
    share: 24,
    render: (_, { buyerName }) => <span title={buyerName}>{buyerName}</span>,
  },
  {
    key: 'status',
    title: t('STATUS'),
    onCard: 'plain',
    render: (_, invoice) =>
      invoice.kind === 'invoice' ? (
        <DueBadge of={invoice} />
      ) : (
        <StatusBadge tone="neutral">{t('Credit note')}</StatusBadge>
      ),
  },
  {
    key: 'total',
    title: t('TOTAL'),
    align: 'right',
    onCard: 'corner',
    render: (_, { totalPrice, currency }) => <Money amount={totalPrice} currency={currency} />,
  },
  {
    key: 'open',
    title: t('TO PAY'),
    align: 'right',
    render: (_, { openPrice, currency }) =>
      openPrice > 0 && <Money amount={openPrice} currency={currency} />,
  },
  {
    key: 'actions',
    title: t('ACTIONS'),
    hidesTitle: true,
    align: 'right',
    onCard: 'foot',
    render: (_, invoice) => (
      <span className={styles.actions}>
        {invoice.openPrice > 0 && <PayButton of={invoice} onPay={onPay} />}
        <InvoicePdfButton invoice={invoice} />
      </span>
    ),
  },
];
