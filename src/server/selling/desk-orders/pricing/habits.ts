import { knownLanguage, type Language } from '@shared/words/languages';
import type { Reader } from '@server/platform/db/database';
import type { DeskEntry } from './desk-bill';

interface Habits {
  language: Language;
  /** That of their last order, if it had one. */
  methodId: string | null;
}

/** What a new order takes over from a customer's account, or else from their last order. */
export async function habitsOf(
  { customer, settings, fields }: DeskEntry,
  db: Reader,
): Promise<Habits> {
  if (!customer) return { language: fields.language ?? settings.language, methodId: null };
  const last = await db
    .selectFrom('orders')
    .select(['language', 'delivery_method_id'])
    .where('customer_id', '=', customer.id)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  const account = await db
    .selectFrom('users')
    .select('language')
    .where('id', '=', customer.user_id ?? '')
    .executeTakeFirst();
  return {
    language:
      fields.language ??
      knownLanguage(account?.language ?? last?.language ?? null) ??
      settings.language,
    methodId: last?.delivery_method_id ?? null,
  };
}
