import { msg } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';
import { blamesAccount } from '../api/account-problems';
import type { PayPalFailure } from '../api/failure';
import type { PayPalAttemptRow as Attempt } from '../tables';
import { ADDRESS_REFUSED } from './create-order';
import { DUPLICATE } from './duplicate-invoice';

/** The shopper can put these right in PayPal's own window, with the same PayPal order. */
const DECLINES = [
  'INSTRUMENT_DECLINED',
  'PAYER_ACTION_REQUIRED',
  'REDIRECT_PAYER_FOR_ALTERNATE_FUNDING',
];

export const notSetUp = (): Refusal =>
  new Refusal(
    'paypal_not_offered',
    msg('This shop does not take PayPal. Please pay at the counter.'),
  );

export const notThisOrders = (): Refusal =>
  new Refusal(
    'payment_refused',
    msg('This PayPal payment does not match the order. Nothing was charged.'),
  );

export const addressChanged = (): Refusal =>
  new Refusal(
    'payment_refused',
    msg("Nothing was charged: the order's address has changed. Please check it and pay again."),
  );

const captureFailed = (): Refusal =>
  new Refusal(
    'payment_refused',
    msg('The payment did not go through. Please try again or pay another way.'),
  );

const takenButUnapplied = (): Refusal =>
  new Refusal(
    'payment_refused',
    msg(
      'PayPal took a payment that does not match this order. Please contact the shop before you pay again.',
    ),
  );

const heldByPayPal = (): Refusal =>
  new Refusal(
    'payment_pending',
    msg(
      'PayPal has not cleared your payment yet. The order will be paid when it does; please do not pay again.',
    ),
  );

const outcomeUnknown = (): Refusal =>
  new Refusal(
    'payment_pending',
    msg('We are waiting for PayPal to confirm your payment. Please do not pay again.'),
  );

const paidBefore = (): Refusal =>
  new Refusal(
    'payment_pending',
    msg(
      'PayPal shows that this order has been paid before. The shop will check it; please do not pay again.',
    ),
  );

const REFUSALS: Record<Attempt['status'], () => Refusal> = {
  offered: captureFailed,
  capturing: outcomeUnknown,
  held: heldByPayPal,
  paid: () => new Refusal('move_not_allowed', msg('This order is already paid.')),
  failed: captureFailed,
  given_up: captureFailed,
  unapplied: takenButUnapplied,
};

/** What to tell a shopper who wants to pay, about an attempt that stands in the way. */
export const refusalAfter = ({ status, problem }: Attempt): Refusal =>
  problem === DUPLICATE && status !== 'given_up' ? paidBefore() : REFUSALS[status]();

/** What to tell the shopper about a call that is known to have moved no money. */
export function refusalOf(failure: PayPalFailure): Refusal {
  const { issue, status } = failure.facts;
  if (failure.isPassing) {
    return new Refusal(
      'paypal_unavailable',
      msg('PayPal cannot be reached just now. Nothing was charged; please try again in a moment.'),
    );
  }
  if (status === 401 || status === 403) {
    return new Refusal(
      'paypal_unavailable',
      msg(
        "PayPal does not accept this shop's credentials. Nothing was charged, and the shop has been told.",
      ),
    );
  }
  if (blamesAccount(failure)) {
    return new Refusal(
      'payment_refused',
      msg(
        'PayPal takes no payments for this shop just now. Nothing was charged, and the shop has been told.',
      ),
    );
  }
  if (DECLINES.includes(issue)) {
    return new Refusal(
      'payment_declined',
      msg('The payment was declined. Please try another card or account.'),
    );
  }
  if (issue === ADDRESS_REFUSED) {
    return new Refusal(
      'payment_refused',
      msg(
        'PayPal did not accept the address, and nothing was charged. If the address is right, please pay again. If not, please contact the shop.',
      ),
    );
  }
  if (failure.isOrderGone) {
    return new Refusal(
      'payment_refused',
      msg('This PayPal payment has expired. Please start again.'),
    );
  }
  if (issue === 'ORDER_NOT_APPROVED') {
    return new Refusal('payment_refused', msg('The payment has not been approved at PayPal.'));
  }
  return new Refusal('payment_refused', msg('PayPal refused the payment. Please pay another way.'));
}
