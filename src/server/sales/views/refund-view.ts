import type { Refund, RefundAmounts } from '@shared/api/sales/refunds';
import { sumOf } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { toMoment, toMomentOrNull } from '@shared/time/dates';
import { byKind, valueOf, type Portion } from '@server/sales/books/portions';
import {
  byTender,
  creditOf,
  partsOfRefund,
  type RefundPart,
  type RefundWithLines,
} from '@server/sales/books/refund-rows';
import { isItem } from '@server/sales/orders/is-goods';
import type { OrderLineRow } from '@server/sales/orders/tables';

/** What a refund and the quote for one both say. */
export function toAmounts(
  {
    amount,
    overpaid = 0,
    parts,
    lines,
  }: { amount: number; overpaid?: number; parts: RefundPart[]; lines: Portion[] },
  orderLines: OrderLineRow[],
  currency: string,
): RefundAmounts {
  const major = (minor: number): number => toMajor(minor, currency);
  const { goods, shipping } = byKind(orderLines, lines);
  return {
    method: parts[0]?.method ?? 'cash',
    parts: byTender(parts).map((part) => ({ ...part, amount: major(part.amount) })),
    amount: major(amount),
    itemsAmount: major(sumOf(goods, 'net')),
    shippingAmount: major(sumOf(shipping, 'net')),
    taxAmount: major(sumOf(lines, 'tax')),
    shippingTaxAmount: major(sumOf(shipping, 'tax')),
    depositAmount: major(amount - overpaid - valueOf(lines)),
    overpaidAmount: major(Math.max(overpaid, 0)),
    creditedAmount: major(creditOf({ overpaid })),
  };
}

export function toRefund(
  row: RefundWithLines,
  orderLines: OrderLineRow[],
  currency: string,
): Refund {
  return {
    _id: row.id,
    status: row.status,
    ...toAmounts({ ...row, parts: partsOfRefund(row) }, orderLines, currency),
    lines: orderLines.filter(isItem).flatMap(({ id }, position) =>
      row.lines
        .filter(({ line_id }) => line_id === id)
        .map(({ quantity, net, tax }) => ({
          position,
          quantity,
          amount: toMajor(net, currency),
          tax: toMajor(tax, currency),
        })),
    ),
    reason: row.reason,
    createdAt: toMoment(row.created_at),
    completedAt: toMomentOrNull(row.completed_at),
  };
}
