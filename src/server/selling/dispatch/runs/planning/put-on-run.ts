import { LIMITS } from '@shared/api/rules/limits';
import { isoDay } from '@shared/time/dates';
import { asDay, msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { Author } from '@server/platform/requests/author';
import type { OrderRow } from '@server/sales/orders/tables';
import { nameOrders } from '@server/store/activity/wording';
import { readSetting } from '@server/store/settings/stored-settings';
import {
  changeRuns,
  findRunIn,
  findTaken,
  loadOrders,
  loadStops,
  nothingChanged,
  reportStep,
  type RunOutcome,
  type Skipped,
} from '../run-rows';
import { loadCargo, obstacleToRun } from '../standing';
import { addToPlan, createRun, idsOf } from './store-plan';

interface Request {
  ids: string[];
  /** Left out, a new run is made. */
  runId?: string;
  day?: string;
}

/** Skips and names the orders that cannot go. If none can, no run is made. */
export function putOnRun(shop: Context, request: Request, author: Author): Promise<RunOutcome> {
  return changeRuns(shop, author, async (tx, step) => {
    const existing = request.runId ? await findRunIn(tx, request.runId, 'planned') : null;
    const timeZone = await readSetting(tx, 'timeZone');
    const today = isoDay(step.at, timeZone);
    if (request.day && request.day < today) {
      throw new Refusal('invalid_input', msg('{day} has passed', { day: asDay(request.day) }));
    }
    const { able, skipped } = await examineForRun(tx, request.ids);
    const slotDayOf = ({ slot_start }: OrderRow): string =>
      slot_start === null ? '' : isoDay(slot_start, timeZone);
    const [soonest = today] = able
      .map(slotDayOf)
      .filter((slotDay) => slotDay >= today)
      .sort();
    const day = existing?.day ?? request.day ?? soonest;

    const room = LIMITS.runStops - (existing ? (await loadStops(tx, existing)).length : 0);
    const added: OrderRow[] = [];
    for (const order of able) {
      const { id, number } = order;
      const slotDay = slotDayOf(order);
      if (slotDay > day && slotDay > today) {
        const message = msg('Order {number} is booked for {day}', { number, day: asDay(slotDay) });
        skipped.push({ id, message });
      } else if (added.length < room) added.push(order);
      else skipped.push({ id, message: describeNoRoom(order) });
    }
    if (added.length === 0) return nothingChanged(existing?.id ?? null, skipped);

    const run = existing ?? (await createRun(tx, day, step));
    await addToPlan(tx, run, added, step);
    const message = msg('Put {orders} on run {run}', {
      orders: nameOrders(added),
      run: run.number,
    });
    return reportStep(tx, run, { message, done: idsOf(added), skipped }, step);
  });
}

export const describeNoRoom = ({ number }: OrderRow): Phrase =>
  msg('There is no room for order {number}: a run has at most {most, number} stops', {
    number,
    most: LIMITS.runStops,
  });

/** Sorts orders into those that can go on a run, and those that cannot. */
export async function examineForRun(
  db: Reader,
  ids: string[],
): Promise<{ able: OrderRow[]; skipped: Skipped }> {
  const cargo = new Map(
    (await loadCargo(db, await loadOrders(db, ids))).map((one) => [one.order.id, one]),
  );
  const taken = await findTaken(db, ids);
  const able: OrderRow[] = [];
  const skipped: Skipped = [];
  for (const id of ids) {
    const own = cargo.get(id);
    const message = own ? (taken.get(id) ?? obstacleToRun(own)) : msg('Order not found');
    if (message) skipped.push({ id, message });
    else if (own) able.push(own.order);
  }
  return { able, skipped };
}
