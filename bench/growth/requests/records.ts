import assert from 'node:assert/strict';
import type { User } from '@shared/api/people/users';
import type { Activity } from '@shared/api/store/activity';
import { writeCursor } from '@server/platform/db/query/paging';
import type { StoreRows } from '../store-rows';
import { holdsWords, mentions, pageOf, type Asked, type Params, type Requests } from './request';

const USER_SORTS = {
  createdAt: 'created_at',
  name: 'substr(search_text, 1, 50)',
  email: 'email_key',
};

function users(rows: StoreRows, params: Params, test: string): Asked {
  const sort = rows.pick(['createdAt', 'name', 'email'] as const);
  return pageOf<User>(rows, {
    path: '/api/users/all',
    params: { ...params, sort, order: 'asc' },
    rows: `users where ${test}`,
    holds: (user) => mentions(user, String(params.query ?? '')),
    order: `${USER_SORTS[sort]}, id`,
  });
}

const customers = (rows: StoreRows, params: Params, test: string): Asked =>
  pageOf(rows, {
    path: '/api/customers',
    params,
    rows: `customers where ${test}`,
    order: 'created_at desc, id desc',
  });

const reviews = (rows: StoreRows, params: Params, test: string): Asked =>
  pageOf(rows, {
    path: '/api/reviews',
    params,
    rows: `reviews where ${test}`,
    order: 'created_at desc, id desc',
  });

const activity = (rows: StoreRows, params: Params, test: string, isAfterCursor?: string): Asked =>
  pageOf<Activity>(rows, {
    path: '/api/activity',
    params,
    rows: `activity where ${test}`,
    holds: (entry) => mentions(entry, String(params.query ?? params.area ?? '')),
    order: 'id desc',
    isAfterCursor,
  });

export const RECORD_REQUESTS: Requests = {
  'Users: sorted': (rows) => users(rows, { page: 1 + rows.below(10) }, 'true'),
  'Users: by role': (rows) => {
    const isAdmin = rows.pick([true, false]);
    return users(rows, { isAdmin }, `(role = 'admin') = ${isAdmin}`);
  },
  Customers: (rows) => customers(rows, { page: 1 + rows.below(10) }, 'true'),
  'Customers: who owe': (rows) =>
    customers(rows, { owes: true }, 'id in (select customer_id from orders where balance > 0)'),
  Reviews: (rows) => {
    const stars = 1 + rows.below(5);
    const [params, test] = rows.pick<[Params, string]>([
      [{ page: stars }, 'true'],
      [{ stars }, `stars = ${stars}`],
      [{ isHidden: true }, 'is_hidden'],
    ]);
    return reviews(rows, params, test);
  },
  Activity: (rows) => {
    const area = rows.pick(['', 'orders', 'products', 'settings']);
    return area ? activity(rows, { area }, `area = '${area}'`) : activity(rows, {}, 'true');
  },
  'Activity: by cursor': (rows) => {
    const { id } = rows.anyOrder('rowid > 1000');
    return activity(rows, { cursor: writeCursor(id, id) }, 'true', `id < '${id}'`);
  },
  Outbox: (rows) =>
    pageOf(rows, {
      path: '/api/mail/outbox',
      params: { status: 'sent', page: 1 + rows.below(10) },
      rows: `outbox where status = 'sent'`,
      order: 'created_at desc, id desc',
    }),
  'Outbox: counts': () => ({
    path: '/api/mail/outbox/counts',
    check: (answer) => assert.deepEqual(answer.json(), { waiting: 0, delayed: 0, failed: 0 }),
  }),
};

export const RECORD_SEARCHES: Requests = {
  'Users: a name': (rows) => {
    const query = rows.anyCustomer().name;
    return users(rows, { query }, holdsWords(query));
  },
  'Customers: a name': (rows) => {
    const query = rows.anyCustomer().name;
    return customers(rows, { query }, holdsWords(query));
  },
  'Activity: an order': (rows) => {
    const { number } = rows.anyOrder();
    return activity(rows, { query: `order ${number}` }, holdsWords(`order ${number}`));
  },
  'Reviews: a customer': (rows) => {
    const query = rows.anyCustomer().name;
    return reviews(rows, { query }, `user_id in (select id from users where ${holdsWords(query)})`);
  },
};
