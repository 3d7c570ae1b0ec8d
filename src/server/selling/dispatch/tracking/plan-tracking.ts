import { z } from 'zod';
import { LIMITS } from '@shared/api/rules/limits';
import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import {
  trackingLineSchema,
  type Tracking,
  type TrackingImportOptions,
} from '@shared/api/sales/tracking';
import { completeTracking } from '@shared/orders/complete-tracking';
import { msg, type Phrase } from '@shared/words/phrase';
import { markOf } from '@server/platform/requests/as-seen';
import { typedAddressOf } from '@server/sales/orders/address';
import type { OrderRow } from '@server/sales/orders/tables';
import { hasLeft } from '@server/sales/shipments/fulfilment';
import { destinationOf, trackingOf } from '@server/sales/shipments/tracking';
import { obstacleToAdvance } from '@server/sales/shipments/what-leaves';
import { describeChanged, markOfStep } from '@server/selling/desk/standing';
import { inSentences } from '@server/store/activity/wording';
import { numberOf, parcelsForNewLabels, standingOf, type Tracked } from './assign-labels';
import {
  TOO_MANY_PARCELS,
  WAS_VOIDED,
  type UnusableRow,
  type UsableRow,
} from './file/tracking-rows';
import type { ParcelChange } from './record-tracking';
import { isSameTracking, obstacleToTracking } from './set-tracking';
import type { SharerOf } from './shared-numbers';

export type RowsOfOrder = [UsableRow, ...UsableRow[]];

export interface OrderChange {
  tracked: Tracked;
  changes: ParcelChange[];
  ships: boolean;
  mark: string;
}

type Line = z.input<typeof trackingLineSchema>;

/** What an import does with the rows of one order. */
export interface OrderPlan {
  lines: Line[];
  /** Set if they change the order. */
  change?: OrderChange;
}

export interface Planning extends TrackingImportOptions {
  sharerOf: SharerOf;
  wasSeen: (mark: string) => boolean;
  at: number;
}

export function skipRow({ line, orderNumber, problem: note }: UnusableRow): Line {
  const nothing = { recipient: '', tracking: null, ships: false, isUnpaid: false };
  return { line, orderNumber, outcome: 'skipped', note, ...nothing };
}

/** A row that is taken, and the parcel that it is about. */
interface Label extends ParcelChange {
  row: UsableRow;
  outcome: Line['outcome'];
}

/** The preview and the import both go by this. */
export function planOrder(
  rows: RowsOfOrder,
  tracked: Tracked | undefined,
  planning: Planning,
): OrderPlan {
  const skipAll = (problem: Phrase): OrderPlan => ({
    lines: rows.map((row) => skipRow({ ...row, problem })),
  });
  if (!tracked) return skipAll(msg('There is no order {number}', { number: rows[0].orderNumber }));
  const { order, goods } = tracked;
  const obstacle = obstacleToTracking(order);
  if (obstacle) return skipAll(obstacle);

  const { taken, skipped } = siftRows(rows, tracked, planning);
  const labels = labelsOf(taken, tracked, planning);
  // Once its parcel has left, a row ships nothing more, so a file can be imported twice.
  const waits = ({ parcel, tracking }: Label): boolean => tracking !== null && !hasLeft(parcel);
  const isToShip =
    planning.markShipped === true &&
    TO_SEND_STATUSES.includes(order.fulfilment_status) &&
    labels.some(waits);
  const hold = isToShip ? obstacleToAdvance(order, goods, 'ship_available') : null;
  const ships = isToShip && !hold;

  const placeOf = placesAfter(tracked, labels);
  const recipient = typedAddressOf(order)?.fullName ?? '';
  const about = { orderNumber: order.number, recipient, isUnpaid: order.paid_at === null };
  const lines = labels.map((label): Line => ({
    ...about,
    line: label.row.line,
    tracking: label.tracking ?? trackingOf(label.parcel),
    outcome: label.outcome,
    ships: ships && waits(label),
    note: inSentences([...describeLabel(label, placeOf(label)), waits(label) && hold]) ?? '',
  }));
  const plan = { lines: [...lines, ...skipped] };
  const changes = changesAmong(labels);
  if (changes.length === 0 && !ships) return plan;

  const facts = labels.map(({ parcel, tracking }) => [parcel.tracking, hasLeft(parcel), tracking]);
  const step = ships && markOfStep('ship_available', tracked);
  const mark = markOf(order.id, order.shipping_address, facts, step);
  return planning.wasSeen(mark)
    ? { ...plan, change: { tracked, changes, ships, mark } }
    : skipAll(describeChanged(order));
}

