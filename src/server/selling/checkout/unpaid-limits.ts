// An unpaid order costs its shopper nothing and keeps its goods from everyone else.
import { sql } from 'kysely';
import { PAID_STATUSES } from '@shared/api/sales/order-terms';
import type { NewOrder } from '@shared/api/sales/orders';
import { sumOf } from '@shared/lists/sums';
import { emailKey } from '@shared/text/email-key';
import { msg } from '@shared/words/phrase';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import type { Reader, Transaction } from '@server/platform/db/database';
import { isOneOf } from '@server/platform/db/query/is-one-of';
import { unindexed } from '@server/platform/db/query/paging';
import { Refusal } from '@server/platform/errors/refusal';
import { digestOf } from '@server/platform/requests/tokens';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import { IS_AWAITING_PAYMENT } from '@server/sales/orders/payment-deadlines';

/** Anyone may hold this many units, however many others hold, so that nobody can close the shop. */
const ORDINARY_UNITS = 20;

/** All guests behind one network address may have as many unpaid orders as this many customers. */
const GUESTS_TO_A_NETWORK = 10;

type Items = NewOrder['orderItems'];

interface Shopper {
  /** The account that has the e-mail address, if one has. */
  userId?: string;
  email: string;
  /** The caller's network address. */
  network: string;
}

// eslint-disable-next-line words/no-bare-text -- A lock's name.
const lockUnpaid = (tx: Transaction): Promise<void> => tx.lock('unpaid orders');

