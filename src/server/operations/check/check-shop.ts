import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Database, Reader } from '@server/platform/db/database';
import { findDerivedFaults } from '@server/platform/db/derived/derived-faults';
import { DERIVED } from './derived-tables';
import { faultsOfInvoiceNumbers, invoicesBillItsSales } from './invoice-rules';
import {
  balanceFollows,
  onlyRealMoneyCounts,
  paymentsAddUp,
  refundsAddUp,
  refundsStayWithinPayment,
} from './money-rules';
import type { OrderRule } from './order-rule';
import { accountIsItsBalance, isPostedIfPaid, postingsMatchMoney } from './posting-rules';
import { readBooks, type Books } from './read-books';
import { returnsFollowBooks } from './return-rules';
import { faultsOfRuns } from './run-rules';
import { salesFollowLines, salesFollowRefunds, totalsAddUp } from './sale-rules';
import { holdFollows, shipmentsHoldItsGoods, statusFollowsShipments } from './shipment-rules';
import { fulfilmentFollows, historyLeadsHere, paymentStatusFollows } from './status-rules';
import {
  faultsOfShortfalls,
  orderHoldsItsUnits,
  readCounts,
  stockIsItsLedger,
} from './stock-rules';

const BATCH_SIZE = 500;

const ORDER_RULES: OrderRule[] = [
  totalsAddUp,
  salesFollowLines,
  salesFollowRefunds,
  returnsFollowBooks,
  balanceFollows,
  paymentsAddUp,
  onlyRealMoneyCounts,
  refundsAddUp,
  refundsStayWithinPayment,
  isPostedIfPaid,
  postingsMatchMoney,
  accountIsItsBalance,
  invoicesBillItsSales,
  paymentStatusFollows,
  fulfilmentFollows,
  statusFollowsShipments,
  shipmentsHoldItsGoods,
  holdFollows,
  historyLeadsHere,
  orderHoldsItsUnits,
];

/** How many of each were looked at, and found. */
export interface CheckCounts {
  orders: number;
  products: number;
  faults: number;
}

/**
 * Verifies that stock, orders, books and reports agree, and tells each fault as a sentence. It sees the
 * shop as it was at one moment, and holds one batch of it in memory. Writers do not wait for it;
 * on SQLite, other reads through the same `db` do.
 */
export function checkShop(
  db: Pick<Database, 'dialect' | 'read'>,
  onFault: (fault: Phrase) => void,
): Promise<CheckCounts> {
  const transaction = db.read.transaction();
  const snapshot =
    db.dialect === 'postgres' ? transaction.setIsolationLevel('repeatable read') : transaction;

  return snapshot.execute(async (view) => {
    // Whoever is told of a fault may take their time, as a pager does.
    if (db.dialect === 'postgres') {
      await sql`set local idle_in_transaction_session_timeout = 0`.execute(view);
    }
    let faults = 0;
    function report(found: Iterable<Phrase>): void {
      for (const fault of found) {
        faults += 1;
        onFault(fault);
      }
    }
    const orders = await forEachRow(view, readBooks, (order) => report(faultsOf(order)));
    const products = await forEachRow(view, readCounts, (one) => report(stockIsItsLedger(one)));
    report(await faultsOfShortfalls(view));
    report(await faultsOfNumbering(view));
    report(await faultsOfInvoiceNumbers(view));
    report(await faultsOfRuns(view));
    report(await findDerivedFaults(view, DERIVED));
    return { orders, products, faults };
  });
}

function* faultsOf(order: Books): Iterable<Phrase> {
  for (const rule of ORDER_RULES) {
    for (const fault of rule(order))
      yield msg('Order {number}: {fault}.', { number: order.number, fault });
  }
}

async function faultsOfNumbering(db: Reader): Promise<Phrase[]> {
  const lastGiven = db.selectFrom('counters').select('value').where('name', '=', 'order_number');
  const ahead = await db
    .selectFrom('orders')
    .select('number')
    .where('number', '>', lastGiven)
    .orderBy('number')
    .limit(1)
    .execute();
  return ahead.map(({ number }) =>
    msg('Order {number}: a new order would be given its number.', { number }),
  );
}

/** Gives how many rows there were. */
async function forEachRow<Row extends { id: string }>(
  db: Reader,
  read: (db: Reader, afterId: string, limit: number) => Promise<Row[]>,
  visit: (row: Row) => void,
): Promise<number> {
  let count = 0;
  let afterId: string | undefined = '';
  while (afterId !== undefined) {
    const rows = await read(db, afterId, BATCH_SIZE);
    for (const row of rows) visit(row);
    count += rows.length;
    afterId = rows[BATCH_SIZE - 1]?.id;
    await nextTurn();
  }
  return count;
}
