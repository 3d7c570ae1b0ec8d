import { stampColumns, type Stamp, type StampColumns } from '../author';
import type { Transaction } from '../db/database';
import { newId } from '../db/ids';
import type { PaymentRow } from '../db/tables';

export async function insertPayment(
  tx: Transaction,
  payment: Omit<PaymentRow, 'id' | keyof StampColumns>,
  stamp: Stamp,
): Promise<void> {
  await tx
    .insertInto('payments')
    .values({ id: newId(), ...payment, ...stampColumns(stamp) })
    .execute();
}
