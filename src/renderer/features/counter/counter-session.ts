import { decimalsOf, formatMoney, toMajor, toMinor } from '@shared/money';
import { orderNumberIn } from '@shared/order-code';
import type { CounterTender } from '@shared/order-terms';
import type { Order } from '@shared/schemas/orders';
import type { ShopInfo } from '@shared/schemas/settings';
import { fetchOrder, findOrder, rememberOrder } from '@renderer/api/orders';
import { commandIn, type ScanCommand } from '@renderer/scanning/command-codes';
import {
  createScanSession,
  done,
  QUESTION_IS_OPEN,
  refused,
  warning,
  type Notice,
  type Outcome,
} from '@renderer/scanning/scan-session';
import { addProduct, clearSale, sellAllAnyway, STILL_SENDING, takeLastOff } from './edit-sale';
import { payForSale } from './send-sale';
import { handOver, markReady, payForOrder } from './settle-order';
import { NOTHING_TENDERED, readAmount } from './tender';
import { myTill, showOrder, tendering } from './till-state';

export const counter = createScanSession({ withDrafts: false, take: addProduct });

export interface Surroundings {
  shop: ShopInfo;
  printReceipt: (order: Order) => Promise<unknown>;
}

/** An order's number as people say it. A barcode has more digits, or zeros in front. */
export const spokenNumberIn = (text: string): number | null =>
  /^[1-9]\d{0,6}$/.test(text) ? Number(text) : null;

/** Acts on whatever was scanned or typed. A product's code wins over an order's bare number. */
export async function readCode(
  code: string,
  isTyped: boolean,
  surroundings: Surroundings,
): Promise<Outcome> {
  const command = commandIn(code);
  if (command) return runCommand(command, surroundings);
  const number = orderNumberIn(code);
  if (number !== null) {
    const order = await findOrder(number);
    return order ? takeInHand(order) : refused(`There is no order ${number}`);
  }

  const products = await counter.lookUp(code);
  if (products.length > 0) return counter.offer(code, products);
  const spoken = spokenNumberIn(code);
  const order = spoken !== null && (await findOrder(spoken));
  if (order) return takeInHand(order);
  return counter.offer(code, isTyped ? await counter.search(code) : []);
}

export function takeInHand(order: Order): Notice {
  if (myTill().get().unanswered) return STILL_SENDING;
  if (counter.choices.get().length > 0) return QUESTION_IS_OPEN;
  rememberOrder(order);
  showOrder(order._id);
  if (order.fulfilmentStatus === 'cancelled') return refused(`Order ${order.number} was cancelled`);
  if (order.isDelivered) return warning(`Order ${order.number} was already handed over`);
  return done(`Order ${order.number} is ${order.isPaid ? 'paid' : 'not paid'}`);
}

/** Buttons, keys and command barcodes all end here. */
export async function runCommand(
  command: ScanCommand,
  { shop, printReceipt }: Surroundings,
): Promise<Outcome> {
  if (command.name === 'PICK') return counter.pick(command.number);
  if (counter.choices.get().length > 0) {
    return ['BACK', 'CLEAR'].includes(command.name) ? counter.choose() : QUESTION_IS_OPEN;
  }

  const { orderId } = myTill().get();
  // As it is now, since a colleague or a phone may have been quicker.
  const withOrder = async (step: (order: Order) => Promise<Outcome>): Promise<Outcome> =>
    orderId ? step(await fetchOrder(orderId)) : refused('Scan or choose an order first');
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
  if (lines.length === 0 && !orderId) return refused('Scan something to sell first');
  const soFar = readAmount(tendering.get().cash, currency) || 0;
  const received = toMajor(soFar + toMinor(note, currency), currency);
  tendering.set({ ...tendering.get(), cash: received.toFixed(decimalsOf(currency)) });
  return done(`Cash received: ${formatMoney(received, currency)}`);
}

/** One layer at a time: the amounts entered, then the order in hand, then the sale. */
function clear(): Outcome {
  const { cash, card } = tendering.get();
  const { orderId, unanswered } = myTill().get();
  if ((cash || card) && !unanswered) {
    tendering.set(NOTHING_TENDERED);
    return done('The amounts are cleared');
  }
  if (!orderId) return clearSale();
  showOrder(null);
  return null;
}
