import type { FastifyInstance, preSerializationHookHandler } from 'fastify';
import type { Order } from '@shared/api/sales/orders';
/** Either id would tell a guest whether the address that they typed is known to the shop. */
export const withoutAccount = (order: Order): Order => ({
  ...order,
  user: { ...order.user, _id: null },
  customerId: null,
});

const isOrder = (value: unknown): value is Order =>
  typeof value === 'object' && value !== null && 'orderItems' in value && 'user' in value;

function hideIn(answer: unknown): unknown {
  if (isOrder(answer)) return withoutAccount(answer);
  const { order } = (answer ?? {}) as { order?: unknown };
  return isOrder(order) ? { ...(answer as object), order: withoutAccount(order) } : answer;
}

/** Hides them from a lasting link, and from a pay link that it made. Call it before any route is added. */
export function hideAccountsFromLinks(app: FastifyInstance): void {
  const hide: preSerializationHookHandler = ({ linkHolder }, _reply, answer, done) =>
    done(null, linkHolder?.id === null ? hideIn(answer) : answer);
  app.addHook('onRoute', (route) => {
    if (route.config?.access !== 'payer') return;
    route.preSerialization = [route.preSerialization ?? [], hide].flat();
  });
}
