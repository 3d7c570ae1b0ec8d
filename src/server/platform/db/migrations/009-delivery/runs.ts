import type { ColumnTypes } from '../column-types';

export const addRuns = ({ text, int, stamp }: ColumnTypes): string[] => [
  `create table runs (
    id ${text} primary key not null,
    number ${int} not null unique,
    day ${text} not null,
    status ${text} not null,
    ${stamp}
  )`,
  `create index runs_by_status on runs (status, day)`,

  `create table run_stops (
    run_id ${text} not null references runs (id),
    order_id ${text} not null references orders (id) on delete cascade,
    position ${int} not null,
    shipped_step_id ${text},
    tick ${text},
    tick_version ${int} not null,
    outcome ${text},
    closed_step_id ${text},
    collected ${text},
    primary key (run_id, order_id)
  )`,
  `create index run_stops_by_order on run_stops (order_id)`,
  `create unique index run_stops_open on run_stops (order_id) where outcome is null`,

  `create table run_steps (
    run_id ${text} not null references runs (id),
    step_id ${text} not null,
    kind ${text} not null,
    earlier_stops ${text} not null,
    is_undone ${int} not null,
    primary key (run_id, step_id)
  )`,
  `create index run_steps_by_step on run_steps (step_id)`,

  `create table run_phones (
    digest ${text} primary key not null,
    run_id ${text} not null references runs (id),
    kind ${text} not null,
    seen_at ${int} not null,
    expires_at ${int} not null,
    ${stamp}
  )`,

  `create index orders_for_van on orders (fulfilment_status) where delivery_kind = 'local'`,
];
