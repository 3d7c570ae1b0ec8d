import { pipeline } from 'node:stream/promises';
import { Argument, type Command } from 'commander';
import { shopCommand, withShop, type ShopFlags } from './shop-command';

export function exportCommand(): Command {
  return shopCommand('export')
    .description('write CSV to standard output')
    .addArgument(new Argument('<what>', 'what to export').choices(['orders']))
    .action((_what: 'orders', flags: ShopFlags) => exportOrders(flags));
}

async function exportOrders(flags: ShopFlags): Promise<void> {
  const { exportAllOrders } = await import('@server/exports/export-orders');
  try {
    await withShop(flags, async ({ db }) =>
      pipeline(await exportAllOrders(db.read), process.stdout),
    );
  } catch (error) {
    // A reader such as `head` may leave before the end.
    if (!(error instanceof Error && 'code' in error && error.code === 'EPIPE')) throw error;
  }
}
