import { randomUUID } from 'node:crypto';
import type { FastifyBaseLogger } from 'fastify';
import { paypalOrderSchema, type PayPalOrderId } from '@shared/schemas/payments';
import { paypalAccountOf } from '../../settings/paypal-account';
import { readSettings } from '../../settings/stored-settings';
import type { Shop } from '../../shop';
import { captureAnswer, orderAnswer, refundAnswer } from './answers';
import type { Capture, Money, PayPalOrder, PayPalRefund } from './answers';
import type { Call } from './connection';
import { PayPalFailure } from './failure';
import type { OrderRequest } from './order-request';

export type Log = Pick<FastifyBaseLogger, 'warn' | 'error'>;

type Result<Answer> = Promise<Answer | PayPalFailure>;

/** The calls that the shop makes, as one account. A failure is a value, and is already logged. */
export interface PayPalClient {
  /** Tells accounts apart, and is no secret. */
  accountName: string;
  createOrder(request: OrderRequest): Result<PayPalOrderId>;
  getOrder(id: string): Result<PayPalOrder>;
  captureOrder(id: string, requestId: string, sendBy: number): Result<PayPalOrder>;
  getCapture(id: string): Result<Capture>;
  refundCapture(
    id: string,
    request: { amount: Money; custom_id: string },
    requestId: string,
    sendBy: number,
  ): Result<PayPalRefund>;
  getRefund(id: string): Result<PayPalRefund>;
}

const ORDERS = '/v2/checkout/orders';
const CAPTURES = '/v2/payments/captures';

/** A client with the credentials now in force, or null if there are none. */
export async function paypalClientOf(shop: Shop, log: Log): Promise<PayPalClient | null> {
  const account = paypalAccountOf(await readSettings(shop.db.read), shop.env);
  if (!account) return null;

  const send = async <Answer>(call: Call<Answer>): Result<Answer> => {
    const result = await shop.paypal.call(account, call);
    if (result instanceof PayPalFailure)
      log.warn({ path: call.path, ...result.facts }, result.message);
    return result;
  };
  return {
    accountName: `${account.apiUrl} ${account.clientId}`,
    createOrder: (body) =>
      send({ path: ORDERS, answer: paypalOrderSchema, post: { requestId: randomUUID(), body } }),
    getOrder: (id) => send({ path: `${ORDERS}/${id}`, answer: orderAnswer }),
    captureOrder: (id, requestId, sendBy) =>
      send({
        path: `${ORDERS}/${id}/capture`,
        answer: orderAnswer,
        post: { requestId, body: {} },
        sendBy,
      }),
    getCapture: (id) =>
      send({ path: `${CAPTURES}/${encodeURIComponent(id)}`, answer: captureAnswer }),
    refundCapture: (id, body, requestId, sendBy) =>
      send({
        path: `${CAPTURES}/${encodeURIComponent(id)}/refund`,
        answer: refundAnswer,
        post: { requestId, body },
        sendBy,
      }),
    getRefund: (id) =>
      send({ path: `/v2/payments/refunds/${encodeURIComponent(id)}`, answer: refundAnswer }),
  };
}
