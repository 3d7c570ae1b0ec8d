import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { checkShop } from '@server/operations/check/check-shop';
import { isPostgres, newLocation } from '../../support/databases/test-location';
import { addManyOrders } from '../../support/sales/many-orders';
import { faultsIn } from '../../support/sales/order-rules';
import { startRefundShop, units } from '../../support/sales/paypal/refund-shop';
import { bodyOf } from '../../support/server/api-client';
import { runCommand } from '../../support/server/run-command';
import { startShop } from '../../support/server/test-shop';

const of = (number: number) => `order_id = (select id from orders where number = ${number})`;
const setOn = (number: number, columns: string) =>
  `update orders set ${columns} where number = ${number}`;
const refundOf = (number: number) => `refund_id in (select id from refunds where ${of(number)})`;
const goodsSold = (number: number, columns: string) =>
  `update sale_entries set ${columns} where sequence = 0 and ${of(number)}`;

const DAY = '2024-06-15';

/** Each way of damaging the shop below, and one fault that it must bring to light. */
const DAMAGE = {
  [`delete from order_lines where ${of(1001)}`]: '1001: it has no lines',
  [`update order_lines set unit_price = 4001 where ${of(1001)}`]:
    '1001: the line for Mug should be $40.01, not $40.00',
  [setOn(1001, 'items_price = 1')]: '1001: the price of its items should be $40.00, not $0.01',
  [setOn(1001, 'discount_price = 5')]: '1001: its discount should be $0.00, not $0.05',
  [setOn(1001, 'tax_price = 0')]: '1001: its tax should be $4.00, not $0.00',
  [setOn(1001, 'total_price = 5300')]: '1001: its total should be $54.00, not $53.00',
  [setOn(1001, 'shipping_price = 1')]: '1001: its shipping should be $10.00, not $0.01',
  [goodsSold(1001, `line_id = 'other'`)]: '1001: its books sell a line that it does not have',
  [goodsSold(1001, 'quantity = 2')]: '1001: its books sell 2 of Mug, not 1',
  [goodsSold(1001, 'net = 1')]: '1001: the booked price of Mug should be $40.00, not $0.01',
  [goodsSold(1001, 'tax = 1')]: '1001: the booked tax on Mug should be $4.00, not $0.01',
  [goodsSold(1001, 'tax_rate = 0')]: '1001: Mug is booked at another tax rate than it was sold at',
  [`delete from sale_entries where cause = 'refund'`]:
    '1002: its books and its refunds differ on what came back of Mug',
  [setOn(1001, 'balance = 0')]: '1001: its balance should be $54.00, not $0.00',
  [`update money_entries set amount = 9900 where kind = 'payment' and ${of(1002)}`]:
    '1002: it holds $1.00 more than it sold',
  [`update money_entries set method = 'terminal' where kind = 'void'`]:
    '1001: $54.00 by terminal is voided, but was not paid',
  [`update money_entries set reference = 'other' where ${of(1003)}`]: 'has no payment',
  [`update money_entries set is_pretend = 1 where ${of(1002)}`]:
    '1002: the reports leave out money that it moved',
  [setOn(1001, 'is_sample = 1')]: '1001: it is a sample, but the reports count its money',
  [`update refund_lines set net = 1 where ${refundOf(1002)}`]:
    '1002: the lines of the refund of $44.00 should be $44.00, not $4.01',
  [`delete from money_entries where kind = 'refund'`]:
    '1002: the money paid back for the refund of $44.00 should be $44.00, not $0.00',
  [`delete from refunds where ${of(1002)}`]: '1002: money was paid back without a refund',
  'delete from paypal_refunds': '1003: the refund of $54.00 is pending, and nothing will settle it',
  [`delete from money_entries where ${of(1002)}`]:
    '1002: $44.00 is refunded in all, but $0.00 was paid',
  [`update refund_lines set net = 1001 where net = 1000`]:
    '1003: $10.01 is refunded for Shipping, but $10.00 was paid',
  [`delete from postings where kind = 'void'`]:
    '1001: it is not fully paid, but the reports count it',
  [setOn(1003, 'is_test = 1')]: '1003: it is a sample or a test, but the reports count it',
  [`delete from postings where kind = 'refund'`]:
    '1002: it is paid, but the reports do not count what it sold',
  'update posting_shares set total = 1': `1002: the tenders' total in its sale of ${DAY} should be $98.00, not $0.01`,
  'update posting_shares set tax = 1': `1001: the tenders' tax in its void of ${DAY} should be -$4.00, not $0.01`,
  'update posting_shares set shipping = 1': `1002: the tenders' shipping in its refund of ${DAY} should be $0.00, not $0.01`,
  [`update posting_shares set device = 'Van'`]: `1003: its sale of ${DAY} counts paypal on Van, where no such money moved`,
  [`update postings set day = '2020-01-01' where ${of(1003)}`]:
    '1003: no money moved with its sale of 2020-01-01',
  [`update money_entries set fee = 1 where ${of(1003)}`]:
    'The table books_tally does not agree with the rows that it counts',
  [`update refund_lines set quantity = 3 where ${refundOf(1002)}`]:
    '1002: 3 of Mug are refunded, but it sold 2',
  [`update refund_lines set quantity = 2 where ${refundOf(1002)}`]:
    '1002: the full refund of Mug should be $88.00, not $44.00',
  [`update refund_lines set net = 8001 where ${refundOf(1002)}`]:
    '1002: $80.01 is refunded for Mug, but $80.00 was paid',
  [`update refund_lines set tax = 801 where ${refundOf(1002)}`]:
    '1002: $8.01 is refunded for the tax on Mug, but $8.00 was paid',
  [setOn(1001, `payment_status = 'paid'`)]:
    '1001: it is marked paid, but by its money it is unpaid',
  [setOn(1002, 'paid_at = null')]: '1002: it is partly refunded, but has no time of payment',
  [setOn(1001, 'delivered_at = 1')]: '1001: its time of delivery is not that of its shipments',
  'update shipments set called_off_at = 1': 'it is marked ready, but by its shipments it is open',
  'update shipment_lines set quantity = 2': 'its shipments hold 2 of Mug, but it sold 1',
  'delete from shipment_lines': 'it is marked shipped, but by its shipments it is partly shipped',
  [setOn(1001, 'is_on_hold = 1')]: '1001: its hold does not match its reason and its goods',
  [`update shipment_lines set line_id = 'other'`]:
    'a shipment holds something that is not among its goods',
  [`update sale_entries set quantity = -2 where cause = 'refund'`]:
    '1002: all its goods are refunded, but it is still open',
  [setOn(1002, `fulfilment_status = 'cancelled'`)]:
    '1002: it is cancelled, but its books still sell its goods',
  [setOn(1001, 'is_cancelling = 1')]: '1001: it is held back for a refund that does not exist',
  [setOn(1003, 'is_cancelling = 0')]:
    '1003: all its goods are being refunded, but it is not held back',
  [`delete from order_events where move = 'refund_part'`]:
    '1002: its history does not lead to partly refunded and open',
  [`delete from stock_moves where reason = 'refund'`]:
    '1002: it should have taken 1 of Mug from stock, not 2',
  [`delete from stock_moves where reason = 'cancellation'`]:
    '1004: it should have taken 0 of Mug from stock, not 1',
  'update products set stock = 8': 'Mug: 8 are in stock, but its stock history adds up to 5',
  [`update counters set value = 1003 where name = 'order_number'`]:
    '1004: a new order would be given its number',
};

