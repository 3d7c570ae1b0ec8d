import type { ColumnTypes } from '../column-types';

export const addReturns = ({ text, int }: ColumnTypes): string[] => [
  `create table returns (
    id ${text} primary key not null,
    order_id ${text} not null references orders (id) on delete cascade,
    shipping ${int} not null,
    new_line_ids ${text} not null,
    exchange_price ${int} not null,
    is_handed_over ${int} not null,
    author_id ${text},
    author_name ${text} not null,
    created_at ${int} not null
  )`,
  `create index returns_by_order on returns (order_id, id)`,
  `create table return_lines (
    return_id ${text} not null references returns (id) on delete cascade,
    position ${int} not null,
    line_id ${text} not null,
    quantity ${int} not null check (quantity > 0),
    amount ${int} not null,
    restocks ${int} not null,
    reason ${text},
    note ${text} not null,
    primary key (return_id, position)
  )`,
  `create table return_requests (
    id ${text} primary key not null,
    order_id ${text} not null references orders (id) on delete cascade,
    status ${text} not null,
    lines ${text} not null,
    reason ${text} not null,
    note ${text} not null,
    answer ${text} not null,
    created_at ${int} not null
  )`,
  `create index return_requests_by_order on return_requests (order_id, id)`,
  `create index return_requests_by_status on return_requests (status, id)`,
];
