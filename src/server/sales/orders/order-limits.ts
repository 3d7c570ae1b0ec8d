import { LIMITS } from '@shared/api/rules/limits';
import { asMoney, msg } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';
import { isItem } from './is-goods';
import type { OrderLineRow } from './tables';

export function ensureTotalAllowed(total: number, currency: string): void {
  if (total <= LIMITS.orderTotal) return;
  const most = asMoney(LIMITS.orderTotal, currency);
  throw new Refusal('invalid_input', msg('An order may come to at most {most}', { most }));
}

export function ensureFewLines(lines: OrderLineRow[], most: number): void {
  if (lines.filter(isItem).length <= most) return;
  throw new Refusal(
    'invalid_input',
    msg('An order may have at most {most, number} lines', { most }),
  );
}
