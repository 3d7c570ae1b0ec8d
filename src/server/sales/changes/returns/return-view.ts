import type { Return } from '@shared/api/sales/returns';
import { toMajor } from '@shared/money/money';
import { toMoment } from '@shared/time/dates';
import type { Reader } from '@server/platform/db/database';
import type { OrderRow } from '@server/sales/orders/tables';

/** An order's returns, oldest first. */
export async function viewReturns(
  db: Reader,
  order: OrderRow,
  isForStaff: boolean,
): Promise<Return[]> {
  if (!order.is_changed) return [];
  const rows = await db
    .selectFrom('returns')
    .selectAll()
    .where('order_id', '=', order.id)
    .orderBy('id')
    .execute();
  const lines = await db
    .selectFrom('returns')
    .innerJoin('return_lines', 'return_id', 'returns.id')
    .selectAll('return_lines')
    .where('order_id', '=', order.id)
    .orderBy('position')
    .execute();
  const major = (amount: number): number => toMajor(amount, order.currency);
  return rows.map((row) => ({
    _id: row.id,
    lines: lines
      .filter(({ return_id }) => return_id === row.id)
      .map((line) => ({
        lineId: line.line_id,
        quantity: line.quantity,
        amount: major(line.amount),
        restock: line.restocks === 1,
        reason: line.reason,
        note: isForStaff ? line.note : '',
      })),
    shippingPrice: major(row.shipping),
    newLineIds: JSON.parse(row.new_line_ids) as string[],
    exchangePrice: major(row.exchange_price),
    isHandedOver: row.is_handed_over === 1,
    createdAt: toMoment(row.created_at),
  }));
}
