import { sumOver } from '@shared/lists/sums';
import type { Reader } from '@server/platform/db/database';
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
  const { after, shippingToday } = plan;
  const before = takenOff(editable, order, lines);
  const isOtherWay = after.delivery_method_id !== order.delivery_method_id;
  const waived =
    termsOf(after).isShippingAgreed && isOtherWay && typeof shippingToday === 'number'
      ? Math.max(shippingToday - after.shipping_price, 0)
      : 0;
  const now = takenOff(editable, after, linesAfter(lines, plan.lines)) + waived;
  const keepsAllOnLess =
    staffDiscountOf(after) > 0 &&
    plan.discountTerms?.kind === 'amount' &&
    after.items_price < order.items_price;
  if (now <= before && !keepsAllOnLess) return;

  const limit = await readDiscountLimit(db, staffId, order.currency);
  const obstacle = obstacleToTakingOff(now, limit, order.currency);
  if (obstacle) throw new Refusal('over_discount_limit', obstacle);
}

const staffDiscountOf = (order: OrderRow): number =>
  order.discount_code === null ? order.discount_price : 0;

/** Only at the desk can staff have lowered a price. */
function takenOff(
  { products, settings }: Editable,
  order: OrderRow,
  lines: OrderLineRow[],
): number {
  if (order.channel !== 'desk') return 0;
  const lowered = sumOver(lines, ({ product_id, unit_price, quantity }) => {
    const product = products.get(product_id);
    const listPrice = product ? priceUnder(order, settings, product).unit_price : 0;
    return Math.max(listPrice - unit_price, 0) * quantity;
  });
  return lowered + staffDiscountOf(order);
}
