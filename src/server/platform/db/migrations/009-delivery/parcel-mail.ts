import type { ColumnTypes } from '../column-types';

/** A message about goods that have left names the step in which they did. */
export const addMailSteps = ({ text }: ColumnTypes): string[] => [
  `alter table outbox add column step_id ${text}`,
  `update outbox set step_id = (
    select max(shipped_step_id) from shipments where order_id = outbox.order_id
  )
  where status in ('waiting', 'sending', 'failed') and kind = 'shipped'`,
];
