import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { programFile } from '@server/platform/process/program-file';
import { importApi } from '../../catalogue/sheets/import-api';
import { resetCodeIn } from '../../network/mail/mail-server';
import { sendAllDue } from '../../network/mail/mail-shop';
import { addVan } from '../../sales/van-shop';
import { bodyOf } from '../api-client';
import { orderOf, PASSWORD, startEmptyShop } from '../test-shop';
import { labelColumns, PICTURE, type FilledShop } from './filled-shop';
import type { Draw } from './values';

/** Each lives until the run ends. */
const MOST_NEW_SHOPS = 5;
const CATALOGUES = ['shopify-products.csv', 'square-products.csv', 'product-list.xlsx'];

/**
 * For the routes that no schema can say how to please: each readies the shop, and gives the part
 * of the input that has to be just so. `token` and `url` replace the caller's and the shop's.
 */
export function recipesFor(shop: FilledShop, draw: Draw) {
  const { admin, customer, smtp } = shop;
  const imports = importApi(admin);
  const catalogue = () =>
    readFile(programFile('tests', 'fixtures', draw(fc.constantFrom(...CATALOGUES))));
  const importAt = (path: string) => ({ path: { id: path.split('/').pop() } });
  const mail = () => ({ body: smtp.settings });
  const ownAccount = async () => ({ token: (await shop.addAccount()).token });
  const unpaid = async () => ({ path: { id: (await shop.addOrder())._id } });

  const invoiceId = async () =>
    (await bodyOf(admin.post(`/api/orders/${(await shop.addOrder())._id}/invoices`)))._id;

  const invited = () =>
    bodyOf(admin.post('/api/users', { name: 'Sam', email: `${randomUUID()}@example.com` }));

  async function paid(...steps: string[]) {
    const order = await shop.addOrder();
    for (const action of ['pay', ...steps]) await shop.bulk(action, order);
    return bodyOf(admin.get(`/api/orders/${order._id}`));
  }
  async function trackedParcel() {
    const { _id: id } = await paid('ship');
    const { order } = await bodyOf(admin.put(`/api/orders/${id}/tracking`, { number: 'AA1' }));
    return { path: { id, shipmentId: order.shipments[0]._id } };
  }
  async function shipped() {
    const { _id: id, shipments } = await paid('ship');
    return { path: { id, shipmentId: shipments[0]._id } };
  }
  async function asking() {
    await bodyOf(admin.put('/api/settings', { returnDays: 30 }));
    const { _id: id, orderItems } = await paid('deliver');
    return {
      path: { id },
      body: { lines: [{ lineId: orderItems[0].lineId, quantity: 1 }], reason: 'other' },
    };
  }
  async function asked() {
    const { path, body } = await asking();
    const { request } = await bodyOf(customer.post(`/api/orders/${path.id}/return-requests`, body));
    return { path: { ...path, requestId: request._id } };
  }
  async function bought() {
    const path = { id: (await paid('deliver')).orderItems[0]._id };
    return { path };
  }
  async function reviewed() {
    const call = await bought();
    const path = `/api/products/${call.path.id}/reviews/mine`;
    await bodyOf(customer.put(path, { stars: 4, text: 'Good' }));
    return call;
  }
  async function kioskOrder() {
    const kiosk = await shop.addDevice('kiosk');
    const order = { ...orderOf([await shop.addProduct(), 1]), paymentMethod: 'PayPal' };
    await bodyOf(kiosk.post('/api/kiosk/orders', order));
    return { token: kiosk.token };
  }
  /** The van is made anew each time, since other calls change and delete methods. */
  async function planned() {
    const { van, plan } = await addVan(shop);
    const newOrder = {
      ...orderOf([await shop.addProduct(), 1]),
      deliveryMethodId: van._id,
      paymentMethod: 'Counter',
    };
    const { order } = await bodyOf(customer.post('/api/orders', newOrder));
    await bodyOf(admin.delete(`/api/delivery-methods/${van._id}`));
    return { order, run: await plan(order) };
  }
  const onRun =
    (bodyFor = undefined) =>
    async () => {
      const { run, order } = await planned();
      return {
        path: { id: run._id, orderId: order._id },
        ...(bodyFor && { body: bodyFor(order) }),
      };
    };
  async function driving() {
    const { run, order } = await planned();
    shop.skipMinutes(15);
    return { token: (await run.pairPhone()).token, path: { id: order._id } };
  }
  async function typedAtDesk() {
    const { _id: customerId } = await bodyOf(admin.post('/api/customers', { name: 'Ida' }));
    const lines = [{ _id: (await shop.addProduct())._id, quantity: 1 }];
    return { customerId, lines, handOver: 'collected' };
  }
  const without = (...names: string[]) =>
    Object.fromEntries(names.map((name) => [name, undefined]));
  const deskOrder =
    (...unset: string[]) =>
    async () => ({
      body: { ...(await typedAtDesk()), ...without('discount', ...unset) },
    });
  const newQuote = deskOrder('seen', 'validUntil');
  const savedQuote = async () => ({
    path: { id: (await bodyOf(admin.post('/api/quotes', await typedAtDesk())))._id },
  });
  const selection = ({ _id }) => ({ ids: [_id], filter: undefined });
  const newShops = [];

  return {
    async 'POST /api/setup'() {
      const isUsed =
        !newShops[0] || !(await bodyOf(newShops[0].visitor.get('/api/shop'))).needsSetup;
      if (isUsed && newShops.length < MOST_NEW_SHOPS) newShops.unshift(await startEmptyShop());
      const { server } = newShops[0];
      shop.fence.allow(server.url);
      return { url: server.url, body: { token: server.setupToken, withDemo: false } };
    },
    'POST /api/users/signin': async () => ({
      body: { email: (await shop.addAccount()).email, password: PASSWORD },
    }),
    'POST /api/users/signout': ownAccount,
    'PUT /api/users/profile': ownAccount,
    'POST /api/users/recovery-code': () => ({ body: { currentPassword: PASSWORD } }),
    async 'POST /api/users/recover'() {
      const admin = await shop.addAccount('admin');
      shop.skipMinutes(15);
      const renewal = admin.post('/api/users/recovery-code', { currentPassword: PASSWORD });
      return { body: { email: admin.email, code: (await bodyOf(renewal)).recoveryCode } };
    },
    async 'POST /api/users/reset-password'() {
      const { email } = await shop.addAccount();
      // The last code may have been the address's last for now.
      shop.skipMinutes(15);
      await bodyOf(shop.visitor.post('/api/users/reset-code', { email }));
      await sendAllDue(shop.server);
      const message = smtp.received.findLast(({ recipients }) => recipients.includes(email));
      return { body: { email, code: resetCodeIn(message) } };
    },
    async 'POST /api/account/email-proof/code'() {
      // The last code may have been the address's last for now.
      shop.skipMinutes(15);
      return ownAccount();
    },
    async 'POST /api/account/email-proof'() {
      const { email, token, post } = await shop.addAccount();
      shop.skipMinutes(15);
      await bodyOf(post('/api/account/email-proof/code'));
      await sendAllDue(shop.server);
      const message = smtp.received.findLast(({ recipients }) => recipients.includes(email));
      return { token, body: { code: resetCodeIn(message) } };
    },
    'POST /api/guest-orders/close-attempt': () => ({ body: { key: randomUUID() } }),
    'POST /api/users/{id}/invitation': async () => ({ path: { id: (await invited()).user._id } }),
    'POST /api/users/accept-invitation': async () => ({
      body: { code: (await invited()).invitation.code },
    }),
    'PUT /api/mail/settings': mail,
    'POST /api/mail/test': mail,
    'GET /api/products/slug/{slug}': async () => ({
      path: { slug: (await shop.addProduct()).slug },
    }),
    async 'PUT /api/families/{id}'() {
      const { familyId: id } = await shop.addProduct();
      return {
        path: { id },
        body: { version: (await bodyOf(admin.get(`/api/families/${id}`))).version },
      };
    },
    'PUT /api/products/{id}/reviews/mine': bought,
    'DELETE /api/products/{id}/reviews/mine': reviewed,
    async 'PUT /api/reviews/{id}'() {
      await reviewed();
      return { path: { id: (await bodyOf(admin.get('/api/reviews')))[0]._id } };
    },
    'POST /api/orders/tracking-import': async () => ({
      body: {
        file: Buffer.from(`Order,Tracking number\n${(await paid()).number},1Z999AA10123456784\n`),
      },
    }),
    'POST /api/orders/tracking-import/columns': async () => ({
      body: { file: Buffer.from('Order,Tracking number\n1001,1Z999AA10123456784\n') },
    }),
    'PUT /api/orders/{id}/shipments/{shipmentId}/tracking': trackedParcel,
    'DELETE /api/orders/{id}/shipments/{shipmentId}/tracking': trackedParcel,
    async 'DELETE /api/orders/{id}/tracking'() {
      const { _id: id } = await paid();
      await bodyOf(admin.put(`/api/orders/${id}/tracking`, { number: '1Z999AA10123456784' }));
      return { path: { id } };
    },
    'POST /api/orders/label-file': async () => ({
      body: { layoutId: await shop.idOf('label-layouts'), ids: [(await paid())._id] },
    }),
    'POST /api/label-layouts': () => ({ body: { columns: labelColumns() } }),
    'POST /api/label-layouts/guess': () => ({ body: { file: Buffer.from('Name;PLZ;Ort\n') } }),
    async 'POST /api/orders/{id}/payments/{paymentId}/void'() {
      const { _id: id, payments } = await paid();
      return { path: { id, paymentId: payments[0]._id } };
    },
    async 'POST /api/orders/{id}/edits'() {
      const { _id: id, orderItems } = await paid();
      const lines = [{ lineId: orderItems[0].lineId, quantity: 2 }];
      const asItIs = { deliveryMethodId: undefined, slotStart: undefined, seen: undefined };
      return { path: { id }, body: { lines, ...asItIs, loaded: undefined } };
    },
    async 'POST /api/orders/{id}/shipments'() {
      const { _id: id, orderItems } = await paid();
      return { path: { id }, body: { lines: [{ lineId: orderItems[0].lineId, quantity: 1 }] } };
    },
    async 'POST /api/orders/{id}/returns'() {
      const { _id: id, orderItems } = await paid('deliver');
      const lines = [{ lineId: orderItems[0].lineId, quantity: 1 }];
      const exchange = [{ _id: (await shop.addProduct())._id, quantity: 1 }];
      const unsettled = { payment: undefined, payBack: undefined, seen: undefined };
      return { path: { id }, body: { lines, exchange, ...unsettled } };
    },
    'POST /api/orders/{id}/return-requests': asking,
    'POST /api/orders/{id}/return-requests/{requestId}/withdraw': asked,
    'POST /api/orders/{id}/return-requests/{requestId}/accept': asked,
    'POST /api/orders/{id}/return-requests/{requestId}/decline': asked,
    'POST /api/orders/{id}/shipments/{shipmentId}/deliver': shipped,
    'POST /api/orders/{id}/shipments/{shipmentId}/call-off': shipped,
    'GET /api/orders/{id}/invoice-preview': unpaid,
    'POST /api/orders/{id}/invoices': async () => ({
      ...(await unpaid()),
      body: { seen: undefined },
    }),
    'GET /api/invoices/{id}/pdf': async () => ({ path: { id: await invoiceId() } }),
    'POST /api/invoices/{id}/send': async () => {
      await bodyOf(admin.put('/api/mail/settings', smtp.settings));
      return { path: { id: await invoiceId() } };
    },
    'POST /api/invoices/pdfs': async () => ({ body: { ids: [await invoiceId()] } }),
    'POST /api/invoices/bulk': async () => ({ body: selection(await shop.addOrder()) }),
    'POST /api/orders/{id}/paypal-orders': unpaid,
    async 'PUT /api/orders/{id}/pay'() {
      const call = await unpaid();
      const { id } = await bodyOf(customer.post(`/api/orders/${call.path.id}/paypal-orders`));
      shop.paypal.ledger.approve(id, {});
      return { ...call, body: { id } };
    },
    async 'POST /api/orders/{id}/paypal-cases/{caseId}/settle'() {
      const { _id: id } = await shop.addOrder();
      const caseId = (await bodyOf(customer.post(`/api/orders/${id}/paypal-orders`))).id;
      shop.paypal.ledger.approve(caseId, { capture: { status: 'PENDING' } });
      await customer.put(`/api/orders/${id}/pay`, { id: caseId });
      return { path: { id, caseId } };
    },
    async 'POST /api/devices/pair'() {
      const device = { kind: 'kiosk', name: 'Tablet' };
      return {
        body: { code: (await bodyOf(admin.post('/api/devices/pairing-codes', device))).code },
      };
    },
    'POST /api/runs': async () => ({
      body: { ...selection(await shop.addOrder()), day: undefined },
    }),
    'GET /api/runs/{id}': onRun(),
    'POST /api/runs/{id}/stops': onRun(selection),
    'POST /api/runs/{id}/stops/remove': onRun(),
    'POST /api/runs/{id}/stops/move': onRun(({ _id }) => ({ ids: [_id], runId: null })),
    'PUT /api/runs/{id}/stops/{orderId}/place': onRun(() => ({ beforeId: null })),
    'POST /api/runs/{id}/sort': onRun(),
    'POST /api/runs/{id}/depart': onRun(() => ({ seen: undefined })),
    async 'POST /api/runs/{id}/settle'() {
      const { run } = await planned();
      await run.depart();
      return { path: { id: run._id }, body: { seen: undefined, stops: [] } };
    },
    'POST /api/runs/{id}/pairing-codes': onRun(),
    'DELETE /api/runs/{id}/phone': onRun(),
    async 'POST /api/driver/pair'() {
      const { run } = await planned();
      return { body: { code: (await bodyOf(admin.post(`${run.path}/pairing-codes`))).code } };
    },
    'GET /api/driver/run': driving,
    'PUT /api/driver/stops/{id}': driving,
    'POST /api/desk-orders/price': deskOrder('quoteId'),
    'POST /api/desk-orders': deskOrder('quoteId', 'seen', 'discountCode', 'payment', 'dueOn'),
    'PUT /api/orders/{id}/terms': async () => ({ ...(await unpaid()), body: without('dueOn') }),
    'POST /api/quotes': newQuote,
    'GET /api/quotes/{id}': savedQuote,
    'PUT /api/quotes/{id}': async () => ({ ...(await savedQuote()), ...(await newQuote()) }),
    'DELETE /api/quotes/{id}': savedQuote,
    'GET /api/kiosk/order': kioskOrder,
    'POST /api/kiosk/order/pay-link': kioskOrder,
    async 'POST /api/discounts/check'() {
      await shop.idOf('discounts');
      return { body: { code: (await bodyOf(admin.get('/api/discounts')))[0]?.code } };
    },
    'POST /api/uploads': () => ({ body: { file: PICTURE } }),
    async 'PUT /api/imports/{id}/parts/{position}'() {
      const file = await catalogue();
      const job = await bodyOf(
        admin.post('/api/imports', { fileName: 'a.csv', size: file.length }),
      );
      return { path: { id: job._id, position: 0 }, body: { file } };
    },
    'POST /api/imports/{id}/preview': async () => importAt(await imports.upload(await catalogue())),
    async 'POST /api/imports/{id}/apply'() {
      const path = await imports.upload('Name,Price\nJug,4.50\n');
      await imports.preview(path);
      return importAt(path);
    },
    'PUT /api/backups/second-folder': () => ({ body: { token: shop.server.setupToken } }),
  };
}
