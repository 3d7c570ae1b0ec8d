import type { ColumnType } from 'kysely';
import type { RefundStatus, Tender } from '@shared/api/sales/order-terms';
import type { Flag } from '@server/platform/db/tables';
import type { StampColumns } from '@server/platform/requests/author';

// The ledgers and their postings are only ever added to. Each row has the day of the shop's calendar
// on which it was written, as `YYYY-MM-DD`.

/** What was sold or taken back, of one line at one rate. Quantity and amounts are signed. */
export interface SaleEntryRow {
  order_id: string;
  /** Rises within the order. */
  sequence: number;
  line_id: string;
  /**
   * A cancellation takes back what was not paid for, and a refund what was. An edit changes the
   * order's lines, as the new goods of an exchange do. A return takes back goods that had left.
   */
  cause: 'sale' | 'cancellation' | 'refund' | 'edit' | 'return';
  /** Zero for an amount that names no units. */
  quantity: number;
  /** After any discount, and without tax. */
  net: number;
  tax: number;
  tax_rate: number;
  /** Set on what a cancellation took back, and on what its undoing sold again. */
  step_id: string | null;
  day: string;
  created_at: number;
}

/** What was paid or paid back by one tender. Money that leaves is below zero. */
export interface MoneyEntryRow extends StampColumns {
  id: string;
  order_id: string;
  /** Shared by the tenders of one payment, void or refund. For a refund, it is the refund's id. */
  move_id: string;
  kind: 'payment' | 'void' | 'refund';
  voided_move_id: string | null;
  method: Tender;
  amount: number;
  /** The cash that was handed over, if staff said. */
  tendered: number | null;
  /** What the provider kept. */
  fee: number;
  /** The provider's id for a payment, which can be used only once. */
  reference: string | null;
  /** Where it was taken. */
  device: string;
  /** Set for samples and for PayPal's sandbox. No report counts it. */
  is_pretend: Flag;
  day: string;
}

/** Brings a run of an order's sale entries into the reports. A void counts them negatively. */
export interface PostingRow {
  /** The `move_id` of the money that caused it, if any did. */
  id: string;
  order_id: string;
  /** A change follows an order that counts as sold already. So does a settlement, which has no entries. */
  kind: 'sale' | 'void' | 'refund' | 'change' | 'settlement';
  first_entry: number;
  last_entry: number;
  day: string;
  created_at: number;
}

/** One tender's share of a posting, signed as it counts. */
export interface PostingShareRow {
  posting_id: string;
  /** What no money covers yet is on `account`, until a settlement moves it to a tender. */
  method: Tender | 'account';
  device: string;
  total: number;
  tax: number;
  /** Without tax. */
  shipping: number;
}

/** Money that is to go back. It enters the ledgers when it is `completed`. */
export interface RefundRow extends StampColumns {
  id: string;
  order_id: string;
  amount: number;
  /**
   * The amount less its lines. Above zero, what an edit or a return had left the shop owing. Below
   * zero, what of the lines goes to the order's balance and not to the customer.
   */
  overpaid: number;
  /** JSON. See RefundPart. */
  parts: string;
  /** What the provider gave back of its fee. */
  fee: number;
  status: RefundStatus;
  /** The provider's id for this refund. */
  reference: string | null;
  device: string;
  /** Whether its units go back into stock when it completes. */
  restocks: Flag;
  reason: string;
  /** Why it failed, as stored words. */
  problem: string | null;
  completed_at: number | null;
}

/** What a refund takes back, above zero. The refund of a deposit has no lines. */
export interface RefundLineRow extends Pick<
  SaleEntryRow,
  'line_id' | 'tax_rate' | 'quantity' | 'net' | 'tax'
> {
  refund_id: string;
}

/** So that a query which would change such a row does not compile. */
export type AddedOnly<Row> = { [Column in keyof Row]: ColumnType<Row[Column], Row[Column], never> };

declare module '@server/platform/db/tables' {
  interface Tables {
    sale_entries: AddedOnly<SaleEntryRow>;
    money_entries: AddedOnly<MoneyEntryRow>;
    postings: AddedOnly<PostingRow>;
    posting_shares: AddedOnly<PostingShareRow>;
    refunds: RefundRow;
    refund_lines: RefundLineRow;
  }
}
