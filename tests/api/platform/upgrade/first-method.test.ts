import { expect, test } from 'vitest';
import { addDelivery } from '@server/platform/db/migrations/009-delivery/add-delivery';
import { newShopBefore } from '../../../support/databases/old-shop';
import { bodyOf } from '../../../support/server/api-client';
import { startShop } from '../../../support/server/test-shop';

test.each([
  { freeAbove: 50, ofLargeCart: 0 },
  { freeAbove: null, ofLargeCart: 4.9 },
])(
  'a flat price becomes the first method (free above $freeAbove)',
  async ({ freeAbove, ofLargeCart }) => {
    const location = await newShopBefore(addDelivery, [
      `insert into settings values ('shippingPrice', '4.9'), ('freeShippingAbove', '${freeAbove}')`,
    ]);
    const { admin, addProduct, addOrder } = await startShop({ location });
    const mug = await addProduct({ countInStock: 20 });

    expect(await bodyOf(admin.get('/api/delivery-methods'))).toMatchObject([
      { kind: 'ship', countries: [], rates: [{ upToGrams: null, price: 4.9 }], freeAbove },
    ]);
    expect(await addOrder(mug, { quantity: 5 })).toMatchObject({ totalPrice: 62.4 });
    expect(await addOrder(mug, { quantity: 6 })).toMatchObject({ shippingPrice: ofLargeCart });
  },
);

test('the shipped orders that have yet to leave are given the first method', async () => {
  const order = (number: number, status: string, address: string) =>
    `insert into orders (id, number, channel, customer_name, customer_email, search_text, shipping_address,
      payment_method, payment_status, fulfilment_status, currency, items_price, shipping_price, tax_price,
      total_price, is_sample, created_at, last_step_id)
    values ('${number}', ${number}, 'web', '', '', '', ${address}, 'Counter', 'unpaid', '${status}', 'USD',
      0, 0, 0, 0, 0, 0, '')`;
  const orders = [
    order(1, 'open', `'{}'`),
    order(2, 'ready', `'{}'`),
    order(3, 'shipped', `'{}'`),
    order(4, 'open', 'null'),
  ];
  const { admin, db } = await startShop({ location: await newShopBefore(addDelivery, orders) });

  const [{ _id }] = await bodyOf(admin.get('/api/delivery-methods'));
  const rows = await db
    .selectFrom('orders')
    .select('delivery_method_id')
    .orderBy('number')
    .execute();
  expect(rows.map((row) => row.delivery_method_id)).toEqual([_id, _id, null, null]);
});
