import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { onTestFinished } from 'vitest';
import { ORDER_FIELDS } from '@shared/api/delivery/labels';
import { openSession } from '@server/people/users/sessions';
import { DEFAULT_SETTINGS } from '@server/store/settings/stored-settings';
import { startTestMailServer } from '../../network/mail/mail-shop';
import { QUICK_RETRIES } from '../../sales/paypal/paypal-shop';
import { startPayPal } from '../../sales/paypal/stand-in';
import { bodyOf } from '../api-client';
import { startShop } from '../test-shop';
import { Fence } from './fence';
import { chance, type Draw } from './values';

/** A red dot. */
/** Made anew for each call, since a broken call changes its input in place. */
export const labelColumns = () => ORDER_FIELDS.map((field) => ({ heading: field, field }));

export const PICTURE = Buffer.from('R0lGODdhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=', 'base64');

export function formOf(file: Uint8Array | string, name = 'file.csv') {
  const form = new FormData();
  form.set('file', new Blob([file]), name);
  return form;
}

/** A shop with PayPal and mail, every kind of caller, and the means to make each kind of thing. */
export async function startFilledShop(draw: Draw) {
  const smtp = await startTestMailServer();
  // The shop tries its credentials as it starts, before its clock can be asked.
  let now = Date.now;
  const paypal = await startPayPal(() => now());
  onTestFinished(paypal.stop);
  const shop = await startShop({ env: paypal.env, paypalPatience: QUICK_RETRIES });
  const { server, location, admin } = shop;
  now = server.shop.now;
  if (server.shop.pictureFetching) throw new Error('A fuzzed server must not fetch pictures.');
  await mkdir(join(location.dataDir, 'second'));
  const fence = new Fence(smtp.settings, location.dataDir);
  for (const url of [server.url, paypal.url, location.databaseUrl]) if (url) fence.allow(url);

  let made = 0;
  const idOf = async (call) => (await bodyOf(call))._id;
  const addProduct = () =>
    shop.addProduct({ name: `Mug ${++made}`, sku: `M${made}`, category: 'Mugs', countInStock: 99 });
  const addOrder = async () => shop.addOrder(await addProduct(), { quantity: 3 });
  const bulk = (action, { _id }) => bodyOf(admin.post('/api/orders/bulk', { action, ids: [_id] }));

  /** For what a shop can have only so many of. */
  async function addOrReuse(list: string, fields) {
    const { body } = await admin.post(list, fields);
    return body._id ?? (await bodyOf(admin.get(list))).at(-1)._id;
  }

  const makers = {
    products: async () => (await addProduct())._id,
    families: async () => (await addProduct()).familyId,
    users: async () => (await shop.addAccount())._id,
    customers: () => idOf(admin.post('/api/customers', { name: `Buyer ${++made}` })),
    devices: async () => (await shop.addDevice())._id,
    discounts: () =>
      idOf(admin.post('/api/discounts', { code: `C${++made}`, kind: 'percent', value: 10 })),
    views: () => idOf(admin.post('/api/views', { list: 'orders', name: `V${++made}`, search: '' })),
    'label-layouts': () =>
      idOf(admin.post('/api/label-layouts', { name: `L${++made}`, columns: labelColumns() })),
    'delivery-methods': () => addOrReuse('/api/delivery-methods', { kind: 'pickup' }),
    'delivery-zones': () => addOrReuse('/api/delivery-zones', { countries: ['DE'] }),
    imports: () => idOf(admin.post('/api/imports', { fileName: 'a.csv', size: 9 })),
    batches: async () => (await bulk('ready', await addOrder())).batchId,
    pictures: async () =>
      (await bodyOf(admin.post('/api/uploads', formOf(PICTURE)))).secure_url.split('/').pop(),
    async orders() {
      const order = await addOrder();
      for (const action of draw(fc.subarray(['pay', 'ship']))) await bulk(action, order);
      return order._id;
    },
  };
  const things: Record<string, string[]> = {};

  /** The callers whom a call may sign out. The shop's own admin and customer only make things. */
  const again = ({ _id }) =>
    server.shop.db.write(async (tx) => {
      const user = await tx
        .selectFrom('users')
        .selectAll()
        .where('id', '=', _id)
        .executeTakeFirst();
      return openSession(tx, user, server.shop.now());
    });
  const signIns = {
    visitor: () => ({}),
    stranger: () => ({ token: 'made-up' }),
    customer: () => again(shop.customer),
    'other customer': () => shop.addAccount(),
    staff: () => shop.addAccount('staff'),
    admin: () => again(admin),
    'other admin': () => shop.addAccount('admin'),
    kiosk: () => shop.addDevice('kiosk'),
    board: () => shop.addDevice('board'),
    'pay link': async () => bodyOf(admin.post(`/api/orders/${(await addOrder())._id}/pay-link`)),
  };
  const callers = new Map();

  return {
    ...shop,
    smtp,
    paypal,
    fence,
    addProduct,
    addOrder,
    bulk,
    kinds: Object.keys(makers),
    // On a route that is not meant for it, the shop's own admin could change its password.
    callerNames: Object.keys(signIns).filter((name) => name !== 'admin'),
    /** Mostly one from before, in whatever state the calls since have left it. */
    async idOf(kind: string): Promise<string> {
      const ids = (things[kind] ??= []);
      if (ids.length === 0 || draw(chance(20))) ids.push(await makers[kind]());
      return draw(fc.constantFrom(...ids.slice(-4)));
    },
    async tokenOf(name: string): Promise<string | undefined> {
      if (!callers.has(name)) callers.set(name, await signIns[name]());
      return callers.get(name).token;
    },
    forgetCaller: (name: string) => callers.delete(name),
    /** Undoes the settings that would turn the rest of a run into refusals. */
    async reopen() {
      const { readsPerMinute, writesPerMinute, signUpsPerHour, sellsOn } = DEFAULT_SETTINGS;
      const rates = { readsPerMinute, writesPerMinute, signUpsPerHour };
      await bodyOf(
        admin.put('/api/settings', { ...rates, sellsOn, unpaidOrdersPerCustomer: null }),
      );
      // A kiosk's pay link needs an address that a phone can reach.
      const publicUrl = 'https://shop.example.com';
      await bodyOf(admin.put('/api/settings', { publicUrl }));
      await bodyOf(admin.put('/api/mail/settings', smtp.settings));
    },
  };
}

export type FilledShop = Awaited<ReturnType<typeof startFilledShop>>;
