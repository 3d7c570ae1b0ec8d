import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { programFile } from '@server/platform/process/program-file';
import { eventually, importApi, partOf } from '../support/catalogue/sheets/import-api';
import { expectPrinted } from '../support/in-store/read-pdf';
import { pagesOf } from '../support/sales/invoice-files';
import { orderOf } from '../support/sales/orders';
import { apiClient, bodyOf } from '../support/server/api-client';

export const OWNER = { name: 'Ada', email: 'ada@example.com', password: 'correct horse' };

/** The developer's own shop and PayPal account stay out of the tests. */
export const CLEAN_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(SHOPDESK|PAYPAL)_/.test(name)),
  ),
  SHOPDESK_FETCH_PICTURES: 'false',
};

/** Uses, in a demo shop, each file that packaging could lose: page, pictures, fonts and every worker. */
export async function expectDaysWork(url: string, token: string): Promise<void> {
  const admin = apiClient(url, token);
  const typeOf = async (path: string) => (await admin.get(path)).headers.get('content-type');

  const page = String(await bodyOf(admin.get('/')));
  const script = /<script[^>]* src="\.?(\/[^"]+)"/.exec(page)?.[1];
  expect(await typeOf(script)).toContain('javascript');
  expect(await bodyOf(admin.get('/api/openapi.json'))).toHaveProperty('paths');

  const products = await bodyOf(admin.get('/api/products'));
  const product = products.find(({ countInStock }) => countInStock > 0);
  expect(await typeOf(product.image)).toBe('image/webp');

  const picture = partOf(readFileSync(programFile('resources/icon.png')));
  const upload = await bodyOf(admin.post('/api/uploads', picture));
  expect(await typeOf(upload.secure_url)).toBe('image/webp');

  const outcome = await importApi(admin).importFile('Name,Price\nTin Whistle,5\n');
  expect(outcome).toMatchObject({ created: 1 });

  const { order } = await bodyOf(admin.post('/api/orders', orderOf([product, 1])));
  expect(order.itemsPrice).toBe(product.price);

  const billingAddress = { ...order.shippingAddress, fullName: '王小明' };
  const invoice = await bodyOf(admin.post(`/api/orders/${order._id}/invoices`, { billingAddress }));
  expectPrinted((await pagesOf(admin, invoice))[0], '王小明', 'Invoice 1');

  // A request made during the backup that follows the start would be passed over.
  await backupsAtRest(admin);
  await bodyOf(admin.post('/api/backups'));
  expect(await backupsAtRest(admin)).toMatchObject({
    problem: null,
    backups: expect.arrayContaining([expect.objectContaining({ kind: 'manual' })]),
  });
}

function backupsAtRest(admin: ReturnType<typeof apiClient>) {
  return eventually(async () => {
    const status = await bodyOf(admin.get('/api/backups'));
    expect(status.isRunning).toBe(false);
    return status;
  });
}
