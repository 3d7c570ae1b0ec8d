import { randomBytes } from 'node:crypto';
import { demand, Fault } from './faults';
import { checkOrderRequest } from './order-rules';
import { checkCancellation, checkTracker } from './shipping-rules';

const HOUR_MS = 3_600_000;

export const newId = () => randomBytes(9).toString('hex').toUpperCase().slice(0, 17);
const movesMoney = ({ status }) => ['COMPLETED', 'PENDING', 'PARTIALLY_REFUNDED'].includes(status);

/** What will happen when an approved order is captured. */
export interface Funding {
  /** A 422 issue, such as `INSTRUMENT_DECLINED`. */
  refusal?: string;
  /** Replaces fields of the capture, such as its status or amount. */
  capture?: object;
}

/** PayPal's books: the orders and captures of each account, and the rules for changing them. */
export class Ledger {
  readonly orders = new Map();
  /** PayPal does not say for how long it shows an order after its capture. */
  forgetsCapturedOrders = false;
  /** A 422 issue for every new order, such as `PAYEE_ACCOUNT_RESTRICTED`. Tokens are still given. */
  restriction: string | undefined;
  readonly #requests = new Map<string, { orderId: string; at: number }>();

  constructor(private readonly now: () => number) {}

  /** The captures that took a shopper's money, or are about to. */
  get charges() {
    return [...this.orders.values()].flatMap(({ capture }) => capture ?? []).filter(movesMoney);
  }

  get trackers() {
    return [...this.orders.values()].flatMap(({ trackers }) => trackers ?? []);
  }

  /** What the shopper does in PayPal's window. */
  approve(id: string, funding: Funding = {}) {
    Object.assign(this.orders.get(id), { status: 'APPROVED', funding });
  }

  create(account: string, requestId: string | undefined, request) {
    return this.#once(account, 'create', requestId, () => {
      checkOrderRequest(request);
      demand(!this.restriction, 422, this.restriction);
      const [unit] = request.purchase_units;
      this.#checkInvoice(account, unit);
      const order = { id: newId(), account, status: 'CREATED', unit, createdAt: this.now() };
      this.orders.set(order.id, order);
      return order;
    });
  }

  capture(account: string, requestId: string | undefined, id: string) {
    return this.#once(account, `capture ${id}`, requestId, () => {
      const order = this.find(account, id);
      demand(!order.capture, 422, 'ORDER_ALREADY_CAPTURED');
      demand(order.status === 'APPROVED', 422, 'ORDER_NOT_APPROVED');
      if (order.funding.refusal) throw new Fault(422, order.funding.refusal);
      this.#checkInvoice(account, order.unit);

      const { amount, custom_id, invoice_id } = order.unit;
      const { currency_code, value } = amount;
      const fee = { currency_code, value: value.includes('.') ? '0.49' : '40' };
      order.status = 'COMPLETED';
      order.capture = {
        id: newId(),
        status: 'COMPLETED',
        amount: { currency_code, value },
        custom_id,
        invoice_id,
        seller_receivable_breakdown: { gross_amount: { currency_code, value }, paypal_fee: fee },
        ...order.funding.capture,
      };
      return order;
    });
  }

  /** A number that the capture has already is brought up to date. */
  track(account: string, id: string, request) {
    const order = this.find(account, id);
    checkTracker(request, order.capture);
    const { capture_id, tracking_number: number, carrier } = request;
    const tracker = { id: capture_id + number, number, carrier, status: 'SHIPPED' };
    const earlier = (order.trackers ??= []).find((one) => one.id === tracker.id);
    if (earlier) Object.assign(earlier, tracker);
    else order.trackers.push(tracker);
    return { status: earlier ? 200 : 201, order };
  }

  cancelTracker(account: string, id: string, trackerId: string, patches) {
    checkCancellation(patches);
    const tracker = this.find(account, id).trackers?.find((one) => one.id === trackerId);
    demand(tracker, 404, 'TRACKER_ID_NOT_FOUND');
    tracker.status = 'CANCELLED';
  }

  find(account: string, id: string) {
    const order = this.orders.get(id);
    const isKeptForGood = order?.capture && !this.forgetsCapturedOrders;
    const isKept = order && (isKeptForGood || this.now() < order.createdAt + 3 * HOUR_MS);
    demand(isKept && order.account === account, 404, 'INVALID_RESOURCE_ID');
    return order;
  }

  findCapture(account: string, id: string) {
    const order = [...this.orders.values()].find(({ capture }) => capture?.id === id);
    demand(order?.account === account, 404, 'INVALID_RESOURCE_ID');
    return order.capture;
  }

  /** As strict as an account can be: any capture uses up its invoice id, even a declined one. */
  #checkInvoice(account: string, { invoice_id }) {
    const isUsed = [...this.orders.values()].some(
      (order) => order.account === account && order.capture && order.unit.invoice_id === invoice_id,
    );
    demand(!invoice_id || !isUsed, 422, 'DUPLICATE_INVOICE_ID');
  }

  /** A request id is remembered for six hours, and a repeat gets the order as it now is. */
  #once(account: string, kind: string, requestId: string | undefined, work) {
    demand(requestId === undefined || /^.{1,108}$/.test(requestId), 400, 'INVALID_STRING_LENGTH');
    const key = `${account} ${kind} ${requestId}`;
    const first = this.#requests.get(key);
    if (first && this.now() < first.at + 6 * HOUR_MS) {
      return { status: 200, order: this.orders.get(first.orderId) };
    }
    const order = work();
    if (requestId) this.#requests.set(key, { orderId: order.id, at: this.now() });
    return { status: 201, order };
  }
}

export function representationOf({ id, status, unit, capture, trackers }, refunds = []) {
  const shipping = trackers
    ? { ...unit.shipping, trackers: trackers.map((one) => ({ id: one.id, status: one.status })) }
    : unit.shipping;
  const payments = capture && { captures: [capture], ...(refunds.length > 0 && { refunds }) };
  return { id, status, intent: 'CAPTURE', purchase_units: [{ ...unit, shipping, payments }] };
}
