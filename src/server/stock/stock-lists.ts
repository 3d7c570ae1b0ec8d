import { countOf } from '@shared/count-of';
import { LIMITS } from '@shared/limits';
import type { Count, Receipt, StockAnswer, StockReason } from '@shared/schemas/stock';
import { sumOf } from '@shared/sums';
import { logActivity } from '../activity/activity-log';
import type { Author } from '../author';
import type { Transaction } from '../db/database';
import { once, type Repeatable } from '../idempotency';
import { labelOfRow } from '../products/describe-product';
import { Refusal } from '../refusal';
import type { Shop } from '../shop';
import { lockStock, moveStock } from './ledger';

/** These say that goods came or went. The other reasons only say what the count should be. */
const GOODS_MOVED: StockReason[] = ['sale', 'cancellation', 'refund', 'receipt'];

interface StockList<Line> {
  reason: StockReason;
  lines: Line[];
  note: string;
  stockAfter: (tx: Transaction, line: Line, stock: number) => Promise<number>;
  describe: (done: StockAnswer['done']) => string;
}

const nameProducts = ([first, ...others]: StockAnswer['done']): string =>
  first && others.length === 0 ? first.name : countOf(others.length + 1, 'product');

export function receiveStock(
  shop: Shop,
  receipt: Receipt,
  author: Author,
  request: Repeatable | null,
): Promise<StockAnswer> {
  return applyList(shop, author, request, {
    ...receipt,
    reason: 'receipt',
    stockAfter: (_tx, { quantity }, stock) => Promise.resolve(stock + quantity),
    describe: (done) =>
      `Received ${countOf(sumOf(done, 'change'), 'unit')} of ${nameProducts(done)}`,
  });
}

/** The shop goes on selling meanwhile, so what has moved since a product was counted still applies. */
export function countStock(
  shop: Shop,
  count: Count,
  author: Author,
  request: Repeatable | null,
): Promise<StockAnswer> {
  return applyList(shop, author, request, {
    ...count,
    reason: 'count',
    async stockAfter(tx, { _id, quantity, lastMoveId }) {
      const { moved } = await tx
        .selectFrom('stock_moves')
        .select((eb) => eb.fn.sum<number | null>('change').as('moved'))
        .where('product_id', '=', _id)
        .where('id', '>', lastMoveId ?? '')
        .where('reason', 'in', GOODS_MOVED)
        .executeTakeFirstOrThrow();
      return Math.max(quantity + (moved ?? 0), 0);
    },
    describe(done) {
      const wrong = done.filter(({ change }) => change !== 0).length;
      const outcome = wrong === 0 ? 'no difference' : `${countOf(wrong, 'count')} corrected`;
      return `Counted ${nameProducts(done)}: ${outcome}`;
    },
  });
}

/** A line that cannot be applied is named and skipped, so that an hour's scanning is not refused. */
function applyList<Line extends { _id: string }>(
  shop: Shop,
  author: Author,
  request: Repeatable | null,
  { reason, lines, note, stockAfter, describe }: StockList<Line>,
): Promise<StockAnswer> {
  if (new Set(lines.map(({ _id }) => _id)).size < lines.length) {
    throw new Refusal('invalid_input', 'A product may be on only one line');
  }
  const stamp = { author, at: shop.now() };
  return shop.db.write((tx) =>
    once(tx, request, stamp.at, async () => {
      const products = new Map((await lockStock(tx, lines)).map((row) => [row.id, row]));
      const [done, skipped]: [StockAnswer['done'], StockAnswer['skipped']] = [[], []];
      for (const line of lines) {
        const { _id } = line;
        const product = products.get(_id);
        const name = product && labelOfRow(product);
        if (!product?.is_counted || name === undefined) {
          const message = product ? `${name} is not counted` : 'A product has been deleted';
          skipped.push({ id: _id, message });
          continue;
        }
        const countInStock = await stockAfter(tx, line, product.stock);
        if (countInStock > LIMITS.stock) {
          const most = LIMITS.stock.toLocaleString('en');
          throw new Refusal('invalid_input', `The stock of ${name} may be at most ${most}`);
        }
        const change = countInStock - product.stock;
        await moveStock(tx, { productId: _id, change, reason, note }, stamp);
        done.push({ _id, name, change, countInStock });
      }
      if (done.length === 0) return { message: 'Nothing was changed', done, skipped };

      const message = describe(done);
      const summary = note ? `${message} (${note})` : message;
      await logActivity(tx, { area: 'products', summary }, stamp);
      return { message, done, skipped };
    }),
  );
}
