import { isoDay } from '@shared/time/dates';
import { DAY_MS, HOUR_MS } from '@shared/time/durations';
import type { Reader, Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import {
  readSetting,
  readSettings,
  writeSettings,
  type StoredSettings,
} from '@server/store/settings/stored-settings';

/** A stamp, with the day of the shop's calendar that it is booked on. */
export interface Dated extends Stamp {
  day: string;
}

/** Today, unless the shop has just left a time zone in which today was already over. */
export async function dated<Given extends Stamp>(db: Reader, stamp: Given): Promise<Given & Dated> {
  let day = isoDay(stamp.at, await readSetting(db, 'timeZone'));
  for (const { timeZone, until } of await readSetting(db, 'formerTimeZones')) {
    // Zones are under two days apart. A change that lies far ahead was dated by a wrong clock.
    if (until < stamp.at - 2 * DAY_MS || until > stamp.at + HOUR_MS) continue;
    const reached = isoDay(until, timeZone);
    if (reached > day) day = reached;
  }
  return { ...stamp, day };
}

/** Call this before the time zone changes: further west it may still be yesterday. */
export async function closePastDays(tx: Transaction, stamp: Stamp): Promise<void> {
  const realOrder = tx.selectFrom('orders').select('id').where('is_sample', '=', 0).limit(1);
  if (!(await realOrder.executeTakeFirst())) return;
  const { timeZone, formerTimeZones } = await readSettings(tx);
  await writeSettings(tx, {
    formerTimeZones: [...formerTimeZones, { timeZone, until: stamp.at }],
  });
}

/** The zone that the shop was in at a time, so that a past entry keeps its time of day. */
export const timeZoneAt = (at: number, settings: StoredSettings): string =>
  (settings.formerTimeZones.find(({ until }) => at <= until) ?? settings).timeZone;
