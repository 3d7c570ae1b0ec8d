import type { Database } from '../../database';
import type { ColumnTypes } from '../column-types';
import { createTrigger } from '../triggers';

const NOTE_CHANGED_LIMIT = {
  name: 'note_changed_discount_limit',
  event: 'after update of discount_limit on users',
  when: 'old.discount_limit <> new.discount_limit',
  statements: [
    `insert into access_changes values (old.id, 1, 0) on conflict (id)
    do update set count = access_changes.count + 1, is_removed = 0`,
  ],
};

export const addDeskOrders = (
  { text, int }: ColumnTypes,
  dialect: Database['dialect'],
): string[] => [
  `alter table users add column discount_limit ${int} not null default 0`,
  ...createTrigger(NOTE_CHANGED_LIMIT, dialect),
  `create table quotes (
    id ${text} primary key not null,
    number ${int} not null unique,
    customer_id ${text} not null references customers (id) on delete cascade,
    valid_until ${text} not null,
    fields ${text} not null,
    prices ${text} not null,
    revision ${int} not null,
    order_id ${text},
    author_name ${text} not null,
    created_at ${int} not null
  )`,
  `create index quotes_by_customer on quotes (customer_id)`,
  `insert into counters values ('quote_number', 0)`,
];
