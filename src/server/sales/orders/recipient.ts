import { msg } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';
import type { OrderRow } from './tables';

/** Where staff's mail about an order goes. */
export function recipientOf({ number, customer_email, is_sample }: OrderRow): string {
  if (customer_email && !is_sample) return customer_email;
  throw new Refusal(
    'move_not_allowed',
    msg('Order {number} has no e-mail address to write to', { number }),
  );
}
