import { sumOf } from '@shared/lists/sums';
import { msg } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { Refusal } from '@server/platform/errors/refusal';
import type { OrderBooks } from '@server/sales/books/order-books';
import { addedUp, byKind, negated, someOf, type Portion } from '@server/sales/books/portions';
import { soldAndKept } from '@server/sales/books/standing';
import { isItem } from '@server/sales/orders/is-goods';
import { noSuchLine } from '@server/sales/orders/moves';
import type { OrderLineRow } from '@server/sales/orders/tables';
import type { LineGoods } from '@server/sales/shipments/goods';

/** Units of one line that come back, and their share of what the line still held. */
export interface Returned<Wish = unknown> {
  line: OrderLineRow;
  portion: Portion;
  wish: Wish;
}

/** Prices what comes back, or refuses units that have not left or were taken back before. */
export function priceReturned<Wish extends { lineId: string; quantity: number }>(
  books: OrderBooks,
  goods: LineGoods[],
  wishes: Wish[],
): Returned<Wish>[] {
  const { order } = books;
  let kept = soldAndKept(books);
  return wishes.map((wish) => {
    const { lineId, quantity } = wish;
    const line = books.lines.filter(isItem).find(({ id }) => id === lineId);
    if (!line) throw noSuchLine(order, lineId);
    const rest = kept.find(({ line_id }) => line_id === lineId);
    const own = goods.filter(({ line_id }) => line_id === lineId);
    const most = (rest?.quantity ?? 0) - sumOf(own, 'toShip');
    if (!rest || quantity > most) throw tooMany(line, most, sumOf(own, 'shipped'));

    const portion = someOf(rest, quantity, order);
    kept = addedUp([...kept, negated(portion)]);
    return { line, portion, wish };
  });
}

function tooMany(line: OrderLineRow, most: number, shipped: number): Refusal {
  const name = labelOfRow(line);
  if (shipped === 0)
    return new Refusal('move_not_allowed', msg('{name} has not left the shop', { name }));
  return new Refusal(
    'refund_exceeded',
    most > 0
      ? msg('Only {most, number} × {name} can come back', { most, name })
      : msg('{name} is already returned or refunded', { name }),
  );
}

/** All that the order still holds of its shipping price. */
export function shippingLeft(books: OrderBooks): Portion[] {
  const { shipping } = byKind(books.lines, soldAndKept(books));
  const { number, shipping_price } = books.order;
  if (shipping.length > 0 || shipping_price === 0) return shipping;
  throw new Refusal(
    'refund_exceeded',
    msg('The shipping of order {number} is already refunded', { number }),
  );
}
