import { setTimeout as sleep } from 'node:timers/promises';
import type { Finding, ImportReport } from '@shared/schemas/imports';
import type { Author } from '../author';
import { Refusal } from '../refusal';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';
import type { ImportedFamily } from './catalogue';
import { compareWithShop, outcomeOf } from './compare';
import { UnreadableFile, type Findings } from './findings';
import { readCatalogue } from './read-catalogue';
import { readFileWithinLimit } from './text-file';
import { lockFamilies, writeFamily } from './write-changes';

const BATCH_VARIANTS = 200;

/** Long enough for a server that is waiting to write to notice its turn. */
const PAUSE_MS = 5;

export interface ImportOptions {
  isDryRun: boolean;
  replacesStock: boolean;
  author: Author;
}

/**
 * Checks the whole file, then writes what differs in short batches of whole families. Each batch
 * stands alone, so an import that was cut short is finished by running it again.
 */
export async function importCatalogue(
  shop: Shop,
  path: string,
  options: ImportOptions,
): Promise<ImportReport> {
  const { currency } = await readSettings(shop.db.read);
  const findings: Findings = { problems: [], warnings: [] };
  const families = await readFamilies(path, currency, findings);

  const counts = { created: 0, updated: 0, unchanged: 0 };
  const toWrite: ImportedFamily[] = [];
  // A cell that could not be read would be reported again, as missing.
  for (const batch of batchesOf(findings.problems.length === 0 ? families : [])) {
    for (const change of await compareWithShop(shop.db.read, batch, { ...options, findings })) {
      const outcome = outcomeOf(change);
      counts[outcome] += 1;
      if (outcome !== 'unchanged') toWrite.push(change.source);
    }
  }

  const isSound = findings.problems.length === 0;
  if (isSound && !options.isDryRun) {
    for (const batch of batchesOf(toWrite)) {
      await writeBatch(shop, batch, currency, options);
      await sleep(PAUSE_MS);
    }
  }
  return {
    products: families.length,
    variants: families.reduce((sum, family) => sum + family.variants.length, 0),
    ...(isSound ? counts : { created: 0, updated: 0, unchanged: 0 }),
    problems: findings.problems.sort(byLine),
    warnings: findings.warnings.sort(byLine),
  };
}

const byLine = (a: Finding, b: Finding): number => (a.line ?? 0) - (b.line ?? 0);

async function readFamilies(
  path: string,
  currency: string,
  findings: Findings,
): Promise<ImportedFamily[]> {
  try {
    return readCatalogue(await readFileWithinLimit(path), currency, findings);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    // What was noticed in a file that could not be read would only mislead.
    findings.warnings = [];
    findings.problems = [{ line: error.line, column: null, message: error.message }];
    return [];
  }
}

function* batchesOf(families: ImportedFamily[]): Generator<ImportedFamily[]> {
  let batch: ImportedFamily[] = [];
  let variants = 0;
  for (const family of families) {
    batch.push(family);
    variants += family.variants.length;
    if (variants < BATCH_VARIANTS) continue;
    yield batch;
    [batch, variants] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Compares again under lock, since the shop has gone on selling and editing. */
function writeBatch(
  shop: Shop,
  batch: ImportedFamily[],
  currency: string,
  { replacesStock, author }: ImportOptions,
): Promise<void> {
  return shop.db.write(async (tx) => {
    await tx.lock('settings', 'shared');
    await lockFamilies(tx, batch);
    const findings: Findings = { problems: [], warnings: [] };
    const changes = await compareWithShop(tx, batch, { replacesStock, findings });
    if (findings.problems.length > 0 || (await readSettings(tx)).currency !== currency) {
      throw new Refusal('invalid_input', 'The shop changed during the import. Run it again.');
    }
    for (const change of changes) await writeFamily(tx, change, { author, at: shop.now() });
  });
}
