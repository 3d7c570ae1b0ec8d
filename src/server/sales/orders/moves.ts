import {
  PAID_STATUSES,
  PARTLY_SENT_STATUSES,
  PAYABLE_STATUSES,
  TO_SEND_STATUSES,
  type FulfilmentStatus,
  type OrderEventName,
  type PaymentStatus,
} from '@shared/api/sales/order-terms';
import { isVoidedSale } from '@shared/orders/voided-sale';
import { msg, type Phrase, type Words } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { catchUpIds } from '@server/platform/db/ids/id-sequence';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { notFound, Refusal } from '@server/platform/errors/refusal';
import type { Stamp } from '@server/platform/requests/author';
import { changeOrders } from './order-history';
import type { OrderRow } from './tables';

interface PaymentMove {
  from: readonly PaymentStatus[];
  evenIfCancelled?: true;
  unlessCancelling?: true;
}

const REFUND: PaymentMove = { from: [...PAID_STATUSES, 'partly_paid'], evenIfCancelled: true };

const PAY: PaymentMove = { from: PAYABLE_STATUSES, unlessCancelling: true };

const CHANGE: PaymentMove = { from: [...PAYABLE_STATUSES, ...PAID_STATUSES] };

/** Every way in which an order's payment can change. Where it leads follows from the books. */
const PAYMENT_MOVES = {
  pay_at_counter: PAY,
  take_deposit: PAY,
  pay_part: PAY,
  put_on_account: PAY,
  pay_by_deposit: { from: PAYABLE_STATUSES },
  pay_nothing: { from: ['unpaid'] },
  start_payment: PAY,
  confirm_payment: { from: ['pending'] },
  release_payment: { from: ['pending'] },
  void_payment: { from: [...PAID_STATUSES, 'partly_paid'] },
  refund_deposit: { from: ['partly_paid'] },
  refund_part: REFUND,
  refund_all: REFUND,
  credit: { ...REFUND, from: [...REFUND.from, 'unpaid'] },
  edit: CHANGE,
  return: CHANGE,
  exchange: CHANGE,
} satisfies Partial<Record<OrderEventName, PaymentMove>>;

export type PaymentMoveName = keyof typeof PAYMENT_MOVES;

/** Every way in which its fulfilment can change, and from where. Where it leads follows from the shipments. */
const MOVES = {
  cancel: TO_SEND_STATUSES,
  expire: ['open'],
  ready: ['open', 'partly_shipped'],
  ship: TO_SEND_STATUSES,
  deliver: [...TO_SEND_STATUSES, 'shipped'],
  call_off: ['partly_shipped', 'rest_ready', 'shipped', 'delivered'],
  put_on_hold: TO_SEND_STATUSES,
  release: TO_SEND_STATUSES,
} satisfies Partial<Record<OrderEventName, readonly FulfilmentStatus[]>>;

export type MoveName = keyof typeof MOVES;

/** Cancelling such an order cancels only what has yet to leave. */
export const isPartlySent = (order: OrderRow): boolean =>
  PARTLY_SENT_STATUSES.includes(order.fulfilment_status);

type Status = PaymentStatus | FulfilmentStatus;

/** Why an order in each status stands in the way of a move. */
const OBSTACLES: Record<Status, (number: number) => Phrase> = {
  unpaid: (number) => msg('Order {number} is not paid', { number }),
  pending: (number) => msg('Order {number} has a payment under way', { number }),
  partly_paid: (number) => msg('Order {number} is only partly paid', { number }),
  paid: (number) => msg('Order {number} is already paid', { number }),
  partly_refunded: (number) => msg('Order {number} was paid and partly refunded', { number }),
  refunded: (number) => msg('Order {number} was refunded', { number }),
  open: (number) => msg('Order {number} is still open', { number }),
  ready: (number) => msg('Order {number} is already ready', { number }),
  partly_shipped: (number) => msg('Order {number} is partly shipped', { number }),
  rest_ready: (number) =>
    msg('Order {number} is partly shipped, and the rest is ready', { number }),
  shipped: (number) => msg('Order {number} is already shipped', { number }),
  delivered: (number) => msg('Order {number} is already delivered', { number }),
  cancelled: (number) => msg('Order {number} was cancelled', { number }),
};

const selectForUpdate = compiledOnce((db, ids: string[]) =>
  db.selectFrom('orders').selectAll().where('id', 'in', ids).orderBy('id').forUpdate(),
);

/** Those of the orders that exist. Nobody else can change them until the transaction ends. */
export async function lockOrders(tx: Transaction, ids: string[]): Promise<OrderRow[]> {
  const orders = ids.length > 0 ? await selectForUpdate(tx, ids) : [];
  await catchUpIds(tx);
  return orders;
}

export async function lockOrder(tx: Transaction, id: string): Promise<OrderRow> {
  const [order] = await lockOrders(tx, [id]);
  if (!order) throw notFound('order');
  return order;
}

