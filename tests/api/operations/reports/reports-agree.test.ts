import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DERIVED } from '@server/operations/check/derived-tables';
import { foldDerived } from '@server/platform/db/derived/derived';
import { changesIn } from '../../../support/sales/changes';
import { faultsIn } from '../../../support/sales/order-rules';
import { addManyOrders } from '../../../support/sales/many-orders';
import { startDatedShop } from '../../../support/server/dated-shop';

const HOUR_MS = 60 * 60 * 1000;
const RANGE = ['2024-11-01', '2024-11-09'] as const;
const METHOD_COLUMNS = { paypal: 'By PayPal', cash: 'By cash', terminal: 'By terminal' };

const trade = fc.record({
  hour: fc.integer({ min: 0, max: 5 * 24 }),
  quantities: fc.tuple(...[0, 1, 2].map(() => fc.integer({ min: 1, max: 4 }))),
  method: fc.constantFrom('cash', 'terminal', 'paypal', 'split', 'split'),
  device: fc.constantFrom('Till 1', 'Till 2'),
  sequel: fc.constantFrom('keep', 'refund a line', 'refund all', 'void'),
  position: fc.integer({ min: 0, max: 2 }),
  hoursLater: fc.integer({ min: 0, max: 3 * 24 }),
});

const cents = (amount) => Math.round(Number(amount) * 100);
const sum = (rows, field) => rows.reduce((total, row) => total + cents(row[field]), 0);

test("whatever is sold and taken back, chart, end of day and accountant's file agree", async () => {
  const shop = await startDatedShop({ taxRate: 8.875 });
  const products = [];
  for (const [price, category] of [
    [0.1, 'Pantry'],
    [19.99, 'Pantry'],
    [63.33, 'Home'],
  ]) {
    products.push(await shop.addProduct({ price, category, countInStock: 1000 }));
  }
  const [sweet] = products;
  await shop.server.shop.db.write((tx) =>
    tx.updateTable('products').set({ tax_rate: 55_000 }).where('id', '=', sweet._id).execute(),
  );

  // More sales in one instant than the file reads at a time.
  const opening = shop.setClock('2024-11-01T00:00-05:00');
  await addManyOrders(shop.server.shop, { count: 250, product: sweet, customer: shop.customer });
  let expected = 250 * 1011;

  for (const plan of fc.sample(trade, { seed: 9, numRuns: 30 })) {
    shop.setClock(opening + plan.hour * HOUR_MS);
    const lines = products.map((product, index) => [product, plan.quantities[index]]);
    const order = await shop.sell(lines, plan);
    expected += cents(order.totalPrice);

    shop.setClock(opening + (plan.hour + plan.hoursLater) * HOUR_MS);
    if (plan.sequel === 'void' && plan.method !== 'paypal') {
      await shop.voidPayment(order);
      expected -= cents(order.totalPrice);
    } else if (plan.sequel !== 'keep') {
      const line = { lines: [{ position: plan.position, quantity: 1 }] };
      const answer = await shop.refund(order, plan.sequel === 'refund a line' ? line : {});
      expected -= cents(answer.order.refundedPrice);
    }
  }
  shop.setClock('2024-12-01');

  const { total, periods, channels, categories, topProducts } = await shop.sales(...RANGE);
  const rows = await shop.accounts(...RANGE);
  expect([cents(total.net), sum(channels, 'net'), sum(rows, 'Total')]).toEqual([
    expected,
    expected,
    expected,
  ]);
  expect(sum(categories, 'net')).toBe(sum(rows, 'Items'));
  expect(sum(topProducts, 'net')).toBe(sum(rows, 'Items'));
  expect(new Set(rows.map((row) => row.Type))).toEqual(new Set(['sale', 'void', 'refund']));

  for (const { from, to, ...charted } of periods) {
    const day = await shop.endOfDay(from);
    const devices = day.methods.flatMap((method) => method.devices);
    const own = rows.filter((row) => row.Date === to);
    expect(day.total).toEqual({ ...charted, deposits: 0 });
    expect(sum(devices, 'net')).toBe(cents(charted.net));
    expect(['Total', 'Tax', 'Shipping'].map((column) => sum(own, column))).toEqual(
      [charted.net, charted.tax, charted.shipping].map(cents),
    );
    expect(sum(devices, 'tax')).toBe(cents(charted.tax));
    for (const [method, column] of Object.entries(METHOD_COLUMNS)) {
      const takings = day.methods.filter((one) => one.method === method);
      expect(sum(takings, 'net')).toBe(sum(own, column));
    }
    expect(sum(own, 'Refunds') + cents(charted.refunded)).toBe(0);
    expect(sum(own, 'PayPal fees') + cents(charted.fees)).toBe(0);
  }

  const SUMS = [
    ['Items', 'Items at 5.5%', 'Items at 8.875%'],
    ['Tax', 'Tax at 5.5%', 'Tax at 8.875%'],
    ['Total', 'Items', 'Tax', 'Shipping'],
    ['Total', 'Sales', 'Refunds'],
    ['Total', ...Object.values(METHOD_COLUMNS)],
    ['Received', 'Total', 'PayPal fees'],
  ];
  for (const row of rows) {
    for (const [whole, ...parts] of SUMS) {
      expect(cents(row[whole])).toBe(parts.reduce((all, part) => all + cents(row[part]), 0));
    }
  }
});

