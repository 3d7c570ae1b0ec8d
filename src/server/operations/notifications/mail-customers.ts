import { AHEAD_CHANNELS, type DeliveryKind } from '@shared/api/sales/order-terms';
import type { MailKind } from '@shared/api/store/mail';
import { groupBy } from '@shared/lists/group-by';
import { DAY_MS, MINUTE_MS } from '@shared/time/durations';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import type { OrderEvent, OrderSubscriber } from '@server/sales/orders/order-events';
import type { OrderRow } from '@server/sales/orders/tables';
import { hasLeft, stageOf } from '@server/sales/shipments/fulfilment';
import { loadAllShipments } from '@server/sales/shipments/shipment-rows';
import type { ShipmentRow } from '@server/sales/shipments/tables';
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
  }
  const orders = event.orders.filter((order) => !order.is_sample && order.customer_email);
  await queueMail(tx, await draftsFor(tx, orders, event), event.at);
};

const about = (order: OrderRow, due_at: number): Omit<Draft, 'id' | 'kind'> => ({
  order_id: order.id,
  recipient: order.customer_email,
  due_at,
});

const RETURN_KINDS = {
  return: 'return',
  exchange: 'return',
  accept_return: 'return_accepted',
  decline_return: 'return_declined',
} as const;

const isCollectedLater = (order: OrderRow): boolean =>
  order.delivery_kind === 'pickup' && AHEAD_CHANNELS.includes(order.channel);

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
    case 'issue_invoice':
    case 'issue_credit_note':
      return invoiceDrafts(tx, orders, event);
    case 'return':
    case 'exchange':
    case 'accept_return':
    case 'decline_return': {
      const kind = RETURN_KINDS[event.name];
      const message = { id: `${kind}-${event.stepId}`, kind, step_id: event.stepId };
      return orders.map((order) => ({ ...about(order, event.at), ...message }));
    }
    case 'ship':
      return dispatchDrafts(tx, orders, event.at, () => event.stepId);
    case 'ready':
      return dispatchDrafts(tx, orders.filter(isCollectedLater), event.at, () => event.stepId);
    // What has just ended may have stopped a message.
    case 'release':
    case 'undo_hold':
    case 'fail_refund':
    case 'undo_to_ready':
    case 'undo_to_rest_ready':
    case 'undo_to_partly_shipped':
    case 'undo_to_shipped':
      return dispatchDrafts(tx, orders, event.at, (order, own) =>
        stepStillNews(order, own, event.at),
      );
    default:
      return [];
  }
}

/** The event's step is the document. */
async function invoiceDrafts(
  tx: Transaction,
  orders: OrderRow[],
  { stepId, at }: { stepId: string; at: number },
): Promise<Draft[]> {
  if (!(await readSetting(tx, 'mailsInvoices'))) return [];
  const invoice = { id: `invoice-${stepId}`, invoice_id: stepId };
  return orders.map((order) => ({ ...about(order, at), ...invoice, kind: 'invoice' }));
}

const KINDS: Record<DeliveryKind, DispatchKind> = {
  ship: 'shipped',
  local: 'out_for_delivery',
  pickup: 'ready_to_collect',
};

/** The step that packed a pickup which still waits, or that sent the last parcel, if it has only just left. */
function stepStillNews(order: OrderRow, own: ShipmentRow[], now: number): string | null {
  const standing = own.filter(({ called_off_at }) => called_off_at === null);
  if (isCollectedLater(order))
    return standing.find((one) => stageOf(one) === 'ready')?.ready_step_id ?? null;
  const lastStep = own
    .flatMap(({ shipped_step_id }) => shipped_step_id ?? [])
    .sort()
    .at(-1);
  const last = standing.find(
    (one) => one.shipped_step_id === lastStep && stageOf(one) === 'shipped',
  );
  return last?.shipped_at && last.shipped_at > now - DAY_MS ? last.shipped_step_id : null;
}

/**
 * One message for all that an order sends in a step. Its id follows from the order and from how
 * often goods have left it, so a step that is taken again after an undo or a restore sends no second one.
 */
async function dispatchDrafts(
  tx: Transaction,
  orders: OrderRow[],
  at: number,
  stepOf: (order: OrderRow, shipments: ShipmentRow[]) => string | null,
): Promise<Draft[]> {
  if (orders.length === 0 || !(await readSetting(tx, 'mail'))) return [];
  const byOrder = groupBy(await loadAllShipments(tx, orders), (shipment) => shipment.order_id);
  const timesUnpacked = await countUnpackings(tx, orders);
  return orders.flatMap((order) => {
    const own = byOrder.get(order.id) ?? [];
    const stepId = stepOf(order, own);
    if (!stepId) return [];
    const steps = own.filter(hasLeft).map((one) => one.shipped_step_id ?? one.delivered_step_id);
    const earlier = new Set(steps.filter((step) => step !== stepId)).size + timesUnpacked(order);
    const kind = KINDS[order.delivery_kind];
    const id = earlier === 0 ? `${kind}-${order.id}` : `${kind}-${order.id}-${earlier + 1}`;
    return { ...about(order, at + DELAYS_MS[kind]), id, kind, step_id: stepId };
  });
}

/** A pickup that an edit sent back to be packed is news again once it is ready. */
async function countUnpackings(
  tx: Transaction,
  orders: OrderRow[],
): Promise<(order: OrderRow) => number> {
  const ids = orders.filter(isCollectedLater).map(({ id }) => id);
  if (ids.length === 0) return () => 0;
  const events = await tx
    .selectFrom('order_events')
    .select('order_id')
    .where('order_id', 'in', ids)
    .where('move', '=', 'unpack')
    .execute();
  return ({ id }) => events.filter(({ order_id }) => order_id === id).length;
}
