import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { msg, type Phrase } from '@shared/words/phrase';
import { valueOf } from '@server/sales/books/portions';
import { returnedOf } from '@server/sales/books/standing';
import { isGoods } from '@server/sales/orders/is-goods';
import type { Books } from './read-books';
/** What its returns list is what its books took back, and no more is restocked than can be sold again. */
export function* returnsFollowBooks(order: Books): Iterable<Phrase> {
  const booked = returnedOf(order.sales);
  for (const line of order.lines.filter(isGoods)) {
    const isOwn = ({ line_id }: { line_id: string }): boolean => line_id === line.id;
    const [listed, taken] = [order.returnLines.filter(isOwn), booked.filter(isOwn)];
    if (
      sumOf(listed, 'quantity') !== sumOf(taken, 'quantity') ||
      sumOf(listed, 'amount') !== valueOf(taken)
    )
      yield msg('its books and its returns differ on what came back of {name}', {
        name: line.name,
      });
  }

  const moves = order.stockMoves.filter(({ reason }) => reason === 'return');
  for (const [productId, own] of groupBy(moves, (move) => move.product_id)) {
    const lines = order.lines.filter((line) => line.product_id === productId);
    const sellable = order.returnLines.filter(
      ({ line_id, restocks }) => restocks && lines.some(({ id }) => id === line_id),
    );
    if (sumOf(own, 'change') <= sumOf(sellable, 'quantity')) continue;
    const name = lines[0]?.name ?? msg('a product that it did not sell');
    yield msg('its returns put more of {name} back in stock than can be sold again', { name });
  }
}
