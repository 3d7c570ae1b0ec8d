import type { PhrasedStockAnswer, StockReason } from '@shared/api/catalogue/stock';
import { LIMITS } from '@shared/api/rules/limits';
import { msg, type Phrase, type Words } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { unitsOwed } from '@server/catalogue/stock/holding/backorders';
import {
  describeServed,
  findServed,
  findWaitingOrders,
} from '@server/catalogue/stock/holding/waiting-orders';
import type { Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { Stamp } from '@server/platform/requests/author';
import { logActivity } from '@server/store/activity/activity-log';
import { describeShortages } from '../holding/describe-shortages';
import { listShortages } from '../holding/shortages';
import { balanceOf, moveAllStock, type Stocked } from '../ledger';

type SkippedLine = Omit<PhrasedStockAnswer['skipped'][number], 'id'>;

export interface StockList<Line> {
  reason: StockReason;
  lines: Line[];
  note: string;
  /** The lines' products, locked. */
  products: Stocked[];
  /** The product's new balance, or why it is left alone. */
  balanceAfter: (line: Line, product: Stocked) => Promise<number | SkippedLine>;
  describe: (done: PhrasedStockAnswer['done']) => Phrase;
}

export const nameProducts = ([first, ...others]: PhrasedStockAnswer['done']): Words =>
  first && others.length === 0
    ? first.name
    : msg('{count, plural, one {# product} other {# products}}', { count: others.length + 1 });

/** A line that cannot be applied is named and skipped, so that an hour's scanning is not refused. */
export async function applyList<Line extends { _id: string }>(
  tx: Transaction,
  { reason, lines, note, products, balanceAfter, describe }: StockList<Line>,
  stamp: Stamp,
): Promise<PhrasedStockAnswer> {
  if (new Set(lines.map(({ _id }) => _id)).size < lines.length) {
    throw new Refusal('invalid_input', msg('A product may be on only one line'));
  }
  const [done, skipped]: [PhrasedStockAnswer['done'], PhrasedStockAnswer['skipped']] = [[], []];
  for (const line of lines) {
    const { _id } = line;
    const product = products.find(({ id }) => id === _id);
    if (!product?.is_counted) {
      const message = product
        ? msg('{name} is not counted', { name: labelOfRow(product) })
        : msg('A product has been deleted');
      skipped.push({ id: _id, message });
      continue;
    }
    const name = labelOfRow(product);
    const balance = await balanceAfter(line, product);
    if (typeof balance !== 'number') {
      skipped.push({ id: _id, ...balance });
      continue;
    }
    if (balance > LIMITS.stock) {
      throw new Refusal(
        'invalid_input',
        msg('The stock of {name} may be at most {most, number}', { name, most: LIMITS.stock }),
      );
    }
    const change = balance - balanceOf(product);
    done.push({ _id, name, change, countInStock: Math.max(balance, 0) });
  }
  if (done.length === 0)
    return { message: msg('Nothing was changed'), done, skipped, shortages: [], served: [] };

  const productIds = new Set(done.map(({ _id }) => _id));
  const waited = products.some(unitsOwed) ? await findWaitingOrders(tx, productIds) : [];
  const cause = { reason, note, mayFallShort: true };
  const moves = done.map(({ _id, change }) => ({ productId: _id, change, ...cause }));
  await moveAllStock(tx, moves, stamp);

  const shortages = await listShortages(tx, { productIds, kind: 'missing' });
  const { served, stillWaiting } = await findServed(tx, waited, productIds);
  const work = describe(done);
  const outcome =
    shortages.length > 0
      ? msg('{work}, and {shortages}', { work, shortages: describeShortages(shortages) })
      : work;
  const message = describeServed(served, stillWaiting).reduce(
    (first, second) => msg('{first}; {second}', { first, second }),
    outcome,
  );
  const summary = note ? msg('{text} ({note})', { text: message, note }) : message;
  await logActivity(tx, { area: 'products', summary }, stamp);
  return { message, done, skipped, shortages, served };
}
