import type { ColumnTypes } from '../column-types';

export const addInvoices = ({ text, int, stamp }: ColumnTypes): string[] => [
  `create table invoices (
    id ${text} primary key not null,
    number ${int} not null unique,
    label ${text} not null,
    kind ${text} not null,
    order_id ${text} not null references orders (id),
    first_entry ${int} not null,
    last_entry ${int} not null,
    is_reversal ${int} not null,
    counts_with ${int},
    issued_on ${text} not null,
    due_on ${text},
    buyer_name ${text} not null,
    tax ${int} not null,
    total ${int} not null,
    search_text ${text} not null,
    ${stamp},
    content ${text} not null
  )`,
  `create index invoices_by_order on invoices (order_id, number)`,
  `create index invoices_by_day on invoices (issued_on, total, tax)`,
  `create table invoice_gaps (
    first_number ${int} primary key not null,
    last_number ${int} not null,
    created_at ${int} not null
  )`,
  `insert into counters values ('invoice_number', 0)`,
  `create index orders_owing_by_due_day on orders (due_on) where due_on is not null and balance > 0`,
];
