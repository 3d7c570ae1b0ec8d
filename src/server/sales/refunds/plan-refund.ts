import { IN_SHOP_STATUSES } from '@shared/api/sales/order-terms';
import type { RefundRequest } from '@shared/api/sales/refunds';
import { sumOf } from '@shared/lists/sums';
import { msg } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { loadBooks, type OrderBooks } from '@server/sales/books/order-books';
import {
  addedUp,
  byKind,
  negated,
  someOf,
  someOfEach,
  spreadOver,
  valueOf,
  type Portion,
} from '@server/sales/books/portions';
import {
  holdsDeposit,
  moneyLeft,
  overpaidOf,
  owedOf,
  returnedOf,
  soldAndKept,
} from '@server/sales/books/standing';
import { isItem } from '@server/sales/orders/is-goods';
import { ensureMoveAllowed, isPartlySent } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { loadGoods } from '@server/sales/shipments/goods';
import {
  allThatWasPaid,
  onlyWholeDeposit,
  planGoodwill,
  planOverpaid,
  planTakingBack,
} from './plan-money';
import { NO_MONEY, routeOf, type Route } from './route-refund';

export interface RefundPlan extends Route {
  amount: number;
  /** What is taken back, shipping included. Nothing if the amount is a deposit. */
  lines: Portion[];
  /** The amount less the lines. See RefundRow. */
  overpaid?: number;
  /** What is taken off the order's debt first, when the rest of an order with a deposit is cancelled. */
  waived?: Portion[];
  cancelsOrder: boolean;
}

export interface Refundable extends OrderBooks {
  /** What has yet to leave, if the order is partly sent. */
  unsent: Portion[];
}

export async function loadRefundable(db: Reader, order: OrderRow): Promise<Refundable> {
  const books = await loadBooks(db, order);
  if (!isPartlySent(order)) return { ...books, unsent: [] };
  const goods = (await loadGoods(db, [order]))(order);
  const toShip = (id: string): number | undefined =>
    goods.find(({ line_id }) => line_id === id)?.toShip;
  return { ...books, unsent: someOfEach(soldAndKept(books), toShip, order) };
}

export type Wanted = Pick<
  RefundRequest,
  'lines' | 'shipping' | 'unshipped' | 'overpaid' | 'amount' | 'method'
> & {
  restock?: boolean;
};

/** Prices a refund, or refuses one that would give back more than was paid for any part. */
export function planRefund(books: Refundable, wanted: Wanted, hasPayPal: boolean): RefundPlan {
  const { order } = books;
  const isEverything = wanted.lines === undefined && wanted.shipping === undefined;
  if (wanted.overpaid || wanted.amount !== undefined) {
    if (!isEverything || wanted.unshipped || (wanted.overpaid && wanted.amount !== undefined))
      throw new Refusal(
        'invalid_input',
        msg('Refund either goods, or an amount, or what was overpaid'),
      );
    const plan =
      wanted.amount === undefined ? planOverpaid(books) : planGoodwill(books, wanted.amount);
    return {
      ...routeOf(books, wanted.method, plan.amount, hasPayPal),
      ...plan,
      cancelsOrder: false,
    };
  }
  if (wanted.unshipped) {
    if (isEverything) return planRest(books, wanted.method, hasPayPal);
    throw new Refusal('invalid_input', msg('Refund either what has not left, or chosen lines'));
  }
  const isInShop = IN_SHOP_STATUSES.includes(order.fulfilment_status);
  if (holdsDeposit(order)) {
    if (!isEverything) throw onlyWholeDeposit(order);
    const amount = moneyLeft(books);
    const route = routeOf(books, wanted.method, amount, hasPayPal);
    return { ...route, amount, lines: [], cancelsOrder: isInShop };
  }
  // Goods that cost nothing can still come back after all the money has.
  if (order.payment_status !== 'refunded' || !wanted.restock)
    ensureMoveAllowed(order, 'refund_part');

  const left = byKind(books.lines, soldAndKept(books));
  const goods = isEverything ? left.goods : chosenGoods(books, left.goods, wanted);
  const cancelsOrder = isInShop && sumOf(goods, 'quantity') === sumOf(left.goods, 'quantity');
  if (wanted.shipping && valueOf(left.shipping) === 0 && order.shipping_price > 0) {
    throw new Refusal(
      'refund_exceeded',
      msg('The shipping of order {number} is already refunded', { number: order.number }),
    );
  }
  // Nothing will be shipped for an order that this cancels.
  const withShipping = isEverything || wanted.shipping || cancelsOrder;
  const lines = withShipping ? [...goods, ...left.shipping] : goods;
  const owedBack = isEverything || cancelsOrder ? overpaidOf(books) : 0;

  if (valueOf(lines) + owedBack === 0) {
    if (goods.length > 0 && wanted.restock) return { ...NO_MONEY, amount: 0, lines, cancelsOrder };
    const problem =
      goods.length > 0
        ? msg('These items cost nothing, so they can only be put back in stock')
        : msg('Choose something to refund');
    throw isEverything
      ? new Refusal(
          'refund_exceeded',
          msg('Order {number} has nothing left to refund', { number: order.number }),
        )
      : new Refusal('invalid_input', problem);
  }
  const unitsTaken = ({ line_id }: Portion): number =>
    goods.find((taken) => taken.line_id === line_id)?.quantity ?? 0;
  const leavesGoods = isInShop
    ? !cancelsOrder
    : books.unsent.some((rest) => rest.quantity > unitsTaken(rest));
  if (leavesGoods && valueOf(lines) === valueOf(soldAndKept(books)))
    throw allThatWasPaid(order.number);
  const plan = planTakingBack(books, lines, owedBack);
  return { ...routeOf(books, wanted.method, plan.amount, hasPayPal), ...plan, cancelsOrder };
}

