import { once } from 'node:events';
import type { Browser, ElectronApplication, Page } from '@playwright/test';
import { setupLinkPath } from '@shared/links';
import type { UserInfo } from '@shared/schemas/users';
import { launchDesktop, type BridgedWindow } from '../support/desktop-app';
import { startCommand } from '../support/run-command';

/** A running shop with a window on it: the web shop in a browser, or the desktop app. */
export interface Host {
  page: Page;
  /** On the desktop alone. */
  app?: ElectronApplication;
  /** The address of the screens, up to the `#`. */
  appUrl: string;
  serverUrl: string;
  setupToken: string;
  /** Does what the owner of a new shop must do to reach set-up. */
  reachSetup(): Promise<unknown>;
  storeUser(user: UserInfo): Promise<void>;
  /** Quits and starts again, on the same data. */
  restart(): Promise<Host>;
  /** In a browser alone. The server dies with no chance to tidy up, and the pages stay open. */
  killServer?(): Promise<unknown>;
  startServer?(): Promise<void>;
  close(): Promise<void>;
}

export async function openDesktop(dataDir: string): Promise<Host> {
  const { app, page, serverUrl, setupToken, close } = await launchDesktop({ dataDir });
  const appUrl = 'app://shopdesk/';
  return {
    app,
    page,
    appUrl,
    serverUrl,
    setupToken,
    // The window goes there by itself.
    reachSetup: () => page.waitForURL(`${appUrl}#/setup`),
    storeUser: (user) =>
      page.evaluate((info) => (window as BridgedWindow).shopdesk.saveSession(info), user),
    restart: () => close().then(() => openDesktop(dataDir)),
    close,
  };
}

async function serve(dataDir: string, port: string) {
  const server = startCommand({ dataDir, databaseUrl: undefined }, ['serve', '--port', port]);
  const exited = once(server, 'exit');
  server.stderr.pipe(process.stderr);
  const greeting = String(await Promise.race([once(server.stdout, 'data'), exited]));
  const serverUrl = /http:\S+/.exec(greeting)?.[0];
  if (!serverUrl) throw new Error('The server did not start.');
  const setupToken = decodeURIComponent(/token=(\S+)/.exec(greeting)?.[1] ?? '');
  function end(signal: NodeJS.Signals): Promise<unknown> {
    server.kill(signal);
    return exited;
  }
  return { serverUrl, setupToken, end };
}

export async function openWebShop(dataDir: string, browser: Browser): Promise<Host> {
  const context = await browser.newContext();

  async function start(port: string): Promise<Host> {
    let server = await serve(dataDir, port);
    const { serverUrl, setupToken } = server;
    const samePort = new URL(serverUrl).port;
    const page = await context.newPage();
    await page.goto(serverUrl);

    async function stop(): Promise<void> {
      await page.close();
      await server.end('SIGTERM');
    }
    return {
      page,
      appUrl: `${serverUrl}/`,
      serverUrl,
      setupToken,
      reachSetup: () => page.goto(serverUrl + setupLinkPath(setupToken)),
      storeUser: (user) =>
        page.evaluate((info) => localStorage.setItem('userInfo', JSON.stringify(info)), user),
      restart: () => stop().then(() => start(samePort)),
      killServer: () => server.end('SIGKILL'),
      startServer: async () => void (server = await serve(dataDir, samePort)),
      close: () => context.close().then(stop),
    };
  }
  return start('0');
}
