import type {
  Count,
  CountLine,
  PhrasedStockAnswer,
  StockReason,
} from '@shared/api/catalogue/stock';
import { sumOf } from '@shared/lists/sums';
import { msg } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { stampColumns, type Author, type Stamp } from '@server/platform/requests/author';
import { once, type Repeatable } from '@server/platform/requests/idempotency';
import { loadHolds } from '../holding/holds';
import { lockStock } from '../ledger';
import type { StockCountRow } from '../tables';
import { readMoment, writeMoment } from './count-moment';
import { findLastCount, keepCount, toLastCount } from './last-count';
import { applyList, nameProducts, type StockList } from './stock-lists';

/** These say that goods came or went. The other reasons only say what the count should be. */
const GOODS_MOVED: StockReason[] = [
  'sale',
  'cancellation',
  'refund',
  'order_edit',
  'return',
  'receipt',
];

type Finding = Pick<StockCountRow, 'found' | 'last_move_id'>;

export function countStock(
  shop: Context,
  count: Count,
  author: Author,
  request: Repeatable | null,
): Promise<PhrasedStockAnswer> {
  const stamp = { author, at: shop.now() };
  return shop.db.write((tx) =>
    once(tx, request, stamp.at, async () => applyList(tx, await listOf(tx, count, stamp), stamp)),
  );
}

async function listOf(
  tx: Transaction,
  { lines, note }: Count,
  stamp: Stamp,
): Promise<StockList<CountLine>> {
  const products = await lockStock(tx, lines);
  const holdsOf = await loadHolds(tx, products);
  return {
    reason: 'count',
    lines,
    note,
    products,
    async balanceAfter(line, product) {
      const last = await findLastCount(tx, product.id);
      if (last && line.lastCountId !== undefined && line.lastCountId !== last.id) {
        const message = msg('{author} has counted {name} meanwhile', {
          author: last.author_name,
          name: labelOfRow(product),
        });
        return { message, lastCount: toLastCount(last, stamp.at) };
      }
      const finding = line.addsToLastCount && last ? addTo(last, line) : findingOf(line);
      const row = { id: newId(), product_id: product.id, note, ...stampColumns(stamp) };
      await keepCount(tx, { ...row, ...finding });
      // No more can be missing than orders hold.
      const least = 0 - sumOf(holdsOf(product.id), 'units');
      return Math.max(await balanceBy(tx, product.id, finding), least);
    },
    describe(done) {
      const wrong = done.filter(({ change }) => change !== 0).length;
      return msg(
        'Counted {what}: {wrong, plural, =0 {no difference} one {# count corrected} other {# counts corrected}}',
        { what: nameProducts(done), wrong },
      );
    },
  };
}

function findingOf({ onShelf, quantity = 0, lastMoveId }: CountLine): Finding {
  if (onShelf !== undefined) return { found: onShelf, last_move_id: lastMoveId };
  // Whoever sends a quantity has left out the claimed units that were there.
  const moment = readMoment(lastMoveId);
  return { found: quantity, last_move_id: writeMoment({ ...moment, claimed: moment.owed }) };
}

/** The places make one count, as of the moment of the first that was saved. */
const addTo = ({ found, last_move_id }: Finding, line: CountLine): Finding => ({
  found: found + findingOf(line).found,
  last_move_id,
});

/** The shop goes on selling meanwhile, so what has moved since a product was counted still applies. */
async function balanceBy(tx: Transaction, productId: string, finding: Finding): Promise<number> {
  const { moveId, claimed } = readMoment(finding.last_move_id);
  const { moved } = await tx
    .selectFrom('stock_moves')
    .select((eb) => eb.fn.sum<number | null>('change').as('moved'))
    .where('product_id', '=', productId)
    .where('id', '>', moveId)
    .where('reason', 'in', GOODS_MOVED)
    .executeTakeFirstOrThrow();
  return finding.found - claimed + (moved ?? 0);
}
