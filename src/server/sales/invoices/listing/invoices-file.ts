import type { Readable } from 'node:stream';
import type { InvoiceFilter } from '@shared/api/sales/invoices';
import { toMajor } from '@shared/money/money';
import { toPercent } from '@shared/money/pricing';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Author } from '@server/platform/requests/author';
import { asCode, csvFile, type Column } from '@server/platform/sheets/csv/csv-file';
import { letOthersIn } from '@server/platform/turns/let-others-in';
import { selectListed, todayIn, type ListedRow } from '@server/sales/invoices/invoice-view';
import { lastInvoiceNumber } from '@server/sales/invoices/numbers';
import { contentOf, type InvoiceContent } from '@server/sales/invoices/tables';
import { logActivity } from '@server/store/activity/activity-log';
import { matchInvoices } from './list-invoices';

const ROWS_AT_ONCE = 500;

type Documented = ListedRow & { content: InvoiceContent };

/** The accountant's CSV: a row for each invoice and credit note, with its net and tax at each rate. */
export async function exportInvoices(
  shop: Context,
  filter: InvoiceFilter,
  author: Author,
): Promise<Readable> {
  const { read } = shop.db;
  const stamp = { author, at: shop.now() };
  // Each rate has its columns, so the documents are read twice and must not grow in between.
  const matches = selectListed(read)
    .select('content')
    .where(matchInvoices(filter, await todayIn(read, stamp.at)))
    .where('invoices.number', '<=', await lastInvoiceNumber(read));

  async function* readAll(): AsyncGenerator<Documented[]> {
    for (let after: number | undefined = 0; after !== undefined;) {
      const next = matches.where('invoices.number', '>', after).orderBy('invoices.number');
      const rows: (ListedRow & { content: string })[] = await next.limit(ROWS_AT_ONCE).execute();
      yield rows.map((row) => ({ ...row, content: contentOf(row) }));
      after = rows[ROWS_AT_ONCE - 1]?.number;
      await letOthersIn();
    }
  }

  const rates = new Set<number>();
  for await (const rows of readAll()) {
    for (const { taxRate } of rows.flatMap(({ content }) => content.rates)) rates.add(taxRate);
  }
  const summary = msg('Exported the list of invoices');
  await shop.db.write((tx) => logActivity(tx, { area: 'orders', summary }, stamp));
  return csvFile(columnsFor([...rates].sort((a, b) => a - b)), readAll());
}

/* eslint-disable words/no-bare-text -- Programs read the file, so its headers and types are fixed. */
function columnsFor(rates: number[]): Column<Documented>[] {
  const amount = (name: string, minorOf: (row: Documented) => number): Column<Documented> => [
    name,
    (row) => toMajor(minorOf(row), row.currency),
  ];
  const atRate = (name: string, figure: 'net' | 'tax', rate: number): Column<Documented> =>
    amount(
      `${name} at ${toPercent(rate)}%`,
      ({ content }) => content.rates.find(({ taxRate }) => taxRate === rate)?.[figure] ?? 0,
    );
  return [
    ['Number', ({ label }) => asCode(label)],
    ['Type', ({ kind }) => (kind === 'invoice' ? 'invoice' : 'credit note')],
    ['Date', ({ issued_on }) => issued_on],
    ['Supplied', ({ content }) => content.suppliedOn],
    ['Due', ({ due_on }) => due_on],
    ['Order', ({ order_number }) => order_number],
    ['Follows', ({ content }) => asCode(content.follows.map(({ label }) => label).join(' '))],
    ['Buyer', ({ buyer_name }) => buyer_name],
    ['Buyer tax number', ({ content }) => asCode(content.buyer.taxNumber)],
    ['Tax free', ({ content }) => content.taxFree],
    ['Currency', ({ currency }) => currency],
    ...rates.flatMap((rate) => [atRate('Net', 'net', rate), atRate('Tax', 'tax', rate)]),
    amount('Net', ({ total, tax }) => total - tax),
    amount('Tax', ({ tax }) => tax),
    amount('Total', ({ total }) => total),
    amount('Open', ({ open }) => open),
  ];
}
