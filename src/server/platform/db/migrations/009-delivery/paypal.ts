import type { ColumnTypes } from '../column-types';

/** Parcels that left earlier are not sent to PayPal, unless their order changes again. */
export const addSellerProtection = ({ text, int }: ColumnTypes): string[] => [
  `alter table paypal_attempts add column shipping_address ${text}`,
  `alter table paypal_attempts add column has_address ${int} not null default 0`,

  `alter table paypal_watches add column track_at ${int}`,
  `alter table paypal_watches add column track_tries ${int} not null default 0`,
  `create index paypal_watches_to_track on paypal_watches (track_at) where track_at is not null`,

  `create table paypal_trackers (
    order_id ${text} not null references orders (id) on delete cascade,
    number ${text} not null,
    carrier ${text} not null,
    status ${text} not null,
    tracker_id ${text},
    problem ${text},
    primary key (order_id, number)
  )`,
];
