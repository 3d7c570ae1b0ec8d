import { sql } from 'kysely';
import type { z } from 'zod';
import type { paypalCaseSchema } from '@shared/api/sales/payments';
import { toMajor } from '@shared/money/money';
import { HOUR_MS } from '@shared/time/durations';
import type { EnvContext } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { selectMoney, type OrderBooks } from '@server/sales/books/order-books';
import {
  amountFrom,
  isCompleted,
  loadRefunds,
  partsOfRefund,
} from '@server/sales/books/refund-rows';
import { leftOfCapture } from '@server/sales/books/standing';
import { nameOfAccount, paypalAccountOf } from '@server/store/settings/paypal-account';
import { readSettings } from '@server/store/settings/stored-settings';
import { explain } from '../case-reasons';

/** Of each kind, oldest first. Cancelling in bulk can queue thousands of refunds. */
const MOST_CASES = 100;
/** Until then, the jobs are likely to get an answer. */
const PATIENCE_MS = HOUR_MS;

const OF_ORDER = ['orders.id as order_id', 'orders.number', 'orders.currency'] as const;

/** The money that is unsettled at PayPal, in the whole shop or for one order. */
export async function findCases(
  shop: EnvContext,
  db: Reader,
  orderId?: string,
): Promise<z.input<typeof paypalCaseSchema>[]> {
  const account = paypalAccountOf(await readSettings(db), shop.env);
  const isElsewhere = (name: string | null): boolean => !account || name !== nameOfAccount(account);
  const silence = (since: number): string =>
    shop.now() < since + PATIENCE_MS ? 'ASKING' : 'NO_ANSWER';

  const isWanted =
    orderId === undefined ? sql<boolean>`true` : sql<boolean>`orders.id = ${orderId}`;
  const payments = db
    .selectFrom('paypal_attempts as attempts')
    .innerJoin('orders', 'orders.id', 'attempts.order_id')
    .select([...OF_ORDER, 'attempts.id', 'balance as amount', 'capture_id as reference'])
    .select(['attempts.status', 'attempts.problem', 'attempts.account', 'attempts.created_at'])
    // Literals, so that the partial index is used.
    .where(sql<boolean>`attempts.status in ('capturing', 'held')`)
    .where(isWanted)
    .orderBy('attempts.order_id');
  const refunds = db
    .selectFrom('paypal_refunds')
    // SQLite keeps this order of tables only for an outer or a cross join.
    .crossJoin('refunds')
    .whereRef('refunds.id', '=', 'refund_id')
    .innerJoin('orders', 'orders.id', 'refunds.order_id')
    .leftJoin('paypal_watches as watches', (join) =>
      join
        .onRef('watches.order_id', '=', 'orders.id')
        .onRef('watches.capture_id', '=', 'paypal_refunds.capture_id'),
    )
    .leftJoin('paypal_attempts as attempts', 'attempts.id', 'watches.attempt_id')
    .select([...OF_ORDER, 'refunds.id', 'refunds.parts', 'refunds.reference'])
    .select(['attempts.account', 'refunds.created_at', 'paypal_refunds.capture_id'])
    .where(isWanted)
    .orderBy('refund_id');
  const disputes = db
    .selectFrom('paypal_watches as watches')
    .innerJoin('orders', 'orders.id', 'watches.order_id')
    .select([...OF_ORDER, 'capture_id as id', 'capture_id as reference', 'dispute'])

    .where('dispute', 'is not', null)
    .where('holds_order', '=', 1)
    .where(isWanted)
    .orderBy('watches.order_id');

  const disputed = await disputes.limit(MOST_CASES).execute();
  const held = await loadHeld(
    db,
    disputed.map((row) => row.order_id),
  );
  return [
    ...disputed.map((row) =>
      toCase('dispute', { ...row, amount: leftOfCapture(held, row.id) }, row.dispute ?? 'OTHER'),
    ),
    ...(await payments.limit(MOST_CASES).execute()).map((row) => {
      const reason = row.status === 'held' ? (row.problem ?? 'OTHER') : silence(row.created_at);
      return toCase('payment', row, isElsewhere(row.account) ? 'OTHER_ACCOUNT' : reason);
    }),
    ...(await refunds.limit(MOST_CASES).execute()).map((row) => {
      const reason = row.reference ? 'REFUND_HELD' : silence(row.created_at);
      const amount = amountFrom(row.capture_id, partsOfRefund(row));
      return toCase(
        'refund',
        { ...row, amount },
        isElsewhere(row.account) ? 'OTHER_ACCOUNT' : reason,
      );
    }),
  ];
}

/** The orders' money, and what has gone back of it. */
async function loadHeld(
  db: Reader,
  orderIds: string[],
): Promise<Pick<OrderBooks, 'money' | 'refunds'>> {
  if (orderIds.length === 0) return { money: [], refunds: [] };
  const refunds = (await loadRefunds(db, orderIds)).filter(isCompleted);
  return { money: await selectMoney(db, orderIds), refunds };
}

interface CaseRow {
  id: string;
  order_id: string;
  number: number;
  currency: string;
  amount: number;
  reference: string | null;
}

const toCase = (
  kind: z.input<typeof paypalCaseSchema>['kind'],
  row: CaseRow,
  reason: string,
): z.input<typeof paypalCaseSchema> => ({
  _id: row.id,
  kind,
  order: { _id: row.order_id, number: row.number },
  amount: toMajor(row.amount, row.currency),
  transactionId: row.reference,
  reason,
  ...explain(reason),
});
