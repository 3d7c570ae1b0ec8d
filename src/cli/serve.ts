import { InvalidArgumentError, type Command } from 'commander';
import { setupLinkPath } from '@shared/links';
import { DEFAULT_PORT } from '@server/locations';
import { countAdmins } from '@server/users/accounts';
import { locationOf, setting, shopCommand, toggle, type ShopFlags } from './shop-command';

interface ServeFlags extends ShopFlags {
  port: number;
  host: string;
  demo?: boolean;
}

export function serveCommand(): Command {
  return shopCommand('serve')
    .description('run the server and the web shop')
    .addOption(
      setting('--port <number>', 'the port; 0 takes any free one')
        .argParser(parsePort)
        .default(DEFAULT_PORT),
    )
    .addOption(setting('--host <address>', 'the address to listen on').default('127.0.0.1'))
    .addOption(toggle('--demo', 'add the demo shop, unless this shop has had it'))
    .action(serve);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

async function serve(flags: ServeFlags): Promise<void> {
  const { host, port } = flags;
  const options = { ...locationOf(flags), host, port, withDemo: flags.demo };
  // Loaded here, so that the other commands start without the web server.
  const { startServer } = await import('@server/start-server');
  const server = await startServer(options).catch((error: unknown) => {
    const isTaken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    throw isTaken ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.stop());

  const lines = [`Shopdesk is running at ${server.url}`];
  if ((await countAdmins(server.shop.db.read)) === 0) {
    lines.push(`Set up your shop at ${server.url}${setupLinkPath(server.setupToken)}`);
  }
  console.log(lines.join('\n'));
}
