// An unpaid order costs its shopper nothing and keeps its goods from everyone else.
import { sql } from 'kysely';
import { PAID_STATUSES } from '@shared/api/sales/order-terms';
import type { NewOrder } from '@shared/api/sales/orders';
import { sumOf } from '@shared/lists/sums';
import { msg } from '@shared/words/phrase';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import type { Reader, Transaction } from '@server/platform/db/database';
import { isOneOf } from '@server/platform/db/query/is-one-of';
import { unindexed } from '@server/platform/db/query/paging';
import { Refusal } from '@server/platform/errors/refusal';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import { IS_AWAITING_PAYMENT } from '@server/sales/orders/payment-deadlines';

/** Anyone may hold this many units, however many others hold, so that nobody can close the shop. */
const ORDINARY_UNITS = 20;

type Items = NewOrder['orderItems'];

const lockCustomer = compiledOnce((db, id: string) =>
  db.selectFrom('users').select('id').where('id', '=', id).forNoKeyUpdate(),
);

const UNITS_HELD = sql<number>`(
  select -coalesce(sum(change), 0) from stock_moves where order_id = orders.id
)`;
/** Of those that the shop has. */
const LARGEST_LINE = sql<number>`(
  select -coalesce(min(change), 0) from stock_moves where order_id = orders.id
    and not exists (select 1 from products where id = stock_moves.product_id and has_backorders = 1)
)`;

const selectUnpaid = (db: Reader) =>
  db.selectFrom('orders').where(IS_AWAITING_PAYMENT).where('channel', '=', 'web');

const selectOwnUnpaid = compiledOnce((db, userId: string) =>
  selectUnpaid(db)
    .select([UNITS_HELD.as('units'), LARGEST_LINE.as('inStock')])
    .where('user_id', '=', userId),
);

const selectCounted = compiledOnce((db, ids: string[]) =>
  db
    .selectFrom('products')
    .select(['id', 'stock', 'allows_backorder'])
    .where('id', 'in', ids)
    .where('is_counted', '=', 1),
);

/** Refuses a customer's order if unpaid orders would then hold too much. Call it before locking products. */
export async function ensureMayHold(
  tx: Transaction,
  settings: StoredSettings,
  userId: string,
  items: Items,
): Promise<void> {
  const { unpaidOrdersPerCustomer, unpaidUnitsPerCustomer, unpaidUnitsInAll } = settings;
  if (unpaidOrdersPerCustomer === null) return;
  await lockCustomer(tx, userId);
  const unpaid = await selectOwnUnpaid(tx, userId);
  if (unpaid.length >= unpaidOrdersPerCustomer) {
    throw new Refusal(
      'unpaid_limit',
      msg(
        'You have {count, plural, one {# unpaid order} other {# unpaid orders}}. Please pay or cancel before you order more.',
        { count: unpaid.length },
      ),
    );
  }

  const held = sumOf(unpaid, 'units');
  if (held + sumOf(items, 'quantity') <= Math.min(ORDINARY_UNITS, unpaidUnitsPerCustomer)) return;
  const counted = await countedOf(tx, items);
  if (counted.length === 0) return;
  const units = held + sumOf(counted, 'quantity');
  // A thousand screws are an honest order. A thousand of everything are not, and neither are a
  // thousand on backorder, which would put every later shopper behind them.
  const largestLine = Math.max(...[...unpaid, ...counted].map(({ inStock }) => inStock));
  if (units - largestLine > unpaidUnitsPerCustomer) throw tooMany(unpaidUnitsPerCustomer, held);

  if (units <= ORDINARY_UNITS || !(await isNewcomer(tx, userId))) return;
  // eslint-disable-next-line words/no-bare-text -- A lock's name.
  await tx.lock('unpaid orders');
  const inAll = await unitsHeldByNewcomers(tx, unpaidUnitsPerCustomer);
  if (inAll >= unpaidUnitsInAll) throw tooMany(ORDINARY_UNITS, held);
}

function tooMany(most: number, held: number): Refusal {
  return new Refusal(
    'unpaid_limit',
    held > 0
      ? msg(
          'We can set only {most, plural, one {# item} other {# items}} aside for you until they are paid. Please pay or cancel your earlier orders, or ask the shop.',
          { most },
        )
      : msg(
          'We can set only {most, plural, one {# item} other {# items}} aside for you until they are paid. Please order fewer now and the rest after paying, or ask the shop.',
          { most },
        ),
  );
}

async function countedOf(
  tx: Transaction,
  items: Items,
): Promise<{ quantity: number; inStock: number }[]> {
  const ids = items.map(({ _id }) => _id);
  const counted = new Map((await selectCounted(tx, ids)).map((row) => [row.id, row]));
  return items.flatMap(({ _id, quantity }) => {
    const product = counted.get(_id);
    if (!product) return [];
    // Too many of any other product are refused as out of stock.
    return {
      quantity,
      inStock: product.allows_backorder ? Math.min(quantity, product.stock) : quantity,
    };
  });
}

/** Accounts are free to make, but one that has paid, if only a deposit, is a real customer's. */
const selectNewcomers = (db: Reader) =>
  db
    .selectFrom('users')
    .where('role', '=', 'customer')
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('orders')
            .select('orders.id')
            .whereRef('user_id', '=', 'users.id')
            .where(unindexed(isOneOf('payment_status', [...PAID_STATUSES, 'partly_paid'])))
            .where(unindexed(sql`total_price > 0`)),
        ),
      ),
    );

async function isNewcomer(tx: Transaction, userId: string): Promise<boolean> {
  const found = selectNewcomers(tx).select('id').where('id', '=', userId);
  return (await found.executeTakeFirst()) !== undefined;
}

/** Each counts for `most` at most, so that one large order does not limit everybody else. */
async function unitsHeldByNewcomers(tx: Transaction, most: number): Promise<number> {
  const holders = selectUnpaid(tx)
    .select(({ fn }) => ['user_id', fn.sum<number>(UNITS_HELD).as('units')])
    .where('is_sample', '=', 0)
    .groupBy('user_id');
  const counted = sql<number | null>`sum(case when units < ${most} then units else ${most} end)`;
  const { units } = await selectNewcomers(tx)
    .innerJoin(holders.as('holders'), 'holders.user_id', 'users.id')
    .select(counted.as('units'))
    .executeTakeFirstOrThrow();
  return units ?? 0;
}
