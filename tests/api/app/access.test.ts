import { expect, test } from 'vitest';
import { buildApp } from '@server/app/build-app';
import { THE_SHOP } from '@server/platform/requests/author';
import { issuePayLink } from '@server/sales/payments/pay-links';
import { startVanShop } from '../../support/sales/van-shop';
import { bodyOf } from '../../support/server/api-client';
import { ADDRESS, orderOf, startShop } from '../../support/server/test-shop';

/** Lasting links, to the order that is asked about and to another one, and a short pay link to the first. */
const LINKS = ['link', 'other link', 'pay link'];
const EVERYONE = [...LINKS, 'visitor', 'customer', 'other customer', 'staff', 'admin'];
const SIGNED_IN = ['customer', 'other customer', 'staff', 'admin'];
const OWNER_AND_STAFF = ['link', 'customer', 'staff', 'admin'];
const PAYERS = ['link', 'pay link', 'customer', 'staff', 'admin'];
const STAFF = ['staff', 'admin'];
const ADMIN = ['admin'];
const BROWSING = [...EVERYONE, 'kiosk'];
const KIOSK = ['kiosk'];
const DEVICES = ['kiosk', 'board'];

/** Who may call each route. It is written out apart from the code, so that it can disagree. */
const ALLOWED = {
  'GET /api/health': [...EVERYONE, ...DEVICES],
  'GET /api/openapi.json': EVERYONE,
  'GET /api/shop': [...EVERYONE, ...DEVICES],
  'POST /api/setup': [],
  'GET /api/settings': ADMIN,
  'PUT /api/settings': ADMIN,
  'DELETE /api/samples': ADMIN,

  'GET /api/delivery-methods': STAFF,
  'POST /api/delivery-methods': ADMIN,
  'PUT /api/delivery-methods/{id}': ADMIN,
  'DELETE /api/delivery-methods/{id}': ADMIN,
  'GET /api/delivery-zones': STAFF,
  'POST /api/delivery-zones': ADMIN,
  'PUT /api/delivery-zones/{id}': ADMIN,
  'DELETE /api/delivery-zones/{id}': ADMIN,
  'POST /api/delivery-offers': EVERYONE,

  'GET /api/customers': STAFF,
  'POST /api/customers': STAFF,
  'GET /api/customers/{id}': STAFF,
  'PUT /api/customers/{id}': STAFF,
  'GET /api/customers/{id}/duplicates': STAFF,
  'POST /api/customers/{id}/merge': ADMIN,
  'POST /api/customers/{id}/export': ADMIN,
  'POST /api/customers/{id}/erase': ADMIN,
  'POST /api/customers/export': ADMIN,
  'PUT /api/orders/{id}/customer': STAFF,

  'GET /api/runs': STAFF,
  'GET /api/runs/waiting': STAFF,
  'POST /api/runs': STAFF,
  'GET /api/runs/{id}': STAFF,
  'POST /api/runs/{id}/stops': STAFF,
  'POST /api/runs/{id}/stops/remove': STAFF,
  'POST /api/runs/{id}/stops/move': STAFF,
  'PUT /api/runs/{id}/stops/{orderId}/place': STAFF,
  'POST /api/runs/{id}/sort': STAFF,
  'POST /api/runs/{id}/depart': STAFF,
  'POST /api/runs/{id}/settle': STAFF,
  'POST /api/runs/{id}/pairing-codes': STAFF,
  'DELETE /api/runs/{id}/phone': STAFF,
  'POST /api/driver/pair': EVERYONE,
  'GET /api/driver/run': ['driver'],
  'PUT /api/driver/stops/{id}': ['driver'],

  'GET /api/backups': ADMIN,
  'POST /api/backups': ADMIN,
  'PUT /api/backups/second-folder': ADMIN,
  'DELETE /api/backups/second-folder': ADMIN,

  'GET /api/mail/settings': ADMIN,
  'PUT /api/mail/settings': ADMIN,
  'DELETE /api/mail/settings': ADMIN,
  'POST /api/mail/test': ADMIN,
  'GET /api/mail/status': ADMIN,
  'GET /api/mail/outbox': ADMIN,
  'GET /api/mail/outbox/counts': ADMIN,
  'POST /api/mail/outbox/retry': ADMIN,
  'POST /api/users/reset-code': EVERYONE,
  'POST /api/users/reset-password': EVERYONE,
  'POST /api/users/recover': EVERYONE,
  'POST /api/users/recovery-code': ADMIN,

  'POST /api/users/signup': EVERYONE,
  'POST /api/users/signin': EVERYONE,
  'POST /api/users/signout': SIGNED_IN,
  'POST /api/users/end-session': EVERYONE,
  'GET /api/users/profile': SIGNED_IN,
  'PUT /api/users/profile': SIGNED_IN,
  'GET /api/account/addresses': SIGNED_IN,
  'POST /api/account/addresses': SIGNED_IN,
  'PUT /api/account/addresses': SIGNED_IN,
  'GET /api/account/email-proof': SIGNED_IN,
  'POST /api/account/email-proof': SIGNED_IN,
  'POST /api/account/email-proof/code': SIGNED_IN,
  'POST /api/users': ADMIN,
  'POST /api/users/{id}/invitation': ADMIN,
  'POST /api/users/accept-invitation': EVERYONE,
  'GET /api/users/all': ADMIN,
  'GET /api/users/{id}': ADMIN,
  'PUT /api/users/{id}': ADMIN,
  'DELETE /api/users/{id}': ADMIN,

  'GET /api/products': BROWSING,
  'GET /api/products/search': BROWSING,
  'GET /api/products/search/summary': BROWSING,
  'GET /api/products/search/suggestions': BROWSING,
  'GET /api/products/categories': BROWSING,
  'GET /api/products/slug/{slug}': BROWSING,
  'GET /api/products/{id}': BROWSING,
  'GET /api/products/scan': BROWSING,
  'GET /api/products/all': STAFF,
  'GET /api/products/suggestions': STAFF,
  'GET /api/products/all/categories': STAFF,
  'GET /api/products/all/brands': STAFF,
  'GET /api/products/all/delivery-facts': ADMIN,
  'GET /api/families': STAFF,
  'POST /api/families/lookup': STAFF,
  'POST /api/families/selection': STAFF,
  'POST /api/products/lookup': STAFF,
  'POST /api/products/selection': STAFF,
  'POST /api/products/bulk': ADMIN,
  'POST /api/products/export': ADMIN,
  'GET /api/families/{id}': ADMIN,
  'PUT /api/families/{id}': ADMIN,
  'PUT /api/products/{id}/stock': STAFF,
  'POST /api/products': ADMIN,
  'PUT /api/products/{id}': ADMIN,
  'DELETE /api/products/{id}': ADMIN,
  'POST /api/imports': ADMIN,
  'GET /api/imports/current': ADMIN,
  'PUT /api/imports/{id}/parts/{position}': ADMIN,
  'POST /api/imports/{id}/preview': ADMIN,
  'POST /api/imports/{id}/apply': ADMIN,
  'DELETE /api/imports/{id}': ADMIN,
  'POST /api/pictures/matches': ADMIN,
  'POST /api/pictures/additions': ADMIN,
  'GET /api/pictures/fetches': ADMIN,
  'GET /api/pictures/fetches/failures': ADMIN,
  'POST /api/pictures/fetches/retry': ADMIN,
  'POST /api/uploads': ADMIN,
  'GET /api/pictures/{id}': BROWSING,

  'GET /api/products/{id}/reviews': BROWSING,
  'GET /api/products/{id}/reviews/stars': BROWSING,
  'GET /api/products/{id}/reviews/mine': SIGNED_IN,
  'PUT /api/products/{id}/reviews/mine': SIGNED_IN,
  'DELETE /api/products/{id}/reviews/mine': SIGNED_IN,
  'GET /api/orders/{id}/reviews': ['customer'],
  'GET /api/reviews': ADMIN,
  'PUT /api/reviews/{id}': ADMIN,

  'POST /api/orders': SIGNED_IN,
  'POST /api/orders/close-attempt': SIGNED_IN,
  'POST /api/guest-orders': EVERYONE,
  'POST /api/guest-orders/close-attempt': EVERYONE,
  'GET /api/orders/mine': SIGNED_IN,
  'GET /api/orders/{id}': PAYERS,
  'GET /api/orders/{id}/deadline': PAYERS,
  'GET /api/orders/{id}/returns': OWNER_AND_STAFF,
  'GET /api/orders/all': STAFF,
  'GET /api/orders/summary': ADMIN,
  'PUT /api/orders/{id}/deliver': STAFF,
  'GET /api/orders/counts': STAFF,
  'POST /api/orders/selection': STAFF,
  'GET /api/orders/slots': STAFF,
  'POST /api/orders/selection/sorted': STAFF,
  'POST /api/orders/slips': STAFF,
  'POST /api/orders/lookup': STAFF,
  'POST /api/orders/export': STAFF,
  'POST /api/orders/{id}/shipments': STAFF,
  'POST /api/orders/{id}/shipments/{shipmentId}/deliver': STAFF,
  'POST /api/orders/{id}/shipments/{shipmentId}/call-off': STAFF,
  'POST /api/orders/bulk': STAFF,
  'GET /api/orders/bulk/{batchId}/refunds': STAFF,
  'POST /api/orders/bulk/{batchId}/undo': STAFF,
  'GET /api/orders/{id}/timeline': STAFF,
  'POST /api/orders/{id}/notes': STAFF,
  'PUT /api/orders/{id}/address': STAFF,
  'POST /api/orders/tracking-import/columns': STAFF,
  'POST /api/orders/tracking-import': STAFF,
  'PUT /api/orders/{id}/tracking': STAFF,
  'DELETE /api/orders/{id}/tracking': STAFF,
  'PUT /api/orders/{id}/shipments/{shipmentId}/tracking': STAFF,
  'DELETE /api/orders/{id}/shipments/{shipmentId}/tracking': STAFF,
  'GET /api/activity': STAFF,
  'GET /api/live': STAFF,
  'GET /api/live/shop': [...EVERYONE, ...DEVICES],
  'GET /api/orders/{id}/invoices': OWNER_AND_STAFF,
  'GET /api/orders/{id}/invoice-preview': STAFF,
  'POST /api/orders/{id}/invoices': STAFF,
  'POST /api/invoices/bulk': STAFF,
  'GET /api/invoices': STAFF,
  'GET /api/invoices/uninvoiced': STAFF,
  'GET /api/invoices/sums': STAFF,
  'GET /api/invoices/export': ADMIN,
  'GET /api/invoices/{id}/pdf': OWNER_AND_STAFF,
  'POST /api/invoices/pdfs': STAFF,
  'POST /api/invoices/{id}/send': STAFF,
  'POST /api/orders/{id}/payments': STAFF,
  'POST /api/orders/{id}/payments/{paymentId}/void': ADMIN,
  'GET /api/delivery-methods/{id}/slots': STAFF,
  'POST /api/orders/{id}/edits': STAFF,
  'POST /api/orders/{id}/refunds': STAFF,
  'POST /api/orders/{id}/returns': STAFF,
  'GET /api/return-requests': STAFF,
  'POST /api/orders/{id}/return-requests': OWNER_AND_STAFF,
  'POST /api/orders/{id}/return-requests/{requestId}/withdraw': OWNER_AND_STAFF,
  'POST /api/orders/{id}/return-requests/{requestId}/accept': STAFF,
  'POST /api/orders/{id}/return-requests/{requestId}/decline': STAFF,
  'POST /api/orders/{id}/cancel': OWNER_AND_STAFF,

  'GET /api/sharing': ADMIN,
  'PUT /api/sharing': ADMIN,
  'GET /api/connection': EVERYONE,
  'POST /api/desk-orders/price': STAFF,
  'POST /api/desk-orders': STAFF,
  'PUT /api/orders/{id}/terms': STAFF,
  'GET /api/quotes': STAFF,
  'POST /api/quotes': STAFF,
  'GET /api/quotes/{id}': STAFF,
  'PUT /api/quotes/{id}': STAFF,
  'DELETE /api/quotes/{id}': STAFF,
  'POST /api/counter/sales': STAFF,
  'GET /api/counter/waiting': STAFF,
  'GET /api/counter/uncollected': STAFF,
  'GET /api/products/{id}/stock': STAFF,
  'GET /api/products/{id}/ledger': STAFF,
  'GET /api/stock/scan': STAFF,
  'GET /api/stock/figures': STAFF,
  'GET /api/stock/shortages': STAFF,
  'GET /api/stock/backorders': STAFF,
  'POST /api/stock/receipts': STAFF,
  'POST /api/stock/counts': STAFF,

  'GET /api/devices': ADMIN,
  'POST /api/devices': STAFF,
  'POST /api/devices/pairing-codes': ADMIN,
  'POST /api/devices/pair': EVERYONE,
  'GET /api/devices/me': DEVICES,
  'DELETE /api/devices/me': DEVICES,
  'POST /api/devices/{id}/confirm': ADMIN,
  'DELETE /api/devices/{id}': ADMIN,
  'GET /api/kiosk': KIOSK,
  'POST /api/kiosk/orders': KIOSK,
  'GET /api/kiosk/order': KIOSK,
  'POST /api/kiosk/order/pay-link': KIOSK,
  'DELETE /api/kiosk/order': KIOSK,
  'GET /api/board': ['board'],

  'POST /api/discounts/check': EVERYONE,
  'GET /api/discounts': ADMIN,
  'POST /api/discounts': ADMIN,
  'GET /api/discounts/{id}': ADMIN,
  'PUT /api/discounts/{id}': ADMIN,
  'DELETE /api/discounts/{id}': ADMIN,
  'POST /api/orders/label-file': STAFF,
  'GET /api/label-layouts': STAFF,
  'GET /api/label-layouts/presets': ADMIN,
  'POST /api/label-layouts/guess': ADMIN,
  'POST /api/label-layouts': ADMIN,
  'PUT /api/label-layouts/{id}': ADMIN,
  'DELETE /api/label-layouts/{id}': ADMIN,
  'GET /api/views': STAFF,
  'POST /api/views': STAFF,
  'GET /api/views/{id}': STAFF,
  'PUT /api/views/{id}': STAFF,
  'DELETE /api/views/{id}': STAFF,

  'GET /api/reports/sales': ADMIN,
  'GET /api/reports/accounts': ADMIN,
  'GET /api/reports/end-of-day': STAFF,
  'GET /api/reports/low-stock': STAFF,
  'GET /api/reports/waiting-work': STAFF,

  'GET /api/paypal/status': STAFF,
  'POST /api/paypal/test': ADMIN,
  'GET /api/orders/{id}/paypal-cases': STAFF,
  'GET /api/orders/{id}/paypal-protection': STAFF,
  'POST /api/orders/{id}/paypal-cases/{caseId}/settle': ADMIN,
  'GET /api/keys/paypal': [...LINKS, ...SIGNED_IN],
  'POST /api/orders/{id}/paypal-orders': PAYERS,
  'PUT /api/orders/{id}/pay': PAYERS,
  'POST /api/orders/{id}/pay-link': OWNER_AND_STAFF,
  'POST /api/orders/{id}/link': STAFF,
  'DELETE /api/orders/{id}/link': STAFF,
};

