import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { toFlag } from '@server/platform/db/tables';
import { stampColumns } from '@server/platform/requests/author';
import type { OrderRow } from '@server/sales/orders/tables';
import type { Dated } from './book-day';
import type { OrderBooks } from './order-books';
import type { Portion } from './portions';
import { rollUpMoney } from './rollup';
import type { MoneyEntryRow, SaleEntryRow } from './tables';

// The only writers of the ledgers. The order must be locked, and each gives its books as they then are.

export async function enterSales(
  tx: Transaction,
  books: OrderBooks,
  cause: SaleEntryRow['cause'],
  portions: Portion[],
  { at, day }: Dated,
  step_id: string | null = null,
): Promise<OrderBooks> {
  const next = (books.sales.at(-1)?.sequence ?? -1) + 1;
  const rows = portions.map(({ line_id, tax_rate, quantity, net, tax }, index) => ({
    order_id: books.order.id,
    sequence: next + index,
    cause,
    line_id,
    tax_rate,
    quantity,
    net,
    tax,
    step_id,
    day,
    created_at: at,
  }));
  await tx.insertAll('sale_entries', rows);
  return { ...books, sales: [...books.sales, ...rows] };
}

/** Money that changes hands at one moment, in one way or several. */
export interface MoneyMove {
  id: string;
  kind: MoneyEntryRow['kind'];
  voids?: string;
  parts: MoneyPart[];
}

export type MoneyPart = Pick<MoneyEntryRow, 'method' | 'amount' | 'device'> &
  Partial<Pick<MoneyEntryRow, 'tendered' | 'fee' | 'reference'>>;

export async function enterMoney(
  tx: Transaction,
  books: OrderBooks,
  move: MoneyMove,
  stamp: Dated,
): Promise<OrderBooks> {
  const rows = move.parts.map(({ method, amount, device, ...part }) => ({
    id: newId(),
    order_id: books.order.id,
    move_id: move.id,
    kind: move.kind,
    voided_move_id: move.voids ?? null,
    method,
    amount,
    tendered: part.tendered ?? null,
    fee: part.fee ?? 0,
    reference: part.reference ?? null,
    device,
    is_pretend: toFlag(isPretend(books.order)),
    day: stamp.day,
    ...stampColumns(stamp),
  }));
  await tx.insertAll('money_entries', rows);
  for (const { id } of rows) await rollUpMoney(tx, id);
  return { ...books, money: [...books.money, ...rows] };
}

export const isPretend = ({
  is_sample,
  is_test,
}: Pick<OrderRow, 'is_sample' | 'is_test'>): boolean => is_sample === 1 || is_test === 1;
