import type { ColumnTypes } from './column-types';

export function createDiscounts({ text, int }: ColumnTypes): string[] {
  return [
    `create table discounts (
      id ${text} primary key not null,
      code ${text} not null,
      code_key ${text} not null unique,
      terms ${text} not null,
      created_at ${int} not null
    )`,

    // No foreign key: an order keeps its discount when the code is deleted.
    `alter table orders add column discount_id ${text}`,
    `alter table orders add column discount_code ${text}`,
    `alter table orders add column discount_price ${int} not null default 0`,
    `alter table orders add column prices_include_tax ${int} not null default 0`,
    `create index orders_by_discount on orders (discount_id, user_id) where discount_id is not null`,

    `alter table order_lines add column discount ${int} not null default 0`,
    `alter table order_lines add column net ${int} not null default 0`,
    `update order_lines set net = unit_price * quantity`,
  ];
}