/** A body for each route that would otherwise stop at validation, before it looks at the caller. */
const BODIES = {
  // Refused as out of date, so that they are still there for the next caller.
  'DELETE /api/views/{id}': { loaded: { name: 'An earlier name' } },
  'DELETE /api/quotes/{id}': { loaded: { revision: 0 } },
  'PUT /api/orders/{id}/pay': { id: 'UNKNOWN' },
  'POST /api/orders/{id}/return-requests': {
    lines: [{ lineId: 'a', quantity: 1 }],
    reason: 'other',
  },
  'POST /api/setup': {
    token: 'a guess',
    shop: { name: 'Mine now' },
    admin: { name: 'Intruder', email: 'intruder@example.com', password: 'a long password' },
  },
};

test('every route that the server describes is listed here', async () => {
  const { visitor } = await startShop();
  const { paths } = (await visitor.get('/api/openapi.json')).body;
  const routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(routes.sort()).toEqual(Object.keys(ALLOWED).sort());
});

const linkTo = async ({ admin, as }, { _id }) =>
  as((await bodyOf(admin.post(`/api/orders/${_id}/link`))).token);

/** One run has the driver's phone, and the other is for the calls that would end its access. */
async function startWithRuns() {
  const shop = await startVanShop();
  const addRun = async () => shop.plan(await shop.addUnpaid(shop.mug));
  return {
    ...shop,
    phone: await (await addRun()).pairPhone(),
    otherRun: await addRun(),
    otherLink: await linkTo(shop, await shop.addUnpaid(shop.mug)),
  };
}