/** Sets aside the rows that repeat a number, or whose number cannot be this order's. */
function siftRows(
  rows: UsableRow[],
  tracked: Tracked,
  { sharerOf }: Planning,
): { taken: UsableRow[]; skipped: Line[] } {
  const own = new Set(standingOf(tracked).map(numberOf));
  const calledOff = new Set(tracked.shipments.map(numberOf).filter((number) => !own.has(number)));
  // Some tools list a label once as bought and again as voided.
  const voided = new Set(rows.filter((row) => row.isVoided).map(({ input }) => input.number));
  const taken = new Map<string, UsableRow>();

  function problemOf(row: UsableRow): Phrase | null {
    const { number } = row.input;
    const first = taken.get(number);
    if (voided.has(number) && !(row.isVoided && own.has(number))) return WAS_VOIDED;
    if (first) return msg('Line {line} has this number already', { line: first.line });
    if (own.has(number)) return null;
    if (calledOff.has(number)) return msg('The parcel {number} was called off', { number });
    if (taken.size >= LIMITS.parcels) return TOO_MANY_PARCELS;
    const other = sharerOf(row);
    return other === undefined
      ? null
      : msg('{tracking} is also given to order {other}, which goes to someone else', {
          tracking: number,
          other,
        });
  }

  const skipped: Line[] = [];
  for (const row of rows) {
    const problem = problemOf(row);
    if (problem) skipped.push(skipRow({ ...row, problem }));
    else taken.set(row.input.number, row);
  }
  return { taken: [...taken.values()], skipped };
}

function labelsOf(rows: UsableRow[], tracked: Tracked, planning: Planning): Label[] {
  const numbersOf = (isVoided: boolean): Set<string> =>
    new Set(rows.filter((row) => row.isVoided === isVoided).map(({ input }) => input.number));
  const [valid, voided] = [numbersOf(false), numbersOf(true)];
  const nextParcel = parcelsForNewLabels(tracked, { valid, voided }, planning);
  const own = new Map(standingOf(tracked).map((parcel) => [numberOf(parcel), parcel]));

  return rows.map((row) => {
    const parcel = own.get(row.input.number) ?? nextParcel();
    if (row.isVoided) return { row, parcel, tracking: null, outcome: 'removed' };
    const old = voided.has(numberOf(parcel)) ? null : trackingOf(parcel);
    const tracking = trackingAfter(row, old, tracked.order, planning.carrier);
    const outcome = isSameTracking(old, tracking) ? 'unchanged' : old ? 'replaced' : 'added';
    return { row, parcel, tracking, outcome };
  });
}

/** A row that repeats a parcel's number, and knows no more about it, takes nothing away. */
function trackingAfter(
  { input }: UsableRow,
  old: Tracking | null,
  order: OrderRow,
  chosen?: string,
): Tracking {
  const carrier = input.carrier ?? (chosen || undefined);
  const next = completeTracking({ ...input, carrier }, destinationOf(order));
  const addsNothing = !input.url && [old?.carrier, ''].includes(next.carrier);
  return old?.number === next.number && addsNothing ? old : next;
}

/** A parcel that loses a voided label and gets a new one changes once. */
function changesAmong(labels: Label[]): ParcelChange[] {
  const isRelabelled = ({ parcel }: Label): boolean =>
    labels.some((other) => other.parcel === parcel && other.tracking);
  return labels.filter((label) =>
    label.tracking ? label.outcome !== 'unchanged' : !isRelabelled(label),
  );
}

/** Gives the function that tells which of its order's parcels a label is for, from 1. */
function placesAfter(tracked: Tracked, labels: Label[]): (label: Label) => number {
  const known = standingOf(tracked).filter((parcel) => hasLeft(parcel) || parcel.tracking);
  const parcels = [...new Set([...known, ...labels.map(({ parcel }) => parcel)])];
  return ({ parcel }) => parcels.indexOf(parcel) + 1;
}

function describeLabel({ parcel, outcome }: Label, place: number): Phrase[] {
  const old = trackingOf(parcel);
  if (outcome === 'removed') return [WAS_VOIDED];
  if (outcome === 'replaced' && old) {
    return [msg('Was {carrier} {number}', { carrier: old.carrier, number: old.number })];
  }
  if (outcome !== 'added') return [];
  if (hasLeft(parcel)) return [msg('Parcel {place}, which counts as shipped already', { place })];
  return place > 1 ? [msg('Parcel {place} of this order', { place })] : [];
}
