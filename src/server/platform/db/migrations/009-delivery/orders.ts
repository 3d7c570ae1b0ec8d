import type { ColumnTypes } from '../column-types';

/** So far an order was shipped if it had an address, and else collected. */
export const addOrderDelivery = ({ text, int }: ColumnTypes): string[] => [
  `alter table orders add column delivery_kind ${text} not null default 'ship'`,
  `update orders set delivery_kind = 'pickup' where shipping_address is null`,
  `alter table orders add column delivery_method_id ${text}`,
  `alter table orders add column delivery_zone_id ${text}`,
  `alter table orders add column delivery_terms ${text}`,
  `alter table orders add column slot_start ${int}`,
  `alter table orders add column slot_end ${int}`,
  `alter table orders add column pays_on_delivery ${int} not null default 0`,
  `alter table orders add column is_on_hold ${int} not null default 0`,
  `alter table orders add column customer_note ${text} not null default ''`,
  `alter table orders add column hold_reason ${text}`,
  `alter table orders add column slip_units ${int}`,
  `create index orders_by_slot on orders (slot_start, delivery_method_id) where slot_start is not null`,
];
