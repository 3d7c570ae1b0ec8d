import type { z } from 'zod';
import { editAnswerSchema, type OrderEdit } from '@shared/api/selling/edits';
import { toMajor } from '@shared/money/money';
import { msg } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { balanceOf } from '@server/catalogue/stock/ledger';
import type { Account } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { changedMeanwhile, markOf, readSeen, toSeen } from '@server/platform/requests/as-seen';
import type { Repeatable } from '@server/platform/requests/idempotency';
import { lockOrder } from '@server/sales/orders/moves';
import { asStep } from '@server/sales/shipments/follow-shipments';
import { waitingAmong } from '@server/sales/shipments/fulfilment';
import { loadShipments } from '@server/sales/shipments/shipment-rows';
import { ensureOrderAsLoaded } from '@server/sales/views/order-as-loaded';
import { viewOrder } from '@server/sales/views/order-view';
import { onceForOrder } from '@server/sales/views/repeated-answer';
import { holdSettings } from '@server/selling/checkout/store-order';
import { describeChanges, warningsOf } from './describe-edit';
import { ensureWithinLimit } from './ensure-within-limit';
import type { Editable } from './planning/draft';
import { lockEditable, planEdit, type EditPlan } from './planning/plan-edit';
import { storeEdit } from './store-edit';
type Answer = z.input<typeof editAnswerSchema>;

/** Ends a dry run's transaction, so that nothing of it is kept. */
class Rehearsed extends Error {
  constructor(readonly answer: Answer) {
    super();
  }
}

/** Makes the edit and rolls it back, so the preview is exactly what saving would give. */
export async function previewEdit(
  shop: Context,
  orderId: string,
  edit: OrderEdit,
  staff: Account,
): Promise<Answer> {
  try {
    return await shop.db.write(async (tx) => {
      throw new Rehearsed(await makeEdit(tx, orderId, edit, staff, shop.now()));
    });
  } catch (error) {
    if (!(error instanceof Rehearsed)) throw error;
    return { ...error.answer, message: msg('Nothing was changed') };
  }
}

export function editOrder(
  shop: Context,
  orderId: string,
  edit: OrderEdit,
  staff: Account,
  repeatable: Repeatable | null,
): Promise<Answer> {
  return shop.db.write((tx) => {
    const at = shop.now();
    return onceForOrder(tx, repeatable, at, () => makeEdit(tx, orderId, edit, staff, at));
  });
}

async function makeEdit(
  tx: Transaction,
  orderId: string,
  edit: OrderEdit,
  staff: Account,
  at: number,
): Promise<Answer> {
  const settings = await holdSettings(tx);
  const order = await lockOrder(tx, orderId);
  const { number, currency } = order;
  await ensureOrderAsLoaded(tx, order, edit);
  const editable = await lockEditable(tx, settings, order, edit);
  const ensureSeen = (mark: string): string => {
    if (readSeen(edit.seen)(mark)) return mark;
    throw changedMeanwhile(msg('order {number}', { number }));
  };
  const standing = ensureSeen(markOfStanding(editable));
  const plan = await planEdit(tx, editable, edit, at);
  const seen = toSeen([standing, ensureSeen(markOfPlan(plan))]);
  await ensureWithinLimit(tx, editable, plan, staff.id);

  const waiting = waitingAmong(await loadShipments(tx, [order]));
  const changes = describeChanges(editable, plan);
  const isChange = changes.length > 0 || plan.lines.length > 0;
  const step = asStep({ author: staff, at });
  const edited = isChange
    ? await storeEdit(tx, editable, plan, { ...edit, changes, waiting }, step)
    : order;
  const { shippingToday: today, after } = plan;
  return {
    message: isChange ? msg('Order {number} is changed', { number }) : msg('Nothing was changed'),
    order: await viewOrder(tx, edited),
    changes,
    difference: toMajor(after.total_price - order.total_price, currency),
    stock: plan.stock.map(({ product, edited: change }) => ({
      _id: product.id,
      name: labelOfRow(product),
      before: balanceOf(product),
      after: balanceOf(product) + change,
    })),
    shippingToday:
      typeof today === 'number' && today !== after.shipping_price ? toMajor(today, currency) : null,
    warnings: warningsOf(editable, plan, waiting),
    seen,
  };
}

/** The order as the preview found it. Notes and tracking numbers stand in no edit's way. */
const markOfStanding = ({ order, lines, goods }: Editable): string =>
  markOf(
    order.id,
    [order.balance, order.fulfilment_status, order.shipping_address, order.billing_address],
    [order.delivery_method_id, order.slot_start],
    lines,
    goods.map(({ toShip }) => toShip),
  );

/** New lines get their ids only when they are stored. */
const markOfPlan = ({ lines, columns, stock }: EditPlan): string =>
  markOf(
    lines.map(({ id, ...line }) => line),
    columns,
    stock.map(({ backordered }) => backordered),
  );
