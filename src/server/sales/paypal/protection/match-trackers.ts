import type { Tracking } from '@shared/api/sales/tracking';
import type { Context } from '@server/platform/context';
import { lockOrder } from '@server/sales/orders/moves';
import type { PayPalOrder, PayPalTracker } from '@server/sales/paypal/api/answers';
import type { PayPalClient } from '@server/sales/paypal/api/client';
import { PayPalFailure } from '@server/sales/paypal/api/failure';
import { trackerRequestOf } from '@server/sales/paypal/api/tracker-request';
import { tellStaff } from '@server/sales/paypal/tell-staff';
import type { Watch } from '@server/sales/paypal/watches';
import { hasLeft } from '@server/sales/shipments/fulfilment';
import { loadShipments } from '@server/sales/shipments/shipment-rows';
import { trackingOf } from '@server/sales/shipments/tracking';
import { readSetting } from '@server/store/settings/stored-settings';
import { trackerGapOf } from './gaps';
import { readTrackers, storeTracker, type Tracker } from './tracker-rows';

type Parcel = Pick<Tracking, 'number' | 'carrier'>;

/** One order's payment, and what PayPal showed of it just now. */
interface Visit {
  shop: Context;
  paypal: PayPalClient;
  watch: Watch;
  shown: PayPalOrder | PayPalFailure;
}

/** In place of an issue of PayPal's, for a tracker that it shows as cancelled. */
const CANCELLED = 'CANCELLED_AT_PAYPAL';

const mayPass = (answer: unknown): boolean =>
  answer instanceof PayPalFailure && (answer.isPassing || answer.rejectsCredentials);

/**
 * Brings PayPal's trackers of one payment into line with the order's parcels. Gives false if that has to be
 * tried again. It looks before it sends, so neither a lost answer nor a restore sends one twice.
 */
export async function matchTrackers(
  shop: Context,
  paypal: PayPalClient,
  watch: Watch,
): Promise<boolean> {
  const { read } = shop.db;
  const order = await read
    .selectFrom('orders')
    .select(['id', 'is_test', 'payment_status'])
    .where('id', '=', watch.order_id)
    .executeTakeFirst();
  // Live PayPal knows nothing of the sandbox, and a payment that went back needs no protection.
  if (!order || (order.is_test && !paypal.isSandbox) || order.payment_status === 'refunded') {
    return true;
  }

  const trackings = (await loadShipments(read, [order]))
    .filter(hasLeft)
    .flatMap((one) => trackingOf(one) ?? []);
  const parcels = new Map(trackings.map((parcel) => [parcel.number, parcel]));
  const own = (await readTrackers(read, order.id)).filter(
    ({ capture_id }) => capture_id === watch.capture_id,
  );
  const trackers = new Map(own.map((one) => [one.number, one]));
  const gone = [...trackers.values()].filter(
    ({ number, status }) => !parcels.has(number) && status !== 'cancelled',
  );
  const unsent = [...parcels.values()].filter((one) => isUnsent(one, trackers.get(one.number)));
  if (gone.length + unsent.length === 0) return true;

  const visit = { shop, paypal, watch, shown: await paypal.getOrder(watch.attempt_id) };
  if (mayPass(visit.shown)) return false;
  for (const tracker of gone) if (!(await cancel(visit, tracker))) return false;
  for (const parcel of unsent) {
    if (!(await add(visit, parcel, trackers.get(parcel.number)))) return false;
  }
  return true;
}

const isUnsent = ({ carrier }: Parcel, tracker?: Tracker): boolean =>
  tracker?.carrier !== carrier || ['sending', 'cancelled'].includes(tracker.status);

/** PayPal does not show a tracker's number, but makes its id of the capture's and that number. */
function findIn(
  answer: PayPalOrder | PayPalFailure,
  { capture_id }: Watch,
  { number, tracker_id }: Tracker,
): PayPalTracker | undefined {
  const ids = [tracker_id, `${capture_id}-${number}`, capture_id + number];
  return trackersOf(answer).findLast(({ id }) => ids.includes(id));
}

const trackersOf = (answer: PayPalOrder | PayPalFailure): PayPalTracker[] =>
  answer instanceof PayPalFailure ? [] : (answer.purchase_units[0]?.shipping?.trackers ?? []);

async function add(visit: Visit, { number, carrier }: Parcel, before?: Tracker): Promise<boolean> {
  const { shop, paypal, watch } = visit;
  const tracker: Tracker = {
    order_id: watch.order_id,
    capture_id: watch.capture_id,
    number,
    carrier,
    status: 'sending',
    tracker_id: before?.tracker_id ?? null,
    problem: null,
  };
  const there = findIn(visit.shown, watch, tracker);
  const isCorrection = before !== undefined && before.carrier !== carrier;
  // If someone cancelled it at PayPal, or the shop did before a restore, it stays cancelled.
  const isWithdrawnByUs = before?.status === 'cancelled' || before?.status === 'sending';
  if (there && (there.status === 'CANCELLED' ? !isWithdrawnByUs : !isCorrection)) {
    return record(shop, outcomeOf(tracker, there));
  }

  // Stored first, so that it is cancelled with its parcel even if the answer is lost.
  await record(shop, { ...tracker, carrier: before?.carrier ?? carrier });
  const sentFrom = await readSetting(shop.db.read, 'country');
  const request = trackerRequestOf(tracker, { captureId: watch.capture_id, sentFrom });
  const answer = await paypal.addTracker(watch.attempt_id, request);
  if (mayPass(answer)) return false;
  if (answer instanceof PayPalFailure) {
    return record(shop, { ...tracker, status: 'refused', problem: answer.facts.issue });
  }
  const known = new Set(trackersOf(visit.shown).map(({ id }) => id));
  const added = trackersOf(answer).find(({ id }) => !known.has(id));
  visit.shown = answer;
  return record(shop, outcomeOf(tracker, findIn(answer, watch, tracker) ?? added));
}

function outcomeOf(tracker: Tracker, there?: PayPalTracker): Tracker {
  const named = { ...tracker, tracker_id: there?.id ?? null };
  return there?.status === 'CANCELLED'
    ? { ...named, status: 'refused', problem: CANCELLED }
    : { ...named, status: 'sent' };
}

async function cancel({ shop, paypal, watch, shown }: Visit, tracker: Tracker): Promise<boolean> {
  const there = findIn(shown, watch, tracker);
  const id = there?.status === 'CANCELLED' ? null : (there?.id ?? tracker.tracker_id);
  const answer = id ? await paypal.cancelTracker(watch.attempt_id, id) : null;
  if (mayPass(answer)) return false;
  const issue = answer instanceof PayPalFailure ? answer.facts.issue : null;
  const problem = issue === 'TRACKER_ID_NOT_FOUND' ? null : issue;
  return record(shop, { ...tracker, status: 'cancelled', problem });
}

function record(shop: Context, tracker: Tracker): Promise<true> {
  return shop.db.write(async (tx) => {
    const order = await lockOrder(tx, tracker.order_id);
    await storeTracker(tx, tracker);
    const gap = trackerGapOf(tracker);
    if (gap) await tellStaff(tx, order, gap, shop.now());
    return true as const;
  });
}
