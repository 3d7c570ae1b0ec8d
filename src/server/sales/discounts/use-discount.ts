import { sql } from 'kysely';
import type { DiscountTerms } from '@shared/api/sales/discounts';
import { toMinor } from '@shared/money/money';
import { emailKey } from '@shared/text/email-key';
import { isoDay } from '@shared/time/dates';
import { asDay, asMoney, msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { unindexed } from '@server/platform/db/query/paging';
import { Refusal } from '@server/platform/errors/refusal';
import type { OrderRow } from '@server/sales/orders/tables';
import { readSettings, type StoredSettings } from '@server/store/settings/stored-settings';
import { countUses, keyOf, periodOf, termsOf } from './discount-view';
import type { DiscountRow } from './tables';

/** Who wants to use a code, and when. A guest has no id. */
export interface Use {
  code: string;
  userId: string | null;
  /** Given only with an order, so that checking a code tells nobody what an address has ordered. */
  email?: string;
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
  if (row && termsOf(row).isOncePerCustomer && use.userId === null && !use.email) {
    throw new Refusal(
      'discount_refused',
      msg('The code {code} is for the web shop only', { code: row.code }),
    );
  }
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
  { discount_id, user_id: userId, customer_email: email }: OrderRow,
  returning: OrderRow[],
): Promise<Phrase | null> {
  if (discount_id === null) return null;
  const codes = tx.selectFrom('discounts').selectAll();
  const row = await codes.where('id', '=', discount_id).forUpdate().executeTakeFirst();
  if (!row) return null;
  const alike = returning.filter((order) => order.discount_id === discount_id);
  const isSpent = (await limitReached(tx, row, { userId, email }, alike)) !== null;
  return isSpent ? msg('the code {code}, which has since been used', { code: row.code }) : null;
}

export async function isKnownCode(db: Reader, code: string): Promise<boolean> {
  return (await selectCode(db, code).executeTakeFirst()) !== undefined;
}

/** By an account or by a guest. */
async function isUsedWith(db: Reader, discountId: string, email: string): Promise<boolean> {
  const key = emailKey(email);
  const account = db.selectFrom('users').select('id').where('email_key', '=', key);
  const records = db.selectFrom('customers').select('id');
  // Staff can give an account's record another address.
  const customers = records
    .where('email_key', '=', key)
    .union(records.where('user_id', 'in', account));
  const order = await db
    .selectFrom('orders')
    .select('id')
    .where('customer_id', 'in', customers)
    .where(unindexed(sql`discount_id = ${discountId} and fulfilment_status != 'cancelled'`))
    .limit(1)
    .executeTakeFirst();
  return order !== undefined;
}

function selectCode(db: Reader, code: string) {
  return db.selectFrom('discounts').selectAll().where('code_key', '=', keyOf(code));
}

async function usableTerms(
  db: Reader,
  { timeZone }: StoredSettings,
  row: DiscountRow | undefined,
  { code, userId, email, at }: Use,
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
  const limit = await limitReached(db, row, { userId, email });
  if (limit) throw refuse(limit);

  const { kind, value, minimum } = terms;
  return { id: row.id, code: row.code, kind, value, minimum };
}

async function limitReached(
  db: Reader,
  row: DiscountRow,
  { userId, email }: Pick<Use, 'userId' | 'email'>,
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
  if (isOncePerCustomer && email) {
    const isUsed =
      uncounted.some((order) => emailKey(order.customer_email) === emailKey(email)) ||
      (await isUsedWith(db, row.id, email));
    if (isUsed)
      return msg(
        'The code {code} is for one order a customer, and cannot be used with this e-mail address',
        { code: row.code },
      );
  }
  if (useLimit === null) return null;
  return (await countUses(db, row.id)) + uncounted.length >= useLimit
    ? msg('The code {code} has been used up', { code: row.code })
    : null;
}
