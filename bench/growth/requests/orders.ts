import assert from 'node:assert/strict';
import { MOST_COUNTED } from '@shared/api/rules/search-count';
import {
  CHANNELS,
  ORDER_TABS,
  PAYMENT_METHODS,
  type OrderTab,
} from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { OrderCounts, Timeline } from '@shared/api/selling/desk';
import type { Board } from '@shared/api/selling/kiosk';
import { writeCursor } from '@server/platform/db/query/paging';
import type { StoreRows } from '../store-rows';
import { statusesOf } from './tab-statuses';
import { holdsWords, mentions, pageOf, type Asked, type Params, type Requests } from './request';

interface Filter {
  params: Params;
  test: string;
  holds: (order: Order) => boolean;
}

const SORTS = {
  createdAt: 'number',
  user: 'substr(search_text, 1, 50)',
  totalPrice: 'total_price',
  paidAt: 'coalesce(paid_at, 0)',
  deliveredAt: 'coalesce(delivered_at, 0)',
};
type Sort = keyof typeof SORTS;
const OTHER_SORTS = ['user', 'totalPrice', 'paidAt', 'deliveredAt'] as const;

const EVERY_ORDER: Filter = { params: {}, test: 'true', holds: () => true };

function inTab(tab: OrderTab): Filter {
  const { payment, fulfilment } = statusesOf(tab);
  return {
    params: { tab },
    test: `payment_status in ('${payment.join("', '")}') and fulfilment_status in ('${fulfilment.join("', '")}')`,
    holds: (order) =>
      payment.includes(order.paymentStatus) && fulfilment.includes(order.fulfilmentStatus),
  };
}

function byKind({ pick }: StoreRows): Filter {
  const [channel, method] = [pick(CHANNELS), pick(PAYMENT_METHODS)];
  const status = pick(['unpaid', 'paid', 'partly_refunded', 'refunded']);
  return pick<Filter>([
    {
      params: { channel },
      test: `channel = '${channel}'`,
      holds: (order) => order.channel === channel,
    },
    {
      params: { paymentMethod: method },
      test: `payment_method = '${method}'`,
      holds: (order) => order.paymentMethod === method,
    },
    {
      params: { paymentStatus: status },
      test: `payment_status = '${status}'`,
      holds: (order) => order.paymentStatus === status,
    },
  ]);
}

function byDates(rows: StoreRows): Filter {
  const { from, to, includes } = rows.days(rows.pick([1, 7, 30, 90]), 270);
  // The day after the last has begun in UTC before it ends in the shop.
  return {
    params: { from, to },
    test: includes('created_at'),
    holds: ({ createdAt }) => createdAt > from,
  };
}

const searchFor = (query: string): Filter => ({
  params: { query },
  test: holdsWords(query),
  holds: (order) => mentions(order, query),
});

const both = (a: Filter, b: Filter): Filter => ({
  params: { ...a.params, ...b.params },
  test: `${a.test} and ${b.test}`,
  holds: (order) => a.holds(order) && b.holds(order),
});

function list(rows: StoreRows, filter: Filter, sort: Sort = 'createdAt', more: Params = {}): Asked {
  const order = more.order ?? (sort === 'createdAt' ? 'desc' : rows.pick(['asc', 'desc']));
  return pageOf<Order>(rows, {
    path: '/api/orders/all',
    params: { ...filter.params, sort, order, ...more },
    rows: `orders where ${filter.test}`,
    holds: filter.holds,
    order: `${SORTS[sort]} ${order}, id ${order}`,
  });
}

function afterCursor(rows: StoreRows, filter: Filter, sort: Sort): Asked {
  const [{ id }, order] = [rows.anyOrder(), rows.pick(['asc', 'desc'])];
  const [last] = rows.all<{ key: unknown }>(
    `select ${SORTS[sort]} as key from orders where id = '${id}'`,
  );
  return pageOf<Order>(rows, {
    path: '/api/orders/all',
    params: { ...filter.params, sort, order, cursor: writeCursor(last?.key, id) },
    rows: `orders where ${filter.test}`,
    holds: filter.holds,
    order: `${SORTS[sort]} ${order}, id ${order}`,
    isAfterCursor: `(${SORTS[sort]}, id) ${order === 'asc' ? '>' : '<'}
      (select ${SORTS[sort]}, id from orders where id = '${id}')`,
  });
}

