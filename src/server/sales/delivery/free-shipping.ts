import { groupBy } from '@shared/lists/group-by';
import type { DeliveryPlan, Method } from './delivery-plan';

/**
 * The amount above which a cart ships free to wherever the shop ships, for a page that knows no
 * address. Null if there is none, or if shipping is always free.
 */
export function freeEverywhereAbove(
  { methods, zones }: DeliveryPlan,
  pricesIncludeTax: boolean,
): number | null {
  // A lower tax abroad lowers the cart's value, perhaps to below the amount.
  if (pricesIncludeTax && zones.some(({ tax }) => tax && tax.kind !== 'home')) return null;

  const shipping = methods.filter(({ kind, isOffered }) => kind === 'ship' && isOffered);
  const thresholdOf = ({ rates, freeAbove }: Method): number =>
    rates.some(({ price }) => price > 0) ? (freeAbove ?? Infinity) : 0;
  const ofZones = [...groupBy(shipping, ({ zoneId }) => zoneId).values()].map((own) =>
    Math.min(...own.map(thresholdOf)),
  );
  const highest = Math.max(0, ...ofZones);
  return highest > 0 && highest < Infinity ? highest : null;
}
