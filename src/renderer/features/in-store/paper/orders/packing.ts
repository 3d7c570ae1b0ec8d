import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import type { Order, OrderItem } from '@shared/api/sales/orders';
import type { Shipment } from '@shared/api/sales/shipments';
import { unitsAtHand, unitsIn, unitsLeft } from '@shared/orders/count-units';

/** Which of an order's goods its papers are about. Each list has only the lines with units in it. */
export interface Packing {
  order: Order;
  now: OrderItem[];
  follows: OrderItem[];
  sentBefore: OrderItem[];
  tracking: Order['tracking'];
  /** Whether the order's `dueOnDelivery` is for these goods, and not for another delivery. */
  isNextToArrive: boolean;
}

export interface PaperScope {
  /** One parcel that has left. */
  shipmentId?: string;
  /** An order that has left whole gets its slip again, but not in a batch, or it would be packed twice. */
  isAlone: boolean;
}

const itemsOf = ({ orderItems }: Order, unitsOf: (item: OrderItem) => number): OrderItem[] =>
  orderItems
    .map((item) => ({ ...item, quantity: unitsOf(item) }))
    .filter(({ quantity }) => quantity > 0);

const leftAt = ({ shippedAt, deliveredAt }: Shipment): string => shippedAt ?? deliveredAt ?? '';

export function packingOf(order: Order, { shipmentId, isAlone }: PaperScope): Packing {
  const standing = order.shipments.filter(({ status }) => status !== 'called_off');
  if (shipmentId) return packingOfParcel(order, standing, shipmentId);

  if (isAlone && !TO_SEND_STATUSES.includes(order.fulfilmentStatus)) {
    const now = itemsOf(order, unitsLeft);
    return {
      order,
      now,
      follows: [],
      sentBefore: [],
      tracking: order.tracking,
      isNextToArrive: true,
    };
  }
  return {
    order,
    now: itemsOf(order, unitsAtHand),
    follows: itemsOf(order, (item) => item.missingQuantity),
    sentBefore: itemsOf(order, (item) => item.shippedQuantity),
    tracking: standing.find((one) => one.tracking && !leftAt(one))?.tracking ?? null,
    isNextToArrive: standing.every(({ status }) => status !== 'shipped'),
  };
}

function packingOfParcel(order: Order, standing: Shipment[], shipmentId: string): Packing {
  const gone = standing.filter(leftAt).sort((a, b) => leftAt(a).localeCompare(leftAt(b)));
  const parcel = gone.find(({ _id }) => _id === shipmentId);
  if (!parcel)
    return { order, now: [], follows: [], sentBefore: [], tracking: null, isNextToArrive: false };
  const place = gone.indexOf(parcel);
  return {
    order,
    now: itemsOf(order, (item) => unitsIn([parcel], item)),
    follows: itemsOf(order, (item) => unitsIn(gone.slice(place + 1), item) + item.quantityToShip),
    sentBefore: itemsOf(order, (item) => unitsIn(gone.slice(0, place), item)),
    tracking: parcel.tracking,
    isNextToArrive: parcel.status === 'shipped' && place === gone.length - 1,
  };
}
