import { expect, test } from 'vitest';
import { isAppRoute } from '@renderer/app/gates/is-app-route';
import { storedCartItems } from '@renderer/entities/cart/cart-item';
import { readListParams, yesNoFilter } from '@renderer/ui/list/list-params';

test('signing in leads on only to pages of this shop', () => {
  const routes = [{ path: '/' }, { path: '/order/:id' }];
  const targets = [
    '/order/7?x=1',
    '//',
    '//example.com',
    '/\\example.com',
    'https://example.com',
    '/other',
    '',
  ];
  expect(targets.filter((target) => isAppRoute(target, routes))).toEqual(['/order/7?x=1']);
});

test('a damaged stored cart keeps its sound lines, once each', () => {
  const mug = {
    _id: 'a',
    name: 'Mug',
    slug: 'mug',
    image: '',
    price: 5,
    countInStock: 3,
    quantity: 2,
  };
  const damaged = [
    null,
    'mug',
    { ...mug, _id: 'b', quantity: 1.5 },
    { ...mug, _id: 'c', price: 1e308 },
  ];
  expect(storedCartItems.parse([mug, ...damaged, mug])).toMatchObject([mug]);
  expect(storedCartItems.parse({ length: 1 })).toEqual([]);
});

test('a stored cart loads whole, and a damaged detail costs only that detail', () => {
  const line = {
    ...{ _id: 'a', name: 'Mug', slug: 'mug', image: '/mug.webp', price: 5, countInStock: 3 },
    ...{ brand: 'Kiln', category: 'Mugs', description: 'Tall', rating: 4.5, numReviews: 2 },
    ...{ taxRate: 19, quantity: 2, chosenPrice: 4, isWithdrawn: false },
    ...{ allowsBackorder: true, expectedOn: '2031-03-04' },
    options: [{ name: 'Colour', value: 'Red' }],
  };
  const damaged = { ...line, taxRate: 900, chosenPrice: 'x', options: [7, ...line.options] };

  expect(storedCartItems.parse([line])).toEqual([line]);
  expect(storedCartItems.parse([damaged])).toEqual([{ ...line, taxRate: null, chosenPrice: 5 }]);
});

test("nonsense in a list's address is left out", () => {
  const rules = {
    sorts: ['name'],
    filters: [yesNoFilter('isPaid', 'Payment', 'Paid', 'Not paid')],
  };
  const params = new URLSearchParams('page=-1&pageSize=7&sort=password&order=desc&isPaid=maybe');
  expect(readListParams(params, rules)).toEqual({ page: 1, pageSize: 25, filters: {} });
  expect(readListParams(new URLSearchParams('query=red%00mug'), rules).query).toBe('red mug');
});
