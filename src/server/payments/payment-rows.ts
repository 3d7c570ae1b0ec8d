import { stampColumns, type Stamp, type StampColumns } from '../author';
import type { Transaction } from '../db/database';
import { newId } from '../db/ids';
import type { PaymentRow } from '../db/tables';

export type PaymentPart = Omit<PaymentRow, 'id' | 'position' | 'tendered' | keyof StampColumns> &
  Partial<Pick<PaymentRow, 'tendered'>>;

/** Stores one payment, or its void: a row for each way in which the money moved. */
export async function insertPayment(
  tx: Transaction,
  parts: PaymentPart[],
  stamp: Stamp,
): Promise<void> {
  const rows = parts.map((part, position) => ({
    id: newId(),
    tendered: null,
    ...part,
    position,
    ...stampColumns(stamp),
  }));
  await tx.insertAll('payments', rows);
}