export const describeOrder = (order: OrderRow, status: Status): Phrase =>
  OBSTACLES[status](order.number);

export const describeCollected = (order: OrderRow): Phrase =>
  msg('Order {number} is collected at the shop', { number: order.number });

export const describeHeld = (order: OrderRow): Phrase =>
  msg('Order {number} is on hold, as its PayPal payment is disputed or reversed', {
    number: order.number,
  });

export const describeRefunding = ({ number }: OrderRow): Phrase =>
  msg('Order {number} has a refund under way', { number });

export const noSuchLine = ({ number }: OrderRow, lineId: string): Refusal =>
  new Refusal('invalid_input', msg('Order {number} has no line {lineId}', { number, lineId }));

/** Holds the reason, so it is for staff alone. */
export const describeOnHold = ({ number, hold_reason: reason }: OrderRow): Phrase =>
  reason
    ? msg('Order {number} is on hold: {reason}', { number, reason })
    : msg('Order {number} is on hold', { number });

const isPaymentMove = (name: string): name is PaymentMoveName => name in PAYMENT_MOVES;

/** Why the order cannot make the move, or null if it can. */
export const obstacleTo = (order: OrderRow, name: MoveName | PaymentMoveName): Phrase | null =>
  isPaymentMove(name)
    ? obstacleToPayment(order, PAYMENT_MOVES[name])
    : obstacleToFulfilment(order, name);

function obstacleToPayment(order: OrderRow, move: PaymentMove): Phrase | null {
  const { from, evenIfCancelled, unlessCancelling } = move;
  if (order.fulfilment_status === 'cancelled' && !evenIfCancelled)
    return describeOrder(order, 'cancelled');
  if (!from.includes(order.payment_status)) return describeOrder(order, order.payment_status);
  return unlessCancelling ? obstacleOfCancelling(order) : null;
}

function obstacleToFulfilment(order: OrderRow, name: MoveName): Phrase | null {
  const from: readonly FulfilmentStatus[] = MOVES[name];
  const status = order.fulfilment_status;
  const isCallingOff =
    name === 'cancel' &&
    isVoidedSale({
      channel: order.channel,
      paymentStatus: order.payment_status,
      fulfilmentStatus: status,
    });
  if (!from.includes(status) && !isCallingOff) return describeOrder(order, status);

  if (name === 'ship' && order.delivery_kind === 'pickup') return describeCollected(order);
  if ((name === 'cancel' || name === 'expire') && order.payment_status === 'pending') {
    return describeOrder(order, 'pending');
  }
  const isLeaving = ['ready', 'ship', 'deliver'].includes(name) && status !== 'shipped';
  if (isLeaving && order.is_disputed) return describeHeld(order);
  if ((isLeaving || name === 'put_on_hold') && order.is_on_hold) return describeOnHold(order);
  if (name === 'release' && !order.is_on_hold)
    return msg('Order {number} is not on hold', { number: order.number });
  return obstacleOfCancelling(order);
}

const obstacleOfCancelling = ({ is_cancelling, number }: OrderRow): Phrase | null =>
  is_cancelling ? msg('Order {number} is being cancelled and refunded', { number }) : null;

export function ensureMoveAllowed(order: OrderRow, name: MoveName | PaymentMoveName): void {
  const obstacle = obstacleTo(order, name);
  if (obstacle) throw new Refusal('move_not_allowed', obstacle);
}

/** Records where a move leaves a locked order's payment, and gives the order as it now is. */
export async function applyPaymentMove(
  tx: Transaction,
  order: OrderRow,
  name: PaymentMoveName,
  outcome: Pick<OrderRow, 'payment_status'> & Partial<OrderRow>,
  stamp: Stamp,
  detail?: Words,
): Promise<OrderRow> {
  ensureMoveAllowed(order, name);
  const columns: Partial<OrderRow> = { ...outcome };
  // These settle an order even if they leave it with no money.
  const isSettling =
    name === 'refund_all' ||
    name === 'pay_by_deposit' ||
    (name === 'credit' && outcome.balance === 0);
  if (PAID_STATUSES.includes(outcome.payment_status) || isSettling)
    columns.paid_at = order.paid_at ?? stamp.at;
  if (PAYABLE_STATUSES.includes(outcome.payment_status)) {
    columns.paid_at = null;
    columns.waits_since = stamp.at;
  }
  // An order that staff have edited, or whose payment they took back, is no abandoned checkout.
  if (name === 'void_payment' || name === 'edit') columns.pays_online = 0;
  const change = { name, columns, status: 'payment_status', detail } as const;
  return { ...order, ...(await changeOrders(tx, [order], change, stamp)) };
}

/** Staff have let it go unpaid, and it still owes. Nobody asks for that money at the door. */
export const owesOnAccount = (order: Pick<OrderRow, 'payment_method' | 'balance'>): boolean =>
  order.payment_method === 'Account' && order.balance > 0;