test('every rule names the fault that breaks it', async () => {
  const shop = await startRefundShop({ settings: { taxRate: 10 }, now: () => Date.parse(DAY) });
  const { product, paypal } = shop;
  const { payments } = await shop.payInCash(shop.order);
  await bodyOf(shop.admin.post(`${shop.path}/payments/${payments[0]._id}/void`));
  const inCash = await shop.payInCash(await shop.addOrder(product, { quantity: 2 }));
  await bodyOf(shop.refund(inCash, units(0, 1, { restock: true })));
  paypal.refunds.outcome = { status: 'PENDING' };
  await bodyOf(shop.refund(await shop.payByPayPal(await shop.addOrder(product))));
  await bodyOf(shop.cancel(await shop.addOrder(product)));
  await shop.bulk('ready', [await shop.addOrder(product)]);
  await shop.bulk('ship', [await shop.addOrder(product)]);
  const { db } = shop.server.shop;
  expect(await faultsIn(db)).toEqual([]);

  for (const [damage, fault] of Object.entries(DAMAGE)) {
    // The check looks at the damage from inside a transaction, which is then rolled back.
    const found = await db
      .write(async (tx) => {
        await sql.raw(damage).execute(tx);
        const read = { transaction: () => ({ execute: (work) => work(tx) }) };
        throw new Error((await faultsIn({ dialect: 'sqlite', read })).join('\n'));
      })
      .catch((error) => error.message);
    expect(found, damage).toContain(`${fault}.`);
  }
});

