import * as z from 'zod/mini';
import type { Order } from '@shared/api/sales/orders';
import { messageOf } from '@shared/errors/message-of';
import { isCleared } from '@shared/orders/on-account';
import { orderCode, orderNumberIn } from '@shared/orders/order-code';
import { t } from '@shared/words/say';
import { asLoaded } from '@renderer/entities/order/as-loaded';
import { describeOwed } from '@renderer/entities/order/order-names';
import { findOrder } from '@renderer/entities/order/orders-api';
import { sendStep, sendUndo, undoableSteps } from '@renderer/entities/order/steps/order-steps';
import { play, type Sound } from '@renderer/entities/scanning/sounds/scan-sounds';
import { createSavedStore } from '@renderer/lib/state/local-storage';
import { createPersonalStore } from '@renderer/lib/state/personal-store';

export type ScanAction = 'ship' | 'deliver';

export type ScanState =
  'waiting' | 'done' | 'undone' | 'repeated' | 'unpaid' | 'refused' | 'unknown' | 'failed';

export interface Scan {
  id: number;
  code: string;
  action: ScanAction;
  state: ScanState;
  message: string;
  order?: Order;
  /** Set while the scan can be undone. */
  batchId?: string | null;
}

type Outcome = Pick<Scan, 'state' | 'message'> & Partial<Scan>;

const SOUNDS: Partial<Record<ScanState, Sound>> = {
  done: 'done',
  repeated: 'repeated',
  unpaid: 'unpaid',
  refused: 'failed',
  unknown: 'failed',
  failed: 'failed',
};

/** A slip is marked at once, or first has its items checked at the packing bench. */
export type ScanMode = ScanAction | 'pack';

export const scanMode = createSavedStore<ScanMode>(
  'scanAction',
  z.enum(['ship', 'deliver', 'pack']),
  'ship',
);

/** Newest first. It outlives the screen, so that looking at an order loses nothing. */
export const scans = createPersonalStore<Scan[]>([]);

let lastId = 0;
let queue = Promise.resolve();

function update(id: number, outcome: Outcome): void {
  scans.set(scans.get().map((scan) => (scan.id === id ? { ...scan, ...outcome } : scan)));
}

/** One at a time and in turn, however fast they come. */
function enqueue(scan: Scan, work: () => Promise<Outcome>): void {
  update(scan.id, { state: 'waiting', message: scan.code });
  queue = queue
    .then(work)
    .catch((error: unknown): Outcome => ({
      state: 'failed',
      message: `${scan.code}: ${messageOf(error)}`,
    }))
    .then((outcome) => {
      update(scan.id, outcome);
      const sound = SOUNDS[outcome.state];
      if (sound) play(sound);
    })
    .catch(reportError);
}

function list(fields: Omit<Scan, 'id'>): Scan {
  lastId += 1;
  const scan = { id: lastId, ...fields };
  scans.set([scan, ...scans.get()]);
  return scan;
}

export function addScan(code: string): void {
  const action = scanMode.get();
  // The bench takes its own scans. One that comes before it has loaded must not ship unchecked.
  if (action === 'pack') play('failed');
  else markScan(list({ code, action, state: 'waiting', message: code }));
}

/** A parcel that the bench has finished joins the list, where it can be undone. */
export function listPacked(order: Order, message: string, batchId?: string | null): void {
  undoableSteps.set([]);
  list({ code: orderCode(order.number), action: 'ship', state: 'done', message, order, batchId });
}

export function markScan(scan: Scan, { evenUnpaid = false } = {}): void {
  enqueue(scan, () => mark(scan, evenUnpaid));
}

export function undoScan(scan: Scan, batchId: string): void {
  enqueue(scan, async () => {
    try {
      const { message, skipped } = await sendUndo(batchId);
      const [obstacle] = skipped;
      if (obstacle)
        return { state: 'done', message: t('Not undone: {cause}', { cause: obstacle.message }) };
      return { state: 'undone', message, batchId: null };
    } catch (error) {
      return { state: 'done', message: t('Not undone: {cause}', { cause: messageOf(error) }) };
    }
  });
}

async function mark(scan: Scan, evenUnpaid: boolean): Promise<Outcome> {
  const { code, action } = scan;
  const number = orderNumberIn(code);
  if (number === null)
    return { state: 'unknown', message: t("{code} is not an order's barcode", { code }) };
  const order = await findOrder(number);
  if (!order) return { state: 'unknown', message: t('There is no order {number}', { number }) };

  const isPaidLater = order.delivery.paysOnDelivery && action === 'ship';
  const dryRun = !isCleared(order) && !isPaidLater && !evenUnpaid;
  // "Anyway" was said of the order as its line showed it.
  const shown = evenUnpaid && !order.isPaid && scan.order ? scan.order : order;
  const step = { action, ids: [order._id], dryRun, ...asLoaded(shown) };
  const { skipped, message, batchId } = await sendStep(step);
  const [obstacle] = skipped;
  if (obstacle) {
    const hasLeft = ['shipped', 'delivered'].includes(order.fulfilmentStatus);
    return { order, state: hasLeft ? 'repeated' : 'refused', message: obstacle.message };
  }
  if (dryRun) {
    const why =
      order.paymentStatus === 'refunded'
        ? t('Order {number} was refunded', { number })
        : describeOwed(order);
    return { order, state: 'unpaid', message: t('{why}, so it was not marked', { why }) };
  }
  // A scan is undone from its own line. Ctrl+Z would reach past it, to an earlier step.
  undoableSteps.set([]);
  return { order, state: 'done', message, batchId };
}
