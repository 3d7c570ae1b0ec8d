import type { Slot } from '@shared/api/sales/shipments';
import { toMoment } from '@shared/time/dates';
import type { Reader } from '@server/platform/db/database';
import { orderCondition } from './order-filter';

/** The slots of a day that have orders, soonest first. They may since have left the schedule. */
export async function listBookedSlots(db: Reader, slotDay: string): Promise<Slot[]> {
  const slots = await db
    .selectFrom('orders')
    .select(({ fn }) => ['slot_start as start', fn.max('slot_end').as('end')])
    .where(await orderCondition(db, { slotDay }))
    .groupBy('slot_start')
    .orderBy('slot_start')
    .$castTo<{ start: number; end: number }>()
    .execute();
  return slots.map(({ start, end }) => ({ start: toMoment(start), end: toMoment(end) }));
}
