import assert from 'node:assert/strict';
import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { makeUpCatalogue, writeCsv } from '../catalogue';
import { runImport } from '../served-store';
import { PLAIN_LIST, SHOPIFY_EXPORT } from './import-files';

/** Imports each kind of file into an empty SQLite store, and then again, and prints the cost. */
export async function measureImports(folder: string, leastRows: number): Promise<void> {
  console.log(`Importing ${leastRows} rows into SQLite…`);
  const figures: Record<string, Record<string, number>> = {};
  for (const file of [PLAIN_LIST, SHOPIFY_EXPORT]) {
    const [path, dataDir] = [join(folder, 'import.csv'), join(folder, 'imported')];
    const products = Math.ceil(leastRows / file.rowsPerProduct);
    const rows = products * file.rowsPerProduct;
    await writeCsv(
      path,
      makeUpCatalogue(products).flatMap((product) => file.rowsOf(product)),
    );

    for (const outcome of ['created', 'unchanged'] as const) {
      const startedAt = performance.now();
      const { report, cpuMs, peakMb } = await runImport({ dataDir }, path);
      assert.deepEqual([report[outcome], report.variants], [products, rows]);
      figures[`Import a ${file.name}${outcome === 'created' ? '' : ' again'}`] = {
        rows,
        'file MB': Math.round((await stat(path)).size / 1e6),
        ms: Math.round(performance.now() - startedAt),
        'CPU ms': Math.round(cpuMs),
        'peak MB': Math.round(peakMb),
      };
    }
    await rm(dataDir, { recursive: true });
  }
  console.table(figures);
}
