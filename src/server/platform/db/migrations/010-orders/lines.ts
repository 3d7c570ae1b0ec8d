import type { Database } from '../../database';
import type { ColumnTypes } from '../column-types';

const COLUMNS = `order_id, position, id, kind, product_id, name, slug, image, sku, category, options,
  weight, unit_price, quantity, discount, net, tax_rate, tax`;

/** A line that an edit removes stays with no units, since the books name it. */
export function allowRemovedLines(
  { text, int }: ColumnTypes,
  dialect: Database['dialect'],
): string[] {
  if (dialect === 'postgres') {
    return [
      `alter table order_lines drop constraint order_lines_quantity_check`,
      `alter table order_lines add check (quantity >= 0) not valid`,
    ];
  }
  // SQLite cannot change a check.
  return [
    `create table new_order_lines (
      order_id ${text} not null references orders (id) on delete cascade,
      position ${int} not null,
      product_id ${text} not null,
      name ${text} not null,
      slug ${text} not null,
      image ${text} not null,
      sku ${text} not null,
      category ${text} not null,
      options ${text} not null,
      unit_price ${int} not null,
      quantity ${int} not null check (quantity >= 0),
      tax_rate ${int} not null,
      tax ${int} not null,
      discount ${int} not null default 0,
      net ${int} not null default 0,
      id ${text} not null default '',
      kind ${text} not null default 'product',
      weight ${int} not null default 0,
      primary key (order_id, position)
    )`,
    `insert into new_order_lines (${COLUMNS}) select ${COLUMNS} from order_lines`,
    `drop table order_lines`,
    `alter table new_order_lines rename to order_lines`,
  ];
}
