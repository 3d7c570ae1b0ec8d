import type { Database } from '../../database';
import type { ColumnTypes } from '../column-types';

/** An order can now have several payments at PayPal. All that is stored so far is of its only one. */
export function allowSeveralCaptures(types: ColumnTypes, dialect: Database['dialect']): string[] {
  return [
    `update refunds set parts = replace(parts, '"method":"paypal"',
      '"method":"paypal","captureId":"' || coalesce((select min(reference) from money_entries
        where money_entries.order_id = refunds.order_id), '') || '"')
    where parts like '%"method":"paypal"%'`,
    ...rekeyWatches(types, dialect),
    `alter table paypal_watches add column holds_order ${types.int} not null default 0`,
    `update paypal_watches set holds_order = (select is_disputed from orders where id = order_id)
    where dispute is not null`,
    ...rekeyTrackers(types),
    `create index orders_overpaid on orders (id) where balance < 0`,
  ];
}

function rekeyWatches({ text, int }: ColumnTypes, dialect: Database['dialect']): string[] {
  if (dialect === 'postgres') {
    return [
      `alter table paypal_watches drop constraint paypal_watches_pkey`,
      `alter table paypal_watches add primary key (order_id, capture_id)`,
    ];
  }
  // SQLite cannot change a key.
  const columns =
    'order_id, attempt_id, capture_id, paid_at, check_at, dispute, track_at, track_tries';
  return [
    `create table new_paypal_watches (
      order_id ${text} not null references orders (id) on delete cascade,
      attempt_id ${text} not null,
      capture_id ${text} not null,
      paid_at ${int} not null,
      check_at ${int},
      dispute ${text},
      track_at ${int},
      track_tries ${int} not null default 0,
      primary key (order_id, capture_id)
    )`,
    `insert into new_paypal_watches (${columns}) select ${columns} from paypal_watches`,
    `drop table paypal_watches`,
    `alter table new_paypal_watches rename to paypal_watches`,
    `create index paypal_watches_due on paypal_watches (check_at) where check_at is not null`,
    `create index paypal_watches_disputed on paypal_watches (order_id) where dispute is not null`,
    `create index paypal_watches_to_track on paypal_watches (track_at) where track_at is not null`,
  ];
}

const rekeyTrackers = ({ text }: ColumnTypes): string[] => [
  `create table old_paypal_trackers as select * from paypal_trackers`,
  `drop table paypal_trackers`,
  `create table paypal_trackers (
    order_id ${text} not null references orders (id) on delete cascade,
    capture_id ${text} not null,
    number ${text} not null,
    carrier ${text} not null,
    status ${text} not null,
    tracker_id ${text},
    problem ${text},
    primary key (order_id, capture_id, number)
  )`,
  `insert into paypal_trackers
  select order_id, capture_id, number, carrier, status, tracker_id, problem
  from old_paypal_trackers join paypal_watches using (order_id)`,
  `drop table old_paypal_trackers`,
];