/** What the order still owes is waived first. Only what was paid beyond that goes back. */
function planRest(books: Refundable, method: Wanted['method'], hasPayPal: boolean): RefundPlan {
  const { order, unsent } = books;
  ensureMoveAllowed(order, 'cancel');
  const { number } = order;
  const overpaid = overpaidOf(books);
  const balance = owedOf(books);
  if (unsent.length === 0)
    throw new Refusal('move_not_allowed', msg('Order {number} is not partly shipped', { number }));

  const amount = Math.max(valueOf(unsent) - balance, 0);
  if (balance > 0 && amount === 0) {
    // It would stay unpaid for good, with nothing to pay.
    if (
      valueOf(unsent) === balance &&
      moneyLeft(books) === 0 &&
      returnedOf(books.sales).length === 0
    ) {
      const problem = msg(
        'All that has left of order {number} was free. Call off its shipment, and cancel the whole order.',
        { number },
      );
      throw new Refusal('move_not_allowed', problem);
    }
    return { ...NO_MONEY, amount, lines: [], waived: unsent, cancelsOrder: false };
  }
  const waived = balance > 0 ? spreadOver(unsent, balance) : undefined;
  const lines = addedUp([...unsent, ...(waived ?? []).map(negated)]);
  const route = routeOf(books, method, amount, hasPayPal);
  return { ...route, amount, overpaid, lines, waived, cancelsOrder: false };
}

function chosenGoods({ order, lines }: OrderBooks, left: Portion[], wanted: Wanted): Portion[] {
  const quantities = new Map<number, number>();
  for (const { position, quantity } of wanted.lines ?? []) {
    quantities.set(position, (quantities.get(position) ?? 0) + quantity);
  }

  return [...quantities].map(([position, quantity]) => {
    const line = lines.filter(isItem)[position];
    if (!line) {
      throw new Refusal(
        'invalid_input',
        msg('Order {number} has no line at position {position}', {
          number: order.number,
          position,
        }),
      );
    }
    const rest = left.find(({ line_id }) => line_id === line.id);
    if (rest && quantity <= rest.quantity) return someOf(rest, quantity, order);
    throw new Refusal(
      'refund_exceeded',
      rest
        ? msg('Only {count} of {name} can be refunded', { count: rest.quantity, name: line.name })
        : msg('{name} is already refunded', { name: line.name }),
    );
  });
}
