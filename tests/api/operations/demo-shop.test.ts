import { describe, expect, test } from 'vitest';
import { checkShop } from '@server/operations/check/check-shop';
import { loadDemo } from '@server/operations/set-up/samples/demo-files';
import { bodyOf } from '../../support/server/api-client';
import { runCommand } from '../../support/server/run-command';
import { PASSWORD, startEmptyShop, startShop } from '../../support/server/test-shop';

const TEAPOT = '/api/products/slug/sunday-teapot';
const rowsOf = (db, table) => db.selectFrom(table).selectAll().execute();
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

async function setUp(shop, { withDemo = true, ...settings } = {}) {
  const { token } = await bodyOf(
    shop.visitor.post('/api/setup', {
      token: shop.server.setupToken,
      shop: { name: 'Corner Shop', ...settings },
      admin: { name: 'Owner', email: 'owner@example.com', password: PASSWORD },
      withDemo,
    }),
  );
  return shop.as(token);
}

async function restartWithDemo({ server, location }) {
  await server.stop();
  return startEmptyShop({ location, withDemo: true });
}

describe('adding the demo shop', () => {
  test('it has 40 products in 6 categories, each with a picture that the shop serves', async () => {
    const shop = await startEmptyShop();
    await setUp(shop);

    const products = await bodyOf(shop.visitor.get('/api/products'));
    expect(products).toHaveLength(40);
    expect(products[0]).toMatchObject({ name: 'Sunday Teapot', price: 42, countInStock: 18 });
    expect(new Set(products.slice(0, 8).map((product) => product.category)).size).toBe(6);
    expect(products.filter((product) => !product.isFamilyInStock)).toHaveLength(2);
    for (const { image, isSample } of products) {
      const picture = await bodyOf(shop.visitor.get(`${image}?size=card`));
      expect([isSample, picture.toString('ascii', 8, 12)]).toEqual([true, 'WEBP']);
    }
  });

  test('a German shop gets it in German, on its own terms, and can remove it', async () => {
    const shop = await startEmptyShop();
    const terms = { language: 'de', country: 'AT', currency: 'EUR', taxRate: 20, shippingPrice: 0 };
    const admin = await setUp(shop, {
      ...terms,
      sellsOn: { web: false, counter: true, kiosk: false },
    });

    const products = await bodyOf(admin.get('/api/products'));
    const [order] = await bodyOf(admin.get('/api/orders/all'));
    expect(products[0]).toMatchObject({ name: 'Sonntags-Teekanne', category: 'Küche' });
    const english = (await loadDemo()).families.map(({ name }) => name);
    expect(products.filter(({ name }) => english.includes(name))).toEqual([]);
    expect(order).toMatchObject({
      language: 'de',
      shippingAddress: { country: 'Österreich', countryCode: 'AT' },
    });
    expect(await bodyOf(admin.get('/api/settings'))).toMatchObject(terms);

    await bodyOf(admin.delete('/api/samples'));
    expect(await bodyOf(admin.get('/api/products'))).toEqual([]);
  });

  test('a shop that did not ask for it stays empty', async () => {
    const shop = await startEmptyShop();
    await setUp(shop, { withDemo: false });

    expect(await bodyOf(shop.visitor.get('/api/products'))).toEqual([]);
  });

  test('its stock and payments add up, and nothing in it happens in the future', async () => {
    const { db, admin } = await startShop({ withDemo: true });

    const moves = await rowsOf(db, 'stock_moves');
    for (const { id, stock } of await rowsOf(db, 'products')) {
      const ledger = moves.filter((move) => move.product_id === id);
      expect(sum(ledger.map((move) => move.change))).toBe(stock);
    }
    const orders = await bodyOf(admin.get('/api/orders/all'));
    for (const { payments, isPaid, totalPrice } of orders) {
      expect(sum(payments.map((payment) => payment.amount))).toBe(isPaid ? totalPrice : 0);
    }
    const states = orders.map((order) => `${order.paymentStatus} ${order.fulfilmentStatus}`);
    expect(new Set(states)).toEqual(
      new Set(['unpaid open', 'paid open', 'unpaid ready', 'paid delivered']),
    );
    const times = (await rowsOf(db, 'order_events')).map((event) => event.created_at);
    expect(Math.max(...times)).toBeLessThanOrEqual(Date.now());
  });

  test('it ships, has a van with a run to make, and has orders to be collected', async () => {
    const { admin, server } = await startShop({ withDemo: true });

    const orders = await bodyOf(admin.get('/api/orders/all'));
    const statesOf = (kind) =>
      new Set(
        orders.filter(({ delivery }) => delivery.kind === kind).map((one) => one.fulfilmentStatus),
      );
    expect(await bodyOf(admin.get('/api/shop'))).toMatchObject({
      deliveryKinds: ['ship', 'local', 'pickup'],
    });
    expect(statesOf('ship')).toEqual(new Set(['open', 'delivered']));
    expect(statesOf('local')).toEqual(new Set(['open', 'delivered']));
    expect(statesOf('pickup')).toEqual(new Set(['ready', 'delivered']));
    expect(await checkShop(server.shop.db, () => undefined)).toMatchObject({ faults: 0 });
  });

  test('it can be added to a shop that ships to only one other country', async () => {
    const shop = await startShop();
    const [first] = await bodyOf(shop.admin.get('/api/delivery-methods'));
    await bodyOf(shop.admin.put(`/api/delivery-methods/${first._id}`, { countries: ['NZ'] }));

    const { db, visitor } = await restartWithDemo(shop);

    expect(await rowsOf(db, 'orders')).toHaveLength(72);
    const toFrance = {
      orderItems: [{ _id: (await bodyOf(visitor.get(TEAPOT)))._id, quantity: 1 }],
      shippingAddress: { country: 'FR', postalCode: '75001' },
    };
    expect((await bodyOf(visitor.post('/api/delivery-offers', toFrance))).offers).toEqual([]);
  });

  test('a shop with products of its own does not start to offer the sample van and pickup', async () => {
    const shop = await startShop();
    await shop.addProduct();

    const { visitor } = await restartWithDemo(shop);

    expect(await bodyOf(visitor.get('/api/shop'))).toMatchObject({ deliveryKinds: ['ship'] });
  });

  test('it brings no account that anyone can sign in to', async () => {
    const { db, visitor } = await startEmptyShop({ withDemo: true });

    const users = await rowsOf(db, 'users');
    expect(new Set(users.map((user) => user.password_hash))).toEqual(new Set([null]));
    expect(await bodyOf(visitor.get('/api/shop'))).toMatchObject({
      needsSetup: true,
      hasSamples: true,
    });
  });

  test.each([
    ['JPY', 4200],
    ['KWD', 42],
  ])('in a shop that sells in %s the teapot costs %d', async (currency, price) => {
    const admin = await setUp(await startEmptyShop(), { currency });

    expect(await bodyOf(admin.get(TEAPOT))).toMatchObject({ price });
  });

  test('the currency can still change, and the first real order is number 1001', async () => {
    const { admin, addOrder } = await startShop({ withDemo: true });

    await bodyOf(admin.put('/api/settings', { currency: 'EUR' }));
    const order = await addOrder(await bodyOf(admin.get(TEAPOT)));
    expect(order).toMatchObject({ number: 1001, currency: 'EUR', isSample: false });
  });

  test('a real product keeps its link when a sample has the same name', async () => {
    const shop = await startShop();
    await shop.addProduct({ name: 'Sunday Teapot' });
    const { visitor } = await restartWithDemo(shop);

    expect(await bodyOf(visitor.get(TEAPOT))).toMatchObject({ isSample: false });
    expect(await bodyOf(visitor.get(`${TEAPOT}-2`))).toMatchObject({ isSample: true });
  });

  test('it is added once, however often it is asked for', async () => {
    const shop = await restartWithDemo(await startEmptyShop({ withDemo: true }));
    const admin = await setUp(shop);
    expect(await rowsOf(shop.db, 'families')).toHaveLength(40);

    await bodyOf(admin.delete('/api/samples'));
    expect(await rowsOf((await restartWithDemo(shop)).db, 'families')).toEqual([]);
  });

  test('if a part of it cannot be added, none is', async () => {
    const shop = await startEmptyShop();
    await shop.addAccount('customer', { email: 'sample12@shop.example' });

    await expect(setUp(shop)).rejects.toThrow('email_taken');
    expect(await rowsOf(shop.db, 'families')).toEqual([]);
    expect(await rowsOf(shop.db, 'pictures')).toEqual([]);
  });
});

