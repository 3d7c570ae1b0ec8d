/** How the shopper chose to pay. The first is the default. */
export const PAYMENT_METHODS = ['PayPal', 'Card', 'Counter'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

/** How money changed hands at the counter. */
export const COUNTER_TENDERS = ['cash', 'terminal'] as const;
export const TENDERS = ['paypal', ...COUNTER_TENDERS] as const;
export type Tender = (typeof TENDERS)[number];

export const PAYMENT_STATUSES = [
  'unpaid',
  'pending',
  'paid',
  'partly_refunded',
  'refunded',
] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

/** The payment statuses in which `isPaid` is true. */
export const PAID_STATUSES: readonly PaymentStatus[] = ['paid', 'partly_refunded'];

export const FULFILMENT_STATUSES = ['open', 'ready', 'shipped', 'delivered', 'cancelled'] as const;
export type FulfilmentStatus = (typeof FULFILMENT_STATUSES)[number];

export const CHANNELS = ['web', 'kiosk', 'counter'] as const;
export type Channel = (typeof CHANNELS)[number];
