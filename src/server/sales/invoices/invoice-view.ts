import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Invoice } from '@shared/api/sales/invoices';
import { toMajor } from '@shared/money/money';
import { isoDay } from '@shared/time/dates';
import type { Reader } from '@server/platform/db/database';
import type { Tables } from '@server/platform/db/tables';
import { readSetting } from '@server/store/settings/stored-settings';
import type { InvoiceRow } from './tables';

/** The total of the order's invoices that compare so with this one, less their own credit notes. */
const billedBy = (comparison: '=' | '>'): RawBuilder<number> => sql`(
  select cast(coalesce(sum(other.total), 0) as bigint) from invoices as other
  where other.order_id = invoices.order_id
    and other.counts_with ${sql.raw(comparison)} invoices.number)`;

/** What the order owes, less its later invoices: money settles the oldest first. */
const OWED = sql`orders.balance - ${billedBy('>')}`;

/** What is still to pay of an invoice. The query must join its order. */
export const OPEN_AMOUNT = sql<number>`case
  when invoices.total <= 0 or orders.balance <= 0 or ${OWED} <= 0 then 0
  when ${OWED} < ${billedBy('=')} then ${OWED}
  else ${billedBy('=')} end`;

/** Staff can give an order more time than its invoice does. */
export const DUE_DAY = sql<string | null>`case
  when orders.due_on > invoices.due_on and ${OPEN_AMOUNT} > 0 then orders.due_on
  else invoices.due_on end`;

export type ListedRow = Pick<
  InvoiceRow,
  | 'id'
  | 'kind'
  | 'number'
  | 'label'
  | 'order_id'
  | 'buyer_name'
  | 'issued_on'
  | 'due_on'
  | 'tax'
  | 'total'
> & { order_number: number; currency: string; open: number };

export const selectListed = (
  db: Reader,
): SelectQueryBuilder<Tables, 'invoices' | 'orders', ListedRow> =>
  db
    .selectFrom('invoices')
    .innerJoin('orders', 'orders.id', 'invoices.order_id')
    .select(['invoices.id', 'invoices.number', 'orders.number as order_number'])
    .select(['kind', 'label', 'order_id', 'buyer_name', 'issued_on', 'tax', 'total', 'currency'])
    .select([OPEN_AMOUNT.as('open'), DUE_DAY.as('due_on')]);

export const todayIn = async (db: Reader, now: number): Promise<string> =>
  isoDay(now, await readSetting(db, 'timeZone'));

export function toInvoice(row: ListedRow, today: string): Invoice {
  const { currency } = row;
  return {
    _id: row.id,
    kind: row.kind,
    number: row.number,
    label: row.label,
    orderId: row.order_id,
    orderNumber: row.order_number,
    buyerName: row.buyer_name,
    issuedOn: row.issued_on,
    dueOn: row.due_on,
    currency,
    netPrice: toMajor(row.total - row.tax, currency),
    taxPrice: toMajor(row.tax, currency),
    totalPrice: toMajor(row.total, currency),
    openPrice: toMajor(row.open, currency),
    isOverdue: row.open > 0 && (row.due_on ?? today) < today,
  };
}

/** An order's invoices and credit notes, oldest first. */
export async function viewInvoicesOf(db: Reader, orderId: string, now: number): Promise<Invoice[]> {
  const own = selectListed(db).where('order_id', '=', orderId).orderBy('invoices.number');
  const today = await todayIn(db, now);
  return (await own.execute()).map((row) => toInvoice(row, today));
}
