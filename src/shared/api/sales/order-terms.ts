/** How a shopper can choose to pay. The first is the default. */
export const CHECKOUT_METHODS = ['PayPal', 'Card', 'Transfer', 'Counter'] as const;
export type CheckoutMethod = (typeof CHECKOUT_METHODS)[number];

/** Only staff put an order on `Account`. It is then packed unpaid, and has a due date. */
export const PAYMENT_METHODS = [...CHECKOUT_METHODS, 'Account'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

/** Those that go through PayPal, as a card that is given online does too. */
export const ONLINE_METHODS: readonly PaymentMethod[] = ['PayPal', 'Card'];

/** The ways of paying that staff record. */
export const COUNTER_TENDERS = ['cash', 'terminal', 'transfer'] as const;
export type CounterTender = (typeof COUNTER_TENDERS)[number];
export const TENDERS = ['paypal', ...COUNTER_TENDERS] as const;
export type Tender = (typeof TENDERS)[number];

export const PAYMENT_STATUSES = [
  'unpaid',
  'pending',
  'partly_paid',
  'paid',
  'partly_refunded',
  'refunded',
] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

/** The payment statuses in which money can be taken. */
export const PAYABLE_STATUSES: readonly PaymentStatus[] = ['unpaid', 'partly_paid'];

/** The payment statuses in which `isPaid` is true. */
export const PAID_STATUSES: readonly PaymentStatus[] = ['paid', 'partly_refunded'];

export const REFUND_STATUSES = ['pending', 'completed', 'failed'] as const;
export type RefundStatus = (typeof REFUND_STATUSES)[number];

/** An order of which a part has left is `partly_shipped`, or `rest_ready` once the rest is packed. */
export const FULFILMENT_STATUSES = [
  'open',
  'ready',
  'partly_shipped',
  'rest_ready',
  'shipped',
  'delivered',
  'cancelled',
] as const;
export type FulfilmentStatus = (typeof FULFILMENT_STATUSES)[number];

export const CHANNELS = ['web', 'kiosk', 'counter', 'desk'] as const;
export type Channel = (typeof CHANNELS)[number];

/** Those whose customer is not waiting in the store. Their orders are packed, and may wait for goods. */
export const AHEAD_CHANNELS: readonly Channel[] = ['web', 'desk'];

/** What a line of a counter sale has for a product's id, if it is not in the catalogue. */
export const FREE_PRICE_ID = 'free-price';

/** The fulfilment statuses in which none of the goods have left. */
export const IN_SHOP_STATUSES: readonly FulfilmentStatus[] = ['open', 'ready'];

/** Those in which a part has left, and a part has not. */
export const PARTLY_SENT_STATUSES: readonly FulfilmentStatus[] = ['partly_shipped', 'rest_ready'];

/** Those in which some or all of the goods have yet to leave. */
export const TO_SEND_STATUSES: readonly FulfilmentStatus[] = [
  ...IN_SHOP_STATUSES,
  ...PARTLY_SENT_STATUSES,
];

/** Those in which all that has yet to leave is packed. */
export const PACKED_STATUSES: readonly FulfilmentStatus[] = ['ready', 'rest_ready'];

/** By a carrier, by the store's own van, or collected. */
export const DELIVERY_KINDS = ['ship', 'local', 'pickup'] as const;
export type DeliveryKind = (typeof DELIVERY_KINDS)[number];

export const SHIPMENT_METHODS = ['parcel', 'van', 'pickup', 'counter'] as const;
export type ShipmentMethod = (typeof SHIPMENT_METHODS)[number];

/** How far a shipment has come, in order. A planned one is `open`. */
export const SHIPMENT_STAGES = ['open', 'ready', 'shipped', 'delivered'] as const;
export type ShipmentStage = (typeof SHIPMENT_STAGES)[number];

export const ORDER_TABS = [
  'toPay',
  'toPack',
  'waiting',
  'readyOrShipped',
  'delivered',
  'cancelled',
] as const;
export type OrderTab = (typeof ORDER_TABS)[number];

export const BULK_ACTIONS = [
  'pay',
  'ready',
  'ship',
  'ship_available',
  'deliver',
  'hold',
  'release',
  'cancel',
] as const;
export type BulkAction = (typeof BULK_ACTIONS)[number];

/** All that an order's timeline can tell. */
export const ORDER_EVENTS = [
  'place',
  'note',
  'correct_address',
  'accept_quote',
  'give_discount',
  'put_on_account',
  'edit',
  'return',
  'exchange',
  'hand_over_new',
  'send_new',
  'issue_invoice',
  'issue_credit_note',
  'request_return',
  'accept_return',
  'decline_return',
  'withdraw_return',
  'set_customer',
  'erase_customer',
  'set_tracking',
  'pay_at_counter',
  'take_deposit',
  'pay_part',
  'pay_by_deposit',
  'pay_nothing',
  'start_payment',
  'confirm_payment',
  'release_payment',
  'void_payment',
  'mark_test',
  'hold',
  'end_hold',
  'settle_by_hand',
  'start_refund',
  'fail_refund',
  'refund_part',
  'refund_all',
  'refund_deposit',
  'credit',
  'restock',
  'cancel',
  'cancel_rest',
  'expire',
  'ready',
  'unpack',
  'ship',
  'deliver',
  'call_off',
  'put_on_hold',
  'release',
  'undo_hold',
  'undo_release',
  'drop_rest',
  'resume_rest',
  'undo_to_open',
  'undo_to_ready',
  'undo_to_partly_shipped',
  'undo_to_rest_ready',
  'undo_to_shipped',
  'undo_to_delivered',
] as const;
export type OrderEventName = (typeof ORDER_EVENTS)[number];
