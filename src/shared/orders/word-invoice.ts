import type { Invoice } from '@shared/api/sales/invoices';
import { t } from '@shared/words/say';

type Named = Pick<Invoice, 'kind' | 'label'>;

export const invoiceTitle = ({ kind, label }: Named): string =>
  kind === 'invoice'
    ? t('Invoice {number}', { number: label })
    : t('Credit note {number}', { number: label });

/** A prefix may hold signs that a file's name may not. */
export const invoiceFileName = (invoice: Named): string =>
  `${invoiceTitle(invoice).replace(/[^\p{L}\p{N}_-]+/gu, '-')}.pdf`;

/** Bookkeepers match a transfer by the invoice's number, and the order desk by the order's. */
export const invoiceReferenceOf = ({
  label,
  orderNumber,
}: Pick<Invoice, 'label' | 'orderNumber'>): string =>
  t('Invoice {invoice}, order {order}', { invoice: label, order: orderNumber });