const lockAccount = compiledOnce((db, id: string) =>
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

const selectHolds = (db: Reader) =>
  selectUnpaid(db)
    .leftJoin('guest_orders', 'guest_orders.order_id', 'orders.id')
    .select([UNITS_HELD.as('units'), LARGEST_LINE.as('inStock')]);

/** Without the guest orders that the account has gained. */
const selectAccountsHolds = compiledOnce((db, userId: string) =>
  selectHolds(db).where('user_id', '=', userId).where('guest_orders.order_id', 'is', null),
);

const selectGuestsHolds = compiledOnce((db, key: string) =>
  selectHolds(db).select('network').where('email_key', '=', key),
);

const selectNetworksHolds = compiledOnce((db, network: string) =>
  selectUnpaid(db)
    .innerJoin('guest_orders', 'guest_orders.order_id', 'orders.id')
    .select('slot_end')
    .where('network', '=', network),
);

const selectCounted = compiledOnce((db, ids: string[]) =>
  db
    .selectFrom('products')
    .select(['id', 'stock', 'allows_backorder'])
    .where('id', 'in', ids)
    .where('is_counted', '=', 1),
);

/**
 * Refuses an account's order if unpaid orders would then hold too much. Call it before locking products.
 * Anyone can type its e-mail address, so guests' orders count only if they came from the same network.
 */
export async function ensureMayHold(
  tx: Transaction,
  settings: StoredSettings,
  { userId, email, network }: Shopper & { userId: string },
  items: Items,
): Promise<void> {
  const { unpaidOrdersPerCustomer: most } = settings;
  if (most === null) return;
  await lockAccount(tx, userId);
  const own = await selectAccountsHolds(tx, userId);
  if (own.length >= most) {
    throw new Refusal(
      'unpaid_limit',
      msg(
        'You have {count, plural, one {# unpaid order} other {# unpaid orders}}. Please pay or cancel before you order more.',
        { count: own.length },
      ),
    );
  }
  const here = digestOf(network);
  const asGuest = (await selectGuestsHolds(tx, emailKey(email))).filter(
    (one) => one.network === here,
  );
  if (own.length + asGuest.length >= most) throw tooManyOfAddress();
  await ensureUnitsFit(tx, settings, [...own, ...asGuest], items, () => isNewcomer(tx, userId));
}

/** Refuses a guest's order if unpaid orders would then hold too much. All of the e-mail address count. */
export async function ensureGuestMayHold(
  tx: Transaction,
  settings: StoredSettings,
  { userId, email, network }: Shopper,
  { orderItems, slotStart }: NewOrder,
  now: number,
): Promise<void> {
  const { unpaidOrdersPerCustomer: most } = settings;
  if (most === null) return;
  if (userId) await lockAccount(tx, userId);
  await lockUnpaid(tx);
  const unpaid = [
    ...(userId ? await selectAccountsHolds(tx, userId) : []),
    ...(await selectGuestsHolds(tx, emailKey(email))),
  ];
  if (unpaid.length >= most) throw tooManyOfAddress();

  // Addresses cost nothing to invent. Slots are few, and an order paid on delivery keeps its place.
  const nearby = await selectNetworksHolds(tx, digestOf(network));
  const slots = nearby.filter(({ slot_end }) => slot_end !== null && slot_end > now);
  if (nearby.length >= most * GUESTS_TO_A_NETWORK || (slotStart && slots.length >= most)) {
    throw new Refusal(
      'unpaid_limit',
      msg(
        'Guests on this network have too many unpaid orders. Please sign in, or try again later.',
      ),
    );
  }
  await ensureUnitsFit(tx, settings, unpaid, orderItems, () => Promise.resolve(true));
}

/** It names no count, and reads the same whoever placed them. */
const tooManyOfAddress = (): Refusal =>
  new Refusal(
    'unpaid_limit',
    msg(
      'No more unpaid orders can be placed with this e-mail address for now. Please pay or cancel first, or ask the shop.',
    ),
  );

async function ensureUnitsFit(
  tx: Transaction,
  { unpaidUnitsPerCustomer, unpaidUnitsInAll }: StoredSettings,
  unpaid: { units: number; inStock: number }[],
  items: Items,
  isNew: () => Promise<boolean>,
): Promise<void> {
  const held = sumOf(unpaid, 'units');
  if (held + sumOf(items, 'quantity') <= Math.min(ORDINARY_UNITS, unpaidUnitsPerCustomer)) return;
  const counted = await countedOf(tx, items);
  if (counted.length === 0) return;
  const units = held + sumOf(counted, 'quantity');
  // A thousand screws are an honest order. A thousand of everything are not, and neither are a
  // thousand on backorder, which would put every later shopper behind them.
  const largestLine = Math.max(...[...unpaid, ...counted].map(({ inStock }) => inStock));
  if (units - largestLine > unpaidUnitsPerCustomer) throw tooMany(unpaidUnitsPerCustomer, held);

  if (units <= ORDINARY_UNITS || !(await isNew())) return;
  await lockUnpaid(tx);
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

/** Each counts for `most` at most, so that one large order does not limit everybody else. Guests are always new. */
async function unitsHeldByNewcomers(tx: Transaction, most: number): Promise<number> {
  const unpaid = selectUnpaid(tx)
    .leftJoin('guest_orders', 'guest_orders.order_id', 'orders.id')
    .select(({ fn }) => fn.sum<number>(UNITS_HELD).as('units'))
    .where('is_sample', '=', 0);
  const accounts = unpaid
    .select('user_id')
    .where('guest_orders.order_id', 'is', null)
    .groupBy('user_id');
  const guests = unpaid.where('guest_orders.order_id', 'is not', null).groupBy('email_key');
  const counted = sql<number | null>`sum(case when units < ${most} then units else ${most} end)`.as(
    'units',
  );
  const ofAccounts = await selectNewcomers(tx)
    .innerJoin(accounts.as('holders'), 'holders.user_id', 'users.id')
    .select(counted)
    .executeTakeFirstOrThrow();
  const ofGuests = await tx
    .selectFrom(guests.as('holders'))
    .select(counted)
    .executeTakeFirstOrThrow();
  return (ofAccounts.units ?? 0) + (ofGuests.units ?? 0);
}
