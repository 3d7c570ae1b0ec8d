import type { DeliveryKind } from '@shared/api/sales/order-terms';
import type { SortedSelection } from '@shared/api/selling/desk';
import { findShortages } from '@server/catalogue/stock/holding/shortages';
import type { Reader } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';

/** What the desk has to know of selected orders that it has not loaded, to offer the right steps. */
export async function sortSelection(db: Reader, ids: string[]): Promise<SortedSelection> {
  const orders = await db
    .selectFrom('orders')
    .select(['id', 'delivery_kind', 'is_on_hold'])
    .where(isAmong(db, 'id', ids))
    .execute();
  const short = new Set((await findShortages(db, {})).map(({ order }) => order._id));
  const idsOf = (kind: DeliveryKind): string[] =>
    orders.filter((order) => order.delivery_kind === kind).map(({ id }) => id);
  return {
    ship: idsOf('ship'),
    local: idsOf('local'),
    pickup: idsOf('pickup'),
    short: ids.filter((id) => short.has(id)),
    onHold: orders.filter((order) => order.is_on_hold).map(({ id }) => id),
  };
}
