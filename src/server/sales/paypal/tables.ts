import type { Flag } from '@server/platform/db/tables';
import type { StampColumns } from '@server/platform/requests/author';

/**
 * One PayPal order that this shop created. `capturing` and `held` (by PayPal) keep the shop's order
 * pending. `unapplied` is money that PayPal took and that does not pay the order. `given_up` was
 * called off by an admin, and is still followed in case its money arrives.
 */
export interface PayPalAttemptRow extends StampColumns {
  /** PayPal's id for its order. */
  id: string;
  order_id: string;
  status: 'offered' | 'capturing' | 'held' | 'paid' | 'failed' | 'given_up' | 'unapplied';
  /** The host and client id that it was made or captured with. */
  account: string | null;
  /** Made in PayPal's sandbox. */
  is_test: Flag;
  request_id: string | null;
  /** Capture calls under this request id that PayPal is not known to have refused. */
  open_calls: number;
  /** When the last of those calls began. */
  called_at: number;
  /** When to ask PayPal next. Null unless a capture may still change. */
  check_at: number | null;
  capture_id: string | null;
  /** Why it has not paid the order. */
  problem: string | null;
  /** The order's, when this was made. Null if it is collected, or an earlier version made this. */
  shipping_address: string | null;
  /** Set if PayPal took that address. */
  has_address: Flag;
}

/** What can go wrong with a payment after it has paid its order. */
export type Dispute = 'BUYER_COMPLAINT' | 'FROZEN' | 'REVERSED' | 'PARTLY_REVERSED';

/** A PayPal payment, and when to look for refunds of it that were made at PayPal. */
export interface PayPalWatchRow {
  order_id: string;
  attempt_id: string;
  capture_id: string;
  paid_at: number;
  /** Null once it is too old to be refunded there. */
  check_at: number | null;
  /** As PayPal last showed it, also if an admin has settled it since. */
  dispute: Dispute | null;
  /** Set while that keeps the order on hold. */
  holds_order: Flag;
  /** When to compare the order's parcels with PayPal's trackers. Null while they are alike. */
  track_at: number | null;
  track_tries: number;
}

/** A tracking number that PayPal was given. While it is `sending`, PayPal may or may not have it. */
export interface PayPalTrackerRow {
  order_id: string;
  /** Each payment of an order is protected by its own trackers. */
  capture_id: string;
  number: string;
  carrier: string;
  status: 'sending' | 'sent' | 'refused' | 'cancelled';
  /** PayPal's id for it. */
  tracker_id: string | null;
  /** Why PayPal would not add it, or not cancel it. */
  problem: string | null;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    paypal_attempts: PayPalAttemptRow;
    paypal_watches: PayPalWatchRow;
    paypal_trackers: PayPalTrackerRow;
  }
}
