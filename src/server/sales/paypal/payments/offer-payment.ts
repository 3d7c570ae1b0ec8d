import type { PayPalKey, PayPalOrderId } from '@shared/api/sales/payments';
import { paypalObstacle } from '@shared/orders/paypal-obstacle';
import { msg } from '@shared/words/phrase';
import type { EnvContext } from '@server/platform/context';
import { toFlag } from '@server/platform/db/tables';
import { Refusal } from '@server/platform/errors/refusal';
import { stampColumns, type Author } from '@server/platform/requests/author';
import { takesDeposits } from '@server/sales/books/standing';
import { ensureMoveAllowed } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { offeredPayPalAccount, paypalAccountOf } from '@server/store/settings/paypal-account';
import { readSettings } from '@server/store/settings/stored-settings';
import { paypalClientOf, type Log } from '../api/client';
import type { PayPalContext } from '../api/connection';
import { PayPalFailure } from '../api/failure';
import type { PayPalAttemptRow } from '../tables';
import { ensureNoRefundUnderWay } from './attempts';
import { createOrder } from './create-order';
import { DUPLICATE, followDuplicate, newAttemptId } from './duplicate-invoice';
import { notSetUp, refusalAfter, refusalOf } from './refusals';

export async function getPayPalKey({ db, env }: EnvContext): Promise<PayPalKey> {
  return { clientId: offeredPayPalAccount(await readSettings(db.read), env)?.clientId ?? null };
}

export async function ensurePayableByPayPal(
  { db, env }: EnvContext,
  order: OrderRow,
): Promise<void> {
  ensureMoveAllowed(order, 'start_payment');
  const account = paypalAccountOf(await readSettings(db.read), env);
  if (!account) throw notSetUp();
  await ensureNoRefundUnderWay(db.read, order);
  if (account.isSandbox && !order.is_test && order.payment_status === 'partly_paid') {
    const message = takesDeposits(order)
      ? msg("An order with a real deposit cannot be paid with the sandbox's pretend money.")
      : msg("An order that holds real money cannot be paid with the sandbox's pretend money.");
    throw new Refusal('paypal_not_offered', message);
  }
  if (account.isSandbox && order.is_invoiced) {
    const message = msg(
      "An order with an invoice cannot be paid with the sandbox's pretend money.",
    );
    throw new Refusal('paypal_not_offered', message);
  }
  if (order.is_test && !account.isSandbox) {
    throw new Refusal('paypal_not_offered', msg('A test order cannot be paid with real money.'));
  }
  // Samples are removed in one step, and the record of real money would go with them.
  const obstacle = order.is_sample
    ? msg('A sample order cannot be paid with real money.')
    : paypalObstacle(order.balance, order.currency);
  if (obstacle) throw new Refusal('paypal_not_offered', obstacle);
}

/** Creates a PayPal order for the shopper to approve. That moves no money and blocks nothing. */
export async function offerPayment(
  shop: PayPalContext,
  log: Log,
  order: OrderRow,
  author: Author,
): Promise<PayPalOrderId> {
  await ensurePayableByPayPal(shop, order);
  const paypal = await paypalClientOf(shop, log);
  if (!paypal) throw notSetUp();

  const { created, hasAddress } = await createOrder(shop, paypal, order);
  const store = (id: string, problem: string | null): Promise<PayPalAttemptRow> =>
    shop.db.write((tx) =>
      tx
        .insertInto('paypal_attempts')
        .values({
          id,
          order_id: order.id,
          status: 'offered',
          account: paypal.accountName,
          is_test: toFlag(paypal.isSandbox),
          open_calls: 0,
          called_at: 0,
          problem,
          shipping_address: order.delivery_kind === 'pickup' ? null : order.shipping_address,
          has_address: toFlag(hasAddress),
          ...stampColumns({ author, at: shop.now() }),
        })
        .returningAll()
        .executeTakeFirstOrThrow(),
    );

  if (!(created instanceof PayPalFailure)) return { id: (await store(created.id, null)).id };
  if (created.facts.issue !== DUPLICATE) throw refusalOf(created);
  const refused = await store(newAttemptId(), DUPLICATE);
  throw refusalAfter(await followDuplicate(shop, log, paypal, refused));
}
