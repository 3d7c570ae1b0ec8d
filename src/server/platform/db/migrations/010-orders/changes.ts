import type { ColumnTypes } from '../column-types';

export const addOrderChanges = ({ text, int }: ColumnTypes): string[] => [
  `alter table orders add column billing_address ${text}`,
  `alter table orders add column former_countries ${text}`,
  `alter table orders add column discount_terms ${text}`,
  `alter table orders add column due_on ${text}`,
  `alter table orders add column is_invoiced ${int} not null default 0`,
  `alter table orders add column is_changed ${int} not null default 0`,
  `alter table order_lines add column is_replacement ${int} not null default 0`,
  `alter table refunds add column overpaid ${int} not null default 0`,
];
