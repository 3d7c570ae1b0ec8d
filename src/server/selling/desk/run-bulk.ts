import type { z } from 'zod';
import type { bulkAnswerSchema, BulkRequest } from '@shared/api/selling/desk';
import { sumOf } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { msg, type Phrase, type Words } from '@shared/words/phrase';
import { lockProductsOf } from '@server/catalogue/stock/holding/order-stock';
import type { EnvContext } from '@server/platform/context';
import { inChunks, type OnProgress } from '@server/platform/db/query/in-chunks';
import { confirmedRows, toSeen } from '@server/platform/requests/as-seen';
import { isPartlySent, lockOrders, owesOnAccount } from '@server/sales/orders/moves';
import { selectedOrderIds } from '@server/sales/orders/lists/order-filter';
import type { OrderRow } from '@server/sales/orders/tables';
import type { Refunder } from '@server/sales/refunds/refund-limit';
import { logActivity } from '@server/store/activity/activity-log';
import { beginStep } from '@server/store/activity/begin-step';
import { inSentences, nameOrders } from '@server/store/activity/wording';
import { readSettings } from '@server/store/settings/stored-settings';
import { ACTIONS, type Action } from './bulk-actions';
import { examineOrders, type Examined } from './examine-orders';
import { markOfStep } from './standing';
import { waitingForPayPal } from './step-refunds';

/**
 * Does one action to many orders, skipping those that cannot take it. Each chunk commits by itself,
 * so a run that is cut short is finished by sending it again.
 */
export async function runBulk(
  shop: EnvContext,
  request: BulkRequest & { device: string },
  author: Refunder,
  onProgress: OnProgress,
): Promise<z.input<typeof bulkAnswerSchema>> {
  const { read } = shop.db;
  const { dryRun } = request;
  const action = ACTIONS[request.action];
  const stamp = await beginStep(shop, author, { dryRun });
  const { ids: selected, wasSeen } = confirmedRows(await selectedOrderIds(read, request), request);
  // Such an order is meant to leave unpaid, though not to be handed over so.
  const isPaidAtTheDoor = (order: OrderRow): boolean =>
    order.pays_on_delivery === 1 && ['ready', 'ship', 'ship_available'].includes(request.action);
  const isMeantUnpaid = (order: OrderRow): boolean =>
    isPaidAtTheDoor(order) || (owesOnAccount(order) && !['pay', 'cancel'].includes(request.action));
  const step = { ...request, shop, account: author, wasSeen };
  let all: Examined = { done: [], skipped: [], moneyBack: [] };

  async function preview(ids: string[]): Promise<Examined> {
    const orders = read.selectFrom('orders').selectAll().where('id', 'in', ids);
    return joined(all, await examineOrders(read, ids, await orders.execute(), step));
  }

  const perform = (ids: string[]): Promise<Examined> =>
    shop.db.write(async (tx) => {
      const locked = await lockOrders(tx, ids);
      // So that the goods which were found to be there are those that leave.
      if (request.action === 'ship_available') await lockProductsOf(tx, locked);
      const chunk = await examineOrders(tx, ids, locked, step);
      const soFar = joined(all, chunk);
      if (chunk.done.length === 0) return soFar;
      await action.apply(tx, ordersOf(chunk.done), stamp, request);

      const orders = ordersOf(soFar.done);
      const summary = describe(action, soFar, askedPayPal);
      const orderId = orders.length === 1 ? orders[0]?.id : undefined;
      const isUndoable = action.isUndoable(orders);
      await logActivity(tx, { area: 'orders', summary, orderId, isUndoable }, stamp);
      return soFar;
    });

  async function work(ids: string[]): Promise<void> {
    all = await (dryRun ? preview(ids) : perform(ids));
  }
  await inChunks(selected, work, { size: action.chunkSize, onProgress });

  const { currency } = await readSettings(read);
  const done = ordersOf(all.done);
  const isChange = !dryRun && done.length > 0;
  const marks = dryRun && all.done.map((standing) => markOfStep(request.action, standing));
  return {
    batchId: dryRun ? null : stamp.stepId,
    message: isChange ? describe(action, all, waitingForPayPal) : NOTHING_CHANGED,
    canUndo: isChange && action.isUndoable(done),
    done: idsOf(done),
    skipped: all.skipped,
    unpaid: idsOf(done.filter((order) => order.paid_at === null && !isMeantUnpaid(order))),
    refunded: idsOf(ordersOf(all.moneyBack)),
    waiting: idsOf(waitingIn(all)),
    totalPrice: toMajor(sumOf(done, 'total_price'), currency),
    balance: toMajor(sumOf(done, 'balance'), currency),
    refundPrice: toMajor(sumOf(all.moneyBack, 'amount'), currency),
    warnings: action.warnings?.(all.done, all.moneyBack) ?? [],
    seen: marks ? toSeen(marks, request.filter && idsOf(done)) : undefined,
  };
}

const NOTHING_CHANGED = msg('Nothing was changed');

const joined = (one: Examined, other: Examined): Examined => ({
  done: [...one.done, ...other.done],
  skipped: [...one.skipped, ...other.skipped],
  moneyBack: [...one.moneyBack, ...other.moneyBack],
});

const ordersOf = (parts: { order: OrderRow }[]): OrderRow[] => parts.map(({ order }) => order);

const idsOf = (orders: OrderRow[]): string[] => orders.map((order) => order.id);

const waitingIn = ({ moneyBack }: Examined): OrderRow[] =>
  ordersOf(moneyBack.filter(({ waitsForPayPal }) => waitsForPayPal));

const askedPayPal = (orders: Phrase): Phrase => msg('Asked PayPal to refund {orders}', { orders });

/** An order is not cancelled until PayPal has confirmed its refund, so those are told apart. */
function describe(action: Action, examined: Examined, aboutPayPal: Action['summary']): Words {
  const waiting = new Set(waitingIn(examined));
  const finished = ordersOf(examined.done).filter((order) => !waiting.has(order));
  const inPart = action.summaryOfRest ? finished.filter(isPartlySent) : [];
  const whole = action.summaryOfRest ? finished.filter((order) => !isPartlySent(order)) : finished;
  const sentences = [
    whole.length > 0 && action.summary(nameOrders(whole)),
    inPart.length > 0 && (action.summaryOfRest ?? action.summary)(nameOrders(inPart)),
    waiting.size > 0 && aboutPayPal(nameOrders([...waiting])),
  ];
  return inSentences(sentences) ?? NOTHING_CHANGED;
}
