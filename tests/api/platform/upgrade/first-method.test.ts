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
