import { CompiledQuery, sql } from 'kysely';
import { expect, test } from 'vitest';
import { familyListQuery } from '@shared/api/catalogue/family-list';
import { productListQuery } from '@shared/api/catalogue/products';
import { userListQuery } from '@shared/api/people/users';
import { orderListQuery } from '@shared/api/sales/orders';
import { listFamilies } from '@server/catalogue/listing/families/list-families';
import { listBrands, listProducts } from '@server/catalogue/listing/list-products';
import { listFigures } from '@server/catalogue/stock/counting/stock-levels';
import { listShortages } from '@server/catalogue/stock/holding/shortages';
import { getEndOfDay } from '@server/operations/reports/end-of-day';
import { readJournal } from '@server/operations/reports/journal';
import { getLowStock } from '@server/operations/reports/low-stock';
import { getSalesReport } from '@server/operations/reports/sales-report';
import { getSummary } from '@server/operations/reports/summary';
import { listUsers } from '@server/people/users/manage-users';
import { writeCursor } from '@server/platform/db/query/paging';
import { ROLLUP } from '@server/sales/books/rollup';
import { findFull } from '@server/sales/delivery/slot-places';
import { countUses } from '@server/sales/discounts/discount-view';
import { countOrders } from '@server/sales/orders/lists/count-orders';
import { findOverdue } from '@server/sales/orders/payment-deadlines';
import { findCases } from '@server/sales/paypal/cases/find-cases';
import { listAllOrders } from '@server/sales/views/find-orders';
import { countWaitingWork } from '@server/operations/reports/waiting-work';
import { countOverdue } from '@server/sales/invoices/listing/list-invoices';
import { getBoard } from '@server/selling/kiosk/pickup-board';
import { bodyOf } from '../../support/server/api-client';
import { startShop } from '../../support/server/test-shop';

// SQLite is given no statistics, so it plans for a small shop as it does for a large one.

const READS_ALL =
  /SCAN (orders|order_lines|refunds|products|families|users|money_entries|postings?|entry|line|books_tally)$/m;

