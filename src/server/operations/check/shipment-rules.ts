import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import { sumOf, sumOver } from '@shared/lists/sums';
import { msg, type Phrase } from '@shared/words/phrase';
import { cancelledOf, returnedOf, soldAndKept } from '@server/sales/books/standing';
import { isGoods } from '@server/sales/orders/is-goods';
import { fulfilmentOf } from '@server/sales/shipments/fulfilment';
import type { Books } from './read-books';
import { nameStatus } from './stored-terms';

const unitsOf = (rows: { line_id: string; quantity: number }[], line: { id: string }): number =>
  sumOf(
    rows.filter(({ line_id }) => line_id === line.id),
    'quantity',
  );

export function* statusFollowsShipments(order: Books): Iterable<Phrase> {
  const status = order.fulfilment_status;
  const kept = [...soldAndKept(order), ...returnedOf(order.sales)];
  const toShip = sumOver(order.lines.filter(isGoods), (line) =>
    Math.max(unitsOf(kept, line) - unitsOf(order.shipmentLines, line), 0),
  );
  const due = fulfilmentOf(order.shipments, toShip, status === 'cancelled');
  if (status !== due.fulfilment_status) {
    yield msg('it is marked {status}, but by its shipments it is {due}', {
      status: nameStatus(status),
      due: nameStatus(due.fulfilment_status),
    });
  } else if (order.delivered_at !== due.delivered_at) {
    yield msg('its time of delivery is not that of its shipments');
  }
}

/** No unit is sent twice. One that is left behind shows in the order's status. */
export function* shipmentsHoldItsGoods(order: Books): Iterable<Phrase> {
  const goods = order.lines.filter(isGoods);
  if (order.shipmentLines.some(({ line_id }) => !goods.some(({ id }) => id === line_id))) {
    yield msg('a shipment holds something that is not among its goods');
  }

  const cancelled = cancelledOf(order.sales);
  for (const { id, name, quantity: ordered } of goods) {
    const quantity = ordered - unitsOf(cancelled, { id });
    const sent = unitsOf(order.shipmentLines, { id });
    if (sent > quantity) {
      yield msg('its shipments hold {sent} of {name}, but it sold {quantity}', {
        sent,
        name,
        quantity,
      });
    }
  }
}

export function* holdFollows(order: Books): Iterable<Phrase> {
  const isDue = order.hold_reason !== null && TO_SEND_STATUSES.includes(order.fulfilment_status);
  if (Boolean(order.is_on_hold) !== isDue)
    yield msg('its hold does not match its reason and its goods');
}
