import type { OrderItem } from '../api/sales/orders';
import type { Shipment } from '../api/sales/shipments';
import { sumOf } from '../lists/sums';

/** Of an item's units, those that are not refunded, returned or cancelled. */
export const unitsLeft = (item: OrderItem): number =>
  item.quantity - item.refundedQuantity - item.returnedQuantity - item.cancelledQuantity;

/** Of what an item has yet to send, the units that the shop has. */
export const unitsAtHand = (item: OrderItem): number => item.quantityToShip - item.missingQuantity;

export const unitsIn = (shipments: Shipment[], { lineId }: OrderItem): number =>
  sumOf(
    shipments.flatMap(({ lines }) => lines).filter((line) => line.lineId === lineId),
    'quantity',
  );
