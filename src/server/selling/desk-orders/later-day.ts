import { LIMITS } from '@shared/api/rules/limits';
import { addDays } from '@shared/time/dates';
import { asDay, msg, type Phrase } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';

/** The day that staff chose for something to come, or else the usual one. */
export function laterDay(
  what: Phrase,
  chosen: string | undefined,
  today: string,
  usualDays: number,
): string {
  const day = chosen ?? addDays(today, usualDays);
  const last = addDays(today, LIMITS.paymentTermsDays);
  if (day >= today && day <= last) return day;
  throw new Refusal(
    'invalid_input',
    msg('{what} must lie between today and {last}', { what, last: asDay(last) }),
  );
}
