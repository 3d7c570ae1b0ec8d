import type { ProductFigures, StockFigures, StockLevel } from '@shared/api/catalogue/stock';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { unitsOwed } from '@server/catalogue/stock/holding/backorders';
import type { Stocked } from '@server/catalogue/stock/ledger';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import { notFound } from '@server/platform/errors/refusal';
import { byWeakestClaim, isPacked, selectHolds, type Hold } from '../holding/holds';
import { balanceOf } from '../ledger';
import { writeMoment } from './count-moment';
import { findLastCount, toLastCount } from './last-count';

const HOLDERS_NAMED = 20;

interface Standing extends Omit<Stocked, 'name' | 'options'> {
  move_id: string | null;
  holds: Hold[];
}

/** One statement, so that a product's stock, holds and last move are of the same moment. */
async function readStandings(db: Reader, ids: string[]): Promise<Standing[]> {
  const rows = await db
    .selectFrom('products')
    .leftJoin(selectHolds(db, ids).as('holds'), 'holds.product_id', 'products.id')
    .select(['id', 'stock', 'shortfall', 'is_counted', 'allows_backorder', 'has_backorders'])
    .select((eb) =>
      eb
        .selectFrom('stock_moves')
        .select(({ fn }) => fn.max('stock_moves.id').as('id'))
        .whereRef('stock_moves.product_id', '=', 'products.id')
        .as('move_id'),
    )
    .selectAll('holds')
    .where(isAmong(db, 'products.id', ids))
    .execute();
  const isHold = (row: (typeof rows)[number]): row is typeof row & Hold => row.units !== null;
  const byProduct = [...groupBy(rows, ({ id }) => id).values()];
  return byProduct.map((own) => ({ ...own[0], holds: own.filter(isHold) }));
}

function figuresOf(product: Standing): StockFigures {
  const held = sumOf(product.holds, 'units');
  return {
    onHand: balanceOf(product) + held,
    held,
    countInStock: product.stock,
    backordered: unitsOwed(product),
  };
}

/** Of those of the products that exist. */
export async function listFigures(db: Reader, ids: string[]): Promise<ProductFigures[]> {
  return (await readStandings(db, ids)).map((one) => ({ _id: one.id, ...figuresOf(one) }));
}

export async function getStockLevel({ db, now }: Context, productId: string): Promise<StockLevel> {
  const [product] = await readStandings(db.read, [productId]);
  if (!product) throw notFound('product');
  const lastCount = await findLastCount(db.read, productId);

  const open = product.holds.filter((hold) => !isPacked(hold));
  const unpacked = sumOf(open, 'units');
  // What is missing from a packed order has to come off the shelf too.
  const claimed = Math.max(unpacked, product.shortfall);
  const owed = unitsOwed(product);
  const holders = product.holds.sort(byWeakestClaim).slice(0, HOLDERS_NAMED);
  return {
    ...figuresOf(product),
    onShelf: balanceOf(product) + claimed,
    unpacked: Math.max(unpacked - owed, 0),
    holders: holders.map((hold) => ({
      _id: hold.order_id,
      number: hold.number,
      quantity: hold.units,
    })),
    lastMoveId: writeMoment({ moveId: product.move_id ?? '', claimed, owed }),
    lastCount: lastCount ? toLastCount(lastCount, now()) : null,
  };
}
