import type { ColumnTypes } from '../column-types';

export const addGuests = ({ text, int }: ColumnTypes): string[] => [
  `create table order_links (
    token_digest ${text} primary key not null,
    order_id ${text} not null references orders (id) on delete cascade,
    created_at ${int} not null
  )`,
  `create index order_links_by_order on order_links (order_id)`,
];
