import { wordLine } from '@shared/catalogue/word-line';
import { toPercent, type Taxed } from '@shared/money/pricing';
import { formatMinor, formatNumber, formatPercent } from '@shared/words/formats';
import { msg, type Phrase } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import type { InvoiceContent, InvoiceLine } from '@server/sales/invoices/tables';
import { box, line, type Piece } from './pieces';

const rateOf = ({ taxRate }: Taxed): string => formatPercent(toPercent(taxRate));

function describe(one: InvoiceLine): Piece {
  const details = [wordLine(one).details, one.sku && t('SKU {sku}', { sku: one.sku })];
  return box(
    'td',
    box(
      '.together',
      line('p', one.kind === 'shipping' ? t('Shipping') : one.name),
      ...details.filter(Boolean).map((text) => line('p.small.muted', text)),
    ),
  );
}

/** Amounts are as the customer saw them: with the tax in them, or without. */
export function linesTable({ lines, currency, pricesIncludeTax }: InvoiceContent): Piece {
  const money = (minor: number): string => formatMinor(minor, currency);
  const hasDiscounts = lines.some(({ discount }) => discount !== 0);
  const figure = (text: string): Piece => box('td.figure', line('p', text));
  const heading = (name: string, text: string): Piece => box(`th${name}`, line('p', text));
  const head = box(
    'tr',
    heading('.position', t('No.|of a line')),
    heading('.description', t('Description|of an invoice line')),
    heading('.figure', t('Quantity')),
    heading('.figure', t('Unit price')),
    hasDiscounts && heading('.figure', t('Discount')),
    heading('.figure', t('Tax')),
    heading('.figure', t('Amount')),
  );
  const rows = lines.map((one, position) =>
    box(
      'tr',
      box('td.position.muted', line('p', String(position + 1))),
      describe(one),
      figure(one.quantity === 0 ? '' : formatNumber(one.quantity)),
      figure(one.unitPrice === null ? '' : money(one.unitPrice)),
      hasDiscounts && figure(one.discount === 0 ? '' : money(-one.discount)),
      figure(rateOf(one)),
      figure(money(pricesIncludeTax ? one.net + one.tax : one.net)),
    ),
  );
  return box('table', box('thead', head), box('tbody', ...rows));
}

const TAX_FREE: Record<NonNullable<InvoiceContent['taxFree']>, Phrase> = {
  export: msg('No tax is charged on this delivery abroad.'),
  exempt: msg('No tax is charged, as the customer is exempt.'),
};

/** Where no tax is charged, a mention of it would suggest that the buyer can reclaim some. */
function priceNote({ currency, rates, pricesIncludeTax }: InvoiceContent): string {
  if (rates.every(({ taxRate }) => taxRate === 0))
    return t('Prices are in {currency}.', { currency });
  return pricesIncludeTax
    ? t('Prices are in {currency} and include tax.', { currency })
    : t('Prices are in {currency}, before tax.', { currency });
}

export function sums(content: InvoiceContent): Piece {
  const { currency, rates, taxFree, paid, due } = content;
  const money = (minor: number): string => formatMinor(minor, currency);
  const sum = (name: string, label: string, minor: number): Piece =>
    box(name, line('p', label), line('p.figure', money(minor)));
  const notes = [priceNote(content), ...(taxFree ? [say(TAX_FREE[taxFree])] : [])];
  return box(
    '.sums',
    box('.notes', ...notes.map((note) => line('p.small', note))),
    box(
      '.totals',
      sum('.sum', t('Net total'), content.net),
      ...rates.map((one) =>
        sum(
          '.sum',
          t('Tax at {rate} on {net}', { rate: rateOf(one), net: money(one.net) }),
          one.tax,
        ),
      ),
      sum('.sum.total', t('Total|of an invoice'), content.total),
      paid > 0 && sum('.sum', t('Already paid'), -paid),
      paid > 0 && sum('.sum.due', t('Left to pay'), due),
    ),
  );
}
