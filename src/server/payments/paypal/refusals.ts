import { Refusal } from '../../refusal';
import type { PayPalFailure } from './failure';

/** The shopper can put these right in PayPal's own window, with the same PayPal order. */
const DECLINES = [
  'INSTRUMENT_DECLINED',
  'PAYER_ACTION_REQUIRED',
  'REDIRECT_PAYER_FOR_ALTERNATE_FUNDING',
];

export const notSetUp = (): Refusal =>
  new Refusal('paypal_not_offered', 'This shop does not take PayPal. Please pay at the counter.');

export const notThisOrders = (): Refusal =>
  new Refusal(
    'payment_refused',
    'This PayPal payment does not match the order. Nothing was charged.',
  );

export const captureFailed = (): Refusal =>
  new Refusal(
    'payment_refused',
    'The payment did not go through. Please try again or pay another way.',
  );

export const takenButUnapplied = (): Refusal =>
  new Refusal(
    'payment_refused',
    'PayPal took a payment that does not match this order. Please contact the shop before you pay again.',
  );

export const heldByPayPal = (): Refusal =>
  new Refusal(
    'payment_pending',
    'PayPal has not cleared your payment yet. The order will be paid when it does; please do not pay again.',
  );

export const outcomeUnknown = (): Refusal =>
  new Refusal(
    'payment_pending',
    'We are waiting for PayPal to confirm your payment. Please do not pay again.',
  );

/** What to tell the shopper about a call that is known to have moved no money. */
export function refusalOf(failure: PayPalFailure): Refusal {
  const { issue, status } = failure.facts;
  if (failure.isPassing) {
    return new Refusal(
      'paypal_unavailable',
      'PayPal cannot be reached just now. Nothing was charged; please try again in a moment.',
    );
  }
  if (status === 401 || status === 403) {
    return new Refusal(
      'paypal_unavailable',
      "PayPal does not accept this shop's credentials. Nothing was charged; please tell the shop.",
    );
  }
  if (DECLINES.includes(issue)) {
    return new Refusal(
      'payment_declined',
      'The payment was declined. Please try another card or account.',
    );
  }
  if (failure.isOrderGone) {
    return new Refusal('payment_refused', 'This PayPal payment has expired. Please start again.');
  }
  if (issue === 'ORDER_NOT_APPROVED') {
    return new Refusal('payment_refused', 'The payment has not been approved at PayPal.');
  }
  return new Refusal('payment_refused', 'PayPal refused the payment. Please pay another way.');
}