/** One caller of each kind, and things for them to ask about. */
async function addScene(shop, index: number) {
  const [customer, admin] = [await shop.addAccount(), await shop.addAccount('admin')];
  const product = await shop.addProduct({ name: `Mug ${index}` });
  const order = await shop.addOrder(product, { by: customer });
  const picture = { id: `${index}.webp`, size: 'full', bytes: new Uint8Array(1) };
  await shop.server.shop.db.write((tx) => tx.insertInto('pictures').values(picture).execute());

  // Its route would want PayPal to be set up.
  const payLink = await issuePayLink(shop.server.shop, order._id, THE_SHOP);
  // Links come first, since a call of staff may end them.
  const callers = {
    link: await linkTo(shop, order),
    'other link': shop.otherLink,
    'pay link': shop.as(payLink.token),
    visitor: shop.visitor,
    customer,
    'other customer': await shop.addAccount(),
    staff: await shop.addAccount('staff'),
    admin,
    kiosk: await shop.addDevice('kiosk'),
    board: await shop.addDevice('board'),
    driver: shop.phone,
  };
  await callers.kiosk.post('/api/kiosk/orders', orderOf([product, 1]));
  return { callers, product, order, picture };
}

async function askForReturn(caller, { _id, orderItems: [{ lineId }] }) {
  await bodyOf(caller.put(`/api/orders/${_id}/deliver`));
  const request = { lines: [{ lineId, quantity: 1 }], reason: 'other' };
  return (await bodyOf(caller.post(`/api/orders/${_id}/return-requests`, request))).request._id;
}

