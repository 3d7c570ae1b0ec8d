import type { DeskLineFields } from '@shared/api/desk-orders/desk-orders';
import { sumOver } from '@shared/lists/sums';
import { toMinor } from '@shared/money/money';
import { asList, asMoney, msg, type Phrase, type Value, type Words } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { getUserRow } from '@server/people/users/accounts';
import { discountLimitOf } from '@server/people/users/staff-limits';
import type { Reader } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { withNote } from '@server/store/activity/wording';
import type { DeskBill } from './desk-bill';

/** In minor units. Null for an admin, who has none. */
export async function readDiscountLimit(
  db: Reader,
  userId: string,
  currency: string,
): Promise<number | null> {
  const user = await getUserRow(db, userId);
  return user.role === 'admin' ? null : toMinor(discountLimitOf(user), currency);
}

/** What a quote takes off was allowed when it was saved, for as long as all of it is ordered. */
function allowedByQuote({ fields, quoted }: DeskBill): number {
  const termsOfLine = ({ _id, name, price }: DeskLineFields): string =>
    JSON.stringify([_id, name, price]);
  const unitsLike = (line: DeskLineFields, all: DeskLineFields[]): number =>
    sumOver(all, (one) => (termsOfLine(one) === termsOfLine(line) ? one.quantity : 0));
  const isWhole = quoted?.fields.lines.every(
    (line, _, all) => unitsLike(line, fields.lines) >= unitsLike(line, all),
  );
  return quoted && isWhole ? toMinor(quoted.prices.takenOff, quoted.prices.currency) : 0;
}

/** Why this much may not be taken off, or null if it may. */
export function obstacleToTakingOff(
  takenOff: number,
  limit: number | null,
  currency: string,
): Phrase | null {
  if (limit === null || takenOff <= limit) return null;
  return limit === 0
    ? msg('You may not lower prices or give discounts. Ask an admin.')
    : msg('This takes {amount} off, over your limit of {limit}. Ask an admin.', {
        amount: asMoney(takenOff, currency),
        limit: asMoney(limit, currency),
      });
}

export const obstacleToDiscount = (bill: DeskBill, limit: number | null): Phrase | null =>
  bill.takenOff > allowedByQuote(bill)
    ? obstacleToTakingOff(bill.takenOff, limit, bill.settings.currency)
    : null;

export const lackOfReason = ({ takenOff, fields }: DeskBill): Phrase | null =>
  takenOff > 0 && !fields.reason ? msg('Please give a reason for the discount') : null;

export async function ensureMayTakeOff(db: Reader, bill: DeskBill, userId: string): Promise<void> {
  const obstacle = obstacleToDiscount(
    bill,
    await readDiscountLimit(db, userId, bill.settings.currency),
  );
  if (obstacle) throw new Refusal('over_discount_limit', obstacle);
  const lack = lackOfReason(bill);
  if (lack) throw new Refusal('invalid_input', lack);
}

/** For the timeline: how much was taken off, why, and from which list prices. */
export function describeTakenOff(bill: DeskBill): Words {
  const { lines, pricing, listShipping, staffDiscount, takenOff, fields } = bill;
  const money = (minor: number): Value => asMoney(minor, bill.settings.currency);
  const lowered = (name: Value, price: number, listPrice: number | null): Phrase | null =>
    listPrice !== null && price < listPrice
      ? msg('{name} at {price} in place of {listPrice}', {
          name,
          price: money(price),
          listPrice: money(listPrice),
        })
      : null;
  const summary = withNote(money(takenOff), fields.reason);
  const parts = [
    ...lines.map((line) => lowered(labelOfRow(line.product), line.unitPrice, line.listPrice)),
    lowered(msg('Shipping'), pricing.shippingPrice, listShipping),
    staffDiscount
      ? msg('{amount} off items for {itemsPrice}', {
          amount: money(pricing.discountPrice),
          itemsPrice: money(pricing.itemsPrice),
        })
      : null,
  ].filter((part) => part !== null);
  return msg('{summary} ({parts})', { summary, parts: asList(parts, 'plain') });
}
