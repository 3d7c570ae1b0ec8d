import type { AddressInfo } from 'node:net';
import { buildApp, type AppOptions } from './build-app';
import { claimFolder } from './db/sqlite';
import { startJobs } from './jobs';
import { programFile } from './locations';
import { loadDemo } from './samples/demo-files';
import { installDemo } from './samples/install-demo';
import { openShop, type Shop, type ShopOptions } from './shop';
import { newToken } from './tokens';

export interface ServerOptions extends ShopOptions, Partial<Omit<AppOptions, 'setupToken'>> {
  host: string;
  /** Zero takes any free port. */
  port: number;
  /** Adds the demo shop, unless this shop has had it. */
  withDemo?: boolean;
}

export interface RunningServer {
  shop: Shop;
  url: string;
  port: number;
  /** Lets its holder create the first admin. It is useless once there is one. */
  setupToken: string;
  /** Finishes the requests under way, then lets go of everything. */
  stop(): Promise<void>;
}

/** The order in which a server starts. It stops in the reverse. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const undoSteps: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    for (const undo of undoSteps.splice(0).reverse()) await undo();
  }

  try {
    if (!options.databaseUrl) undoSteps.push(claimFolder(options.dataDir));

    const shop = await openShop(options);
    undoSteps.push(() => shop.close());

    if (options.withDemo) {
      const demo = await loadDemo();
      await shop.db.write((tx) => installDemo(tx, demo, shop.now()));
    }

    const setupToken = newToken();
    const app = await buildApp(shop, {
      setupToken,
      rendererDir: options.rendererDir ?? programFile('out', 'renderer'),
      logStream: options.logStream ?? process.stderr,
    });
    undoSteps.push(() => app.close());
    await app.listen({ host: options.host, port: options.port });

    undoSteps.push(startJobs(shop, app.log));
    // Requests and jobs that wait for others end at once. The next start settles what they began.
    undoSteps.push(() => shop.paypal.hangUp());
    undoSteps.push(() => shop.mailer.hangUp());

    const { port } = app.server.address() as AddressInfo;
    return { shop, url: `http://${reachableHost(options.host)}:${port}`, port, setupToken, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function reachableHost(host: string): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return host.includes(':') ? `[${host}]` : host;
}
