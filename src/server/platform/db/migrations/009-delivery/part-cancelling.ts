import type { ColumnTypes } from '../column-types';

/** An order can now be cancelled in parts, so an undo has to know which entries its step made. */
export const addCancellingSteps = ({ text }: ColumnTypes): string[] => [
  `alter table sale_entries add column step_id ${text}`,
  `update sale_entries set step_id = (
    select step_id from order_events
    where order_id = sale_entries.order_id and to_status = 'cancelled' order by id desc limit 1
  )
  where order_id in (select id from orders where fulfilment_status = 'cancelled')
    and sequence > (
      select max(sequence) from sale_entries as other
      where other.order_id = sale_entries.order_id and other.cause <> 'cancellation'
    )`,
];
