import { isSame } from '@shared/api/rules/edited-fields';
import type { CounterTender } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { ShopInfo } from '@shared/api/store/settings';
import { toMajor, toMinor } from '@shared/money/money';
import { orderNumberIn } from '@shared/orders/order-code';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { describeOwed } from '@renderer/entities/order/order-names';
import { findOrder, orderKey, rememberOrder } from '@renderer/entities/order/orders-api';
import { commandIn, type ScanCommand } from '@renderer/entities/scanning/command-codes';
import type { Scan } from '@renderer/entities/scanning/reading/scan';
import {
  createScanSession,
  done,
  questionIsOpen,
  refused,
  warning,
  type Notice,
  type Outcome,
} from '@renderer/entities/scanning/scan-session';
import { queryClient } from '@renderer/lib/http/query-client';
import { writeAmount } from '@renderer/ui/forms/write-number';
import { addProduct, clearSale, sellAllAnyway, stillSending, takeLastOff } from './edit-sale';
import { payForSale } from './send-sale';
import { handOver, markReady, payForOrder } from './settle-order';
import { aboutOrder } from './stale-notices';
import { NOTHING_TENDERED, readAmount } from './tender';
import { myTill, showOrder, tender, tenderingOf, type Till } from './till-state';
import { obstacleToHandOver } from './what-to-hand-over';

export const counter = createScanSession({ withDrafts: false, take: addProduct });

export interface Surroundings {
  shop: ShopInfo;
  printReceipt: (order: Order) => Promise<unknown>;
}

/** An order's number as people say it. A barcode has more digits, or zeros in front. */
export const spokenNumberIn = (text: string): number | null =>
  /^[1-9]\d{0,6}$/.test(text) ? Number(text) : null;

/** Acts on whatever was scanned or typed. A product's code wins over an order's bare number. */
export async function readScan(scan: Scan, surroundings: Surroundings): Promise<Outcome> {
  const command = scan.as(commandIn);
  if (command) return runCommand(command, surroundings);
  const number = scan.as(orderNumberIn);
  if (number !== null) {
    const order = await findOrder(number);
    return order ? takeInHand(order) : refused(t('There is no order {number}', { number }));
  }

  const found = await counter.lookUp(scan);
  const spoken = found.items.length === 0 ? spokenNumberIn(scan.code) : null;
  const order = spoken !== null && (await findOrder(spoken));
  return order ? takeInHand(order) : counter.offer(scan, found);
}

export function takeInHand(order: Order): Notice {
  if (myTill().get().unanswered) return stillSending();
  if (counter.choices.get().length > 0) return questionIsOpen();
  rememberOrder(order);
  showOrder(order._id);
  return aboutOrder(order, describeState(order));
}

function describeState(order: Order): Notice {
  const { number } = order;
  if (order.fulfilmentStatus === 'cancelled') {
    return refused(t('Order {number} was cancelled', { number }));
  }
  const obstacle = obstacleToHandOver(order);
  if (obstacle) return warning(obstacle);
  return done(order.isPaid ? t('Order {number} is paid', { number }) : describeOwed(order));
}

const billOf = ({ orderId, lines }: Till): unknown => orderId ?? lines;

/** A button pays for the bill that stood beside it, and not for a scan that was still on its way. */
export function press(command: ScanCommand, shown: Till, surroundings: Surroundings): void {
  counter.inTurn(() => {
    const isForBill = ['CASH', 'CARD', 'HAND'].includes(command.name);
    return isForBill && !isSame(billOf(shown), billOf(myTill().get()))
      ? refused(t('The bill changed just as you pressed. Check it, and press again.'))
      : runCommand(command, surroundings);
  });
}

/** Buttons, keys and command barcodes all end here. */
export async function runCommand(
  command: ScanCommand,
  { shop, printReceipt }: Surroundings,
): Promise<Outcome> {
  if (command.name === 'PICK') return counter.pick(command.number);
  if (counter.choices.get().length > 0) {
    return ['BACK', 'CLEAR'].includes(command.name) ? counter.choose() : questionIsOpen();
  }

  const { orderId } = myTill().get();
  // As the screen shows it. The shop refuses the step if a colleague or a phone was quicker.
  const withOrder = (step: (order: Order) => Promise<Outcome>): Outcome | Promise<Outcome> => {
    const order = orderId && queryClient.getQueryData<Order>(orderKey(orderId));
    return order ? step(order) : refused(t('Scan or choose an order first'));
  };
  const pay = (rest: CounterTender): Outcome | Promise<Outcome> =>
    orderId ? withOrder((order) => payForOrder(order, rest)) : payForSale(shop, rest);

  switch (command.name) {
    case 'CASH':
      return pay('cash');
    case 'CARD':
      return pay('terminal');
    case 'NOTE':
      return addBanknote(command.number, shop.currency);
    case 'BACK':
      return takeLastOff();
    case 'ANYWAY':
      return sellAllAnyway();
    case 'READY':
      return withOrder(markReady);
    case 'HAND':
      return withOrder(handOver);
    case 'RECEIPT':
      return withOrder((order) => printReceipt(order).then(() => counter.notice.get()));
    case 'CLEAR':
      return clear();
  }
}

function addBanknote(note: number, currency: string): Notice {
  const { lines, orderId } = myTill().get();
  if (lines.length === 0 && !orderId) return refused(t('Scan something to sell first'));
  const soFar = readAmount(tenderingOf().cash, currency) || 0;
  const received = toMajor(soFar + toMinor(note, currency), currency);
  tender({ ...tenderingOf(), cash: writeAmount(received, currency) }, orderId);
  return done(t('Cash received: {amount}', { amount: formatMoney(received, currency) }));
}

/** One layer at a time: the scans that failed, the amounts, the order in hand, the sale. */
function clear(): Outcome {
  if (counter.misses.get().length > 0) {
    counter.dismissMisses();
    return null;
  }
  const { cash, card } = tenderingOf();
  const { orderId, unanswered } = myTill().get();
  if ((cash || card) && !unanswered) {
    tender(NOTHING_TENDERED, orderId);
    return done(t('The amounts are cleared'));
  }
  if (!orderId) return clearSale();
  showOrder(null);
  return null;
}
