import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, InvalidArgumentError, Option } from 'commander';
import { LIMITS } from '@shared/limits';
import type { DatabaseLocation } from '@server/db/open-database';
import { programFile } from '@server/locations';
import { figuresOf, type Sample } from './figures';
import { importBesideServer, measureImports } from './imports';
import { SCENARIOS, type Measure } from './scenarios';
import { measureSearch } from './search/measure-search';
import { seedStore, type Store } from './seed-store';
import { serveStore } from './served-store';
import { startShoppers } from './shoppers';

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above zero.');
}

const { products, orders, rows, runs, only, databaseUrl } = new Command('npm run bench --')
  .option('--products <count>', 'products in the store', parseCount, 10_000)
  .option('--orders <count>', 'orders in the store', parseCount, 30_000)
  .option('--rows <count>', 'rows in each imported file', parseCount, 100_000)
  .addOption(
    new Option('--only <part>', 'leave out the other parts').choices(['shop', 'search', 'import']),
  )
  .option('--runs <count>', 'times to take each measure', parseCount, 5)
  .option('--database-url <url>', 'fill this empty PostgreSQL database instead of SQLite')
  .parse()
  .opts<
    Record<'products' | 'orders' | 'rows' | 'runs', number> & {
      only?: string;
      databaseUrl?: string;
    }
  >();

async function runScenarios(location: DatabaseLocation, store: Store): Promise<void> {
  const server = await serveStore(location);
  const admin = server.clientFor(store.adminToken);
  const shopper = server.clientFor(store.shopperToken);
  const samples = new Map<string, Sample[]>();

  const measure: Measure = async (name, work) => {
    const cpuBefore = await server.cpuMs();
    const stopShoppers = startShoppers(shopper, store);
    const startedAt = performance.now();
    try {
      return await work();
    } finally {
      const took = performance.now() - startedAt;
      const shopperWaits = await stopShoppers();
      const sample = { took, shopperWaits, serverCpu: (await server.cpuMs()) - cpuBefore };
      samples.set(name, [...(samples.get(name) ?? []), sample]);
    }
  };

  try {
    // The first requests also pay for opening connections and compiling code.
    await measure('Warm up', () => sleep(1000));
    samples.clear();
    for (let run = 0; run < runs; run += 1) {
      for (const play of SCENARIOS) await play(measure, admin, store);
    }
    // Last, since it leaves the store larger.
    for (let run = 0; run < runs; run += 1)
      await importBesideServer(measure, shopper, location, run);
  } finally {
    await server.stop();
  }
  console.table(Object.fromEntries([...samples].map(([name, own]) => [name, figuresOf(own)])));
}

// Not the system's temporary folder, which may be in memory, where a commit costs nothing.
const location = { dataDir: await mkdtemp(programFile('out', 'bench', 'store-')), databaseUrl };
try {
  if (!only || only === 'shop') {
    const database = databaseUrl ? 'PostgreSQL' : 'SQLite';
    console.log(`Filling ${database} with ${products} products and ${orders} orders…`);
    const waiting = Math.min(orders, LIMITS.bulkOrders);
    const store = await seedStore(location, { products, orders, waiting });
    console.log(`Measuring ${runs} times…`);
    await runScenarios(location, store);
  }
  if (!only || only === 'search') {
    // The shop's part has filled the PostgreSQL database, unless it was left out.
    const own = only ? location : { dataDir: join(location.dataDir, 'search') };
    await measureSearch(own, products);
  }
  if (!only || only === 'import') {
    console.log(`Importing ${rows} rows into SQLite…`);
    console.table(await measureImports(location.dataDir, rows));
  }

  const machine = `${availableParallelism()} × ${cpus()[0]?.model ?? 'unknown processor'}`;
  console.log(`Node ${process.version}, ${machine}, load average ${loadavg()[0]?.toFixed(1)}`);
} finally {
  await rm(location.dataDir, { recursive: true, force: true });
}
