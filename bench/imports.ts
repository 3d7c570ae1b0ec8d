import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { ImportReport } from '@shared/schemas/imports';
import type { Product } from '@shared/schemas/products';
import type { DatabaseLocation } from '@server/db/open-database';
import { programFile } from '@server/locations';
import { PLAIN_LIST, SHOPIFY_EXPORT, writeImportFile } from './import-files';
import type { Measure } from './scenarios';
import { flagsFor, SHOP_ENV, type Client } from './served-store';

const USAGE_PROBE = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

interface Imported {
  report: ImportReport;
  usage: NodeJS.ResourceUsage;
}

/** The built `shopdesk import` in a process of its own. A problem in the file ends the run. */
async function runImport(location: DatabaseLocation, path: string): Promise<Imported> {
  const command = [programFile('bin', 'shopdesk.js'), 'import', path, '--json'];
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    ['--import', USAGE_PROBE, ...command, ...flagsFor(location)],
    { env: SHOP_ENV, maxBuffer: Infinity },
  );
  return {
    report: JSON.parse(stdout) as ImportReport,
    usage: JSON.parse(stderr.slice(stderr.lastIndexOf('{'))) as NodeJS.ResourceUsage,
  };
}

/** Imports each kind of file into an empty SQLite store, and then again. Gives the table's rows. */
export async function measureImports(folder: string, rows: number): Promise<object> {
  const figures: Record<string, Record<string, number>> = {};
  for (const file of [PLAIN_LIST, SHOPIFY_EXPORT]) {
    const [path, dataDir] = [join(folder, 'import.csv'), join(folder, 'imported')];
    await writeImportFile(path, file, rows, 'item');
    const products = Math.ceil(rows / file.rowsPerProduct);

    for (const outcome of ['created', 'unchanged'] as const) {
      const startedAt = performance.now();
      const { report, usage } = await runImport({ dataDir }, path);
      assert.deepEqual([report[outcome], report.variants], [products, rows]);
      figures[`Import a ${file.name}${outcome === 'created' ? '' : ' again'}`] = {
        rows,
        'file MB': Math.round((await stat(path)).size / 1e6),
        ms: Math.round(performance.now() - startedAt),
        'CPU ms': Math.round((usage.userCPUTime + usage.systemCPUTime) / 1000),
        'peak MB': Math.round((usage.maxRSS * 1024) / 1e6),
      };
    }
    await rm(dataDir, { recursive: true });
  }
  return figures;
}

const BESIDE_SERVER = 10_000;

/** From starting the command until a shopper's search finds the file's last product. */
export async function importBesideServer(
  measure: Measure,
  shopper: Client,
  location: DatabaseLocation,
  run: number,
): Promise<void> {
  const [path, tag] = [join(location.dataDir, 'import.csv'), `lot${run}`];
  await writeImportFile(path, PLAIN_LIST, BESIDE_SERVER, tag);
  const sku = `${tag}-${BESIDE_SERVER - 1}`;
  const [found] = await measure(
    `Import ${BESIDE_SERVER.toLocaleString('en')} products`,
    async () => {
      await runImport(location, path);
      return shopper.json<Product[]>(`/api/products/search?query=${sku}`);
    },
  );
  assert.equal(found?.sku, sku);
}
