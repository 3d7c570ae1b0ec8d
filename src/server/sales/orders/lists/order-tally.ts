import { MINUTE_MS } from '@shared/time/durations';
import type { TallyOf } from '@server/platform/db/derived/tallies/tally';
import type { OrderRow } from '../tables';

const KEYS = [
  'fulfilment_status',
  'payment_status',
  'channel',
  'payment_method',
  'delivery_kind',
  'pays_on_delivery',
  'is_on_hold',
] as const;

/** A key cannot be null, so these are empty where the order has none. */
const OPTIONAL_KEYS = ['delivery_method_id', 'delivery_zone_id'] as const;

type Key = (typeof KEYS | typeof OPTIONAL_KEYS)[number];

/** The days of every time zone begin on one. */
const QUARTER_HOUR = 15 * MINUTE_MS;

/** Counts orders by when they were placed, for the desk's tabs and filters. */
export const ORDER_TALLY: TallyOf<Pick<OrderRow, Key> & { count: number }> = {
  name: 'order_tally',
  keys: [...KEYS, ...OPTIONAL_KEYS],
  figures: ['count'],
  // Up to nearly a year, so that any range of days is made of a few dozen spans.
  spans: [0, 1, 2, 3, 4, 5].map((power) => QUARTER_HOUR * 8 ** power),
  selectRows: () => `select created_at as at, ${KEYS.join()}, 1 as count,
    coalesce(delivery_method_id, '') as delivery_method_id,
    coalesce(delivery_zone_id, '') as delivery_zone_id from orders`,
};
