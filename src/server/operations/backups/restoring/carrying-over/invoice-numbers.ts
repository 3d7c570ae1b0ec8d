import type { Transaction } from '@server/platform/db/database';
import {
  highestUsedNumber,
  lastInvoiceNumber,
  setLastInvoiceNumber,
} from '@server/sales/invoices/numbers';
import { readSetting } from '@server/store/settings/stored-settings';
import type { Witness } from '../witness';
import { likelyLost } from './order-numbers';

/** A gap has to be explained to an auditor, so it is kept smaller than that of orders. */
const LEAST_GAP = 100;

/** Numbers that no document of the restored shop bears, and that are not given again. */
export interface SkippedNumbers {
  first: number;
  last: number;
}

/**
 * Numbers go on after the highest that any witness knows. Unless `whole` is the shop as it last was,
 * later documents may have left no trace, and numbers are skipped for them.
 */
export async function continueInvoiceNumbers(
  tx: Transaction,
  { witnesses, whole }: { witnesses: Witness[]; whole: Witness },
  now: number,
): Promise<SkippedNumbers | null> {
  const own = await highestUsedNumber(tx);
  const counted = await lastInvoiceNumber(tx);
  let last = own;
  for (const witness of witnesses)
    last = Math.max(last, (await witness.ask(highestUsedNumber)) ?? 0);

  const isInUse = last > 0 || (await readSetting(tx, 'invoicesIssuedOn')) !== 'request';
  if (isInUse && (await whole.ask(highestUsedNumber)) !== last) {
    const gap = Math.max(LEAST_GAP, await likelyLost(tx, 'invoices', now));
    last = Math.ceil((Math.max(last, counted) + gap) / LEAST_GAP) * LEAST_GAP;
  }
  if (last === own) return null;

  // The owner may have chosen a first number, and none below that was ever given.
  const first = (counted < last ? counted : own) + 1;
  await tx.insertAll('invoice_gaps', [{ first_number: first, last_number: last, created_at: now }]);
  await setLastInvoiceNumber(tx, Math.max(last, counted));
  return { first, last };
}
