import type { BulkAction } from '@shared/api/sales/order-terms';
import type { Order, OrderItem } from '@shared/api/sales/orders';
import { sumOf } from '@shared/lists/sums';
import { unitsAtHand } from '@shared/orders/count-units';

/** An order on the bench, and the units of each line that are in its box. */
export interface Parcel {
  order: Order;
  packed: Record<string, number>;
}

export interface ParcelLine {
  item: OrderItem;
  /** Those that go now. A parcel leaves without what the shop lacks, but an order is only ready whole. */
  wanted: number;
  packed: number;
}

export const linesOf = ({ order, packed }: Parcel): ParcelLine[] =>
  order.orderItems
    .filter((item) => item.quantityToShip > 0)
    .map((item) => ({
      item,
      wanted: finishingStepOf(order) === 'ready' ? item.quantityToShip : unitsAtHand(item),
      packed: packed[item.lineId] ?? 0,
    }));

export const isLacking = ({ wanted, packed }: ParcelLine): boolean => packed < wanted;

export const isComplete = (parcel: Parcel): boolean => !linesOf(parcel).some(isLacking);

export const isEmpty = (parcel: Parcel): boolean => sumOf(linesOf(parcel), 'packed') === 0;

export const withUnits = (parcel: Parcel, { item, packed }: ParcelLine, units: number): Parcel => ({
  ...parcel,
  packed: { ...parcel.packed, [item.lineId]: packed + units },
});

/** A parcel leaves at once. What goes by van or is collected waits, packed. */
export function finishingStepOf({ delivery, orderItems }: Order): BulkAction {
  if (delivery.kind !== 'ship') return 'ready';
  return orderItems.some((item) => item.missingQuantity > 0) ? 'ship_available' : 'ship';
}
