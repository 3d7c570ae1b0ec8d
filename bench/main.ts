import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { DatabaseLocation } from '@server/db/open-database';
import { programFile } from '@server/locations';
import { compare } from './compare/compare';
import { MEASURE_NAMES, type MeasureName } from './compare/measures';
import { measureGrowth } from './growth/measure-growth';
import { measureImports } from './import/measure-imports';
import { measureSearch } from './search/measure-search';
import { measureShop } from './shop/measure-shop';

interface Flags extends Record<'products' | 'rows' | 'runs' | 'seconds', number> {
  orders?: number;
  only?: PartName;
  measure?: MeasureName[];
  bare?: true;
  profile?: true;
  databaseUrl?: string;
}

type Part = (location: DatabaseLocation, flags: Flags) => Promise<void>;
type PartName = 'compare' | 'shop' | 'search' | 'import' | 'growth';

const PARTS: Record<PartName, Part> = {
  compare: (location, { orders = 1000, measure = MEASURE_NAMES, ...flags }) =>
    compare(location, {
      ...flags,
      orders,
      measures: measure,
      withBare: !!flags.bare,
      withProfiles: !!flags.profile,
    }),
  shop: (location, { orders = 30_000, ...flags }) => measureShop(location, { ...flags, orders }),
  search: measureSearch,
  import: ({ dataDir }, { rows }) => measureImports(dataDir, rows),
  growth: measureGrowth,
};

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above zero.');
}

const flags = new Command('npm run bench --')
  .addOption(new Option('--only <part>', 'leave out the other parts').choices(Object.keys(PARTS)))
  .addOption(
    new Option('--measure <names...>', 'only these measures of the comparison')
      .choices(MEASURE_NAMES)
      .implies({ only: 'compare' }),
  )
  .option('--bare', 'compare with a bare Fastify route')
  .option('--profile', "write CPU profiles of Shopdesk's side of the comparison")
  .option('--products <count>', 'products in the store', parseCount, 10_000)
  .option('--orders <count>', 'orders in it (default: 1000 to compare, else 30000)', parseCount)
  .option('--rows <count>', 'rows in each imported file', parseCount, 100_000)
  .option('--runs <count>', 'times to take each measure', parseCount, 3)
  .option('--seconds <count>', 'the length of each run of a rate', parseCount, 2)
  .option('--database-url <url>', 'fill this empty PostgreSQL database instead of SQLite')
  .parse()
  .opts<Flags>();

const names: PartName[] = flags.only ? [flags.only] : ['compare', 'shop', 'search', 'import'];
for (const name of names) {
  // Not the system's temporary folder, which may be in memory, where a commit costs nothing.
  const dataDir = await mkdtemp(programFile('out', 'bench', 'store-'));
  // Only one part can find the database empty.
  const databaseUrl = name === (flags.only ?? 'shop') ? flags.databaseUrl : undefined;
  console.log(`\n${name}, on ${databaseUrl ? 'PostgreSQL' : 'SQLite'}`);
  try {
    await PARTS[name]({ dataDir, databaseUrl }, flags);
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}

const machine = `${availableParallelism()} × ${cpus()[0]?.model ?? 'unknown processor'}`;
console.log(`Node ${process.version}, ${machine}, load average ${loadavg()[0]?.toFixed(1)}`);
