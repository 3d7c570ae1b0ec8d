import type { Family, FamilyUpdate, VariantUpdate } from '@shared/api/catalogue/families';
import type { Options } from '@shared/api/catalogue/products';
import {
  choiceOf,
  findOptionProblem,
  findSizeProblem,
  sizeOf,
} from '@shared/catalogue/product-options';
import { msg } from '@shared/words/phrase';
import { blankProduct, refreshFamily } from '@server/catalogue/products/families';
import { parseOptions } from '@server/catalogue/products/product-view';
import type { ProductRow } from '@server/catalogue/products/tables';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { Refusal } from '@server/platform/errors/refusal';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import type { Author, Stamp } from '@server/platform/requests/author';
import { logActivity } from '@server/store/activity/activity-log';
import { describeFamilyEdit } from './describe-edit';
import { getFamily } from './family-view';
import {
  ensureDeletable,
  lockVariants,
  removeProducts,
  writeFamilyFields,
  writeVariant,
} from './write-products';

/** Saves a family and its variants as one change, unless it was edited since it was read. */
export function saveFamily(
  shop: Context,
  id: string,
  update: FamilyUpdate,
  author: Author,
): Promise<Family> {
  return shop.db.write(async (tx) => {
    await tx.lock('catalogue');
    const rows = await lockVariants(tx, id);
    const before = await getFamily(tx, id);
    ensureAsLoaded(before.name, before, { loaded: { version: update.version } });

    const stamp = { author, at: shop.now() };
    await writeFamilyFields(tx, id, update);
    if (update.variants) await replaceVariants(tx, before, rows, update.variants, stamp);
    await refreshFamily(tx, id);

    const after = await getFamily(tx, id);
    const summary = describeFamilyEdit(before, after);
    if (summary) await logActivity(tx, { area: 'products', summary }, stamp);
    return after;
  });
}

/** A variant that stays keeps its row, and so its id, its ledger and its identity in an import. */
async function replaceVariants(
  tx: Transaction,
  { _id: familyId, name }: Family,
  rows: ProductRow[],
  updates: VariantUpdate[],
  stamp: Stamp,
): Promise<void> {
  const unclaimed = new Map(rows.map((row) => [row.id, row]));
  const variants = updates.map(({ _id, options, ...fields }) => {
    const stored = _id === undefined ? undefined : unclaimed.get(_id);
    if (_id !== undefined && !unclaimed.delete(_id)) {
      throw new Refusal(
        'invalid_input',
        msg('Variant {id} is not of this product, or is sent twice', { id: _id }),
      );
    }
    return { stored, fields, options: options ?? parseOptions(stored?.options ?? '[]') };
  });
  // An import may have left options that break the rules. They matter once they are edited.
  if (updates.some(({ _id, options }) => !_id || options)) ensureSoundOptions(variants, rows);

  for (const row of unclaimed.values()) ensureDeletable(row, name);
  await removeProducts(tx, [...unclaimed.values()], stamp);
  for (const [position, { stored, fields, options }] of variants.entries()) {
    const place = { position, options: JSON.stringify(options) };
    const row = stored ?? { ...blankProduct(newId(), familyId), publishes_when_priced: 1 };
    if (!stored) {
      await tx
        .insertInto('products')
        .values({ ...row, ...place })
        .execute();
    } else if (position !== stored.position || place.options !== stored.options) {
      await tx.updateTable('products').set(place).where('id', '=', row.id).execute();
    }
    if (Object.keys(fields).length === 0) continue;
    await writeVariant(tx, row, fields, stamp).catch((error: unknown) => {
      if (!(error instanceof Refusal) || options.length === 0) throw error;
      throw new Refusal(
        error.code,
        msg('{subject}: {note}', { subject: choiceOf(options), note: error.words }),
      );
    });
  }
}

function ensureSoundOptions(variants: { options: Options }[], rows: ProductRow[]): void {
  const before = sizeOf(rows.map((row) => ({ options: parseOptions(row.options) })));
  const problem = findSizeProblem(sizeOf(variants), before) ?? findOptionProblem(variants);
  if (problem) throw new Refusal('invalid_input', problem);
}
