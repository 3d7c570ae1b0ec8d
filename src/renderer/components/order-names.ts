import type { Channel, OrderTab, PaymentStatus } from '@shared/order-terms';

export const TAB_NAMES: Record<OrderTab, string> = {
  toPay: 'To pay',
  toPack: 'To pack',
  readyOrShipped: 'Ready or shipped',
  delivered: 'Delivered',
  cancelled: 'Cancelled',
};

export const PAYMENT_STATUS_NAMES: Record<PaymentStatus, string> = {
  unpaid: 'Not paid',
  pending: 'Pending',
  paid: 'Paid',
  partly_refunded: 'Partly refunded',
  refunded: 'Refunded',
};

export const CHANNEL_NAMES: Record<Channel, string> = {
  web: 'Web shop',
  kiosk: 'Kiosk',
  counter: 'Counter',
};
