import { expect } from 'vitest';
import { TENDERS } from '@shared/api/sales/order-terms';
import { sumOf } from '@shared/lists/sums';
import { inEnglish } from '@shared/words/say';
import { checkShop } from '@server/operations/check/check-shop';
import { loadBooks } from '@server/sales/books/order-books';
import { unitsOfGoods } from '@server/sales/books/portions';
import { holdsClaim, partsOfRefund } from '@server/sales/books/refund-rows';
import { isGoods } from '@server/sales/orders/is-goods';
import { cancelledOf } from '@server/sales/books/standing';
import { lockOrders } from '@server/sales/orders/moves';

export async function faultsIn(database): Promise<string[]> {
  const faults: string[] = [];
  await checkShop(database, (fault) => faults.push(inEnglish(fault)));
  return faults;
}

/**
 * Fails unless `shopdesk check` would pass, and unless the orders keep the stricter rules of a shop
 * with one server, where nobody chooses how a refund goes back or changes what is counted.
 */
export async function expectRulesToHold(database, orderIds: string[], products) {
  expect(await faultsIn(database)).toEqual([]);
  await database.write(async (tx) => {
    for (const order of await lockOrders(tx, orderIds)) {
      const rows = (table: string) =>
        tx.selectFrom(table).selectAll().where('order_id', '=', order.id).orderBy('id').execute();
      const books = await loadBooks(tx, order);
      const claims = books.refunds.filter(holdsClaim);
      expectRefundsAsPaid(books, claims);
      expectHistoryInOrder(books, claims, await rows('order_events'));

      const moved = new Set((await rows('stock_moves')).map((move) => move.product_id));
      const counted = books.lines
        .filter(isGoods)
        .map((line) => line.product_id)
        .filter((id) => products.find(({ _id }) => _id === id).isCounted);
      expect(moved, 'counted goods, and only those, leave the stock').toEqual(new Set(counted));
    }
  });
}

function expectRefundsAsPaid({ order, lines, money, sales }, claims) {
  const payments = money.filter(({ kind }) => kind !== 'refund');
  for (const method of TENDERS) {
    const sumIn = (parts) =>
      sumOf(
        parts.filter((part) => part.method === method),
        'amount',
      );
    const back = sumIn(claims.flatMap(partsOfRefund));
    expect(back, 'money goes back the way it came').toBeLessThanOrEqual(sumIn(payments));
  }
  // Goodwill and edits change what a unit costs after some have gone back.
  const isGoodwill = ({ lines }) =>
    lines.length > 0 && lines.every(({ quantity }) => quantity === 0);
  if (order.is_changed || claims.some(isGoodwill)) return;
  for (const { id, kind, unit_price, discount, quantity } of lines) {
    const refunded = claims.flatMap((refund) => refund.lines).filter((line) => line.line_id === id);
    // What a deposit did not cover of the rest is waived, and only what it did is refunded.
    const amounts = sales.filter((one) => one.line_id === id && one.quantity === 0);
    const waived = kind === 'shipping' ? [] : cancelledOf(amounts);
    const taken = [...refunded, ...waived];
    const back = sumOf(taken, 'net') + order.prices_include_tax * sumOf(taken, 'tax');
    const exact = sumOf(refunded, 'quantity') * (unit_price - discount / quantity);
    expect(Math.abs(back - exact), 'units go back at what they cost').toBeLessThanOrEqual(
      discount === 0 ? 0 : 1,
    );
  }
}

function expectHistoryInOrder(books, claims, events) {
  const state = new Set(['unpaid', 'open']);
  for (const { id, move, from_status, to_status } of events.filter((one) => one.from_status)) {
    expect(state.delete(from_status), `${move} starts where the order was`).toBe(true);
    if (to_status === 'cancelled') expect(['open', 'ready']).toContain(from_status);
    if (['open', 'ready'].includes(from_status) && ['shipped', 'delivered'].includes(to_status)) {
      const earlier = claims.filter((refund) => refund.id < id);
      const refunded = unitsOfGoods(
        books.lines,
        earlier.flatMap((refund) => refund.lines),
      );
      const sold = sumOf(books.lines.filter(isGoods), 'quantity');
      expect(refunded, 'sent after it was all refunded').toBeLessThan(sold);
    }
    state.add(to_status);
  }
}
