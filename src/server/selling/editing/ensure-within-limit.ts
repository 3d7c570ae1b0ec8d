import { sumOver } from '@shared/lists/sums';
import type { Reader } from '@server/platform/db/database';
import { countRows } from '@server/platform/db/query/paging';
import { Refusal } from '@server/platform/errors/refusal';
import { priceUnder } from '@server/sales/changes/added-line';
import { linesAfter } from '@server/sales/changes/apply-change';
import { termsOf } from '@server/sales/orders/order-delivery';
import type { OrderLineRow, OrderRow } from '@server/sales/orders/tables';
import {
  obstacleToTakingOff,
  readDiscountLimit,
} from '@server/selling/desk-orders/pricing/discount-limit';
import type { Editable } from './planning/draft';
import { discountIn } from './planning/order-discount';
import type { EditPlan } from './planning/plan-edit';
/**
 * Refuses an edit by which staff would take off more than their limit. What an order was given
 * already may stay, as long as it neither grows nor comes to rest on fewer goods.
 */
export async function ensureWithinLimit(
  db: Reader,
  editable: Editable,
  plan: EditPlan,
  staffId: string,
): Promise<void> {
  const { order, lines } = editable;
  // Otherwise a price that has risen since would count as one that staff had lowered.
  if (!(await hasStaffDiscount(db, order))) return;

  const { after, shippingToday } = plan;
  const isOtherWay = after.delivery_method_id !== order.delivery_method_id;
  const waived =
    termsOf(after).isShippingAgreed && isOtherWay && typeof shippingToday === 'number'
      ? Math.max(shippingToday - after.shipping_price, 0)
      : 0;
  const before = takenOff(editable, order, lines);
  const now = takenOff(editable, after, linesAfter(lines, plan.lines)) + waived;
  const keepsAllOnLess =
    order.discount_code === null &&
    plan.discountTerms?.kind === 'amount' &&
    after.items_price < order.items_price;
  if (now <= before && !keepsAllOnLess) return;

  const limit = await readDiscountLimit(db, staffId, order.currency);
  const obstacle = obstacleToTakingOff(now, limit, order.currency);
  if (obstacle) throw new Refusal('over_discount_limit', obstacle);
}

/** Whether staff lowered a price, gave a discount or set the shipping when they took the order. */
async function hasStaffDiscount(db: Reader, order: OrderRow): Promise<boolean> {
  if (termsOf(order).isShippingAgreed) return true;
  const given = db
    .selectFrom('order_events')
    .where('order_id', '=', order.id)
    .where('move', '=', 'give_discount');
  return (await countRows(given)) > 0;
}

function takenOff(
  { products, settings }: Editable,
  order: OrderRow,
  lines: OrderLineRow[],
): number {
  const lowered = sumOver(lines, ({ product_id, unit_price, quantity, is_replacement }) => {
    const product = is_replacement ? undefined : products.get(product_id);
    const listPrice = product ? priceUnder(order, settings, product).unit_price : 0;
    return Math.max(listPrice - unit_price, 0) * quantity;
  });
  return lowered + (order.discount_code === null ? discountIn(lines) : 0);
}
