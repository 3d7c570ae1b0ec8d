import type { ColumnTypes } from '../column-types';

const stepOf = (time: string, move: string): string => `case when ${time} is not null then (
  select step_id from order_events
  where order_id = shipments.order_id and move = '${move}' order by id desc limit 1
) end`;

/** Each of a shipment's times gets the step that set it, so that earlier steps can still be undone. */
export const addShipmentSteps = ({ text }: ColumnTypes): string[] => [
  ...['ready', 'shipped', 'delivered', 'called_off'].map(
    (stage) => `alter table shipments add column ${stage}_step_id ${text}`,
  ),
  `update shipments set
    ready_step_id = ${stepOf('ready_at', 'ready')},
    shipped_step_id = ${stepOf('shipped_at', 'ship')},
    delivered_step_id = ${stepOf('delivered_at', 'deliver')}
  where method <> 'counter' and called_off_at is null`,
  // From now on only what has left has lines.
  `delete from shipment_lines where shipment_id in (
    select id from shipments where shipped_at is null and delivered_at is null
  )`,
];
