import { expect, test } from 'vitest';
import { bodyOf } from '../../support/server/api-client';
import { startShop } from '../../support/server/test-shop';

test('an owner who sets up delivery learns the tax rates in use, and what on sale has no weight', async () => {
  const { admin, addProduct } = await startShop();
  const facts = () => bodyOf(admin.get('/api/products/all/delivery-facts'));
  expect(await facts()).toEqual({ taxRates: [15], unweighed: 0 });

  await addProduct({ name: 'Book', taxRate: 5.5 });
  await addProduct({ name: 'Bike', taxRate: 15, weight: 12_000 });
  await addProduct({ name: 'Next year', status: 'draft' });
  expect(await facts()).toEqual({ taxRates: [15, 5.5], unweighed: 1 });
});
