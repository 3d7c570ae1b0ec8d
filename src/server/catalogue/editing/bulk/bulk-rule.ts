import type { UpdateObject } from 'kysely';
import type { ProductChange } from '@shared/api/catalogue/product-bulk';
import type { Phrase, Words } from '@shared/words/phrase';
import type { FamilyRow, ProductRow } from '@server/catalogue/products/tables';
import type { Transaction } from '@server/platform/db/database';
import type { Tables } from '@server/platform/db/tables';
import type { Stamp } from '@server/platform/requests/author';

export type BulkRow = ProductRow & Pick<FamilyRow, 'name' | 'category'>;

/** What one bulk change means, for the preview and for the change itself. */
export interface BulkRule {
  /** `what` is a product's name, or a count of them. */
  summary: (what: Words) => Phrase;
  /** Why the product is skipped. */
  obstacle: (row: BulkRow) => Phrase | null;
  describe: (row: BulkRow) => { before: Words; after: Words };
  /** What else the decision rests on, besides what `describe` shows. */
  restsOn?: (keyof BulkRow)[];
  apply: (tx: Transaction, rows: BulkRow[], stamp: Stamp) => Promise<unknown>;
  /** Where the change can be undone: the row that it leaves, and the change that restores it. */
  reverse?: (row: BulkRow) => { after: BulkRow; change: ProductChange };
}

export async function setColumns(
  tx: Transaction,
  rows: BulkRow[],
  columns: UpdateObject<Tables, 'products'>,
): Promise<void> {
  const ids = rows.map(({ id }) => id);
  await tx.updateTable('products').set(columns).where('id', 'in', ids).execute();
}
