import { basename } from 'node:path';
import { formatDate } from '@shared/dates';
import type { ImportChoices, ImportPreview } from '@shared/schemas/imports';
import type { Author } from '../author';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';
import { byLine } from './findings';
import type { Catalogue, ReadRequest } from './read-catalogue';
import type { OnRead } from './read-rows';
import { planImport, type Run } from './shop/plan-import';
import { writePlan } from './shop/write-plan';

export interface ImportOptions extends ImportChoices, Pick<Run, 'onProgress' | 'signal'> {
  isDryRun: boolean;
  author: Author;
  /** For the activity log, if the path does not end in it. */
  fileName?: string;
}

type Read = (request: ReadRequest, onRead: OnRead) => Promise<Catalogue>;

const readHere: Read = async (request, onRead) =>
  (await import('./read-catalogue')).readCatalogue(request, onRead);

/** Checks the whole file, and writes it only if it has no problem. Every finding is listed. */
export async function importCatalogue(
  shop: Shop,
  path: string,
  { isDryRun, author, fileName = basename(path), onProgress, signal, ...choices }: ImportOptions,
  read = readHere,
): Promise<ImportPreview> {
  const { currency, timeZone } = await readSettings(shop.db.read);
  const today = formatDate(shop.now(), timeZone);
  const catalogue = await read({ path, choices, currency, today }, (done, total) =>
    onProgress?.({ step: 'reading', done, total }),
  );
  const run = { currency, replacesStock: !!choices.replacesStock, onProgress, signal };
  const plan = await planImport(shop.db.read, catalogue, run);

  const { products, variants, problems, warnings, layout, needsMapping, questions } = catalogue;
  if (problems.length === 0 && !isDryRun) await writePlan(shop, plan, run, { author, fileName });
  return {
    products,
    variants,
    ...plan.counts,
    problems: problems.sort(byLine),
    warnings: warnings.sort(byLine),
    problemCount: problems.length + (catalogue.unlisted?.problems ?? 0),
    warningCount: warnings.length + (catalogue.unlisted?.warnings ?? 0),
    layout,
    needsMapping,
    questions,
    examples: plan.examples,
  };
}
