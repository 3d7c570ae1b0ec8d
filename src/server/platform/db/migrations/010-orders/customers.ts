import type { ColumnTypes } from '../column-types';

export const addCustomers = ({ text, int }: ColumnTypes): string[] => [
  `create table customers (
    id ${text} primary key not null,
    user_id ${text} unique references users (id) on delete set null,
    name ${text} not null,
    email ${text} not null,
    email_key ${text} not null,
    phone ${text} not null default '',
    company ${text} not null default '',
    tax_number ${text} not null default '',
    notes ${text} not null default '',
    is_tax_exempt ${int} not null default 0,
    addresses ${text} not null default '[]',
    search_text ${text} not null,
    is_sample ${int} not null,
    created_at ${int} not null
  )`,
  `create index customers_by_email on customers (email_key)`,
  `alter table orders add column customer_id ${text}`,
];
