import type { Product } from '@shared/api/catalogue/products';
import type { StepAnswer } from '@shared/api/sales/orders';
import { wordLine } from '@shared/catalogue/word-line';
import { sumOf } from '@shared/lists/sums';
import { isCleared } from '@shared/orders/on-account';
import { orderNumberIn } from '@shared/orders/order-code';
import { t } from '@shared/words/say';
import { asLoaded } from '@renderer/entities/order/as-loaded';
import { describeOwed } from '@renderer/entities/order/order-names';
import { findOrder, orderPath } from '@renderer/entities/order/orders-api';
import { noteSlips } from '@renderer/entities/order/steps/note-slips';
import { sendStep } from '@renderer/entities/order/steps/order-steps';
import { commandIn } from '@renderer/entities/scanning/command-codes';
import type { Scan } from '@renderer/entities/scanning/reading/scan';
import {
  createScanSession,
  done,
  refused,
  warning,
  type Notice,
  type Outcome,
} from '@renderer/entities/scanning/scan-session';
import { http } from '@renderer/lib/http/http';
import { createPersonalStore } from '@renderer/lib/state/personal-store';
import {
  finishingStepOf,
  isComplete,
  isEmpty,
  isLacking,
  linesOf,
  withUnits,
  type Parcel,
} from './parcel';
import { listPacked } from './scan-queue';

/** It outlives the screen, so that looking at an order loses nothing. */
export const openParcel = createPersonalStore<Parcel | null>(null);

export const bench = createScanSession({ withDrafts: true, take: packProduct });

const scanSlipFirst = (): Notice => refused(t('Scan a packing slip first'));

export async function readAtBench(scan: Scan): Promise<Outcome> {
  const command = scan.as(commandIn);
  if (command?.name === 'CLEAR') return putAside();
  if (command?.name === 'PICK') return bench.pick(command.number);

  const isBareNumber = scan.isTyped && !openParcel.get() && /^\d{1,9}$/.test(scan.code);
  const number = isBareNumber ? Number(scan.code) : scan.as(orderNumberIn);
  if (number !== null) return takeUp(number);
  return openParcel.get() ? bench.offer(scan, await bench.lookUp(scan)) : scanSlipFirst();
}

async function takeUp(number: number): Promise<Outcome> {
  const unfinished = openParcel.get();
  if (unfinished && !isEmpty(unfinished)) return refuseUnfinished(unfinished);
  openParcel.set(null);
  bench.choices.set([]);

  const order = await findOrder(number);
  if (!order) return refused(t('There is no order {number}', { number }));
  // The bench asks for all that is there now, also if the slip is older.
  await noteSlips([order]);
  const { skipped } = await sendStep({
    action: finishingStepOf(order),
    ids: [order._id],
    dryRun: true,
  });
  if (skipped[0]) return refused(skipped[0].message);
  if (!isCleared(order) && !order.delivery.paysOnDelivery) return refused(describeOwed(order));

  const parcel = { order, packed: {} };
  openParcel.set(parcel);
  bench.misses.set([]);
  const count = sumOf(linesOf(parcel), 'wanted');
  return done(
    t('Order {number}: {count, plural, one {# item} other {# items}} to pack', { number, count }),
  );
}

function refuseUnfinished(parcel: Parcel): Notice {
  const { number } = parcel.order;
  const lack = linesOf(parcel).find(isLacking);
  return refused(
    lack
      ? t('Order {number} still lacks {count, number} × {name}', {
          number,
          count: lack.wanted - lack.packed,
          name: wordLine(lack.item).label,
        })
      : t('Finish order {number} first', { number }),
  );
}

function packProduct(product: Product): Outcome | Promise<Outcome> {
  const parcel = openParcel.get();
  if (!parcel) return scanSlipFirst();
  const lines = linesOf(parcel).filter(({ item }) => item._id === product._id);
  const line = lines.find(isLacking);
  if (line) return packUnits(line.item.lineId, 1);

  const [name, { number }] = [wordLine(product).label, parcel.order];
  return refused(
    sumOf(lines, 'wanted') > 0
      ? t('One {name} too many for order {number}', { name, number })
      : t('{name} does not belong in the parcel of order {number}', { name, number }),
  );
}

/** Packs up to that many units of a line. The last unit of all finishes the parcel. */
export function packUnits(lineId: string, units: number): Outcome | Promise<Outcome> {
  const before = openParcel.get();
  const line = before && linesOf(before).find(({ item }) => item.lineId === lineId);
  if (!line || !isLacking(line)) return null;
  const added = Math.min(units, line.wanted - line.packed);
  const parcel = withUnits(before, line, added);
  openParcel.set(parcel);
  if (isComplete(parcel)) return finishParcel();
  const { wanted, item } = line;
  return done(
    t('{name}: {packed, number} of {wanted, number}', {
      name: wordLine(item).label,
      packed: line.packed + added,
      wanted,
    }),
  );
}

/** If the server cannot be reached, the parcel stays on the bench to be finished again. */
export async function finishParcel(): Promise<Outcome> {
  const order = openParcel.get()?.order;
  if (!order) return null;
  const action = finishingStepOf(order);
  // Goods that have come in since the slip was scanned are not in the box, and must not count as shipped.
  const shown = asLoaded(order, { withMissing: action === 'ship_available' });
  const { skipped, batchId } = await sendStep({ action, ids: [order._id], ...shown });
  openParcel.set(null);
  if (skipped[0])
    return refused(t('{why}. Unpack it, and scan its slip again.', { why: skipped[0].message }));

  const { number } = order;
  const message =
    action === 'ready'
      ? t('Order {number} is packed and ready', { number })
      : t('The parcel of order {number} is packed and shipped', { number });
  listPacked(order, message, batchId);
  return { ...done(message), sound: 'finished' };
}

/** For goods that need several boxes: ships what is in this one, and goes on with the rest. */
export async function closeParcel(): Promise<Outcome> {
  const parcel = openParcel.get();
  if (!parcel || isEmpty(parcel)) return null;
  const lines = linesOf(parcel)
    .filter(({ packed }) => packed > 0)
    .map(({ item, packed }) => ({ lineId: item.lineId, quantity: packed }));
  const path = `${orderPath(parcel.order._id)}/shipments`;
  const { order, batchId } = (
    await http.post<StepAnswer>(path, { lines, ...asLoaded(parcel.order) })
  ).data;
  openParcel.set({ order, packed: {} });

  const message = t('A parcel of order {number} is shipped. The rest is still to pack.', {
    number: order.number,
  });
  listPacked(order, message, batchId);
  return done(message);
}

export function putAside(): Outcome {
  const number = openParcel.get()?.order.number;
  openParcel.set(null);
  bench.choices.set([]);
  return number === undefined ? null : warning(t('Order {number} is put aside', { number }));
}
