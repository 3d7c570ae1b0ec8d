import type { Invoice } from '@shared/api/sales/invoices';
import { msg, type Phrase } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';

type Named = Pick<Invoice, 'kind' | 'label'>;

export const nameInvoice = ({ kind, label }: Named): Phrase =>
  kind === 'invoice'
    ? msg('Invoice {number}', { number: label })
    : msg('Credit note {number}', { number: label });

export const invoiceTitle = (invoice: Named): string => say(nameInvoice(invoice));

/** A prefix may hold signs that a file's name may not. */
export const invoiceFileName = (invoice: Named): string =>
  `${invoiceTitle(invoice).replace(/[^\p{L}\p{N}_-]+/gu, '-')}.pdf`;

/** Bookkeepers match a transfer by the invoice's number, and the order desk by the order's. */
export const invoiceReferenceOf = ({
  label,
  orderNumber,
}: Pick<Invoice, 'label' | 'orderNumber'>): string =>
  t('Invoice {invoice}, order {order}', { invoice: label, order: orderNumber });
