import type { Database } from '../../database';
import { createTextIndex } from '../003-text-indexes';
import type { ColumnTypes } from '../column-types';

const COLUMNS = `id, user_id, name, email, email_key, search_text, is_sample, created_at, addresses`;

/** An address book that holds the address of their latest order, if any had one. */
const latestAddress = (isTheirs: string): string =>
  `'[' || coalesce((select shipping_address from orders as o
    where ${isTheirs} and shipping_address is not null order by number desc limit 1), '') || ']'`;

/** A record has its account's id. Staff get one only if they have bought. */
const FROM_ACCOUNTS = [
  `insert into customers (${COLUMNS})
    select id, id, name, email, email_key, search_text, is_sample, created_at,
      ${latestAddress('o.user_id = users.id')}
    from users
    where role = 'customer' or exists (select 1 from orders where user_id = users.id)`,
  `update orders set customer_id = user_id where user_id is not null`,
];

const IS_ORPHAN = `user_id is null and customer_email <> ''`;

/** Those whose accounts were deleted are known by their orders. A record has the id of one of them. */
const FROM_ORDERS = [
  `create table former_buyers as
    select lower(customer_email) as email_key, max(id) as id, min(created_at) as created_at,
      min(is_sample) as is_sample
    from orders where ${IS_ORPHAN} group by 1`,
  `create unique index former_buyers_by_email on former_buyers (email_key)`,
  `update orders
    set customer_id = (select id from former_buyers where email_key = lower(customer_email))
    where ${IS_ORPHAN}`,
  `create index orders_of_customer on orders (customer_id, number, id) where customer_id is not null`,
  `insert into customers (${COLUMNS})
    select b.id, null, customer_name, customer_email, b.email_key,
      lower(customer_name) || ' ' || b.email_key, b.is_sample, b.created_at,
      ${latestAddress('o.customer_id = b.id')}
    from former_buyers as b join orders on orders.id = b.id`,
  `drop table former_buyers`,
];

export const addCustomers = (
  { text, int }: ColumnTypes,
  dialect: Database['dialect'],
): string[] => [
  `create table customers (
    id ${text} primary key not null,
    user_id ${text} unique references users (id) on delete set null,
    name ${text} not null,
    email ${text} not null,
    email_key ${text} not null,
    phone ${text} not null default '',
    phone_key ${text} not null default '',
    company ${text} not null default '',
    tax_number ${text} not null default '',
    notes ${text} not null default '',
    is_tax_exempt ${int} not null default 0,
    addresses ${text} not null default '[]',
    last_address ${text},
    merged_ids ${text} not null default '[]',
    search_text ${text} not null,
    is_indexed ${int} not null default 0,
    is_sample ${int} not null,
    created_at ${int} not null
  )`,
  `alter table orders add column customer_id ${text}`,
  ...FROM_ACCOUNTS,
  ...FROM_ORDERS,
  `create index orders_owing on orders (customer_id) where balance > 0 and customer_id is not null`,
  `create index customers_by_email on customers (email_key, id)`,
  `create index customers_by_phone on customers (phone_key)`,
  `create index customers_by_name on customers ((substr(search_text, 1, 50)), id)`,
  `create index customers_by_time on customers (created_at, id)`,
  `create index customers_to_index on customers (id) where is_indexed = 0`,
  ...createTextIndex('customers', dialect),
  ...(dialect === 'sqlite'
    ? [`insert into customers_text_index (customers_text_index, rank) values ('automerge', 0)`]
    : []),
  `create table erased_customers (id ${text} primary key not null)`,
  `create table erased_orders (id ${text} primary key not null)`,
  `alter table activity add column customer_id ${text}`,
  `create index activity_of_customer on activity (customer_id) where customer_id is not null`,
];
