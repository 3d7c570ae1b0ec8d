import { bodyOf } from '../server/api-client';
import { ADDRESS, PASSWORD, type RunningShop } from './running-shop';

/** Sets up the demo shop, and adds what it lacks for every screen to have something to show. */
export async function fill(shop: RunningShop, settings = {}) {
  const admin = { name: 'Olive Owner', email: 'olive@example.com', password: PASSWORD };
  const setup = { token: shop.host.setupToken, shop: { name: 'Corner Shop', ...settings }, admin };
  shop.owner = await bodyOf(shop.api(null).post('/api/setup', { ...setup, withDemo: true }));
  const api = shop.api();
  await shop.importCatalogue();
  const customer = await shop.addCustomer();
  const mug = await shop.addProduct('Mug', { countInStock: 9 });
  const lamp = await shop.addProduct('Lamp', { countInStock: 0 });
  const [unpaid, paid] = [
    await shop.addOrder(customer, mug),
    await shop.addOrder(customer, mug, 3),
  ];
  await bodyOf(api.post(`/api/orders/${paid._id}/payments`, {}));
  await bodyOf(api.post('/api/discounts', { code: 'SPRING', kind: 'percent', value: 10 }));
  await bodyOf(api.post('/api/devices', { kind: 'kiosk', name: 'By the door' }));
  const van = { kind: 'local', countries: ['GB'], postcodes: ['LS1'], allowsPayOnDelivery: true };
  const byVan = {
    orderItems: [{ _id: mug._id, quantity: 1 }],
    shippingAddress: ADDRESS,
    paymentMethod: 'Counter',
    deliveryMethodId: (await bodyOf(api.post('/api/delivery-methods', van)))._id,
  };
  const { order: local } = await bodyOf(api.post('/api/orders', byVan));
  const { runId } = await bodyOf(api.post('/api/runs', { ids: [local._id] }));
  const offered = {
    customerId: unpaid.customerId,
    lines: [{ _id: mug._id }],
    shippingAddress: ADDRESS,
  };
  const quote = await bodyOf(api.post('/api/quotes', offered));
  const products = await bodyOf(api.get('/api/products?pageSize=500'));
  const family = products.find(({ variantCount }) => variantCount > 1);

  const cartItems = [mug, lamp].map((product) => ({ ...product, quantity: 2, chosenPrice: 18 }));
  // With several ways on offer and none chosen, the order's preview would lead back to the choice.
  const deliveryChoice = { ...van, methodId: byVan.deliveryMethodId, slotStart: null };
  await shop.page.evaluate(
    (stored) =>
      Object.entries(stored).forEach(([key, value]) =>
        localStorage.setItem(key, JSON.stringify(value)),
      ),
    { cartItems, shippingAddress: ADDRESS, deliveryChoice, paymentMethod: 'PayPal' },
  );
  const examples = {
    '/search': '/search?query=e',
    '/product/:slug': `/product/${family.slug}`,
    '/order/:id': `/order/${unpaid._id}`,
    '/pay/:id': `/pay/${unpaid._id}?token=${customer.token}`,
    '/your-order/:id': `/your-order/${unpaid._id}?token=${customer.token}`,
    '/admin/product/:id/edit': `/admin/product/${family._id}/edit`,
    '/admin/order/:id': `/admin/order/${unpaid._id}`,
    '/admin/runs/:id': `/admin/runs/${runId}`,
    '/admin/customers/:id': `/admin/customers/${unpaid.customerId}`,
    '/admin/quotes/:id': `/admin/quotes/${quote._id}`,
    '/admin/stock': '/admin/stock?task=ledger',
    '/admin/user/:id/edit': `/admin/user/${customer._id}/edit`,
  };
  /** A path with a parameter that has no example fails, so a new screen cannot be left out. */
  function exampleOf(path: string): string {
    const route = examples[path] ?? path;
    if (route.includes('/:')) throw new Error(`There is no example of ${path}`);
    return route;
  }
  const typed = [
    ...[setup.shop.name, admin.name, 'By the door', ...Object.values(ADDRESS)],
    ...products.flatMap(({ name, brand, category, description, options }) => [
      ...[name, brand, category, description],
      ...options.flatMap(Object.values),
    ]),
  ].filter((text) => text.length > 1);
  return { customer, unpaid, paid, runId, exampleOf, typed };
}

export const isBackOffice = (path: string): boolean => path.startsWith('/admin');
