import type { ColumnTypes } from '../column-types';

export const addGuests = ({ text, int }: ColumnTypes): string[] => [
  `create table order_links (
    token_digest ${text} primary key not null,
    order_id ${text} not null references orders (id) on delete cascade,
    created_at ${int} not null
  )`,
  `create index order_links_by_order on order_links (order_id)`,
  `create table ended_links (token_digest ${text} primary key not null)`,

  `create table guest_orders (
    order_id ${text} primary key not null references orders (id) on delete cascade,
    email_key ${text} not null,
    network ${text} not null,
    expires_at ${int} not null
  )`,
  `create index guest_orders_by_email on guest_orders (email_key)`,
  `create index guest_orders_by_network on guest_orders (network)`,

  `create table email_proofs (
    user_id ${text} primary key not null references users (id) on delete cascade,
    email_key ${text} not null
  )`,
];
