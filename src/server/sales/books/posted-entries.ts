/* eslint-disable words/no-bare-text -- This is SQL. */
import { sql } from 'kysely';
import type { OrderLineRow } from '@server/sales/orders/tables';
import type { Portion } from './portions';
import type { PostingRow, SaleEntryRow } from './tables';

/** A sale entry as a posting counts it, with what its line says of the goods. */
export interface PostedEntry
  extends
    Omit<Portion, 'line_id'>,
    Pick<OrderLineRow, 'product_id' | 'category' | 'name' | 'options'>,
    Pick<PostingRow, 'kind' | 'day' | 'created_at'> {
  posting_id: string;
  line_kind: OrderLineRow['kind'];
  cause: SaleEntryRow['cause'];
}

const SIGN = `(case posting.kind when 'void' then -1 else 1 end)`;

/** What the reports count as sold. The rollup sums these rows, and the accountant's file lists them. */
export const POSTED_ENTRIES = `(
  select posting.id as posting_id, posting.kind, posting.day, posting.created_at,
    line.kind as line_kind, product_id, category, name, options, entry.cause, entry.tax_rate,
    ${SIGN} * entry.quantity as quantity, ${SIGN} * entry.net as net, ${SIGN} * entry.tax as tax
  from postings as posting
  cross join sale_entries as entry
  cross join order_lines as line
  where entry.order_id = posting.order_id and sequence between first_entry and last_entry
    and line.order_id = entry.order_id and line.id = entry.line_id
)`;

export const postedEntries = sql.raw<PostedEntry>(POSTED_ENTRIES).as('posted');
