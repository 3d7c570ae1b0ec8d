import { invoiceReferenceOf, invoiceTitle } from '@shared/orders/word-invoice';
import { formatDay, formatMinor } from '@shared/words/formats';
import { t } from '@shared/words/say';
import type { InvoiceContent } from '@server/sales/invoices/tables';
import { box, line, linesOf, type Child, type Piece } from './pieces';
import { linesTable, sums } from './figures';
import { giroCodeOf, toQrPicture } from './giro-code';

/** More lines of the owner's footer run on, so that they cannot fill the page. */
const FOOTER_LINES = 5;

/** An invoice or credit note as a business letter, in the current locale. */
export function layOutInvoice(content: InvoiceContent): {
  title: string;
  body: Piece;
  footer: Piece;
} {
  const title = invoiceTitle(content);
  const body = box(
    '.sheet',
    letterhead(content),
    box('.parties', addressWindow(content), facts(content)),
    line('h1', title),
    followsNote(content),
    linesTable(content),
    sums(content),
    payment(content),
  );
  return { title, body, footer: footer(content, title) };
}

const plain = (text: string): Piece => line('p', text);

const letterhead = ({ seller }: InvoiceContent): Piece =>
  box(
    '.letterhead',
    line('p.seller', seller.name),
    seller.lines.length > 1 && box('.seller-address', ...seller.lines.map(plain)),
  );

const addressWindow = ({ seller, buyer }: InvoiceContent): Piece =>
  box('.window', line('p.sender', seller.lines.join(' · ')), ...buyer.lines.map(plain));

function facts(content: InvoiceContent): Piece {
  const { kind, suppliedOn, terms, seller, buyer } = content;
  const isInvoice = kind === 'invoice';
  const fact = (name: string, value: string): Child =>
    value !== '' && box('.fact', line('p.muted', name), line('p.value', value));
  return box(
    '.facts',
    fact(isInvoice ? t('Invoice number') : t('Number|of a credit note'), content.label),
    fact(isInvoice ? t('Invoice date') : t('Date'), formatDay(content.issuedOn)),
    suppliedOn
      ? fact(t('Date of supply'), formatDay(suppliedOn))
      : isInvoice && fact(t('Date of supply'), t('To follow|the date of supply')),
    terms && fact(t('Due date'), formatDay(terms.dueOn)),
    fact(t('Order number'), String(content.orderNumber)),
    fact(t('Order date'), formatDay(content.orderedOn)),
    fact(t('Our tax number'), seller.taxNumber),
    fact(t('Your tax number'), buyer.taxNumber),
  );
}

function followsNote({ kind, follows }: InvoiceContent): Child {
  if (follows.length === 0) return null;
  const sentences = follows.map(({ label: number, issuedOn }) => {
    const day = formatDay(issuedOn);
    return kind === 'invoice'
      ? t('This adds to invoice {number} of {day}.', { number, day })
      : t('This corrects invoice {number} of {day}.', { number, day });
  });
  return line('p.lead', sentences.join(' '));
}

function payment(content: InvoiceContent): Child {
  const { kind, terms, due, currency, bankDetails, orderBalance } = content;
  if (content.isReversal)
    return box('.payment', plain(t('This cancels all that was billed. A new invoice follows.')));
  if (kind === 'credit_note') return box('.payment', plain(creditNote(orderBalance, currency)));
  if (!terms) return box('.payment', plain(t('This invoice is paid. Thank you.')));

  const amount = formatMinor(due, currency);
  if (content.paysOn === 'pickup')
    return box('.payment', plain(t('Please pay {amount} when you collect it.', { amount })));
  if (content.paysOn === 'delivery')
    return box('.payment', plain(t('Please pay {amount} on delivery.', { amount })));

  const reference = invoiceReferenceOf(content);
  const code = giroCodeOf(content, reference);
  const request = t('Please pay {amount} by {day}.', {
    amount,
    day: formatDay(terms.dueOn),
  });
  const account = [...linesOf(bankDetails), t('Reference: {number}', { number: reference })];
  return box(
    '.payment',
    box('.terms', line('p.request', request), ...(bankDetails ? account.map(plain) : [])),
    code !== null &&
      box(
        '.giro',
        {
          type: 'image',
          className: 'code',
          src: toQrPicture(code),
          attributes: { alt: t('GiroCode') },
        },
        line('p.small.muted', t('Scan with your banking app')),
      ),
  );
}

/** The money may have gone back before the note was issued, or may never have been paid. */
function creditNote(orderBalance: number, currency: string): string {
  const amount = formatMinor(Math.abs(orderBalance), currency);
  if (orderBalance < 0) return t('We will pay you back {amount}.', { amount });
  return orderBalance > 0
    ? t('After this correction, {amount} is left to pay for the order.', { amount })
    : t('Nothing is left to pay for the order.');
}

function footer(content: InvoiceContent, title: string): Piece {
  const lines = linesOf(content.footer);
  // The engine fills in the elements of these two classes on each page.
  const pages = t('Page {page} of {pages}', { page: '|pageNumber|', pages: '|totalPages|' })
    .split('|')
    .map((part, position) => (position % 2 ? line(`span.${part}`, '0') : line('span', part)));
  return box(
    '.footer',
    box('.foot-text', ...(lines.length > FOOTER_LINES ? [lines.join(' · ')] : lines).map(plain)),
    box('.folio', plain(title), box('p', ...pages)),
  );
}
