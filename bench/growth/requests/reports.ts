import assert from 'node:assert/strict';
import type { EndOfDay, LowStock, SalesReport, WaitingWork } from '@shared/api/operations/reports';
import type { Summary } from '@shared/api/sales/orders';
import { toMinor } from '@shared/money/money';
import { sum } from '../../figures';
import type { StoreRows } from '../store-rows';
import type { Asked, Requests } from './request';
import { statusesOf } from './tab-statuses';

type Includes = (column: string) => string;

const cents = (amount = NaN): number => toMinor(amount, 'USD');

const netOf = (rows: StoreRows, includes: Includes): number =>
  rows.value(`select sum(amount) from money_entries where ${includes('created_at')}`);

const bestSellers = (rows: StoreRows, includes: Includes): [string, number][] =>
  rows
    .all<{ product_id: string; net: number }>(
      `select product_id, sum(iif(posting.kind = 'void', -entry.net, entry.net)) as net
      from postings as posting
      cross join sale_entries as entry using (order_id)
      cross join order_lines as line using (order_id)
      where ${includes('posting.created_at')} and sequence between first_entry and last_entry
        and line.id = line_id and line.kind <> 'shipping'
      group by product_id order by 2 desc, product_id limit 10`,
    )
    .map(({ product_id, net }) => [product_id, net]);

const sales =
  (days: number) =>
  (rows: StoreRows): Asked => {
    const { from, to, includes } = rows.days(days, 60);
    return {
      path: '/api/reports/sales',
      params: { from, to },
      check(answer) {
        const { total, categories, topProducts } = answer.json() as SalesReport;
        const goods = cents(total.net) - cents(total.tax) - cents(total.shipping);
        assert.equal(sum(categories.map(({ net }) => cents(net))), goods);
        assert.equal(topProducts.filter(({ name }) => name).length, 10);
      },
      recount(answer) {
        const { total, topProducts } = answer.json() as SalesReport;
        assert.equal(cents(total.net), netOf(rows, includes));
        assert.deepEqual(
          topProducts.map(({ _id, net }) => [_id, cents(net)]),
          bestSellers(rows, includes),
        );
      },
    };
  };

export const REPORT_REQUESTS: Requests = {
  'Dashboard: totals': (rows) => ({
    path: '/api/orders/summary',
    check: (answer) => assert((answer.json() as Summary).orders[0]?.numOrders),
    recount(answer) {
      const countOf = (table: string): number => rows.value(`select count(*) from ${table}`);
      assert.deepEqual(answer.json(), {
        users: [{ numUsers: countOf('users') }],
        orders: [{ numOrders: countOf('orders'), totalSales: netOf(rows, () => 'true') / 100 }],
        products: [{ numProducts: countOf('products') }],
      });
    },
  }),
  'Dashboard: sales of 7 days': sales(7),
  'Dashboard: sales of 30 days': sales(30),
  'Dashboard: sales of 90 days': sales(90),
  'Dashboard: sales of a year': sales(365),
  'End of day': (rows) => {
    const { to: day, includes } = rows.days(1, 360);
    return {
      path: '/api/reports/end-of-day',
      params: { day },
      check(answer) {
        const { total, methods } = answer.json() as EndOfDay;
        assert.equal(sum(methods.map(({ net }) => cents(net))), cents(total.net));
      },
      recount: (answer) =>
        assert.equal(cents((answer.json() as EndOfDay).total.net), netOf(rows, includes)),
    };
  },
  'Sidebar: waiting work': (rows) => ({
    path: '/api/reports/waiting-work',
    check: (answer) => assert((answer.json() as WaitingWork).lowStock > 0),
    recount(answer) {
      const { payment, fulfilment } = statusesOf('toPack');
      const { toPack, lowStock } = answer.json() as WaitingWork;
      const waiting = `orders where payment_status in ('${payment.join("', '")}')
        and fulfilment_status in ('${fulfilment.join("', '")}')`;
      const low = `products where status = 'published' and stock between 1 and 5`;
      assert.equal(toPack, rows.value(`select count(*) from ${waiting}`));
      assert.equal(lowStock, rows.value(`select count(*) from ${low}`));
    },
  }),
  'Low stock': (rows) => ({
    path: '/api/reports/low-stock',
    params: { page: 1 + rows.below(10), pageSize: 6 },
    check(answer) {
      const { products } = answer.json() as LowStock;
      assert.equal(products.filter((one) => one.countInStock <= one.threshold).length, 6);
    },
    recount(answer) {
      const low = rows.value(
        `select count(*) from products where status = 'published' and stock <= 5`,
      );
      assert.equal((answer.json() as LowStock).total, low);
    },
  }),
};
