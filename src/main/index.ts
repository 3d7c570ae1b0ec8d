import { join, resolve } from 'node:path';
import { app, dialog, ipcMain, Menu, protocol, safeStorage, session, shell } from 'electron';
import { DEFAULT_PORT, defaultDataDir, programFile } from '@server/locations';
import { createAppHandler } from './app-scheme/app-handler';
import { APP_SCHEME } from './app-scheme/app-origin';
import { createBridgeCalls } from './bridge/bridge-calls';
import { sendBridgeEvent, serveBridge } from './bridge/serve-bridge';
import { openLogFile } from './log-file';
import { menuTemplate } from './menu-template';
import { openPreferences } from './preferences';
import { chooseProfileFolder } from './profile-folder';
import { forkServer } from './server/fork-server';
import { superviseServer } from './server/supervise-server';
import { createSessionVault } from './session-vault';
import { lockDownContents, lockDownSession } from './window/lock-down';
import { bringToFront, openMainWindow } from './window/main-window';
import { createNotifier } from './window/notifier';
import { createPrinter } from './window/paper-window';

// This file is the start-up order. Electron takes folders and schemes only before it is ready.

const { SHOPDESK_DATA, SHOPDESK_DATABASE_URL, SHOPDESK_PORT } = process.env;
const devServerUrl = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;
const isDevelopment = devServerUrl !== undefined;

const dataDir = resolve(SHOPDESK_DATA || defaultDataDir());
const profileDir = chooseProfileFolder(dataDir);
app.setPath('userData', profileDir);
app.setPath('sessionData', join(profileDir, 'browser'));
protocol.registerSchemesAsPrivileged([APP_SCHEME]);

// The lock belongs to the folder, so two shops can be open side by side.
if (app.requestSingleInstanceLock()) start().catch(giveUp);
else app.quit();

async function start(): Promise<void> {
  const log = openLogFile(profileDir);
  log.main.info(`Shopdesk ${app.getVersion()} on Electron ${process.versions.electron}`);
  const preferences = openPreferences(profileDir, log.main);
  app.on('web-contents-created', (_event, contents) => lockDownContents(contents));

  await app.whenReady();

  const server = superviseServer((listeners) => {
    const port = SHOPDESK_PORT ? Number(SHOPDESK_PORT) : (preferences.get('port') ?? DEFAULT_PORT);
    const databaseUrl = SHOPDESK_DATABASE_URL || undefined;
    return forkServer({ dataDir, databaseUrl, port }, listeners, log.server);
  }, log.main);
  server.onReady(({ port }) => preferences.set('port', port));
  app.once('will-quit', (event) => {
    event.preventDefault();
    void server.stop().then(() => app.exit());
  });

  lockDownSession(session.defaultSession);
  protocol.handle(
    APP_SCHEME.scheme,
    createAppHandler({ server, rendererDir: programFile('out/renderer'), devServerUrl }),
  );

  const window = openMainWindow({ preferences, log: log.main, isDevelopment });
  app.on('second-instance', () => bringToFront(window));
  server.onStatus((status) => sendBridgeEvent(window, 'onServerStatus', status));
  serveBridge({
    ipcMain,
    contents: window.webContents,
    log: log.main,
    calls: createBridgeCalls({
      server,
      vault: createSessionVault(preferences, safeStorage, log.main),
      showOpenDialog: (options) => dialog.showOpenDialog(window, options),
      showSaveDialog: (options) => dialog.showSaveDialog(window, options),
      printer: createPrinter(window),
      notify: createNotifier((route) => {
        bringToFront(window);
        sendBridgeEvent(window, 'onNavigate', route);
      }),
      openExternal: (url) => shell.openExternal(url),
    }),
  });

  const menu = menuTemplate({
    isMac: process.platform === 'darwin',
    isDevelopment,
    navigate: (route) => sendBridgeEvent(window, 'onNavigate', route),
    openWebShop: () => {
      void server.current().then((running) => running && shell.openExternal(running.url));
    },
    showDataFolder: () => void shell.openPath(dataDir),
    showLogFile: () => shell.showItemInFolder(log.path),
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu));
}

function giveUp(error: unknown): void {
  dialog.showErrorBox('Shopdesk could not start', String(error));
  app.exit(1);
}
