import type { PaymentStatus, Tender } from '@shared/api/sales/order-terms';
import { sumOf } from '@shared/lists/sums';
import type { Words } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { Stamp } from '@server/platform/requests/author';
import {
  applyPaymentMove,
  describeRefunding,
  type PaymentMoveName,
} from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import type { OrderBooks } from './order-books';
import { addedUp, negated, valueOf, type Portion } from './portions';
import { amountFrom, holdsClaim, isPending, partsOfRefund } from './refund-rows';
import type { MoneyEntryRow, SaleEntryRow } from './tables';

interface Ledgers extends Pick<OrderBooks, 'sales' | 'money'> {
  order: Pick<OrderRow, 'total_price'>;
}

/** What follows from an order's books. The order's row keeps a copy, for lists and filters. */
export function standingOf(books: Ledgers): Pick<OrderRow, 'balance' | 'payment_status'> {
  const balance = valueOf(books.sales) - sumOf(books.money, 'amount');
  return { balance, payment_status: statusOf(books, balance) };
}

function statusOf({ order, sales, money }: Ledgers, balance: number): PaymentStatus {
  const isHoldingMoney = sumOf(money, 'amount') > 0;
  if (balance > 0) return isHoldingMoney ? 'partly_paid' : 'unpaid';

  const isChanged = sales.some(({ cause }) => cause === 'edit' || cause === 'return');
  const hasPaidBack =
    valueOf(sales.filter(({ cause }) => cause === 'refund')) !== 0 ||
    (isChanged && money.some(({ kind }) => kind === 'refund'));
  if (isHoldingMoney || order.total_price === 0) return hasPaidBack ? 'partly_refunded' : 'paid';
  const isCancelledUnpaid = !hasPaidBack || sales.at(-1)?.cause === 'cancellation';
  return isCancelledUnpaid && returnedOf(sales).length === 0 ? 'unpaid' : 'refunded';
}

/** Records a move that has changed the books or ended a wait, and gives the order as it now is. */
export const followBooks = (
  tx: Transaction,
  books: OrderBooks,
  move: PaymentMoveName,
  stamp: Stamp,
  detail?: Words,
): Promise<OrderRow> => applyPaymentMove(tx, books.order, move, standingOf(books), stamp, detail);

/** The parts of the payments that have not been voided. */
export function standingPayments(money: MoneyEntryRow[]): MoneyEntryRow[] {
  const voided = new Set(money.map((entry) => entry.voided_move_id));
  return money.filter(({ kind, move_id }) => kind === 'payment' && !voided.has(move_id));
}

/** Of those, the ones since the last refund, which may have rested on any before it. */
export const heldPayments = (money: MoneyEntryRow[]): MoneyEntryRow[] =>
  standingPayments(money.slice(money.findLastIndex(({ kind }) => kind === 'refund') + 1));

/** Whether a part payment is a deposit. On an order that was changed or is on account, it is not. */
export const takesDeposits = (order: Pick<OrderRow, 'is_changed' | 'due_on'>): boolean =>
  !order.is_changed && order.due_on === null;

export const holdsDeposit = (order: OrderRow): boolean =>
  order.payment_status === 'partly_paid' && takesDeposits(order);

/** What cancellations have taken back, and no undo has sold again. */
export const cancelledOf = (sales: SaleEntryRow[]): Portion[] =>
  addedUp(sales.filter(({ step_id }) => step_id !== null).map(negated));

/** What returns have taken back, above zero. */
export const returnedOf = (sales: SaleEntryRow[]): Portion[] =>
  addedUp(sales.filter(({ cause }) => cause === 'return').map(negated));

/** What has been sold, and is neither taken back nor claimed by a pending refund. */
export function soldAndKept({ sales, refunds }: Pick<OrderBooks, 'sales' | 'refunds'>): Portion[] {
  return addedUp([
    ...sales,
    ...refunds.filter(isPending).flatMap(({ lines }) => lines.map(negated)),
  ]);
}

/** What the shop holds and no pending refund claims: in all, or by one tender. */
export function moneyLeft({ money, refunds }: OrderBooks, tender?: Tender): number {
  const isOwn = ({ method }: { method: Tender }): boolean => method === (tender ?? method);
  const claimed = refunds.filter(isPending).flatMap(partsOfRefund);
  return sumOf(money.filter(isOwn), 'amount') - sumOf(claimed.filter(isOwn), 'amount');
}

/** The balance as it will be once the pending refunds are made. */
export const owedOf = (books: OrderBooks): number => valueOf(soldAndKept(books)) - moneyLeft(books);

/** What the shop holds beyond what it has sold, and no pending refund claims. */
export const overpaidOf = (books: OrderBooks): number => Math.max(0 - owedOf(books), 0);

/** A payment that PayPal took, with what no refund claims of it. */
export interface HeldCapture {
  id: string;
  amount: number;
  left: number;
}

/** Oldest first. */
export function capturesOf({
  money,
  refunds,
}: Pick<OrderBooks, 'money' | 'refunds'>): HeldCapture[] {
  const claimed = refunds.filter(holdsClaim).flatMap(partsOfRefund);
  return money.flatMap(({ reference: id, amount }) =>
    id ? { id, amount, left: amount - amountFrom(id, claimed) } : [],
  );
}

export const leftOfCapture = (books: Pick<OrderBooks, 'money' | 'refunds'>, id: string): number =>
  capturesOf(books).find((capture) => capture.id === id)?.left ?? 0;

/** For what rests on the balance, which a refund may yet change. */
export function ensureNoRefundPending({
  order,
  refunds,
}: Pick<OrderBooks, 'order' | 'refunds'>): void {
  if (refunds.some(isPending)) throw new Refusal('move_not_allowed', describeRefunding(order));
}
