import { toMinor } from '@shared/money/money';
import { asMoney, msg, type Phrase, type Value } from '@shared/words/phrase';
import type { UserRow } from './tables';

/** A limit is stored in thousandths, so that it keeps its face value in another currency. */
const SCALE = 1000;

export const toStoredLimit = (major: number): number => Math.round(major * SCALE);

export const refundLimitOf = (user: Pick<UserRow, 'refund_limit'>): number =>
  user.refund_limit / SCALE;

export const discountLimitOf = (user: Pick<UserRow, 'discount_limit'>): number =>
  user.discount_limit / SCALE;

/** Adds the limits that have changed to what Activity says of an account. */
export function withNewLimits(
  edit: Phrase,
  before: Pick<UserRow, 'refund_limit' | 'discount_limit'>,
  after: UserRow,
  currency: string,
): Phrase {
  const money = (major: number): Value => asMoney(toMinor(major, currency), currency);
  let change = edit;
  if (after.role !== 'staff') return change;
  if (after.refund_limit !== before.refund_limit) {
    const limit = money(refundLimitOf(after));
    change = msg('{change}, with a refund limit of {limit}', { change, limit });
  }
  if (after.discount_limit !== before.discount_limit) {
    const limit = money(discountLimitOf(after));
    change = msg('{change}, with a discount limit of {limit}', { change, limit });
  }
  return change;
}

/** Only staff have one: admins have no limit, and customers make no refunds. */
export const shownLimitOf = (user: Pick<UserRow, 'role' | 'refund_limit'>): number | undefined =>
  user.role === 'staff' ? refundLimitOf(user) : undefined;
