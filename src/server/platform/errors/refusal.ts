import type { ErrorCode } from '@shared/api/rules/errors';
import { msg, type Phrase, type Words } from '@shared/words/phrase';
import { WordedError } from './worded-error';

/** A "no" whose message is meant for the user. Thrown inside a write, it rolls the write back. */
export class Refusal extends WordedError {
  constructor(
    readonly code: ErrorCode,
    words: Words,
  ) {
    super(words);
  }
}

const NOT_FOUND = {
  customer: msg('Customer not found'),
  deliveryMethod: msg('Delivery method not found'),
  device: msg('Device not found'),
  discount: msg('Discount code not found'),
  import: msg('Import not found'),
  invoice: msg('Invoice not found'),
  layout: msg('Layout not found'),
  order: msg('Order not found'),
  page: msg('Page not found'),
  picture: msg('Picture not found'),
  product: msg('Product not found'),
  quote: msg('Quote not found'),
  review: msg('Review not found'),
  route: msg('Route not found'),
  run: msg('Run not found'),
  user: msg('User not found'),
  view: msg('View not found'),
  zone: msg('Zone not found'),
};

export const notFound = (what: keyof typeof NOT_FOUND): Refusal =>
  new Refusal('not_found', NOT_FOUND[what]);

/** `what` begins the sentence, as "A picture" does. */
export const tooLarge = (what: Phrase, limitBytes: number): Refusal =>
  new Refusal(
    'too_large',
    msg('{what} may be up to {size, number} MB', { what, size: limitBytes / 1024 / 1024 }),
  );
