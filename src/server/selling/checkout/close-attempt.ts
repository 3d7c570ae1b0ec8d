import type { AttemptOutcome, OrderAnswer } from '@shared/api/sales/orders';
import { isStaff, type Account } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import { closeKey } from '@server/platform/requests/idempotency';
import { lookUpOrders } from '@server/sales/views/find-orders';

/** Ends the doubt about an order whose answer was lost, without placing it. */
export async function closeAttempt(
  { db, now }: Context,
  caller: Account,
  key: string,
): Promise<AttemptOutcome> {
  const answer = await db.write((tx) => closeKey(tx, { caller: caller.id, key }, now()));
  const id = (answer as Partial<OrderAnswer> | null)?.order?._id;
  const [order = null] = id ? await lookUpOrders(db.read, [id]) : [];
  // Staff place orders for others. A shopper's may have been given to another customer since.
  return { order: isStaff(caller) || order?.user._id === caller.id ? order : null };
}
