import { paperSizeIn } from '@shared/addresses/paper-size';
import type { InvoiceRequest } from '@shared/api/sales/invoices';
import { sumOf } from '@shared/lists/sums';
import { isoDay } from '@shared/time/dates';
import type { Reader } from '@server/platform/db/database';
import { timeZoneAt } from '@server/sales/books/book-day';
import { loadBooks, type OrderBooks } from '@server/sales/books/order-books';
import { valueOf, type Portion } from '@server/sales/books/portions';
import { dayNumber, dayOfNumber } from '@server/sales/books/rollup';
import { standingOf } from '@server/sales/books/standing';
import { contentOf, type InvoiceContent, type InvoiceRow } from '@server/sales/invoices/tables';
import { termsOf } from '@server/sales/orders/order-delivery';
import type { OrderRow } from '@server/sales/orders/tables';
import { loadShipments } from '@server/sales/shipments/shipment-rows';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import { sumsByRate, toInvoiceLines } from './invoice-lines';
import { findBuyer, printBuyer, sellerOf, type Buyer } from './parties';

/** A document that lacks only its number. */
export interface DraftDocument {
  order: OrderRow;
  entries: Pick<InvoiceRow, 'first_entry' | 'last_entry'>;
  dueOn: string | null;
  content: Omit<InvoiceContent, 'label'>;
}

/** What staff may type when they issue an order's first invoice. */
type Typed = Pick<InvoiceRequest, 'billingAddress' | 'taxNumber'>;

/**
 * The document for the sale entries that none bills yet. Null if they change no amount at any rate,
 * as a swap of sizes does: the next document then takes them along.
 */
export async function draftDocument(
  db: Reader,
  order: OrderRow,
  { settings, today, typed = {} }: { settings: StoredSettings; today: string; typed?: Typed },
): Promise<DraftDocument | null> {
  const books = await loadBooks(db, order);
  const earlier = await db
    .selectFrom('invoices')
    .selectAll()
    .where('order_id', '=', order.id)
    .orderBy('first_entry')
    .execute();
  const first_entry = (earlier.at(-1)?.last_entry ?? -1) + 1;
  const entries = books.sales.filter(({ sequence }) => sequence >= first_entry);
  const rates = sumsByRate(entries);
  if (rates.length === 0) return null;

  const locale = { language: order.language, country: settings.country };
  const total = valueOf(rates);
  const kind = total < 0 ? 'credit_note' : 'invoice';
  const invoices = earlier.filter((one) => one.kind === 'invoice');
  const followed =
    kind === 'credit_note' ? correctedBy(entries, invoices, books) : invoices.slice(-1);
  const before = earlier[0] && contentOf(earlier[0]);
  const { balance } = standingOf(books);
  const due = Math.max(Math.min(balance, total), 0);
  const dueOn = kind === 'invoice' ? dueDayOf(order, settings, today) : null;
  const days = dueOn ? Math.max(dayNumber(dueOn) - dayNumber(today), 0) : 0;

  const content = {
    kind,
    locale,
    currency: order.currency,
    // A currency's code begins with that of its country.
    paper: paperSizeIn(settings.country ?? order.currency.slice(0, 2)),
    seller: sellerOf(settings),
    // All of an order's documents name one buyer, whatever has become of their record.
    buyer: before?.buyer ?? printBuyer(withTyped(await findBuyer(db, order), typed), locale),
    orderNumber: order.number,
    orderedOn: books.sales[0]?.day ?? today,
    issuedOn: today,
    suppliedOn: await supplyDayOf(db, order, settings),
    follows: followed.map(({ label, issued_on }) => ({ label, issuedOn: issued_on })),
    pricesIncludeTax: order.prices_include_tax === 1,
    lines: toInvoiceLines(books, entries),
    rates,
    net: sumOf(rates, 'net'),
    tax: sumOf(rates, 'tax'),
    total,
    taxFree: reasonForNoTax(order),
    paid: Math.max(total, 0) - due,
    due,
    orderBalance: balance,
    terms: dueOn && due > 0 ? { dueOn, days } : null,
    bankDetails: settings.bankDetails,
    footer: settings.invoiceFooter,
  } satisfies DraftDocument['content'];
  const last_entry = entries.at(-1)?.sequence ?? first_entry;
  return { order, entries: { first_entry, last_entry }, dueOn, content };
}

const withTyped = (buyer: Buyer, { billingAddress, taxNumber }: Typed): Buyer => ({
  ...buyer,
  address: billingAddress ?? buyer.address,
  taxNumber: taxNumber ?? buyer.taxNumber,
});

/** The invoices that billed the lines which are taken back. */
function correctedBy(
  entries: Portion[],
  invoices: InvoiceRow[],
  { sales }: OrderBooks,
): InvoiceRow[] {
  const lineIds = new Set(
    entries.filter((one) => valueOf([one]) < 0).map(({ line_id }) => line_id),
  );
  const billing = invoices.filter(({ first_entry, last_entry }) =>
    sales.some(
      ({ sequence, line_id }) =>
        sequence >= first_entry && sequence <= last_entry && lineIds.has(line_id),
    ),
  );
  return billing.length > 0 ? billing : invoices.slice(-1);
}

/** An order on account keeps the day that was agreed. A further invoice is never due before it. */
function dueDayOf(order: OrderRow, { paymentTermsDays }: StoredSettings, today: string): string {
  const byTerms = dayOfNumber(dayNumber(today) + paymentTermsDays);
  if (order.due_on === null) return byTerms;
  return order.is_invoiced && byTerms > order.due_on ? byTerms : order.due_on;
}

async function supplyDayOf(
  db: Reader,
  order: OrderRow,
  settings: StoredSettings,
): Promise<string | null> {
  if (!hasAllLeft(order)) return null;
  const shipments = await loadShipments(db, [order]);
  const at = Math.max(...shipments.map((one) => one.shipped_at ?? one.delivered_at ?? 0));
  return at > 0 ? isoDay(at, timeZoneAt(at, settings)) : null;
}

export const hasAllLeft = ({ fulfilment_status: status }: OrderRow): boolean =>
  status === 'shipped' || status === 'delivered';

function reasonForNoTax(order: OrderRow): InvoiceContent['taxFree'] {
  const { isTaxExempt, tax } = termsOf(order);
  if (isTaxExempt) return 'exempt';
  return tax?.kind === 'export' ? 'export' : null;
}
