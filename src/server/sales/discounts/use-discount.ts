import type { DiscountTerms } from '@shared/api/sales/discounts';
import { toMinor } from '@shared/money/money';
import { isoDay } from '@shared/time/dates';
import { asDay, asMoney, msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import type { OrderRow } from '@server/sales/orders/tables';
import { readSettings, type StoredSettings } from '@server/store/settings/stored-settings';
import { countUses, keyOf, periodOf, termsOf } from './discount-view';
import type { DiscountRow } from './tables';

/** Who wants to use a code, and when. A guest has no id. */
interface Use {
  code: string;
  userId: string | null;
  at: number;
}

/** A code's terms, if this person could use it now. Nothing is set aside for them. */
export async function checkDiscount({ db }: Context, use: Use): Promise<DiscountTerms> {
  const row = await selectCode(db.read, use.code).executeTakeFirst();
  return usableTerms(db.read, await readSettings(db.read), row, use);
}

/** The same for an order that is being placed. Other orders wait, so that the limits hold. */
export async function claimDiscount(
  tx: Transaction,
  settings: StoredSettings,
  use: Use,
  itemsPrice: number,
): Promise<DiscountTerms & { id: string }> {
  const row = await selectCode(tx, use.code).forUpdate().executeTakeFirst();
  const terms = await usableTerms(tx, settings, row, use);
  ensureMinimumMet(terms, itemsPrice, settings.currency);
  return terms;
}

export function ensureMinimumMet(terms: DiscountTerms, itemsPrice: number, currency: string): void {
  if (itemsPrice < toMinor(terms.minimum, currency)) {
    const minimum = asMoney(toMinor(terms.minimum, currency), currency);
    throw new Refusal(
      'discount_refused',
      msg('The code {code} needs items for {minimum} or more', { code: terms.code, minimum }),
    );
  }
}

/**
 * Why a cancelled order cannot have its code back, or null if it can. `returning` are the orders
 * that come back before it in this transaction, and still count as cancelled.
 */
export async function obstacleToReuse(
  tx: Transaction,
  { discount_id, user_id }: OrderRow,
  returning: OrderRow[],
): Promise<Phrase | null> {
  if (discount_id === null) return null;
  const codes = tx.selectFrom('discounts').selectAll();
  const row = await codes.where('id', '=', discount_id).forUpdate().executeTakeFirst();
  if (!row) return null;
  const alike = returning.filter((order) => order.discount_id === discount_id);
  const isSpent = (await limitReached(tx, row, user_id, alike)) !== null;
  return isSpent ? msg('the code {code}, which has since been used', { code: row.code }) : null;
}

export async function isKnownCode(db: Reader, code: string): Promise<boolean> {
  return (await selectCode(db, code).executeTakeFirst()) !== undefined;
}

function selectCode(db: Reader, code: string) {
  return db.selectFrom('discounts').selectAll().where('code_key', '=', keyOf(code));
}

async function usableTerms(
  db: Reader,
  { timeZone }: StoredSettings,
  row: DiscountRow | undefined,
  { code, userId, at }: Use,
): Promise<DiscountTerms & { id: string }> {
  if (!row) throw new Refusal('discount_unknown', msg('There is no code {code}', { code }));
  const terms = termsOf(row);
  const period = periodOf(terms, isoDay(at, timeZone));
  const refuse = (cause: Phrase): Refusal => new Refusal('discount_refused', cause);

  if (period === 'scheduled')
    throw refuse(
      msg('The code {code} starts on {day}', { code: row.code, day: asDay(terms.from ?? '') }),
    );
  if (period === 'ended')
    throw refuse(
      msg('The code {code} ended on {day}', { code: row.code, day: asDay(terms.to ?? '') }),
    );
  if (period === 'off')
    throw refuse(msg('The code {code} cannot be used at present', { code: row.code }));
  if (terms.isOncePerCustomer && userId === null)
    throw refuse(msg('The code {code} is for the web shop only', { code: row.code }));
  const limit = await limitReached(db, row, userId);
  if (limit) throw refuse(limit);

  const { kind, value, minimum } = terms;
  return { id: row.id, code: row.code, kind, value, minimum };
}

async function limitReached(
  db: Reader,
  row: DiscountRow,
  userId: string | null,
  uncounted: OrderRow[] = [],
): Promise<Phrase | null> {
  const { isOncePerCustomer, useLimit } = termsOf(row);
  if (isOncePerCustomer && userId !== null) {
    const isUsed =
      uncounted.some((order) => order.user_id === userId) ||
      (await countUses(db, row.id, userId)) > 0;
    if (isUsed)
      return msg('The code {code} is for one order a customer, and you have used it', {
        code: row.code,
      });
  }
  if (useLimit === null) return null;
  return (await countUses(db, row.id)) + uncounted.length >= useLimit
    ? msg('The code {code} has been used up', { code: row.code })
    : null;
}
