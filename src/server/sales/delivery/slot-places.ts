import { sql } from 'kysely';
import type { SlotChoices } from '@shared/api/delivery/offers';
import { groupBy } from '@shared/lists/group-by';
import { sumOver } from '@shared/lists/sums';
import { isoDay, toMoment } from '@shared/time/dates';
import { HOUR_MS } from '@shared/time/durations';
import { asDay, asMoment, msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { unindexed } from '@server/platform/db/query/paging';
import { notFound, Refusal } from '@server/platform/errors/refusal';
import type { OrderRow } from '@server/sales/orders/tables';
import { readSetting } from '@server/store/settings/stored-settings';
import { methodName, readMethods, type Method } from './delivery-plan';
import { findSlot, slotsAhead, slotsThatDay, type DatedSlot } from './schedule';

// Places are never stored: each order that is not cancelled has one in every slot that its own
// overlaps. So cancelling frees it, and a slot that is moved keeps its orders.

/** No slot is longer, even on the day when summer time ends. */
const LONGEST_SLOT_MS = 26 * HOUR_MS;

interface Booked {
  slot_start: number | null;
  slot_end: number | null;
  orders: number;
}

const selectBooked = compiledOnce((db, methodId: string, from: number, until: number) =>
  db
    .selectFrom('orders')
    .select(({ fn }) => ['slot_start', 'slot_end', fn.countAll<number>().as('orders')])
    .where('slot_start', '>', from)
    .where('slot_start', '<', until)
    .where(unindexed(sql`delivery_method_id = ${methodId} and fulfilment_status != 'cancelled'`))
    .groupBy(['slot_start', 'slot_end']),
);

/** Others who want one of its slots wait, so that only one gets the last place. */
const lockMethod = compiledOnce((db, id: string) =>
  db.selectFrom('delivery_methods').select('id').where('id', '=', id).forNoKeyUpdate(),
);

const overlaps = (
  { start, end }: DatedSlot,
  { slot_start, slot_end }: Omit<Booked, 'orders'>,
): boolean => (slot_start ?? end) < end && start < (slot_end ?? start);

/** Of a method's slots, soonest first. `uncounted` are orders that its rows do not show yet. */
export async function findFull(
  db: Reader,
  methodId: string,
  slots: DatedSlot[],
  uncounted: Booked[] = [],
): Promise<Set<DatedSlot>> {
  const limited = slots.filter(({ capacity }) => capacity !== null);
  const [first, last] = [limited[0], limited.at(-1)];
  if (!first || !last) return new Set();
  const stored = await selectBooked(db, methodId, first.start - LONGEST_SLOT_MS, last.end);
  // A café has thousands of slots ahead, so each is held only against the bookings around it.
  const spanOf = (moment: number | null): number => Math.floor((moment ?? 0) / LONGEST_SLOT_MS);
  const booked = groupBy([...stored, ...uncounted], (one) => String(spanOf(one.slot_start)));
  const takenIn = (slot: DatedSlot): number =>
    sumOver([-1, 0, 1], (offset) =>
      sumOver(booked.get(String(spanOf(slot.start) + offset)) ?? [], (one) =>
        overlaps(slot, one) ? one.orders : 0,
      ),
    );
  return new Set(limited.filter((slot) => takenIn(slot) >= (slot.capacity ?? Infinity)));
}

/** The slot that an order is about to take, on `firstDay` or later. Null if the method has no times. */
export async function claimSlot(
  tx: Transaction,
  method: Method,
  slotStart: string | undefined,
  { at, timeZone, firstDay }: { at: number; timeZone: string; firstDay: string | null },
): Promise<DatedSlot | null> {
  const name = methodName(method);
  const refuse = (cause: Phrase): Refusal => new Refusal('slot_unavailable', cause);
  if (slotStart === undefined) {
    if (method.schedule) throw refuse(msg('Please choose a time for {name}', { name }));
    return null;
  }

  const time = asMoment(slotStart, timeZone);
  const slot = method.schedule && findSlot(method.schedule, Date.parse(slotStart), at, timeZone);
  if (!slot) {
    throw refuse(msg('{name} is not offered for {time}. Please choose again.', { name, time }));
  }
  if (firstDay && isoDay(slot.start, timeZone) < firstDay) {
    throw refuse(
      msg('These items are expected on {day}. Please choose a later time.', {
        day: asDay(firstDay),
      }),
    );
  }
  if (slot.capacity === null) return slot;

  await lockMethod(tx, method._id);
  if ((await findFull(tx, method._id, [slot])).size === 0) return slot;
  throw refuse(msg('{time} is fully booked. Please choose another time.', { time }));
}

/**
 * Why a cancelled order cannot have its place back, or null if it can. `returning` are the orders
 * that come back before it in this transaction, and still count as cancelled.
 */
export async function obstacleToSlot(
  tx: Transaction,
  order: OrderRow,
  returning: OrderRow[],
): Promise<Phrase | null> {
  const { delivery_method_id: methodId, slot_start: start } = order;
  if (methodId === null || start === null) return null;
  await lockMethod(tx, methodId);
  const schedule = (await readMethods(tx)).find(({ _id }) => _id === methodId)?.schedule;
  if (!schedule) return null;

  const timeZone = await readSetting(tx, 'timeZone');
  const slots = slotsThatDay(schedule, start, timeZone).filter((slot) => overlaps(slot, order));
  const alike = returning.filter((other) => other.delivery_method_id === methodId);
  const full = await findFull(
    tx,
    methodId,
    slots,
    alike.map((other) => ({ ...other, orders: 1 })),
  );
  if (full.size === 0) return null;
  return msg('a place at {time}, which is now fully booked', { time: asMoment(start, timeZone) });
}

/** All that a method offers from now on, soonest first. */
export async function listSlots({ db, now }: Context, methodId: string): Promise<SlotChoices> {
  const method = (await readMethods(db.read)).find(({ _id }) => _id === methodId);
  if (!method) throw notFound('deliveryMethod');
  if (!method.schedule) return [];
  const ahead = slotsAhead(method.schedule, now(), await readSetting(db.read, 'timeZone'), null);
  const full = await findFull(db.read, methodId, ahead);
  return ahead.map((slot) => ({
    start: toMoment(slot.start),
    end: toMoment(slot.end),
    isFull: full.has(slot),
  }));
}