async function whoIsAdmitted(shop, route: string, index: number, scene) {
  const { callers, product, order, picture } = scene;
  const { admin, customer } = callers;
  const [method, template] = route.split(' ');
  const made = async (path, body, id = '_id') => (await bodyOf(admin.post(path, body)))[id];
  const ids = {
    users: () => customer._id,
    customers: () => made('/api/customers', { name: 'Ann' }),
    products: () => product._id,
    families: () => product.familyId,
    orders: () => order._id,
    invoices: () => template.includes('{id}') && made(`/api/orders/${order._id}/invoices`),
    quotes: () =>
      made('/api/quotes', {
        customerId: order.customerId,
        lines: [{ _id: product._id, quantity: 1 }],
        shippingAddress: ADDRESS,
      }),
    pictures: () => picture.id,
    discounts: () => made('/api/discounts', { code: `A${index}`, kind: 'amount', value: 1 }),
    views: () => made('/api/views', { list: 'orders', name: `View ${index}`, search: '' }),
    'delivery-methods': () => made('/api/delivery-methods', { kind: 'pickup' }),
    'delivery-zones': () => made('/api/delivery-zones', {}),
    'label-layouts': () =>
      made('/api/label-layouts', {
        name: `Tool ${index}`,
        columns: [{ heading: 'To', field: 'name' }],
      }),
    runs: () => shop.otherRun._id,
    imports: () => made('/api/imports', { fileName: 'a.csv', size: 1 }),
    devices: async () => (await shop.addDevice('kiosk'))._id,
  };
  const step = { action: 'ready', ids: [order._id] };
  const batchId = template.includes('{batchId}') && made('/api/orders/bulk', step, 'batchId');
  const shipmentId =
    template.includes('{shipmentId}') &&
    (await made(`/api/orders/${order._id}/shipments`, {}, 'order')).shipments[0]._id;
  const requestId = template.includes('{requestId}') && askForReturn(admin, order);
  const path = template
    .replace('{requestId}', await requestId)
    .replace('{id}', await ids[template.split('/')[2]]?.())
    .replace('{slug}', product.slug)
    .replace('{shipmentId}', shipmentId)
    .replace('{batchId}', await batchId);
  const admitted = [];
  for (const [name, caller] of Object.entries(callers)) {
    const { status } = await caller.send(method, path, BODIES[route]);
    expect(status, `${route} by ${name}`).toBeLessThan(500);
    // Someone else's order is answered as if it did not exist.
    if (![401, 403, 404].includes(status)) admitted.push(name);
  }
  return admitted;
}

