import { z } from 'zod';
import { driverRunSchema, type SentTick } from '@shared/api/delivery/runs';
import { msg } from '@shared/words/phrase';
import { phoneUnpaired, type CallingDriver } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import { notFound } from '@server/platform/errors/refusal';
import { ensureFitsCurrency } from '@server/store/settings/currency';
import { readSetting, readSettings } from '@server/store/settings/stored-settings';
import { findRun, updateStops } from '../run-rows';
import { toRunFields, viewStops } from '../run-view';

export async function getDriverRun(
  { db, now }: Context,
  { runId, expiresAt }: CallingDriver,
): Promise<z.input<typeof driverRunSchema>> {
  const run = await findRun(db.read, runId);
  const { name, currency, timeZone } = await readSettings(db.read);
  const { stops } = await viewStops(db.read, run);
  return {
    ...toRunFields(run),
    shopName: name,
    currency,
    timeZone,
    stops: stops.map((stop) =>
      // Why staff have stopped an order is not for the driver.
      ['stopped', 'left_behind'].includes(stop.status) ? { ...stop, notice: null } : stop,
    ),
    secondsLeft: Math.floor((expiresAt - now()) / 1000),
  };
}

/** Notes what the driver says of a stop. A tick that comes twice, or after a newer one, does nothing. */
export function storeTick(
  shop: Context,
  { runId }: CallingDriver,
  orderId: string,
  { tick, version }: SentTick,
): Promise<void> {
  return shop.db.write(async (tx) => {
    // A tick is either seen by the settlement, or refused.
    await tx.lock('runs');
    if ((await findRun(tx, runId)).status === 'settled') throw phoneUnpaired();
    const stop = await tx
      .selectFrom('run_stops')
      .select('tick_version')
      .where((eb) => eb.and({ run_id: runId, order_id: orderId }))
      .where('outcome', 'is', null)
      .executeTakeFirstOrThrow(() => notFound('order'));
    if (version <= stop.tick_version) return;

    const collected = tick?.outcome === 'delivered' ? tick.collected : null;
    ensureFitsCurrency(
      msg('The amount'),
      collected?.amount ?? 0,
      await readSetting(tx, 'currency'),
    );
    await updateStops(tx, runId, [orderId], {
      tick: tick && JSON.stringify({ ...tick, collected }),
      tick_version: version,
    });
    await tx.announce('orders');
  });
}
