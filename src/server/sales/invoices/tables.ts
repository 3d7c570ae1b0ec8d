import type { Options } from '@shared/api/catalogue/products';
import type { InvoiceKind } from '@shared/api/sales/invoices';
import type { Taxed } from '@shared/money/pricing';
import type { Locale } from '@shared/words/locale';
import type { Flag } from '@server/platform/db/tables';
import type { StampColumns } from '@server/platform/requests/author';
import type { LineKind } from '@server/sales/orders/tables';
import type { AddedOnly } from '../books/tables';

/**
 * An invoice or a credit note. It bills a run of its order's sale entries, and is never changed.
 * The amounts of a credit note are below zero.
 */
export interface InvoiceRow extends StampColumns {
  id: string;
  /** Invoices and credit notes share one series. */
  number: number;
  /** The number as it is printed, with the prefix of that time. */
  label: string;
  kind: InvoiceKind;
  order_id: string;
  first_entry: number;
  last_entry: number;
  /** Set on a credit note that takes back all that was billed, for a new invoice to bill it again. */
  is_reversal: Flag;
  /**
   * The number of the invoice whose open amount it is part of: its own, or the one that a credit note
   * corrects. Null for a credit note that no one invoice covers.
   */
  counts_with: number | null;
  issued_on: string;
  /** Null for a credit note. */
  due_on: string | null;
  buyer_name: string;
  tax: number;
  total: number;
  search_text: string;
  /** JSON. See InvoiceContent. */
  content: string;
}

/** Numbers that a restore lost, or skipped because they may have been used. */
export interface InvoiceGapRow {
  first_number: number;
  last_number: number;
  created_at: number;
}

/**
 * All that a document says, so that it is drawn from nothing else. Amounts are minor units, signed
 * as they count, rates are parts per million, and days are `YYYY-MM-DD`.
 */
export interface InvoiceContent {
  kind: InvoiceKind;
  /** The number as it is printed. */
  label: string;
  /** The order's language, and the store's country. */
  locale: Locale;
  currency: string;
  paper: 'a4' | 'letter';
  seller: InvoiceParty;
  buyer: InvoiceParty;
  orderNumber: number;
  orderedOn: string;
  issuedOn: string;
  /** When the last of the goods left. Null if some had yet to leave. */
  suppliedOn: string | null;
  /** The invoices that a credit note corrects, or the one that a further invoice adds to. */
  follows: { label: string; issuedOn: string }[];
  /** A new invoice takes the place of those that it corrects. */
  isReversal: boolean;
  /** If so, the lines' unit prices and discounts hold the tax. */
  pricesIncludeTax: boolean;
  lines: InvoiceLine[];
  /** Highest rate first. */
  rates: Taxed[];
  net: number;
  tax: number;
  total: number;
  /** Why no tax is charged, if that has a reason. */
  taxFree: 'export' | 'exempt' | null;
  /** Of the total, what was settled when it was issued. Zero for a credit note. */
  paid: number;
  /** Of the total, what was left to pay. Zero for a credit note. */
  due: number;
  /** What the whole order then owed. Below zero, the shop owed it. */
  orderBalance: number;
  /** Null if nothing was due. `days` runs from the day of issue, and is never below zero. */
  terms: { dueOn: string; days: number } | null;
  /** Set if the money is taken when the goods are handed over, so no transfer is asked for. */
  paysOn?: 'pickup' | 'delivery';
  /** Lines of text. Either may be empty. */
  bankDetails: string;
  footer: string;
}

export interface InvoiceParty {
  name: string;
  /** The address as it is printed, with the name in it. */
  lines: string[];
  /** Empty if it is not known. */
  taxNumber: string;
}

/** One line of the order at one rate. Shipping has one for each of its rates, and no name. */
export interface InvoiceLine extends Taxed {
  kind: LineKind;
  name: string;
  options: Options;
  sku: string;
  /** Zero for an amount that names no units, such as shipping, goodwill or a changed discount. */
  quantity: number;
  /** Never below zero. Null if the amount does not follow from a price for each unit. */
  unitPrice: number | null;
  /** What is taken off quantity times unit price. It has the sign of the quantity. */
  discount: number;
}

export const contentOf = ({ content }: Pick<InvoiceRow, 'content'>): InvoiceContent =>
  JSON.parse(content) as InvoiceContent;

declare module '@server/platform/db/tables' {
  interface Tables {
    invoices: AddedOnly<InvoiceRow>;
    invoice_gaps: AddedOnly<InvoiceGapRow>;
  }
}
