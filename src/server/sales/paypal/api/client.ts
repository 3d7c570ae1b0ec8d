import { randomUUID } from 'node:crypto';
import type { FastifyBaseLogger } from 'fastify';
import { z } from 'zod';
import { paypalOrderSchema, type PayPalOrderId } from '@shared/api/sales/payments';
import { nameOfAccount, paypalAccountOf } from '@server/store/settings/paypal-account';
import type { PayPalProblem } from '@server/store/settings/paypal-problem';
import { readSettings } from '@server/store/settings/stored-settings';
import { problemAfter, problemOf, storeProblem } from './account-problems';
import { captureAnswer, orderAnswer, refundAnswer } from './answers';
import type { Capture, Money, PayPalOrder, PayPalRefund } from './answers';
import type { Call, PayPalContext } from './connection';
import { PayPalFailure } from './failure';
import type { OrderRequest } from './order-request';
import type { TrackerRequest } from './tracker-request';

export type Log = Pick<FastifyBaseLogger, 'warn' | 'error'>;

type Step = PayPalProblem['step'];
type Result<Answer> = Promise<Answer | PayPalFailure>;

/** The calls that the shop makes, as one account. A failure is a value, and is already reported. */
export interface PayPalClient {
  accountName: string;
  isSandbox: boolean;
  /** As it stood before this client's calls. */
  problem: PayPalProblem | null;
  signIn(): Promise<PayPalFailure | null>;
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
  addTracker(orderId: string, request: TrackerRequest): Result<PayPalOrder>;
  cancelTracker(orderId: string, trackerId: string): Result<unknown>;
}

const ORDERS = '/v2/checkout/orders';
const CAPTURES = '/v2/payments/captures';
const CANCELLATION = [{ op: 'replace', path: '/status', value: 'CANCELLED' }];

/** A client with the credentials now in force, or null if there are none. */
export async function paypalClientOf(shop: PayPalContext, log: Log): Promise<PayPalClient | null> {
  const settings = await readSettings(shop.db.read);
  const account = paypalAccountOf(settings, shop.env);
  if (!account) return null;

  let problem = problemOf(settings, account);
  const report = async <Outcome>(result: Outcome, step: Step, path?: string): Promise<Outcome> => {
    if (result instanceof PayPalFailure) log.warn({ path, ...result.facts }, result.message);
    const before = problem;
    problem = problemAfter(before, { account, step, result });
    if (problem !== before) await shop.db.write((tx) => storeProblem(tx, problem));
    return result;
  };
  const send = async <Answer>({
    step = 'any',
    ...call
  }: Call<Answer> & { step?: Step }): Result<Answer> =>
    report(await shop.paypal.call(account, call), step, call.path);

  return {
    accountName: nameOfAccount(account),
    isSandbox: account.isSandbox,
    problem,
    signIn: async () => report(await shop.paypal.signIn(account), 'any'),
    createOrder: (body) =>
      send({
        step: 'create',
        path: ORDERS,
        answer: paypalOrderSchema,
        change: { requestId: randomUUID(), body },
      }),
    getOrder: (id) => send({ path: `${ORDERS}/${id}`, answer: orderAnswer }),
    captureOrder: (id, requestId, sendBy) =>
      send({
        step: 'capture',
        path: `${ORDERS}/${id}/capture`,
        answer: orderAnswer,
        change: { requestId, body: {} },
        sendBy,
      }),
    getCapture: (id) =>
      send({ path: `${CAPTURES}/${encodeURIComponent(id)}`, answer: captureAnswer }),
    refundCapture: (id, body, requestId, sendBy) =>
      send({
        path: `${CAPTURES}/${encodeURIComponent(id)}/refund`,
        answer: refundAnswer,
        change: { requestId, body },
        sendBy,
      }),
    getRefund: (id) =>
      send({ path: `/v2/payments/refunds/${encodeURIComponent(id)}`, answer: refundAnswer }),
    addTracker: (id, body) =>
      send({
        path: `${ORDERS}/${id}/track`,
        answer: orderAnswer,
        change: { requestId: randomUUID(), body },
      }),
    cancelTracker: (id, trackerId) =>
      send({
        path: `${ORDERS}/${id}/trackers/${encodeURIComponent(trackerId)}`,
        answer: z.unknown(),
        change: { method: 'PATCH', requestId: randomUUID(), body: CANCELLATION },
      }),
  };
}