test('the demo, free orders, deleted products and goods that are no longer counted are no faults', async () => {
  const shop = await startRefundShop({ withDemo: true, settings: { shippingPrice: 0 } });
  const { admin, product } = shop;
  await bodyOf(admin.post('/api/discounts', { code: 'FREE', kind: 'percent', value: 100 }));
  await bodyOf(shop.cancel(await shop.addOrder(product, { discountCode: 'FREE' })));

  const cancelled = await bodyOf(shop.cancel(shop.order));
  await bodyOf(admin.put(`/api/products/${product._id}`, { isCounted: false }));
  expect((await shop.undo(cancelled)).done).toHaveLength(1);

  const doomed = await shop.addProduct({ name: 'Jug' });
  const orphan = await shop.addOrder(doomed);
  await bodyOf(admin.delete(`/api/products/${doomed._id}`));
  await bodyOf(shop.cancel(orphan));

  expect(await faultsIn(shop.server.shop.db)).toEqual([]);
});

test('it reads past its first batch, and sees none of what is sold meanwhile', async () => {
  const { server, addProduct, customer } = await startShop();
  const product = await addProduct({ countInStock: 600 });
  await addManyOrders(server.shop, { count: 501, product, customer });
  const { dialect, read } = server.shop.db;
  const sellAfterEachQuery = {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      if (result.rows.length > 0) await addManyOrders(server.shop, { count: 1, product, customer });
      return result;
    },
  };

  const counts = await checkShop({ dialect, read: read.withPlugin(sellAfterEachQuery) }, () => {});

  expect(counts).toEqual({ orders: 501, products: 1, faults: 0 });
});

test('the command works beside a server, and exits with 1 if it finds a fault', async () => {
  const { server, location, addProduct, addOrder } = await startShop();
  await addOrder(await addProduct());
  expect(await runCommand(location, ['check'])).toMatchObject({
    exitCode: 0,
    stdout: 'Everything adds up in 1 order and 1 product.\n',
  });

  await server.shop.db.write((tx) => tx.updateTable('products').set({ stock: 3 }).execute());

  expect(await runCommand(location, ['check'])).toMatchObject({
    exitCode: 1,
    stdout:
      'Mug: 3 are in stock, but its stock history adds up to 9.\n' +
      'Found 1 fault in 1 order and 1 product.\n',
  });
});

test('a place that holds no shop is neither checked nor exported', async () => {
  const location = await newLocation();
  const stderr = `There is no shop in ${isPostgres ? 'this database' : location.dataDir}.\n`;
  for (const args of [['check'], ['export', 'orders']]) {
    expect(await runCommand(location, args)).toMatchObject({ exitCode: 1, stderr });
  }
});
