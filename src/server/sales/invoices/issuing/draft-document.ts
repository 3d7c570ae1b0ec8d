import { paperSizeIn } from '@shared/addresses/paper-size';
import { sumOf } from '@shared/lists/sums';
import { addDays, isoDay } from '@shared/time/dates';
import type { Locale } from '@shared/words/locale';
import type { Reader } from '@server/platform/db/database';
import { timeZoneAt } from '@server/sales/books/book-day';
import { loadBooks, type OrderBooks } from '@server/sales/books/order-books';
import { negated, valueOf, type Portion } from '@server/sales/books/portions';
import { dayNumber } from '@server/sales/books/rollup';
import { standingOf } from '@server/sales/books/standing';
import type { SaleEntryRow } from '@server/sales/books/tables';
import {
  contentOf,
  type InvoiceContent,
  type InvoiceParty,
  type InvoiceRow,
} from '@server/sales/invoices/tables';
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
  /** The number of the invoice that a credit note is set off against, if one alone covers it. */
  corrects: number | null;
  content: Omit<InvoiceContent, 'label'>;
}

/** An order as it stands on the day on which a document is drawn up. */
export interface Billing {
  books: OrderBooks;
  /** Its documents that no reversal has taken back, oldest first. */
  standing: InvoiceRow[];
  suppliedOn: string | null;
  settings: StoredSettings;
  today: string;
}

export async function loadBilling(
  db: Reader,
  order: OrderRow,
  settings: StoredSettings,
  today: string,
): Promise<Billing> {
  const own = db.selectFrom('invoices').selectAll().where('order_id', '=', order.id);
  const documents = order.is_invoiced ? await own.orderBy('number').execute() : [];
  return {
    books: await loadBooks(db, order),
    standing: documents.slice(documents.findLastIndex(({ is_reversal }) => is_reversal) + 1),
    suppliedOn: await supplyDayOf(db, order, settings),
    settings,
    today,
  };
}

/** An invoice for all that the order has sold. Null if that comes to nothing. */
export function draftWhole(billing: Billing, buyer: Buyer): DraftDocument | null {
  const { books, standing, settings, today } = billing;
  // The day that was agreed holds, unless a first invoice would be overdue before it is issued.
  const agreed = books.order.due_on;
  const dueOn =
    agreed && (agreed >= today || standing.length > 0) ? agreed : dueByTerms(settings, today);
  const party = printBuyer(buyer, localeOf(billing));
  return draft(billing, books.sales, { buyer: party, dueOn, follows: [] });
}

/** What an order's first invoice would say, with the buyer as far as the shop knows them. */
export async function draftFirst(
  db: Reader,
  order: OrderRow,
  settings: StoredSettings,
  today: string,
): Promise<DraftDocument | null> {
  return draftWhole(await loadBilling(db, order, settings, today), await findBuyer(db, order));
}

/**
 * The credit note or further invoice for the entries that none bills yet. Null if they change no
 * amount at any rate, as a swap of sizes does: the next document then takes them along.
 */
export function draftDifference(billing: Billing): DraftDocument | null {
  const { books, standing, settings, today } = billing;
  const last = standing.at(-1);
  if (!last) return null;
  const entries = books.sales.filter(({ sequence }) => sequence > last.last_entry);
  const invoices = standing.filter(({ kind }) => kind === 'invoice');
  // It names the same buyer, whatever has become of their record.
  const { buyer } = contentOf(last);
  if (valueOf(entries) < 0) {
    return draft(billing, entries, {
      buyer,
      dueOn: null,
      follows: correctedBy(entries, invoices, books),
    });
  }
  const [byTerms, agreed] = [dueByTerms(settings, today), books.order.due_on ?? today];
  return draft(billing, entries, {
    buyer,
    dueOn: byTerms > agreed ? byTerms : agreed,
    follows: invoices.slice(-1),
  });
}

/** The credit note that takes back all that the order has been billed. */
export function draftReversal(billing: Billing): DraftDocument | null {
  const { books, standing } = billing;
  const last = standing.at(-1);
  if (!last) return null;
  const billed = books.sales.filter(({ sequence }) => sequence <= last.last_entry);
  const entries = billed.map((entry) => ({ ...entry, ...negated(entry) }));
  const follows = standing.filter(({ kind }) => kind === 'invoice');
  return draft(billing, entries, {
    buyer: contentOf(last).buyer,
    dueOn: null,
    follows,
    isReversal: true,
  });
}

interface Heading {
  buyer: InvoiceParty;
  /** Null for a credit note. */
  dueOn: string | null;
  follows: InvoiceRow[];
  isReversal?: boolean;
}

function draft(
  billing: Billing,
  entries: SaleEntryRow[],
  { buyer, dueOn, follows, isReversal = false }: Heading,
): DraftDocument | null {
  const { books, settings, today } = billing;
  const { order } = books;
  const [first, last, rates] = [entries[0], entries.at(-1), sumsByRate(entries)];
  if (!first || !last || rates.length === 0) return null;

  const total = valueOf(rates);
  const { balance } = standingOf(books);
  const due = Math.max(Math.min(balance, total), 0);
  const days = Math.max(dayNumber(dueOn ?? today) - dayNumber(today), 0);
  const content: DraftDocument['content'] = {
    kind: dueOn === null ? 'credit_note' : 'invoice',
    locale: localeOf(billing),
    currency: order.currency,
    // A currency's code begins with that of its country.
    paper: paperSizeIn(settings.country ?? order.currency.slice(0, 2)),
    seller: sellerOf(settings),
    buyer,
    orderNumber: order.number,
    orderedOn: books.sales[0]?.day ?? today,
    issuedOn: today,
    suppliedOn: billing.suppliedOn,
    follows: follows.map(({ label, issued_on }) => ({ label, issuedOn: issued_on })),
    isReversal,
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
    paysOn: paysOn(order),
    bankDetails: settings.bankDetails,
    footer: settings.invoiceFooter,
  };
  return {
    order,
    entries: { first_entry: first.sequence, last_entry: last.sequence },
    dueOn,
    corrects: total < 0 && !isReversal ? coveringInvoice(billing, follows, total) : null,
    content,
  };
}

const localeOf = ({ books, settings }: Billing): Locale => ({
  language: books.order.language,
  country: settings.country,
});

const dueByTerms = ({ paymentTermsDays }: StoredSettings, today: string): string =>
  addDays(today, paymentTermsDays);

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

function coveringInvoice(
  { standing }: Billing,
  corrected: InvoiceRow[],
  total: number,
): number | null {
  const [invoice, another] = corrected;
  if (!invoice || another) return null;
  const own = standing.filter(({ counts_with }) => counts_with === invoice.number);
  return sumOf(own, 'total') + total >= 0 ? invoice.number : null;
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

function paysOn(order: OrderRow): InvoiceContent['paysOn'] {
  if (!order.pays_on_delivery || order.fulfilment_status === 'delivered') return undefined;
  return order.delivery_kind === 'pickup' ? 'pickup' : 'delivery';
}

function reasonForNoTax(order: OrderRow): InvoiceContent['taxFree'] {
  const { isTaxExempt, tax } = termsOf(order);
  if (isTaxExempt) return 'exempt';
  return tax?.kind === 'export' ? 'export' : null;
}