test('no list or report reads a whole table, and each sort and filter has its index', async () => {
  const { server, db, admin, addOrder, addProduct } = await startShop({ withDemo: true });
  await bodyOf(admin.post(`/api/orders/${(await addOrder(await addProduct()))._id}/payments`));
  // The demo has no cancelled order, and an empty tab is not read at all.
  await server.shop.db.write((tx) =>
    tx
      .updateTable('orders')
      .set({ fulfilment_status: 'cancelled' })
      .where('payment_status', '=', 'unpaid')
      .execute(),
  );
  async function planOf(work): Promise<string> {
    const queries = [];
    const read = db.withPlugin({
      transformQuery({ node, queryId }) {
        queries.push(db.getExecutor().compileQuery(node, queryId));
        return node;
      },
      transformResult: ({ result }) => result,
    });
    await work(read, { ...server.shop, db: { ...server.shop.db, read } });
    const steps = [];
    for (const { sql: query, parameters } of queries) {
      // A query that is compiled once is seen before it has its values.
      const values = parameters.map((value) => (typeof value === 'object' ? null : value));
      const explained = CompiledQuery.raw(`explain query plan ${query}`, values);
      steps.push(...(await db.executeQuery(explained)).rows);
    }
    return steps.map(({ detail }) => detail).join('\n');
  }
  const orders = (query) => (read) =>
    listAllOrders(read, orderListQuery.parse({ pageSize: 1, ...query }));
  const products = (query) => (_, shop) =>
    listProducts(shop, productListQuery.parse({ pageSize: 1, ...query }));
  const families = (query) => (_, shop) =>
    listFamilies(shop, familyListQuery.parse({ pageSize: 1, ...query }));
  const dayOf = (daysAgo) => new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
  const today = dayOf(0);
  const lately = { from: dayOf(90), to: today };
  const sales = (read) => getSalesReport(read, lately);
  const journal = (read) => readJournal(read, { ...lately, until: Date.now() }).next();
  const rollUpOne = (read) =>
    sql`select * from (${sql.raw(ROLLUP.selectRows('sqlite'))}) where source = ${'a'}`.execute(
      read,
    );
  const cursor = writeCursor(1, 'a');

  for (const [work, step] of [
    [orders({}), 'INDEX sqlite_autoindex_orders_2'],
    [orders({ sort: 'user' }), 'orders_by_customer'],
    [orders({ sort: 'totalPrice' }), 'orders_by_total'],
    [orders({ sort: 'paidAt', cursor }), 'SCAN orders USING COVERING INDEX orders_by_status'],
    [orders({ sort: 'deliveredAt', isPaid: true }), 'COVERING INDEX orders_by_status'],
    [orders({ tab: 'toPack' }), 'COVERING INDEX orders_by_status'],
    [orders({ tab: 'toPack', cursor }), 'payment_method=? AND number<?'],
    [orders({ tab: 'cancelled', sort: 'totalPrice' }), 'COVERING INDEX orders_by_status'],
    [orders({ tab: 'toPack', to: today }), 'COVERING INDEX orders_by_status'],
    [orders({ from: dayOf(4), to: today }), 'orders_by_time (created_at>? AND created_at<?)'],
    [orders({ tab: 'toPack', deliveryKind: 'ship' }), 'COVERING INDEX orders_by_status'],
    [orders({ tab: 'toPack', sort: 'slot' }), 'COVERING INDEX orders_by_status'],
    [orders({ slotDay: today }), 'orders_by_slot (slot_start>? AND slot_start<?)'],
    [orders({ isOverpaid: true }), 'orders_overpaid'],
    [(read) => countWaitingWork(read, Date.now()), 'orders_overpaid'],
    [(read) => countOrders(read, { zoneId: 'a' }), 'order_tally USING PRIMARY KEY (span=?'],
    [(read) => countOverdue(read, Date.now()), 'orders_owing_by_due_day'],
    [(_, shop) => getBoard(shop), 'orders_at_counter (channel=?'],
    [(read) => countWaitingWork(read, Date.now()), 'orders_at_counter (channel=?'],
    [
      (read) => findFull(read, 'a', [{ start: 1, end: 2, capacity: 1 }]),
      'orders_by_slot (slot_start>? AND slot_start<?)',
    ],
    [(read) => countUses(read, 'a'), 'COVERING INDEX orders_by_discount'],
    [orders({ query: 'sample' }), 'orders_text_index VIRTUAL TABLE INDEX 0:M'],
    [(read) => countOrders(read, { to: today }), 'order_tally USING PRIMARY KEY (span=? AND at>?'],
    [products({ sort: 'name' }), 'families_by_name'],
    [products({ sort: 'price' }), 'products_by_price'],
    [products({ sort: 'category' }), 'families_by_category'],
    [products({ sort: 'countInStock', cursor }), 'products_by_stock (<expr>=? AND id<?)'],
    [products({ stock: 'out' }), 'products_by_stock (<expr><?)'],
    [families({}), 'sqlite_autoindex_families_1'],
    [families({ sort: 'name', status: 'published' }), 'families_by_name'],
    [families({ sort: 'brand' }), 'families_by_brand'],
    [families({ sort: 'category' }), 'families_by_category'],
    [families({ sort: 'price' }), 'products_by_price'],
    [families({ brand: 'Any' }), 'families_by_brand (brand=?)'],
    [families({ stock: 'low' }), 'products_by_stock (<expr>>? AND <expr><?)'],
    [listBrands, 'COVERING INDEX families_by_brand'],
    [(_, shop) => listUsers(shop, userListQuery.parse({ sort: 'name' })), 'users_by_name'],
    [(read) => getLowStock(read, { page: 1, pageSize: 6 }), 'products_by_stock (<expr><?)'],
    [(read) => listFigures(read, ['a']), 'stock_moves_by_order (order_id=?)'],
    [(read) => listShortages(read, {}), 'products_short'],
    [
      (read) => findOverdue(read, { web: 1, online: 1, transfer: 1, kiosk: 1 }, 0),
      'SEARCH orders USING INDEX',
    ],
    [(read, shop) => findCases(shop, read), 'paypal_attempts_one_at_a_time'],
    [(read, shop) => findCases(shop, read), 'paypal_watches_disputed'],
    [getSummary, 'books_tally_by_time (span=? AND heading=?'],
    [(read) => getEndOfDay(read, today), 'books_tally_by_time (span=? AND heading=? AND at>?'],
    [sales, 'books_tally_by_time (span=? AND heading=? AND at=? AND net>?)'],
    [sales, 'books_tally USING PRIMARY KEY (span=? AND heading=? AND name=? AND at>?'],
    [sales, 'postings_by_day (day=?)'],
    [rollUpOne, 'posting_shares USING PRIMARY KEY (posting_id=?)'],
    [journal, 'postings_by_day ((day,created_at,id)>(?,?,?)'],
    [journal, 'money_entries_by_day ((day,created_at,move_id)>(?,?,?)'],
  ]) {
    const plan = await planOf(work);
    expect.soft(plan).toContain(step);
    expect.soft(plan, step).not.toMatch(READS_ALL);
  }
});
