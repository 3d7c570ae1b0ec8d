import type { PhrasedProductBulkAnswer, ProductChange } from '@shared/api/catalogue/product-bulk';
import { msg } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import type { Reader } from '@server/platform/db/database';
import { CHUNK_SIZE, inChunks } from '@server/platform/db/query/in-chunks';
import { markOf, toSeen } from '@server/platform/requests/as-seen';
import type { BulkRow, BulkRule } from './bulk-rule';

export type Outcome = Omit<PhrasedProductBulkAnswer, 'message'>;

export interface Examined {
  outcome: Outcome;
  /** Those that can take the change. */
  rows: BulkRow[];
}

/** A family is never split, so shoppers do not see half of its variants changed. */
export async function batchesOf(
  db: Reader,
  ids: string[],
): Promise<{ batches: string[][]; hasVariants: boolean }> {
  const families = new Map<string, string[]>();
  let hasVariants = false;
  await inChunks(ids, async (chunk) => {
    const products = db.selectFrom('products').select(['id', 'family_id', 'options']);
    const rows = await products.where('id', 'in', chunk).execute();
    hasVariants ||= rows.some(({ options }) => options !== '[]');
    const familyOf = new Map(rows.map((row) => [row.id, row.family_id]));
    for (const id of chunk) {
      const key = familyOf.get(id) ?? id;
      if (!families.has(key)) families.set(key, []);
      families.get(key)?.push(id);
    }
  });

  const batches: string[][] = [];
  for (const variants of families.values()) {
    const last = batches.at(-1);
    if (last && last.length + variants.length <= CHUNK_SIZE) last.push(...variants);
    else batches.push(variants);
  }
  return { batches, hasVariants };
}

export const markOfChange = (row: BulkRow, rule: BulkRule): string =>
  markOf(
    row.id,
    rule.describe(row),
    rule.restsOn?.map((column) => row[column]),
  );

interface Examination {
  rule: BulkRule;
  change: ProductChange;
  /** How many to give. */
  examples: number;
  wasSeen: (id: string, mark: string) => boolean;
}

/** What a change would do to one batch. The preview and the change itself both go by this. */
export async function examineBatch(
  db: Reader,
  ids: string[],
  { rule, change, examples, wasSeen }: Examination,
): Promise<Examined> {
  const obstacleOf: BulkRule['obstacle'] = (row) =>
    rule.obstacle(row) ??
    (wasSeen(row.id, markOfChange(row, rule))
      ? null
      : msg('{name} has changed since the preview', { name: labelOfRow(row) }));
  const { rows, skipped } = sortOut(ids, await readRows(db, ids), obstacleOf);
  const shown = rows.slice(0, examples);
  const outcome = {
    done: rows.map(({ id }) => id),
    skipped,
    examples: shown.map((row) => ({ id: row.id, name: labelOfRow(row), ...rule.describe(row) })),
    otherVariants: change.action === 'setCategory' ? await countSiblings(db, rows) : 0,
    unitsWrittenOff: change.action === 'delete' ? countUnits(rows) : 0,
    seen: toSeen(rows.map((row) => markOfChange(row, rule))),
  };
  return { outcome, rows };
}

const readRows = (db: Reader, ids: string[]): Promise<BulkRow[]> =>
  db
    .selectFrom('products')
    .innerJoin('families', 'families.id', 'products.family_id')
    .selectAll('products')
    .select(['name', 'category'])
    .where('products.id', 'in', ids)
    .execute();

function sortOut(
  ids: string[],
  found: BulkRow[],
  obstacleOf: BulkRule['obstacle'],
): { rows: BulkRow[]; skipped: Outcome['skipped'] } {
  const byId = new Map(found.map((row) => [row.id, row]));
  const rows: BulkRow[] = [];
  const skipped: Outcome['skipped'] = [];
  for (const id of ids) {
    const row = byId.get(id);
    const obstacle = row && obstacleOf(row);
    if (!row) skipped.push({ id, message: msg('Product not found') });
    else if (obstacle) skipped.push({ id, message: obstacle });
    else rows.push(row);
  }
  return { rows, skipped };
}

async function countSiblings(db: Reader, rows: BulkRow[]): Promise<number> {
  if (rows.length === 0) return 0;
  const products = db.selectFrom('products').select('id');
  return (
    (await products.where('family_id', 'in', familyIdsOf(rows)).execute()).length - rows.length
  );
}

export const familyIdsOf = (rows: BulkRow[]): string[] => [
  ...new Set(rows.map((row) => row.family_id)),
];

const countUnits = (rows: BulkRow[]): number =>
  rows.reduce((sum, row) => sum + (row.is_counted ? row.stock : 0), 0);