test('with edits, returns and sales on account, money, deposits and account add up to the sales', async () => {
  const shop = await startDatedShop({ taxRate: 8.875 });
  const { add, setQuantity, deliver, takeBack, takeMoney, putOnAccount } = changesIn(shop);
  const lamp = await shop.addProduct({ name: 'Lamp', price: 19.99, countInStock: 1000 });
  const saddle = await shop.addProduct({ name: 'Saddle', price: 63.33, countInStock: 1000 });
  const deposit = (order) => takeMoney(order, { amount: 5.55, method: 'terminal' });
  const pay = (order) => takeMoney(order);
  const payBack = async (order) => (await shop.refund(order, { overpaid: true })).order;
  const goodwill = async (order) => (await shop.refund(order, { amount: 3.33 })).order;
  const unpay = async (order) => (await shop.voidPayment(order)).order;
  const grow = (order) => add(order, saddle);
  const shrink = (order) => setQuantity(order, 0, 1);
  const exchange = (order) => takeBack(order, 0, saddle);
  const bringBack = (order) => takeBack(order, 0);
  const stories = [
    [putOnAccount, deposit, pay, unpay],
    [deposit, putOnAccount, grow, goodwill],
    [deposit, grow, deposit, pay],
    [pay, shrink, payBack, grow],
    [pay, deliver, exchange, pay],
    [pay, deliver, bringBack, payBack],
    [putOnAccount, deliver, bringBack, pay],
    [deposit, grow],
  ];

  const opening = Date.parse('2024-11-01T12:00-05:00');
  const orders = [];
  for (const [index, story] of stories.entries()) {
    let order = await shop.addOrder(lamp, { quantity: 3 });
    for (const [turn, step] of story.entries()) {
      shop.setClock(opening + ((index % 3) + turn) * 24 * HOUR_MS);
      order = await step(order);
    }
    orders.push(order);
  }

  const rows = await shop.accounts(...RANGE);
  for (const { from, net, tax } of (await shop.sales(...RANGE)).periods) {
    const { total, onAccount, sales } = await shop.endOfDay(from);
    const own = rows.filter((row) => row.Date === from);
    const owed = cents(onAccount.sold) - cents(onAccount.paid);
    expect([sales, total.tax]).toEqual([net, tax]);
    expect(cents(total.net) - cents(total.deposits) + owed).toBe(cents(net));
    expect(['Total', 'Received', 'Deposits', 'Receivables'].map((name) => sum(own, name))).toEqual([
      ...[net, total.net, total.deposits].map(cents),
      owed,
    ]);
  }
  // The last order has only a deposit, so it is not sold yet.
  expect(sum(rows, 'Receivables')).toBe(sum(orders.slice(0, -1), 'balance'));
  expect(sum(rows, 'Deposits')).toBe(555);
  expect(await faultsIn(shop.server.shop.db)).toEqual([]);
});

test('best sellers and takings are those of the sales themselves, for any days, folded in or not', async () => {
  const timeZone = 'Asia/Kathmandu';
  const shop = await startDatedShop({ timeZone, taxRate: 0, shippingPrice: 0 });
  const products = [];
  for (let price = 20; price < 36; price += 1) {
    products.push(await shop.addProduct({ name: `At ${price}`, price, countInStock: 999 }));
  }
  const opening = Date.parse('2024-02-01T00:00Z');
  const sale = fc.record({
    minute: fc.nat(70 * 24 * 60),
    product: fc.constantFrom(...products),
    quantity: fc.integer({ min: 1, max: 5 }),
    daysKept: fc.nat(40),
  });
  const moves = [];
  const sales = fc.sample(fc.noBias(sale), { seed: 5, numRuns: 60 });
  for (const [index, { minute, product, quantity, daysKept }] of sales.entries()) {
    const [at, net] = [shop.setClock(opening + minute * 60_000), quantity * product.price];
    const order = await shop.sell([[product, quantity]]);
    moves.push({ at, product, net });
    if (daysKept < 8) {
      moves.push({ at: shop.setClock(at + daysKept * 86_400_000), product, net: -net });
      await (daysKept % 2 ? shop.refund(order) : shop.voidPayment(order));
    }
    if (index === 50) await foldDerived(shop.server.shop.db, DERIVED);
  }

  async function expectReportsToAgree() {
    const dayOf = new Intl.DateTimeFormat('sv', { timeZone }).format;
    for (const ends of fc.sample(fc.tuple(...[0, 1].map(() => fc.constantFrom(...moves))), {
      seed: 1,
      numRuns: 6,
    })) {
      const [from, to] = ends.map(({ at }) => dayOf(at)).sort();
      const own = moves.filter(({ at }) => dayOf(at) >= from && dayOf(at) <= to);
      const netOf = (some) => some.reduce((sum, { net }) => sum + net, 0);
      const best = products
        .map((one) => ({
          name: one.name,
          net: netOf(own.filter(({ product }) => product === one)),
        }))
        .filter(({ net }) => net > 0)
        .sort((a, b) => b.net - a.net);
      expect(await shop.sales(from, to), `${from} to ${to}`).toMatchObject({
        total: { net: netOf(own) },
        topProducts: best.slice(0, 10),
      });
    }
  }
  await expectReportsToAgree();
  await foldDerived(shop.server.shop.db, DERIVED);
  await expectReportsToAgree();
});
