import { HOUR_MS, MINUTE_MS } from '@shared/time/durations';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import { lockOrder } from '@server/sales/orders/moves';
import { paypalClientOf, type Log } from '@server/sales/paypal/api/client';
import type { PayPalContext } from '@server/sales/paypal/api/connection';
import { tellStaff } from '@server/sales/paypal/tell-staff';
import type { Watch } from '@server/sales/paypal/watches';
import { matchTrackers } from './match-trackers';

const ORDERS_A_RUN = 50;
/** Doubles with each try. The first outlasts any try, so that no other server starts a second. */
const FIRST_PAUSE_MS = 10 * MINUTE_MS;
const LONGEST_PAUSE_MS = 6 * HOUR_MS;
/** About ten hours. */
const TRIES_BEFORE_TELLING = 6;

/** Tells PayPal of the parcels that have left, and of those that were called off. */
export async function sendTrackers(shop: PayPalContext, log: Log): Promise<void> {
  const due = await shop.db.read
    .selectFrom('paypal_watches')
    .selectAll()
    .where('track_at', '<=', shop.now())
    .orderBy('track_at')
    .limit(ORDERS_A_RUN)
    .execute();
  const paypal = due.length > 0 && (await paypalClientOf(shop, log));
  // Other jobs find out when PayPal can be reached again.
  if (!paypal || paypal.problem?.step === 'any') return;

  for (const watch of due) {
    if (shop.paypal.isHungUp) return;
    const turn = await takeTurn(shop, watch);
    if (!turn) continue;
    if (await matchTrackers(shop, paypal, turn)) {
      await moveTurn(shop, turn, { track_at: null, track_tries: 0 });
      continue;
    }
    if (turn.track_tries >= TRIES_BEFORE_TELLING) await tellOfSilence(shop, turn);
    // The others keep their turn.
    return;
  }
}

function takeTurn(shop: Context, watch: Watch): Promise<Watch | undefined> {
  const pause = Math.min(FIRST_PAUSE_MS * 2 ** watch.track_tries, LONGEST_PAUSE_MS);
  return moveTurn(shop, watch, {
    track_at: shop.now() + pause,
    track_tries: watch.track_tries + 1,
  });
}

/** Changes nothing if another server took the turn, or the order has changed again. */
const moveTurn = (
  shop: Context,
  { order_id, capture_id, track_at, track_tries }: Watch,
  next: Pick<Watch, 'track_at' | 'track_tries'>,
): Promise<Watch | undefined> =>
  shop.db.write((tx) =>
    tx
      .updateTable('paypal_watches')
      .set(next)
      .where('order_id', '=', order_id)
      .where('capture_id', '=', capture_id)
      .where('track_at', '=', track_at)
      .where('track_tries', '=', track_tries)
      .returningAll()
      .executeTakeFirst(),
  );

function tellOfSilence(shop: Context, { order_id }: Watch): Promise<void> {
  const detail = msg(
    "PayPal has not taken this order's tracking for hours. The shop goes on trying. To be safe, add it to the payment at paypal.com.",
  );
  return shop.db.write(async (tx) =>
    tellStaff(tx, await lockOrder(tx, order_id), detail, shop.now()),
  );
}
