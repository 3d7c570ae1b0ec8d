import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import type { NewShipment } from '@shared/api/sales/shipments';
import { groupBy } from '@shared/lists/group-by';
import { sumOf, sumOver } from '@shared/lists/sums';
import { msg, type Phrase } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';
import { addedUp, type Portion, someOfEach, valueOf } from '@server/sales/books/portions';
import { noSuchLine, obstacleTo, owesOnAccount } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { stageOf } from './fulfilment';
import { unitsAtHand, type LineGoods } from './goods';
import type { ShipmentLineRow, ShipmentRow } from './tables';

/** A step that moves goods on. `ship_available` leaves behind what the shop does not have. */
export type Advance = 'ready' | 'ship' | 'ship_available' | 'deliver';

export const moveOf = (advance: Advance): 'ready' | 'ship' | 'deliver' =>
  advance === 'ship_available' ? 'ship' : advance;

/** Delivering a partly shipped order means its parcels: the rest has not gone anywhere. */
export function takesTheRest(
  { fulfilment_status: status, delivery_kind }: OrderRow,
  advance: Advance,
): boolean {
  const isOfParcelsOnly =
    advance === 'deliver' && status === 'partly_shipped' && delivery_kind !== 'pickup';
  return TO_SEND_STATUSES.includes(status) && !isOfParcelsOnly;
}

/** Why the order cannot take the step, or null if it can. */
export function obstacleToAdvance(
  order: OrderRow,
  goods: LineGoods[],
  advance: Advance,
): Phrase | null {
  const { number } = order;
  const obstacle = obstacleTo(order, moveOf(advance));
  // What is sold at the counter is in the customer's hand, whatever the count says.
  if (obstacle || !takesTheRest(order, advance) || order.channel === 'counter') return obstacle;

  const holdUp =
    advance === 'ship_available'
      ? sumOver(goods, unitsAtHand) === 0 && goods.find(({ missing }) => missing > 0)
      : goods.find(({ isBackordered }) => isBackordered);
  if (!holdUp) return moveOf(advance) === 'ship' ? obstacleOfSlip(order, goods) : null;
  const { missing, name } = holdUp;
  return msg('Order {number} is waiting for {missing, number} × {name}', { number, missing, name });
}

/** A parcel was packed by its slip, so goods that have come in since are not in it. */
const obstacleOfSlip = ({ number, slip_units }: OrderRow, goods: LineGoods[]): Phrase | null =>
  slip_units !== null && sumOver(goods, unitsAtHand) > slip_units
    ? msg('Order {number} needs a new slip: goods have come in since its slip was printed', {
        number,
      })
    : null;

/** Why delivering would change nothing, or null if it would. */
export function obstacleToArrival(order: OrderRow, standing: ShipmentRow[]): Phrase | null {
  const isIdle =
    order.fulfilment_status === 'partly_shipped' &&
    !takesTheRest(order, 'deliver') &&
    !standing.some((one) => stageOf(one) === 'shipped');
  return isIdle
    ? msg('All that has left of order {number} is already delivered', { number: order.number })
    : null;
}

export type Packed = Omit<ShipmentLineRow, 'shipment_id'>;

export const packAll = (goods: LineGoods[], advance: Advance): Packed[] =>
  goods
    .map((line) => ({
      line_id: line.line_id,
      quantity: advance === 'ship_available' ? unitsAtHand(line) : line.toShip,
    }))
    .filter(({ quantity }) => quantity > 0);

/** The lines that a person chose. A quantity that cannot leave is refused. */
export function packChosen(
  order: OrderRow,
  goods: LineGoods[],
  chosen: NonNullable<NewShipment['lines']>,
): Packed[] {
  const { number } = order;
  return [...groupBy(chosen, ({ lineId }) => lineId)].map(([lineId, parts]) => {
    const line = goods.find(({ line_id }) => line_id === lineId);
    if (!line) throw noSuchLine(order, lineId);
    const quantity = sumOf(parts, 'quantity');
    const { name, toShip } = line;
    if (quantity > toShip) {
      const problem = msg(
        '{quantity, number} × {name} cannot be shipped: order {number} has {toShip, number} left to ship',
        { quantity, name, number, toShip },
      );
      throw new Refusal('move_not_allowed', problem);
    }
    if (line.isBackordered && quantity > unitsAtHand(line)) {
      const problem = msg(
        '{quantity, number} × {name} cannot be shipped: the shop has {atHand, number} for order {number}',
        { quantity, name, number, atHand: unitsAtHand(line) },
      );
      throw new Refusal('out_of_stock', problem);
    }
    return { line_id: lineId, quantity };
  });
}

/** `2 × Mug, 1 × Jug`, for the timeline. */
export const listGoods = (goods: LineGoods[], packed: Packed[]): string =>
  goods
    .flatMap(({ line_id, name }) => {
      const line = packed.find((one) => one.line_id === line_id);
      return line ? `${line.quantity} × ${name}` : [];
    })
    .join(', ');

/** Whether a driver may have to collect less than the order owes. */
export const isPaidByDelivery = (order: OrderRow): boolean =>
  order.delivery_kind === 'local' &&
  order.pays_on_delivery === 1 &&
  order.balance > 0 &&
  TO_SEND_STATUSES.includes(order.fulfilment_status);

/** What the order owes, less the goods that follow later: all that are `toShip` once the van has left. */
export function dueOnDelivery(
  order: OrderRow,
  sales: Portion[],
  goods: LineGoods[],
  following: 'toShip' | 'missing',
): number {
  if (owesOnAccount(order)) return 0;
  if (!isPaidByDelivery(order)) return order.balance;
  const unitsOf = (id: string): number | undefined =>
    goods.find(({ line_id }) => line_id === id)?.[following];
  return Math.max(order.balance - valueOf(someOfEach(addedUp(sales), unitsOf, order)), 0);
}
