import type { ColumnTypes } from '../column-types';

export const addGoodsTerms = ({ text, int }: ColumnTypes): string[] => [
  `alter table products add column weight ${int} not null default 0`,
  `alter table products add column allows_backorder ${int} not null default 0`,
  `alter table products add column has_backorders ${int} not null default 0`,
  `alter table products add column expected_on ${text}`,
  `alter table order_lines add column weight ${int} not null default 0`,
];
