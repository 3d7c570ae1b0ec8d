import type { ColumnTypes } from './column-types';

export function addStockWork({ text, int }: ColumnTypes): string[] {
  return [
    `alter table products add column low_stock_threshold ${int}`,
    `alter table stock_moves add column note ${text}`,
  ];
}
