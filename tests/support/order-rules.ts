import { expect } from 'vitest';
import { lockOrders } from '@server/orders/moves';

const sum = (rows, key: string) => rows.reduce((total, row) => total + row[key], 0);

/** The rows of some orders and products, read while no job can change them. */
function readBooks(database, orderIds: string[], productIds: string[]) {
  return database.write(async (tx) => {
    const orders = await lockOrders(tx, orderIds);
    const rows = (table: string, column = 'order_id', ids = orderIds) =>
      tx
        .selectFrom(table)
        .selectAll()
        .where(column, 'in', ['', ...ids])
        .execute();
    const refunds = await rows('refunds');
    const refundLines = await rows(
      'refund_lines',
      'refund_id',
      refunds.map(({ id }) => id),
    );
    for (const refund of refunds) {
      refund.lines = refundLines.filter((line) => line.refund_id === refund.id);
    }
    const parts = {
      refunds,
      lines: await rows('order_lines'),
      payments: await rows('payments'),
      attempts: await rows('paypal_attempts'),
      events: (await rows('order_events')).sort((a, b) => (a.id < b.id ? -1 : 1)),
    };
    for (const [name, all] of Object.entries(parts)) {
      for (const order of orders) order[name] = all.filter((row) => row.order_id === order.id);
    }
    const moves = await rows('stock_moves', 'product_id', productIds);
    return { orders, moves, products: await rows('products', 'id', productIds) };
  });
}

/** Fails unless money, stock and statuses agree. It does its own sums, apart from the shop's. */
export async function expectRulesToHold(database, orderIds: string[], startingProducts) {
  const productIds = startingProducts.map(({ _id }) => _id);
  const { orders, moves, products } = await readBooks(database, orderIds, productIds);
  for (const order of orders) {
    expectMoneyToAddUp(order);
    expectStatusesToFollow(order);
  }

  for (const { id, stock, is_counted } of products) {
    const { countInStock } = startingProducts.find(({ _id }) => _id === id);
    const ledger = moves.filter((move) => move.product_id === id);
    expect(stock, 'stock is its ledger').toBe(sum(ledger, 'change'));
    expect(stock).toBeGreaterThanOrEqual(0);
    const out = orders.reduce((total, order) => total + unitsOut(order, id), 0);
    if (is_counted) expect(stock + out, 'every unit is somewhere').toBe(countInStock);
    else expect(ledger.filter((move) => move.order_id)).toEqual([]);
  }
  return orders;
}

function unitsOut(order, productId: string): number {
  const line = order.lines.find(({ product_id }) => product_id === productId);
  const isGivenUp = order.fulfilment_status === 'cancelled' && order.payment_status === 'unpaid';
  if (!line || isGivenUp) return 0;
  const restocking = order.refunds.filter((one) => one.status === 'completed' && one.restocks);
  return line.quantity - sum(linesOf(restocking, line), 'quantity');
}

const linesOf = (refunds, { position }) =>
  refunds.flatMap(({ lines }) => lines).filter((line) => line.position === position);

function expectMoneyToAddUp(order) {
  const paid = sum(order.payments, 'amount');
  const claims = order.refunds.filter(({ status }) => status !== 'failed');
  expect([0, order.total_price], 'an order is paid once or not at all').toContain(paid);
  expect(sum(claims, 'amount'), 'refunded by order').toBeLessThanOrEqual(paid);
  expect(sum(claims, 'shipping_amount')).toBeLessThanOrEqual(order.shipping_price);

  for (const method of ['cash', 'terminal', 'paypal']) {
    const rows = order.payments.filter((payment) => payment.method === method);
    const standing = sum(rows, 'amount');
    expect(paid > 0 ? standing >= 0 : standing === 0, 'a void takes each part back').toBe(true);
    const back = claims.map(({ method: own, amount, cash_part }) => ({
      amount: (own === method ? amount - cash_part : 0) + (method === 'cash' ? cash_part : 0),
    }));
    expect(sum(back, 'amount'), 'money goes back the way it came').toBeLessThanOrEqual(standing);
  }

  for (const { items_amount, tax_amount, lines } of order.refunds) {
    expect([items_amount, tax_amount]).toEqual([sum(lines, 'amount'), sum(lines, 'tax')]);
  }
  for (const line of order.lines) {
    const refunded = linesOf(claims, line);
    const quantity = sum(refunded, 'quantity');
    expect(quantity, 'refunded by line').toBeLessThanOrEqual(line.quantity);
    const asPriced =
      sum(refunded, 'amount') + (order.prices_include_tax ? sum(refunded, 'tax') : 0);
    const exact = quantity * (line.unit_price - line.discount / line.quantity);
    expect(Math.abs(asPriced - exact), 'units go back at what they cost').toBeLessThanOrEqual(
      line.discount === 0 ? 0 : 1,
    );
    if (quantity === line.quantity) expect(sum(refunded, 'amount')).toBe(line.net);
    expect(sum(refunded, 'tax')).toBeLessThanOrEqual(line.tax);
    if (quantity === line.quantity) expect(sum(refunded, 'tax'), 'tax adds up').toBe(line.tax);
  }
}

function expectStatusesToFollow(order) {
  const { payment_status, fulfilment_status } = order;
  const paid = sum(order.payments, 'amount');
  const completed = order.refunds.filter(({ status }) => status === 'completed');
  const claims = order.refunds.filter(({ status }) => status !== 'failed');
  const refunded = sum(completed, 'amount');
  const isUnderWay = order.attempts.some(({ status }) => ['capturing', 'held'].includes(status));
  expect({
    unpaid: paid === 0 && !isUnderWay,
    pending: paid === 0 && isUnderWay,
    paid: paid > 0 && refunded === 0,
    partly_refunded: refunded > 0 && refunded < paid,
    refunded: refunded > 0 && refunded === paid,
  }).toMatchObject({ [payment_status]: true });
  expect(order.paid_at !== null).toBe(paid > 0);
  expect(order.delivered_at !== null).toBe(fulfilment_status === 'delivered');

  const coversGoods = (refunds) =>
    order.lines.every((line) => sum(linesOf(refunds, line), 'quantity') === line.quantity);
  const isInShop = ['open', 'ready'].includes(fulfilment_status);
  expect(isInShop && coversGoods(completed), 'nothing to send, yet not cancelled').toBe(false);
  expect(order.is_cancelling === 1).toBe(isInShop && coversGoods(claims));
  if (fulfilment_status === 'cancelled') {
    expect(payment_status === 'unpaid' || coversGoods(completed), 'cancelled, yet paid').toBe(true);
  }

  // Played again, the history must lead to where the order is.
  const state = new Set(['unpaid', 'open']);
  for (const { id, move, from_status, to_status } of order.events.filter(
    (one) => one.from_status,
  )) {
    expect(state.delete(from_status), `${move} starts where the order was`).toBe(true);
    if (to_status === 'cancelled') expect(['open', 'ready']).toContain(from_status);
    if (['open', 'ready'].includes(from_status) && ['shipped', 'delivered'].includes(to_status)) {
      const earlier = claims.filter((refund) => refund.id < id);
      expect(coversGoods(earlier), 'sent after it was all refunded').toBe(false);
    }
    state.add(to_status);
  }
  expect(state).toEqual(new Set([payment_status, fulfilment_status]));
}
