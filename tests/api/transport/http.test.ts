import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { newLocation } from '../../support/databases/test-location';
import { startShop } from '../../support/server/test-shop';

describe('a malformed request is told what is wrong', () => {
  const json = 'application/json';

  test.each([
    ['broken JSON', json, '{"name":', 400],
    ['a list', json, '[]', 400],
    ['a poisoned prototype', json, '{"__proto__":{"role":"admin"}}', 400],
    ['a form', 'application/x-www-form-urlencoded', 'name=Ann', 400],
    ['a nonsense type', 'nonsense', '{}', 400],
    ['over a megabyte', json, JSON.stringify({ name: 'x'.repeat(1024 * 1024) }), 413],
  ])('%s', async (_kind, type, body, status) => {
    const { server } = await startShop();
    const request = { method: 'POST', headers: { 'content-type': type }, body };
    const answer = await fetch(`${server.url}/api/users/signup`, request);
    expect(answer.status).toBe(status);
    expect(await answer.json()).toEqual({ message: expect.any(String), code: expect.any(String) });
  });
});

test.each(['application/json', 'application/x-www-form-urlencoded'])(
  'an empty body may be labelled %s',
  async (type) => {
    const { admin } = await startShop();
    const answer = await admin.post('/api/products', undefined, { 'content-type': type });
    expect(answer.status).toBe(201);
  },
);

test('the description gives each call its shapes and its callers, and no loose ends', async () => {
  const { visitor } = await startShop();
  const { body } = await visitor.get('/api/openapi.json');

  const placeOrder = body.paths['/api/orders'].post;
  expect(placeOrder).toMatchObject({ 'x-access': 'account', security: [{ token: [] }] });
  expect(placeOrder.requestBody.content['application/json'].schema.required).toEqual([
    'orderItems',
  ]);
  expect(Object.keys(placeOrder.responses)).toEqual(['201', 'default']);
  expect(body.paths['/api/uploads'].post.requestBody.content).toHaveProperty([
    'multipart/form-data',
  ]);

  const references = [...JSON.stringify(body).matchAll(/#\/components\/schemas\/(\w+)/g)];
  expect(Object.keys(body.components.schemas)).toEqual(
    expect.arrayContaining(['Order', ...references.map(([, name]) => name)]),
  );
});

test('browsers get the built pages under a content policy, and no other file', async () => {
  const location = await newLocation();
  const rendererDir = join(location.dataDir, 'renderer');
  await mkdir(join(rendererDir, 'assets'), { recursive: true });
  await writeFile(join(rendererDir, 'index.html'), '<h1>Shop</h1>');
  await writeFile(join(rendererDir, 'assets', 'app.js'), 'start()');
  await writeFile(join(location.dataDir, 'private.txt'), 'private');
  const { visitor } = await startShop({ location, rendererDir });

  const page = await visitor.get('/');
  expect(page.body.toString()).toBe('<h1>Shop</h1>');
  expect(page.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
  expect((await visitor.get('/assets/app.js')).headers.get('cache-control')).toContain('immutable');
  expect((await visitor.get('/api/shop')).headers.get('cache-control')).toBe('no-store');
  for (const path of ['/assets/missing.js', '/assets/..%2f..%2fprivate.txt', '/assets/%00']) {
    expect([400, 404], path).toContain((await visitor.get(path)).status);
  }
});

test('a request for a missing file is not waited for at a stop', async () => {
  const { visitor, server } = await startShop();
  expect((await visitor.get('/assets/missing.js')).status).toBe(404);
  // With the clock stopped, a stop that waited for its deadline would never end.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
  await server.stop();
});

test('a form sent where JSON is read is refused, not taken for an empty body', async () => {
  const { admin, addProduct, addOrder } = await startShop();
  const path = `/api/orders/${(await addOrder(await addProduct()))._id}`;
  await admin.post(`${path}/payments`);
  const form = new FormData();
  form.set('dryRun', 'true');

  expect(await admin.post(`${path}/refunds`, form)).toMatchObject({
    status: 400,
    body: { message: 'Send the body as application/json' },
  });
  expect((await admin.get(path)).body.refunds).toEqual([]);
  expect((await admin.post('/api/products', new FormData())).status).toBe(201);
});