const PARTS = [1, 2, 3];

test.each(PARTS)('each route admits those listed, and nobody else (part %i)', async (part) => {
  const routes = Object.entries(ALLOWED).filter((_, index) => index % PARTS.length === part - 1);
  const shop = await startWithRuns();
  const admitted = {};
  const sceneOfReads = await addScene(shop, -1);
  for (const [index, [route]] of routes.entries()) {
    // A write may use its callers and things up.
    const scene = route.startsWith('GET') ? sceneOfReads : await addScene(shop, index);
    admitted[route] = await whoIsAdmitted(shop, route, index, scene);
  }
  expect(admitted).toEqual(Object.fromEntries(routes));
});

test('a visitor is asked to sign in, and a customer is told no', async () => {
  const { visitor, customer, as } = await startShop();
  const codes = [];
  for (const caller of [visitor, as('made-up'), customer]) {
    const { status, body } = await caller.get('/api/users/all');
    codes.push(`${status} ${body.code}`);
  }
  expect(codes).toEqual(['401 sign_in_required', '401 sign_in_required', '403 forbidden']);
});

test('a route that does not say who may call it does not start', async () => {
  const { server, location } = await startShop();
  const options = { setupToken: '', rendererDir: location.dataDir, logStream: process.stderr };
  const app = await buildApp(server.shop, options);
  expect(() => app.get('/api/forgotten', () => 'open')).toThrow('does not say who may call it');
});
