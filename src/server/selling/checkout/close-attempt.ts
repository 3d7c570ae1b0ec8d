import type { AttemptOutcome, OrderAnswer } from '@shared/api/sales/orders';
import type { Context } from '@server/platform/context';
import { closeKey } from '@server/platform/requests/idempotency';
import { lookUpOrders } from '@server/sales/views/find-orders';

/** Ends the doubt about an order whose answer was lost, without placing it. */
export async function closeAttempt(
  { db, now }: Context,
  userId: string,
  key: string,
): Promise<AttemptOutcome> {
  const answer = await db.write((tx) => closeKey(tx, { caller: userId, key }, now()));
  const id = (answer as Partial<OrderAnswer> | null)?.order?._id;
  const [order = null] = id ? await lookUpOrders(db.read, [id]) : [];
  // Staff may have given it to another customer since.
  return { order: order?.user._id === userId ? order : null };
}
