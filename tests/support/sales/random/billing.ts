import { expect } from 'vitest';
import { sumOf, sumOver } from '@shared/lists/sums';
import { bodyOf } from '../../server/api-client';

const cents = (amount: number) => Math.round(amount * 100);

/** Holds what the API says of each order against its invoices, and against the ledgers' own rows. */
export async function expectBillsToAddUp({ admin, db }, orderIds: string[]) {
  for (const id of orderIds) {
    const order = await bodyOf(admin.get(`/api/orders/${id}`));
    const sales = await db
      .selectFrom('sale_entries')
      .selectAll()
      .where('order_id', '=', id)
      .execute();
    const sold = sumOf(sales, 'net') + sumOf(sales, 'tax');
    const money =
      sumOver(order.payments, ({ amount }) => cents(amount)) - cents(order.refundedPrice);
    expect(money + cents(order.balance), 'sales equal money plus balance').toBe(sold);

    const documents = await bodyOf(admin.get(`/api/orders/${id}/invoices`));
    const billed = (field: string) => sumOver(documents, (one) => cents(one[field]));
    expect(documents.length > 0).toBe(order.isInvoiced);
    if (!order.isInvoiced) continue;
    expect(billed('totalPrice'), 'invoices less credit notes equal what was sold').toBe(sold);
    expect(billed('taxPrice'), 'and so does their tax').toBe(sumOf(sales, 'tax'));
    expect(billed('openPrice'), 'they ask for what is owed').toBe(
      Math.max(cents(order.balance), 0),
    );
  }
  const numbers = await db.selectFrom('invoices').select('number').orderBy('number').execute();
  expect(numbers, 'no gap and no repeat').toEqual(
    numbers.map((_, index) => ({ number: index + 1 })),
  );
}
