import { PACKED_STATUSES, type DeliveryKind } from '@shared/api/sales/order-terms';
import type { MailKind } from '@shared/api/store/mail';
import { groupBy } from '@shared/lists/group-by';
import { MINUTE_MS } from '@shared/time/durations';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import type { OrderEvent, OrderSubscriber } from '@server/sales/orders/order-events';
import type { OrderRow } from '@server/sales/orders/tables';
import { hasLeft } from '@server/sales/shipments/fulfilment';
import { loadAllShipments } from '@server/sales/shipments/shipment-rows';
import { queueMail, withdrawMail, type Draft } from '@server/store/outbox/queue-mail';
import { readSetting } from '@server/store/settings/stored-settings';

type DispatchKind = Extract<MailKind, 'shipped' | 'out_for_delivery' | 'ready_to_collect'>;

/** Time to undo a wrong click. A parcel's also leaves time to add its tracking number. */
const DELAYS_MS: Record<DispatchKind, number> = {
  shipped: 5 * MINUTE_MS,
  out_for_delivery: MINUTE_MS,
  ready_to_collect: MINUTE_MS,
};

export const mailCustomers: OrderSubscriber = async (tx, event) => {
  if (event.name.startsWith('undo_to_')) {
    // The orders are as they were before the undo, so their last step is the one undone.
    for (const [stepId, orders] of groupBy(event.orders, (order) => order.last_step_id)) {
      await withdrawMail(
        tx,
        orders.map(({ id }) => id),
        stepId,
      );
    }
    return;
  }
  const orders = event.orders.filter((order) => !order.is_sample && order.customer_email);
  await queueMail(tx, await draftsFor(tx, orders, event), event.at);
};

const about = (order: OrderRow, due_at: number): Omit<Draft, 'id' | 'kind'> => ({
  order_id: order.id,
  recipient: order.customer_email,
  due_at,
});

const isCollectedLater = (order: OrderRow): boolean =>
  order.delivery_kind === 'pickup' && order.channel === 'web';

function draftsFor(
  tx: Transaction,
  orders: OrderRow[],
  event: OrderEvent,
): Draft[] | Promise<Draft[]> {
  switch (event.name) {
    case 'place':
      return orders.map((order) => ({
        ...about(order, event.at),
        id: newId(),
        kind: 'confirmation',
      }));
    case 'pay_back': {
      const refund = { id: `refund-${event.refundId}`, refund_id: event.refundId };
      return orders.map((order) => ({ ...about(order, event.at), ...refund, kind: 'refund' }));
    }
    case 'ship':
      return dispatchDrafts(tx, orders, event);
    case 'ready':
      return dispatchDrafts(tx, orders.filter(isCollectedLater), event);
    // The hold may have stopped its message.
    case 'release':
    case 'undo_hold': {
      const packed = orders.filter((order) => PACKED_STATUSES.includes(order.fulfilment_status));
      return dispatchDrafts(tx, packed.filter(isCollectedLater), event);
    }
    default:
      return [];
  }
}

const KINDS: Record<DeliveryKind, DispatchKind> = {
  ship: 'shipped',
  local: 'out_for_delivery',
  pickup: 'ready_to_collect',
};

/**
 * One message for all that an order sends in a step. Its id follows from the order and from how
 * often goods have left it, so a step that is taken again after an undo or a restore sends no second one.
 */
async function dispatchDrafts(
  tx: Transaction,
  orders: OrderRow[],
  { at, stepId }: { at: number; stepId: string },
): Promise<Draft[]> {
  if (orders.length === 0 || !(await readSetting(tx, 'mail'))) return [];
  const gone = (await loadAllShipments(tx, orders)).filter(hasLeft);
  const byOrder = groupBy(gone, (shipment) => shipment.order_id);
  return orders.map((order) => {
    const steps = byOrder.get(order.id)?.map((one) => one.shipped_step_id ?? one.delivered_step_id);
    const earlier = new Set(steps?.filter((step) => step !== stepId)).size;
    const kind = KINDS[order.delivery_kind];
    const id = earlier === 0 ? `${kind}-${order.id}` : `${kind}-${order.id}-${earlier + 1}`;
    return { ...about(order, at + DELAYS_MS[kind]), id, kind, step_id: stepId };
  });
}
