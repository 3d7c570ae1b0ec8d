import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import type { BridgedWindow } from '../support/desktop/desktop-app';
import { ADMIN, callBridge, setUpShop, signIn, test } from '../support/desktop/fixtures';
import { readPdf } from '../support/in-store/read-pdf';
import { startLocalSite } from '../support/network/local-site';
import { orderOf } from '../support/sales/orders';
import { apiClient, bodyOf } from '../support/server/api-client';

test('files and PDFs go where the user says, and a printout runs and loads nothing', async ({
  launch,
  dataDir,
}) => {
  const { app, page } = await launch();
  const dialog = await app.evaluateHandle(({ dialog }) => {
    const state = { answer: '', suggested: [] };
    dialog.showSaveDialog = async (_window, { defaultPath }) => {
      state.suggested.push(defaultPath);
      return { canceled: state.answer === '', filePath: state.answer };
    };
    return state;
  });
  const choose = (path: string) =>
    dialog.evaluate((state, answer) => void (state.answer = answer), path);
  const save = () =>
    page.evaluate(() =>
      (window as BridgedWindow).shopdesk.saveFile({ name: '../a.csv', bytes: Uint8Array.of(65) }),
    );

  expect(await save()).toBe(false);
  await choose(join(dataDir, 'missing', 'a.csv'));
  await expect(save()).rejects.toThrow('a.csv could not be saved');
  await choose(join(dataDir, 'a.csv'));
  expect([await save(), readFileSync(join(dataDir, 'a.csv'), 'utf8')]).toEqual([true, 'A']);

  const requests = [];
  const site = await startLocalSite((request, response) => {
    requests.push(request.url);
    response.end();
  });
  const html = `Slip<script>document.write(' ran')</script><img alt="" src="${site.url}">`;
  await choose(join(dataDir, 'b.pdf'));
  await callBridge(page, 'savePdf', { title: 'Slips', html, page: { width: 210, height: 297 } });
  await site.close();

  const [sheet] = await readPdf(readFileSync(join(dataDir, 'b.pdf')));
  expect([sheet.text, requests]).toEqual(['Slip', []]);
  expect((await dialog.jsonValue()).suggested.slice(-2)).toEqual(['--a.csv', 'Slips.pdf']);
  await expect.poll(() => app.windows().length).toBe(1);
});

test('the desktop app draws invoices and packs them into a ZIP file', async ({ launch }) => {
  const { serverUrl, setupToken } = await launch();
  const setup = { token: setupToken, shop: { name: 'Corner Shop' }, admin: ADMIN };
  const { token } = await bodyOf(apiClient(serverUrl).post('/api/setup', setup));
  const admin = apiClient(serverUrl, token);
  const mug = await bodyOf(admin.post('/api/products'));
  await bodyOf(admin.put(`/api/products/${mug._id}`, { name: 'Mug', price: 5, countInStock: 1 }));
  const { order } = await bodyOf(admin.post('/api/orders', orderOf([mug, 1])));
  const { _id } = await bodyOf(admin.post(`/api/orders/${order._id}/invoices`));

  const files = unzipSync(await bodyOf(admin.post('/api/invoices/pdfs', { ids: [_id] })));

  const [sheet] = await readPdf(Buffer.from(files['Invoice-1.pdf']));
  expect(sheet.text).toContain('Mug');
});

test('a new order raises a notification, whose click opens the desk and whose failure is heard', async ({
  launch,
}) => {
  const desktop = await launch();
  await setUpShop(desktop);
  const { app, page, serverUrl } = desktop;
  const shown = await app.evaluateHandle(({ Notification }) => {
    const notifications = [];
    Notification.isSupported = () => true;
    Notification.prototype.show = function () {
      notifications.push(this);
    };
    return notifications;
  });
  const feed = page.waitForResponse('**/api/live');
  const admin = apiClient(serverUrl, (await signIn(page)).token);
  await feed;

  const mug = await bodyOf(admin.post('/api/products'));
  await bodyOf(admin.put(`/api/products/${mug._id}`, { price: 5, countInStock: 1 }));
  await bodyOf(admin.post('/api/orders', orderOf([mug, 1])));

  await expect
    .poll(() => shown.evaluate((all) => all.map(({ title, body }) => `${title} ${body}`)))
    .toEqual(['New order #1001']);
  await shown.evaluate(([notification]) => notification.emit('click'));
  await expect(page).toHaveURL('app://shopdesk/#/admin/orderlist');

  const calls = await app.evaluate(({ BrowserWindow, shell }, [notification]) => {
    const made = [];
    const [window] = BrowserWindow.getAllWindows();
    shell.beep = () => made.push('beep');
    window.isFocused = () => false;
    window.flashFrame = (isOn) => made.push(isOn ? 'flash' : 'calm');
    notification.emit('failed', {}, 'Notifications are not allowed for this application');
    window.emit('focus');
    return made;
  }, shown);
  expect(calls).toEqual(['beep', 'flash', 'calm']);
});