describe('removing the samples', () => {
  test('one step leaves nothing of them behind', async () => {
    const { db, admin } = await startShop({ withDemo: true });

    expect(await bodyOf(admin.delete('/api/samples'))).toEqual({ message: 'Samples removed' });
    for (const table of ['products', 'stock_moves', 'pictures', 'orders', 'money_entries']) {
      expect(await rowsOf(db, table), table).toEqual([]);
    }
    expect(await rowsOf(db, 'users')).toHaveLength(2);
    expect(await bodyOf(admin.get('/api/shop'))).toMatchObject({ hasSamples: false });
  });

  test('real products and real orders stay whole, with their pictures', async () => {
    const { db, admin, addProduct, addOrder } = await startShop({ withDemo: true });
    const [teapot, tee] = await bodyOf(admin.get('/api/products'));
    const mug = await addProduct({ image: tee.image });
    const order = await addOrder(teapot);

    await bodyOf(admin.delete('/api/samples'));

    expect(await bodyOf(admin.get('/api/products'))).toEqual([mug]);
    expect(await bodyOf(admin.get('/api/orders/all'))).toEqual([order]);
    for (const { image } of [mug, teapot]) expect((await admin.get(image)).status).toBe(200);
    const ledger = (await rowsOf(db, 'stock_moves')).filter((row) => row.product_id === teapot._id);
    expect(ledger.map((move) => move.order_id)).toContain(order._id);
    expect(sum(ledger.map((move) => move.change))).toBe(0);
  });

  test('a sample that the owner made into a product of their own is kept', async () => {
    const { admin, server } = await startShop({ withDemo: true });
    const [teapot] = await bodyOf(admin.get('/api/products'));
    await bodyOf(admin.put(`/api/products/${teapot._id}`, { name: 'Our own teapot' }));

    await bodyOf(admin.delete('/api/samples'));

    const { _id, countInStock, image } = teapot;
    expect(teapot.numReviews).toBeGreaterThan(0);
    expect(await bodyOf(admin.get('/api/products'))).toMatchObject([
      { _id, countInStock, name: 'Our own teapot', isSample: false, numReviews: 0 },
    ]);
    expect((await admin.get(image)).status).toBe(200);
    expect(await bodyOf(admin.get(`/api/products/${_id}/stock`))).toMatchObject({
      onHand: countInStock,
    });
    expect(await checkShop(server.shop.db, () => undefined)).toMatchObject({ faults: 0 });
  });

  test('its delivery methods go too, but for one that the owner has adapted', async () => {
    const { admin } = await startShop({ withDemo: true });
    const [first, van, pickup] = await bodyOf(admin.get('/api/delivery-methods'));
    await bodyOf(admin.put(`/api/delivery-methods/${van._id}`, { isOffered: false }));
    await bodyOf(admin.put(`/api/delivery-methods/${pickup._id}`, { name: 'Side door' }));

    await bodyOf(admin.delete('/api/samples'));

    expect(await bodyOf(admin.get('/api/delivery-methods'))).toEqual([
      first,
      { ...pickup, name: 'Side door' },
    ]);
    expect(await bodyOf(admin.get('/api/delivery-zones'))).toMatchObject([{ _id: first.zoneId }]);
  });

  test('a sample account that the owner took over is kept', async () => {
    const { admin, visitor, location } = await startShop({ withDemo: true });
    const email = 'sample1@shop.example';
    await runCommand(location, ['admin', email], { input: PASSWORD });

    await bodyOf(admin.delete('/api/samples'));

    const signIn = visitor.post('/api/users/signin', { email, password: PASSWORD });
    expect(await bodyOf(signIn)).toMatchObject({ isAdmin: true });
  });
});
