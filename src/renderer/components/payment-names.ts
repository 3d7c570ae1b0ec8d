import type { PaymentMethod, Tender } from '@shared/order-terms';

export const METHOD_NAMES: Record<PaymentMethod, string> = {
  PayPal: 'PayPal',
  Card: 'Card',
  Counter: 'Pay at counter',
};

export const TENDER_NAMES: Record<Tender, string> = {
  paypal: 'PayPal',
  cash: 'Cash',
  terminal: 'Card terminal',
};
