import type { Order } from '@shared/api/sales/orders';
import { invoiceTitle } from '@shared/orders/word-invoice';
import { formatMinor, formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import type { InvoiceContent } from '@server/sales/invoices/tables';
import { paragraph, type Block, type Letter, type Letterhead } from './letter';
import { orderLink, transferOf } from './order-blocks';

/** The note that goes with an invoice. It asks only for what is still to pay when it is sent. */
export function invoiceLetter(head: Letterhead, order: Order, content: InvoiceContent): Letter {
  const title = invoiceTitle(content);
  const { label } = content;
  const { number } = order;
  const amount = formatMinor(Math.abs(content.total), content.currency);
  const intro =
    content.kind === 'invoice'
      ? t('Invoice {label} for your order {number} is attached. It comes to {amount}.', {
          label,
          amount,
          number,
        })
      : t('Credit note {label} for your order {number} is attached. It comes to {amount}.', {
          label,
          amount,
          number,
        });
  return {
    subject: t('{document} from {shop}', { document: title, shop: head.shopName }),
    heading: title,
    blocks: [paragraph(intro), ...whatIsOwed(head, order), ...orderLink(head, order)],
  };
}

function whatIsOwed(head: Letterhead, order: Order): Block[] {
  if (order.balance <= 0) return [paragraph(t('Nothing is left to pay for the order.'))];
  const amount = formatMoney(order.balance, order.currency);
  return [
    paragraph(t('{amount} is left to pay for the order.', { amount })),
    ...transferOf(head, order),
  ];
}
