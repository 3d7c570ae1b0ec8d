import { labelOfRow } from '@server/catalogue/products/product-label';
import type { Transaction } from '@server/platform/db/database';
import { toFlag } from '@server/platform/db/tables';
import { stampColumns, type Stamp } from '@server/platform/requests/author';
import type { OrderBooks } from '@server/sales/books/order-books';
import { addedUp, valueOf } from '@server/sales/books/portions';
import { portionOf } from '@server/sales/changes/added-line';
import { applyChange } from '@server/sales/changes/apply-change';
import { changeStock } from '@server/sales/changes/change-stock';
import type { OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import { followShipments } from '@server/sales/shipments/follow-shipments';
import { stageOf } from '@server/sales/shipments/fulfilment';
import {
  loadShipments,
  plannedShipment,
  reaching,
  updateShipments,
} from '@server/sales/shipments/shipment-rows';
import type { ReturnPlan } from './plan-return';
import { closeRequest } from './request-rows';

/** Moves a planned return's goods and its locked order's balance. Gives the order as it now is. */
export async function storeReturn(
  tx: Transaction,
  books: OrderBooks,
  plan: ReturnPlan,
  step: Required<Stamp>,
): Promise<OrderRow> {
  const lines = plan.added.map(({ line }) => line);
  const returned = addedUp([...plan.returned.map(({ portion }) => portion), ...plan.shipping]);
  await insertRows(tx, books.order, plan, step);
  const change = { move: plan.move, lines, edited: lines.map(portionOf), returned };
  const changed = await applyChange(tx, books, { ...change, detail: describeGoods(plan) }, step);
  const order =
    lines.length === 0
      ? changed
      : await (plan.isHandedOver
          ? handOver(tx, changed, lines, step)
          : sendLater(tx, changed, step));
  await changeStock(tx, order, plan.stock, step);
  await closeRequest(
    tx,
    order.id,
    returned.map(({ line_id }) => line_id),
  );
  return order;
}

async function insertRows(
  tx: Transaction,
  order: OrderRow,
  { returned, shipping, added, isHandedOver }: ReturnPlan,
  step: Required<Stamp>,
): Promise<void> {
  await tx.insertAll('returns', [
    {
      id: step.stepId,
      order_id: order.id,
      shipping: valueOf(shipping),
      new_line_ids: JSON.stringify(added.map(({ line }) => line.id)),
      exchange_price: valueOf(added.map(({ line }) => line)),
      is_handed_over: toFlag(isHandedOver),
      ...stampColumns(step),
    },
  ]);
  await tx.insertAll(
    'return_lines',
    returned.map(({ portion, wish }, position) => ({
      return_id: step.stepId,
      position,
      line_id: portion.line_id,
      quantity: portion.quantity,
      amount: valueOf([portion]),
      restocks: toFlag(wish.restock),
      reason: wish.reason ?? null,
      note: wish.note,
    })),
  );
}

/** `1 × Shirt (S) → 1 × Shirt (M)`, for the timeline. */
function describeGoods({ returned, added }: ReturnPlan): string {
  const back = returned.map(({ line, wish }) => `${wish.quantity} × ${labelOfRow(line)}`);
  const given = added.map(({ line }) => `${line.quantity} × ${labelOfRow(line)}`);
  return [back.join(', '), given.join(', ')].filter(Boolean).join(' → ');
}

async function handOver(
  tx: Transaction,
  order: OrderRow,
  lines: OrderLineRow[],
  step: Required<Stamp>,
): Promise<OrderRow> {
  const shipment = { ...plannedShipment(order, step.at), ...reaching('delivered', step) };
  await tx.insertAll('shipments', [{ ...shipment, method: 'counter' }]);
  await tx.insertAll(
    'shipment_lines',
    lines.map(({ id, quantity }) => ({ shipment_id: shipment.id, line_id: id, quantity })),
  );
  const [handed = order] = await followShipments(
    tx,
    [order],
    { nameOf: () => 'hand_over_new' },
    step,
  );
  return handed;
}

async function sendLater(
  tx: Transaction,
  order: OrderRow,
  step: Required<Stamp>,
): Promise<OrderRow> {
  // What was ready is no longer all that has to go.
  const packed = (await loadShipments(tx, [order])).filter((one) => stageOf(one) === 'ready');
  await updateShipments(tx, packed, { ready_at: null, ready_step_id: null });
  const [waiting = order] = await followShipments(tx, [order], { nameOf: () => 'send_new' }, step);
  return waiting;
}