function counts(rows: StoreRows, { params, test }: Filter): Asked {
  return {
    path: '/api/orders/counts',
    params,
    check(answer) {
      const { all, ...tabs } = answer.json() as OrderCounts;
      assert(ORDER_TABS.every((tab) => tabs[tab] >= 0 && tabs[tab] <= all));
    },
    recount(answer) {
      const most = params.query ? MOST_COUNTED : Number.MAX_SAFE_INTEGER;
      const columns = ORDER_TABS.map(
        (tab) => `min(count(*) filter (where ${inTab(tab).test}), ${most}) as ${tab}`,
      );
      const [expected] = rows.all<OrderCounts>(
        `select min(count(*), ${most}) as "all", ${columns.join()} from orders where ${test}`,
      );
      const answered = answer.json() as OrderCounts;
      assert.deepEqual(answered, { ...expected, byKind: answered.byKind });
    },
  };
}

export const ORDER_REQUESTS: Requests = {
  'Desk: newest, pages 1 to 10': (rows) =>
    list(rows, EVERY_ORDER, 'createdAt', { page: 1 + rows.below(10) }),
  'Desk: a tab': (rows) => list(rows, inTab(rows.pick(ORDER_TABS))),
  'Desk: a filter': (rows) => list(rows, byKind(rows)),
  'Desk: dates': (rows) => list(rows, byDates(rows)),
  'Desk: tab, filter and dates': (rows) =>
    list(rows, both(inTab('delivered'), both(byKind(rows), byDates(rows)))),
  'Desk: sorted': (rows) => list(rows, EVERY_ORDER, rows.pick(OTHER_SORTS)),
  'Desk: a tab, sorted': (rows) => list(rows, inTab(rows.pick(ORDER_TABS)), rows.pick(OTHER_SORTS)),
  'Desk: dates, sorted': (rows) => list(rows, byDates(rows), rows.pick(OTHER_SORTS)),
  'Desk: by cursor, any sort': (rows) =>
    afterCursor(rows, EVERY_ORDER, rows.pick(['createdAt', ...OTHER_SORTS])),
  'Desk: by cursor, in a tab': (rows) => afterCursor(rows, inTab('delivered'), 'createdAt'),
  'Tab counts': (rows) => counts(rows, EVERY_ORDER),
  'Tab counts: a filter': (rows) => counts(rows, byKind(rows)),
  'Tab counts: dates': (rows) => counts(rows, byDates(rows)),
  'Dashboard: longest waiting': (rows) =>
    list(rows, inTab(rows.pick(['toPay', 'toPack'])), 'createdAt', { order: 'asc', pageSize: 5 }),
  'An order': (rows) => {
    const { id, number } = rows.anyOrder();
    return {
      path: `/api/orders/${id}`,
      check: (answer) => assert.equal((answer.json() as Order).number, number),
    };
  },
  'An order: timeline': (rows) => ({
    path: `/api/orders/${rows.anyOrder().id}/timeline`,
    check: (answer) => assert.equal((answer.json() as Timeline)[0]?.event, 'place'),
  }),
  'An order: scanned': (rows) => {
    const { number } = rows.anyOrder();
    const params = { query: `ORD${number}` };
    return list(rows, {
      params,
      test: `number = ${number}`,
      holds: (order) => order.number === number,
    });
  },
  'Own orders': (rows) =>
    pageOf(rows, {
      path: '/api/orders/mine',
      params: { page: 1 + rows.below(5) },
      caller: 'customer',
      rows: `orders where user_id = (select id from users where email_key = 'customer@shop.example')`,
      order: 'created_at desc, id desc',
    }),
  'Counter: waiting': (rows) =>
    pageOf(rows, {
      path: '/api/counter/waiting',
      rows: `orders where channel = 'kiosk' and fulfilment_status in ('open', 'ready')`,
      order: 'created_at, id',
    }),
  Board: () => ({
    path: '/api/board',
    caller: 'board',
    check(answer) {
      const { preparing, ready } = answer.json() as Board;
      assert.deepEqual([preparing.length, ready.length], [8, 4]);
    },
  }),
};

const WORDS: Record<string, (rows: StoreRows) => string> = {
  'a name': (rows) => rows.anyCustomer().name,
  'an e-mail address': (rows) => rows.anyCustomer().email,
  'a number': (rows) => String(rows.anyOrder().number),
  'a product': (rows) => rows.anyProduct().name,
  'a SKU': (rows) => rows.anyProduct().sku,
  'a first name': (rows) => rows.anyCustomer().name.replace(/ .*/, ''),
  'a common word': (rows) => rows.anyProduct().name.replace(/.* /, ''),
};

export const ORDER_SEARCHES: Requests = Object.fromEntries(
  Object.entries(WORDS).flatMap(([name, wordsIn]): [string, Requests[string]][] => [
    [`Desk: ${name}`, (rows) => list(rows, searchFor(wordsIn(rows)))],
    [`Tab counts: ${name}`, (rows) => counts(rows, searchFor(wordsIn(rows)))],
  ]),
);
