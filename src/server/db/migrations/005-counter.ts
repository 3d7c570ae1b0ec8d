import type { ColumnTypes } from './column-types';

export function addCounter({ int }: ColumnTypes): string[] {
  return [
    `alter table payments add column position ${int} not null default 0`,
    `alter table payments add column tendered ${int}`,
    `alter table refunds add column cash_part ${int} not null default 0
      check (cash_part >= 0 and cash_part < amount)`,
    `insert into counters values ('counter_sales', 0)`,
  ];
}
