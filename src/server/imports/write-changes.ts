import type { Stamp } from '../author';
import type { Transaction } from '../db/database';
import { newId } from '../db/ids';
import { blankFamily, blankProduct, refreshFamily } from '../products/families';
import { freeSlugFor } from '../products/slugs';
import { moveStock } from '../stock/ledger';
import type { ImportedFamily } from './catalogue';
import { hasAny, type FamilyChange, type VariantChange } from './compare';

/** Keeps edits and sales off these families, so that what is compared stays true until written. */
export async function lockFamilies(tx: Transaction, sources: ImportedFamily[]): Promise<void> {
  await tx.lock('catalogue');
  const keys = sources.map((source) => source.key);
  await tx
    .selectFrom('products')
    .select('id')
    .where(
      'family_id',
      'in',
      tx.selectFrom('families').select('id').where('source_key', 'in', keys),
    )
    .orderBy('id')
    .forUpdate()
    .execute();
}

export async function writeFamily(
  tx: Transaction,
  { source, before, changes, variants }: FamilyChange,
  stamp: Stamp,
): Promise<void> {
  const id = before?.id ?? newId();
  if (!before) {
    const blank = blankFamily(id, await freeSlugFor(tx, source.slug, id), stamp.at);
    await tx
      .insertInto('families')
      .values({ ...blank, ...changes, source_key: source.key })
      .execute();
  } else if (hasAny(changes)) {
    await tx.updateTable('families').set(changes).where('id', '=', id).execute();
  }
  for (const variant of variants) await writeVariant(tx, id, variant, stamp);
  await refreshFamily(tx, id);
}

async function writeVariant(
  tx: Transaction,
  familyId: string,
  { before, changes: { stock, ...columns } }: VariantChange,
  stamp: Stamp,
): Promise<void> {
  const id = before?.id ?? newId();
  if (!before) {
    await tx
      .insertInto('products')
      .values({ ...blankProduct(id, familyId), ...columns })
      .execute();
  } else if (hasAny(columns)) {
    await tx.updateTable('products').set(columns).where('id', '=', id).execute();
  }
  if (stock === undefined) return;
  const change = stock - (before?.stock ?? 0);
  await moveStock(tx, { productId: id, change, reason: 'import' }, stamp);
}
