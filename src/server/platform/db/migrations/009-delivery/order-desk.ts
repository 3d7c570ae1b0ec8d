import type { Database } from '../../database';
import { TALLIES } from '../002-tallies/create-tallies';
import { createTally } from '../002-tallies/create-tally';
import type { Tally } from '../002-tallies/tally-sql';
import type { ColumnTypes } from '../column-types';

const ORDERS: Tally = {
  ...TALLIES.orders,
  keys: {
    ...TALLIES.orders.keys,
    delivery_kind: 'text',
    delivery_method_id: 'text',
    delivery_zone_id: 'text',
    pays_on_delivery: 'int',
    is_on_hold: 'int',
  },
  sources: TALLIES.orders.sources.map((source) => ({
    ...source,
    values: {
      ...source.values,
      delivery_kind: 'o.delivery_kind',
      delivery_method_id: `coalesce(o.delivery_method_id, '')`,
      delivery_zone_id: `coalesce(o.delivery_zone_id, '')`,
      pays_on_delivery: 'o.pays_on_delivery',
      is_on_hold: 'o.is_on_hold',
    },
  })),
};

const TRIGGERS = ['added', 'changed', 'deleted'].map((on) => `order_tally_0_orders_${on}`);

/** The desk's tally and its index learn how an order is delivered. */
export const countByDelivery = (_types: ColumnTypes, dialect: Database['dialect']): string[] => [
  ...TRIGGERS.map((name) =>
    dialect === 'sqlite' ? `drop trigger ${name}` : `drop function ${name} cascade`,
  ),
  `drop table order_tally_changes`,
  `drop table order_tally`,
  ...createTally(ORDERS, dialect),

  `drop index orders_by_status`,
  // The columns after the id let any filter's orders be found and sorted without reading their rows.
  `create index orders_by_status on orders (
    fulfilment_status, payment_status, channel, payment_method, number, id,
    created_at, total_price, paid_at, delivered_at, slot_start,
    delivery_kind, delivery_method_id, delivery_zone_id, pays_on_delivery, is_on_hold
  )`,
];
