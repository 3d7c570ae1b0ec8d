import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { waitingDaySchema } from '@shared/api/delivery/runs';
import { LIMITS } from '@shared/api/rules/limits';
import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import { groupBy } from '@shared/lists/group-by';
import { isoDay } from '@shared/time/dates';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { isOneOf } from '@server/platform/db/query/is-one-of';
import { readSetting } from '@server/store/settings/stored-settings';
import { examineForRun } from './put-on-run';
import { idsOf } from './store-plan';

/** A literal, so that its index is used. */
const IS_LOCAL = sql<SqlBool>`delivery_kind = 'local'`;

/** The local orders that are on no run, by the day on which they are due. */
export async function listWaitingDays({
  db,
  now,
}: Context): Promise<z.input<typeof waitingDaySchema>[]> {
  const timeZone = await readSetting(db.read, 'timeZone');
  const today = isoDay(now(), timeZone);
  const planned = db.read.selectFrom('run_stops').select('order_id').where('outcome', 'is', null);
  const waiting = await db.read
    .selectFrom('orders')
    .select(['id', 'slot_start'])
    .where(IS_LOCAL)
    .where(isOneOf('fulfilment_status', TO_SEND_STATUSES))
    .where('id', 'not in', planned)
    .orderBy(sql`coalesce(slot_start, 0)`)
    .orderBy('number')
    .limit(LIMITS.bulkOrders)
    .execute();

  const days = [];
  const dayOf = ({ slot_start }: (typeof waiting)[number]): string =>
    slot_start && slot_start > now() ? isoDay(slot_start, timeZone) : today;
  for (const [day, orders] of groupBy(waiting, dayOf)) {
    const { able, skipped } = await examineForRun(
      db.read,
      orders.map(({ id }) => id),
    );
    days.push({ day, ids: idsOf(able), skipped });
  }
  return days;
}

export async function hasLocalOrders(db: Reader): Promise<boolean> {
  const first = db.selectFrom('orders').select('fulfilment_status').where(IS_LOCAL).limit(1);
  return (await first.executeTakeFirst()) !== undefined;
}
