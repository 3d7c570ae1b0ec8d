import { z } from 'zod';
import {
  runSchema,
  type Collected,
  type ListedRun,
  type RunStop,
  type VanRun,
} from '@shared/api/delivery/runs';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { toMoment } from '@shared/time/dates';
import { parseOptions } from '@server/catalogue/products/product-view';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import { toSeen } from '@server/platform/requests/as-seen';
import { typedAddressOf } from '@server/sales/orders/address';
import { deliveryOf } from '@server/sales/orders/order-delivery';
import { loadContents } from '@server/sales/shipments/shipment-rows';
import { packAll, type Packed } from '@server/sales/shipments/what-leaves';
import { startOfDay } from '@server/store/settings/shop-days';
import { readSetting } from '@server/store/settings/stored-settings';
import { findLastStepId, findRun, loadOrders, loadStops, orderIdsOf } from './run-rows';
import {
  isUnderWay,
  loadStopStandings,
  markOfStop,
  proposalFor,
  type StopStanding,
} from './standing';
import type { RunRow } from './tables';

type StopView = z.input<typeof runSchema>['stops'][number];

export const toRunFields = ({
  id,
  number,
  day,
  status,
}: RunRow): Pick<VanRun, '_id' | 'number' | 'day' | 'status'> => ({ _id: id, number, day, status });

/** A run whose last stop was removed is kept for the undo, and not listed. */
export async function listRuns(db: Reader, day?: string): Promise<ListedRun[]> {
  const runs = await db
    .selectFrom('runs')
    .innerJoin('run_stops', 'run_id', 'runs.id')
    .selectAll('runs')
    .select(({ fn }) => [fn.countAll<number>().as('stops'), fn.count<number>('tick').as('ticks')])
    .where((eb) =>
      eb.or([
        eb('status', 'in', ['planned', 'out']),
        eb.and({ status: 'settled', day: day ?? '' }),
      ]),
    )
    .groupBy('runs.id')
    .orderBy('day')
    .orderBy('number')
    .execute();
  return runs.map((run) => ({ ...toRunFields(run), stops: run.stops, ticks: run.ticks }));
}

export async function getRun({ db, now }: Context, id: string): Promise<z.input<typeof runSchema>> {
  const run = await findRun(db.read, id);
  const phone = await db.read
    .selectFrom('run_phones')
    .selectAll()
    .where((eb) => eb.and({ run_id: id, kind: 'token' }))
    .where('expires_at', '>', now())
    .executeTakeFirst();
  return {
    ...toRunFields(run),
    ...(await viewStops(db.read, run)),
    phone: phone
      ? { pairedAt: toMoment(phone.created_at), lastSeenAt: toMoment(phone.seen_at) }
      : null,
    lastBatchId: await findLastStepId(db.read, id),
  };
}

export async function viewStops(
  db: Reader,
  run: RunRow,
): Promise<{ stops: StopView[]; seen: string }> {
  const rows = await loadStops(db, run);
  const standings = await loadStopStandings(db, run, rows, await loadOrders(db, orderIdsOf(rows)));
  const loadOf = await loadLoads(db, standings);
  const dayStart = startOfDay(run.day, await readSetting(db, 'timeZone'));

  const stops = standings.map((standing): StopView => {
    const { order, stop, status, notice, tick, carried } = standing;
    const isToSettle = run.status === 'out' && !stop.outcome;
    return {
      orderId: order.id,
      number: order.number,
      status,
      notice,
      address: typedAddressOf(order),
      slot: (order.slot_start ?? 0) < dayStart ? null : deliveryOf(order).slot,
      note: order.customer_note,
      goods: loadOf(standing),
      unitsToFollow: standing.unitsToFollow,
      toCollect: toMajor(standing.due, order.currency),
      balance: toMajor(standing.owed, order.currency),
      tick,
      tickVersion: stop.tick_version,
      proposal: isToSettle ? proposalFor(standing) : null,
      isDecided: isToSettle && !carried.some(isUnderWay),
      collected: stop.collected === null ? null : (JSON.parse(stop.collected) as Collected),
    };
  });
  return { stops, seen: toSeen(standings.map((standing) => markOfStop(run, standing))) };
}

/** Gives the function that tells what the van takes to a stop: what is there, or what has left. */
async function loadLoads(
  db: Reader,
  standings: StopStanding[],
): Promise<(standing: StopStanding) => RunStop['goods']> {
  const orderIds = standings.map(({ order }) => order.id);
  const lines = await db
    .selectFrom('order_lines')
    .select(['id', 'order_id', 'product_id', 'name', 'options', 'sku'])
    .where(isAmong(db, 'order_id', orderIds))
    .orderBy('position')
    .execute();
  const shipped = await loadContents(
    db,
    standings.flatMap(({ carried }) => carried),
  );
  const linesOf = groupBy(lines, (line) => line.order_id);
  const shippedOf = groupBy(shipped, (line) => line.shipment_id);

  return ({ order, status, carried, goods }) => {
    const packed = [
      ...carried.flatMap(({ id }): Packed[] => shippedOf.get(id) ?? []),
      ...(status === 'planned' ? packAll(goods, 'ship_available') : []),
    ];
    return (linesOf.get(order.id) ?? []).flatMap(({ id, product_id, name, options, sku }) => {
      const own = packed.filter(({ line_id }) => line_id === id);
      const product = { productId: product_id, name, options: parseOptions(options), sku };
      return own.length > 0 ? { ...product, quantity: sumOf(own, 'quantity') } : [];
    });
  };
}
