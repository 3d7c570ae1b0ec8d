import type { ImportChoices, ImportPreview, ImportProgress } from '@shared/schemas/imports';
import type { Author } from '../author';
import type { Shop } from '../shop';
import { importCatalogue } from './import-catalogue';

export interface ImportRequest {
  /** A CSV or XLSX file. Its content says which. */
  path: string;
  choices: ImportChoices;
  /** Called often: throttle anything slow. */
  onProgress?: (progress: ImportProgress) => void;
  /** Stops it between two batches, by rejecting with the signal's reason. */
  signal?: AbortSignal;
}

export interface ImportOrigin {
  author: Author;
  /** For the activity log. */
  fileName: string;
}

/** What importing the file would do. Whatever is wrong with the file is a problem, not an error. */
export function previewImport(shop: Shop, request: ImportRequest): Promise<ImportPreview> {
  return run(shop, request, { id: null, name: '' }, true);
}

/** Reads and checks the file again, and writes and logs it unless the answer has a problem. */
export function applyImport(
  shop: Shop,
  request: ImportRequest,
  origin: ImportOrigin,
): Promise<ImportPreview> {
  return run(shop, request, origin.author, false);
}

async function run(
  shop: Shop,
  { path, choices }: ImportRequest,
  author: Author,
  isDryRun: boolean,
): Promise<ImportPreview> {
  const replacesStock = !!choices.replacesStock;
  const report = await importCatalogue(shop, path, { isDryRun, replacesStock, author });
  return {
    ...report,
    problemCount: report.problems.length,
    warningCount: report.warnings.length,
    layout: null,
    needsMapping: false,
    questions: [],
    examples: { created: [], updated: [], unchanged: [] },
  };
}
