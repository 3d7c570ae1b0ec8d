import type { Product } from '@shared/schemas/products';
import type { DatabaseLocation } from '@server/db/open-database';
import { seededPick } from '../seeded-pick';
import { serveStore, type ServedStore } from '../served-store';
import { makeUpCatalogue, storeCatalogue } from './made-up-catalogue';
import { PAGE_SIZE, SEARCHES, type Search } from './searches';

const SEARCHES_OF_A_KIND = 2000;
const WARM_UP_SEARCHES = 300;
const AT_ONCE = 8;

/** Fills an empty store with a catalogue rich in text, and prints how fast it is searched. */
export async function measureSearch(location: DatabaseLocation, products: number): Promise<void> {
  console.log(
    `Searching ${products} products in ${location.databaseUrl ? 'PostgreSQL' : 'SQLite'}…`,
  );
  const catalogue = makeUpCatalogue(products);
  await storeCatalogue(location, catalogue);
  const pick = seededPick('searches');
  const plan = (count: number): [string, Search[]][] =>
    Object.entries(SEARCHES).map(([name, make]) => [
      name,
      Array.from({ length: count }, () => make(pick(catalogue))),
    ]);

  const server = await serveStore(location);
  try {
    const startedAt = performance.now();
    const cpuAtStart = await server.cpuMs();
    await server.clientFor('').text('/api/products/search?query=mug');
    const took = Math.round(performance.now() - startedAt);
    const cpu = Math.round((await server.cpuMs()) - cpuAtStart);
    console.log(`The first search waited ${took} ms for the index (server CPU ${cpu} ms).`);
    console.log(`The server then held ${await server.residentMb()} MB.`);

    for (const [, searches] of plan(WARM_UP_SEARCHES)) await run(server, searches);
    const figures: Record<string, Record<string, number>> = {};
    for (const [name, searches] of plan(SEARCHES_OF_A_KIND))
      figures[name] = await run(server, searches);
    console.table(figures);
    console.log(`After the searches it held ${await server.residentMb()} MB.`);
  } finally {
    await server.stop();
  }
}

async function run(server: ServedStore, searches: Search[]): Promise<Record<string, number>> {
  const visitor = server.clientFor('');
  const waiting = searches.values();
  let shown = 0;
  async function searchOn(): Promise<void> {
    for (const search of waiting) {
      const params = new URLSearchParams({ ...search.params, pageSize: String(PAGE_SIZE) });
      const found = await visitor.json<Product[]>(`/api/products/search?${params.toString()}`);
      search.check(found);
      shown += found.length;
    }
  }

  const cpuBefore = await server.cpuMs();
  const startedAt = performance.now();
  await Promise.all(Array.from({ length: AT_ONCE }, searchOn));
  const seconds = (performance.now() - startedAt) / 1000;
  const cpuMs = (await server.cpuMs()) - cpuBefore;
  return {
    'a second': Math.round(searches.length / seconds),
    'server CPU µs each': Math.round((1000 * cpuMs) / searches.length),
    'products shown': Math.round(shown / searches.length),
  };
}
