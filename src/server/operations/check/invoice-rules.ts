import { sql } from 'kysely';
import { isDeepStrictEqual } from 'node:util';
import { sumOf } from '@shared/lists/sums';
import type { Taxed } from '@shared/money/pricing';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { toFlag } from '@server/platform/db/tables';
import { negated, valueOf } from '@server/sales/books/portions';
import { sumsByRate } from '@server/sales/invoices/issuing/invoice-lines';
import { lastInvoiceNumber } from '@server/sales/invoices/numbers';
import { contentOf, type InvoiceRow } from '@server/sales/invoices/tables';
import { differs } from './order-rule';
import type { Books } from './read-books';

/**
 * Each document bills the entries that follow those of the one before, and together they bill all.
 * A reversal takes back all so far, and the next starts again.
 */
export function* invoicesBillItsSales(order: Books): Iterable<Phrase> {
  const { invoices, sales } = order;
  if (order.is_invoiced !== toFlag(invoices.length > 0)) {
    yield order.is_invoiced
      ? msg('it is marked as invoiced, but has no invoice')
      : msg('it has an invoice, but is not marked as invoiced');
  }
  let next = 0;
  for (const invoice of invoices) {
    const { label, first_entry, last_entry, is_reversal } = invoice;
    const [first, last] = is_reversal ? [0, next - 1] : [next, last_entry];
    const run = sales.filter(({ sequence }) => sequence >= first && sequence <= last);
    const billed = is_reversal ? run.map(negated) : run;
    yield* differs(
      order,
      msg('the total of document {label}', { label }),
      invoice.total,
      valueOf(billed),
    );
    yield* differs(
      order,
      msg('the tax of document {label}', { label }),
      invoice.tax,
      sumOf(billed, 'tax'),
    );
    if (first_entry !== first || last_entry !== last || !saysTheSame(invoice, sumsByRate(billed))) {
      yield msg('document {label} does not say what the books do', { label });
    }
    next = is_reversal ? 0 : last + 1;
  }
  if (
    invoices.length > 0 &&
    sumsByRate(sales.filter(({ sequence }) => sequence >= next)).length > 0
  ) {
    yield msg('it has changed since its last invoice, and no document says so');
  }
}

/** Whether what is printed, in its lines and in its sums, is what the books have at each rate. */
function saysTheSame(invoice: InvoiceRow, booked: Taxed[]): boolean {
  const { rates, lines, total } = contentOf(invoice);
  const ofLines = sumsByRate(
    lines.map(({ taxRate, net, tax }) => ({ tax_rate: taxRate, net, tax })),
  );
  return (
    total === invoice.total && [rates, ofLines].every((said) => isDeepStrictEqual(said, booked))
  );
}

/** From the first document on, each number is borne by one, or was lost in a restore. */
export async function faultsOfInvoiceNumbers(db: Reader): Promise<Phrase[]> {
  const next = (await lastInvoiceNumber(db)) + 1;
  const { rows } = await sql<{ last: number; following: number }>`
    with used as (
      select number as first_number, number as last_number from invoices
      union all select first_number, last_number from invoice_gaps
    ), runs as (
      select last_number as last,
        coalesce(lead(first_number) over (order by first_number), ${sql.lit(next)}) as following
      from used
    )
    select last, following from runs
    where following <> last + 1 and last >= (select min(number) from invoices) order by last`.execute(
    db,
  );
  return rows.map(({ last, following }) => {
    if (following <= last)
      return msg('Invoice number {number} would be given twice.', { number: following });
    const first = last + 1;
    return following === first + 1
      ? msg('Invoice number {number} is missing.', { number: first })
      : msg('Invoice numbers {first} to {last} are missing.', { first, last: following - 1 });
  });
}
