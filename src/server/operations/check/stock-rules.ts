import { sumOf } from '@shared/lists/sums';
import { msg, type Phrase } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { loadHolds } from '@server/catalogue/stock/holding/holds';
import { findShortProducts } from '@server/catalogue/stock/holding/shortages';
import { balanceOf } from '@server/catalogue/stock/ledger';
import type { Reader } from '@server/platform/db/database';
import { isCompleted } from '@server/sales/books/refund-rows';
import { cancelledOf } from '@server/sales/books/standing';
import type { Books } from './read-books';

export function* orderHoldsItsUnits(order: Books): Iterable<Phrase> {
  const isGivenUp =
    order.fulfilment_status === 'cancelled' && (order.paid_at === null || order.total_price === 0);
  const wasReopened = order.events.some(({ from_status }) => from_status === 'cancelled');
  const hasResumed =
    order.sales.some(({ cause, step_id }) => cause === 'sale' && step_id !== null) &&
    order.events.some(({ move }) => move === 'cancel_rest');
  const restocking = order.refunds.filter((refund) => isCompleted(refund) && refund.restocks);

  // A product with no moves was not counted when it was sold.
  for (const productId of new Set(order.stockMoves.map((move) => move.product_id))) {
    const isOfProduct = (row: { product_id: string }): boolean => row.product_id === productId;
    const lines = order.lines.filter(isOfProduct);
    const returned = [
      ...restocking.flatMap((refund) => refund.lines),
      ...cancelledOf(order.sales),
    ].filter(({ line_id }) => lines.some(({ id }) => id === line_id));
    const due = isGivenUp ? 0 : sumOf(lines, 'quantity') - sumOf(returned, 'quantity');
    // What came back in a return still counts as sent.
    const moves = order.stockMoves.filter((move) => isOfProduct(move) && move.reason !== 'return');
    const held = 0 - sumOf(moves, 'change');
    // Reopening takes no stock of a product that is no longer counted.
    if (held === due || (held === 0 && wasReopened) || (held < due && hasResumed)) continue;
    // Nor does an edit, and one may add to a product that was not yet counted when it was sold.
    const wasRaised = order.sales.some(
      ({ cause, quantity, line_id }) =>
        cause === 'edit' && quantity > 0 && lines.some(({ id }) => id === line_id),
    );
    if (held < due && wasRaised) continue;
    const name = lines[0]?.name ?? msg('a product that it did not sell');
    yield msg('it should have taken {due} of {name} from stock, not {held}', { due, name, held });
  }
}

export interface CountedProduct {
  id: string;
  name: string;
  options: string;
  stock: number;
  shortfall: number;
  /** What its moves add up to. Null if it has none. */
  ledger: number | null;
}

/** The products that follow an id, in the order of their ids. */
export function readCounts(db: Reader, afterId: string, limit: number): Promise<CountedProduct[]> {
  return db
    .selectFrom('products')
    .innerJoin('families', 'families.id', 'products.family_id')
    .select(['products.id', 'name', 'options', 'stock', 'shortfall'])
    .select((eb) =>
      eb
        .selectFrom('stock_moves')
        .select(({ fn }) => fn.sum<number>('change').as('sum'))
        .whereRef('product_id', '=', 'products.id')
        .as('ledger'),
    )
    .where('products.id', '>', afterId)
    .orderBy('products.id')
    .limit(limit)
    .execute();
}

export function* stockIsItsLedger(product: CountedProduct): Iterable<Phrase> {
  const { name, options } = product;
  const stock = balanceOf(product);
  const ledger = product.ledger ?? 0;
  if (stock === ledger) return;
  const label = labelOfRow({ name, options });
  yield msg('{label}: {stock} are in stock, but its stock history adds up to {ledger}.', {
    label,
    stock,
    ledger,
  });
}

/** Only units that orders hold can be missing. */
export async function faultsOfShortfalls(db: Reader): Promise<Phrase[]> {
  const products = await findShortProducts(db);
  const holdsOf = await loadHolds(db, products);
  return products.flatMap((product) => {
    const held = sumOf(holdsOf(product.id), 'units');
    if (product.shortfall <= held) return [];
    return msg('{label}: {missing} are missing, but orders hold {held}.', {
      label: labelOfRow(product),
      missing: product.shortfall,
      held,
    });
  });
}
