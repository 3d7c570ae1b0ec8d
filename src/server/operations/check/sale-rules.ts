import { sumOf } from '@shared/lists/sums';
import { msg, type Phrase } from '@shared/words/phrase';
import { addedUp, negated, type Portion } from '@server/sales/books/portions';
import { isCompleted } from '@server/sales/books/refund-rows';
import { cancelledOf } from '@server/sales/books/standing';
import { isGoods } from '@server/sales/orders/is-goods';
import { differs } from './order-rule';
import type { Books, Line } from './read-books';

export function* totalsAddUp(order: Books): Iterable<Phrase> {
  const { lines } = order;
  if (lines.length === 0) {
    yield msg('it has no lines');
    return;
  }

  const prices = { items: 0, shipping: 0 };
  for (const line of lines) {
    const { name, unit_price, quantity, discount, net, tax } = line;
    prices[isGoods(line) ? 'items' : 'shipping'] += unit_price * quantity;
    const charged = order.prices_include_tax ? net + tax : net;
    yield* differs(
      order,
      msg('the line for {name}', { name }),
      charged,
      unit_price * quantity - discount,
    );
  }
  const tax = sumOf(lines, 'tax');
  yield* differs(order, msg('the price of its items'), order.items_price, prices.items);
  yield* differs(order, msg('its shipping'), order.shipping_price, prices.shipping);
  yield* differs(order, msg('its discount'), order.discount_price, sumOf(lines, 'discount'));
  yield* differs(order, msg('its tax'), order.tax_price, tax);
  yield* differs(order, msg('its total'), order.total_price, sumOf(lines, 'net') + tax);
}

const ofLine = <Some extends Portion>(portions: Some[], { id }: Line): Some[] =>
  portions.filter(({ line_id }) => line_id === id);

/** Each line is sold as it was placed and edited. Refunds and returns leave it alone. */
export function* salesFollowLines(order: Books): Iterable<Phrase> {
  const { lines, sales } = order;
  if (sales.some(({ line_id }) => !lines.some(({ id }) => id === line_id))) {
    yield msg('its books sell a line that it does not have');
  }
  if (order.fulfilment_status === 'cancelled' && addedUp(sales).length === 0) return;

  const cancelled = cancelledOf(sales);
  const isExplained = order.events.some(({ move }) =>
    ['cancel_rest', 'pay_by_deposit'].includes(move),
  );
  for (const line of lines) {
    const { name, quantity, net, tax, tax_rate } = line;
    const mayBeCancelled = isExplained && isGoods(line) ? ofLine(cancelled, line) : [];
    const sold = [
      ...ofLine(sales, line).filter(({ cause }) => cause !== 'refund' && cause !== 'return'),
      ...mayBeCancelled.filter((portion) => portion.quantity >= 0),
    ];
    const units = sumOf(sold, 'quantity');
    if (units !== quantity)
      yield msg('its books sell {units} of {name}, not {quantity}', { units, name, quantity });
    yield* differs(order, msg('the booked price of {name}', { name }), sumOf(sold, 'net'), net);
    yield* differs(order, msg('the booked tax on {name}', { name }), sumOf(sold, 'tax'), tax);
    if (isGoods(line) && addedUp(sold).some((entry) => entry.tax_rate !== tax_rate)) {
      yield msg('{name} is booked at another tax rate than it was sold at', { name });
    }
  }
}

export function* salesFollowRefunds(order: Books): Iterable<Phrase> {
  const completed = order.refunds.filter(isCompleted);
  // The refund of a deposit names no lines, and takes them all back if it ends the order.
  const isEnded = order.paid_at === null && order.fulfilment_status === 'cancelled';
  if (isEnded && completed.length > 0) return;

  const booked = order.sales.filter(({ cause }) => cause === 'refund').map(negated);
  const apart = addedUp([...booked, ...completed.flatMap(({ lines }) => lines.map(negated))]);
  for (const line of order.lines.filter((one) => ofLine(apart, one).length > 0)) {
    yield msg('its books and its refunds differ on what came back of {name}', { name: line.name });
  }
}
