import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { OrderRow } from '@server/sales/orders/tables';
import { deliverShipments } from '@server/sales/shipments/apply-move';
import { hasLeft, stageOf } from '@server/sales/shipments/fulfilment';
import { loadGoods } from '@server/sales/shipments/goods';
import { loadContents } from '@server/sales/shipments/shipment-rows';
import type { ShipmentRow } from '@server/sales/shipments/tables';
import { callOffShipments } from '@server/sales/shipments/take-back';
import { listGoods } from '@server/sales/shipments/what-leaves';
import { nameOrders } from '@server/store/activity/wording';
import { takeOrderStep, type StepCall, type StepOutcome } from './order-step';

export function deliverParcel(shop: Context, call: StepCall, id: string): Promise<StepOutcome> {
  return takeOrderStep(shop, call, async (tx, before, stamp) => {
    const { number } = before;
    const parcel = await getParcel(tx, before, id);
    if (stageOf(parcel) === 'delivered') {
      const problem = msg('That shipment of order {number} is already delivered', { number });
      throw new Refusal('move_not_allowed', problem);
    }
    const [order = before] = await deliverShipments(tx, [before], [parcel], stamp);
    return { order, summary: msg('Marked a shipment of order {number} delivered', { number }) };
  });
}

export function callOffParcel(shop: Context, call: StepCall, id: string): Promise<StepOutcome> {
  return takeOrderStep(shop, call, async (tx, before, stamp) => {
    const { number } = before;
    const parcel = await getParcel(tx, before, id);
    if (parcel.method === 'counter') {
      const problem = msg('Order {number} was sold at the counter. Refund it instead', { number });
      throw new Refusal('move_not_allowed', problem);
    }
    const goods = listGoods(
      (await loadGoods(tx, [before]))(before),
      await loadContents(tx, [parcel]),
    );
    const [order = before] = await callOffShipments(
      tx,
      [before],
      (one) => one.id === id,
      stamp,
      goods,
    );
    return {
      order,
      summary: msg('Called off a shipment of {orders}', { orders: nameOrders([order]) }),
    };
  });
}

/** One of the order's shipments that has left, and still counts. */
async function getParcel(tx: Transaction, order: OrderRow, id: string): Promise<ShipmentRow> {
  const { number } = order;
  const parcel = await tx
    .selectFrom('shipments')
    .selectAll()
    .where('order_id', '=', order.id)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!parcel)
    throw new Refusal('not_found', msg('Order {number} has no such shipment', { number }));
  if (parcel.called_off_at === null && hasLeft(parcel)) return parcel;
  throw new Refusal(
    'move_not_allowed',
    parcel.called_off_at === null
      ? msg('That shipment of order {number} has not left', { number })
      : msg('That shipment of order {number} was called off', { number }),
  );
}
