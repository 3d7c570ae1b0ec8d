import { expect, test } from 'vitest';
import { deliveryOf } from '../../support/sales/delivery';
import { bodyOf } from '../../support/server/api-client';
import { startShop } from '../../support/server/test-shop';

test('the cart is told an amount for free shipping only while it holds for every address', async () => {
  const shop = await startShop();
  const { addShipping, addLocal, addZone } = deliveryOf(shop);
  const promised = async () => (await bodyOf(shop.visitor.get('/api/shop'))).shipsFreeAbove;
  await addLocal();
  expect(await promised()).toBe(200);

  const abroad = await addShipping({ countries: ['AU'] });
  expect(await promised()).toBeNull();
  await bodyOf(shop.admin.put(`/api/delivery-methods/${abroad._id}`, { freeAbove: 500 }));
  expect(await promised()).toBe(500);

  await addZone({ countries: ['CH'], tax: { kind: 'export' } });
  await bodyOf(shop.admin.put('/api/settings', { pricesIncludeTax: true }));
  expect(await promised()).toBeNull();
});
