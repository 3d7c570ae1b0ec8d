import type { Product, ProductUpdate } from '@shared/api/catalogue/products';
import { placeholderSlug } from '@shared/catalogue/slugs';
import { wordLine } from '@shared/catalogue/word-line';
import { msg } from '@shared/words/phrase';
import { sayIn } from '@shared/words/say';
import { blankFamily, blankProduct, refreshFamily } from '@server/catalogue/products/families';
import { getProduct } from '@server/catalogue/products/find-products';
import type { ProductRow } from '@server/catalogue/products/tables';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { notFound } from '@server/platform/errors/refusal';
import type { Author } from '@server/platform/requests/author';
import { once, type Repeatable } from '@server/platform/requests/idempotency';
import { logActivity } from '@server/store/activity/activity-log';
import { readSetting } from '@server/store/settings/stored-settings';
import { describeEdit } from './describe-edit';
import { ensureStillAsLoaded } from './edit-conflicts';
import {
  ensureDeletable,
  lockVariants,
  removeProducts,
  writeFamilyFields,
  writeVariant,
} from './write-products';

export function createDraft(shop: Context): Promise<Product> {
  return shop.db.write(async (tx) => {
    const [familyId, id] = [newId(), newId()];
    const family = blankFamily(familyId, placeholderSlug(familyId), shop.now());
    const language = await readSetting(tx, 'language');
    await tx.lock('catalogue');
    await tx
      .insertInto('families')
      .values({ ...family, name: sayIn({ language, country: null }, msg('New product')) })
      .execute();
    await tx
      .insertInto('products')
      .values({ ...blankProduct(id, familyId), publishes_when_priced: 1 })
      .execute();
    await refreshFamily(tx, familyId);
    return getProduct(tx, id, { withDrafts: true });
  });
}

export function updateProduct(
  shop: Context,
  id: string,
  update: ProductUpdate,
  author: Author,
  request: Repeatable | null,
): Promise<Product> {
  async function edit(tx: Transaction): Promise<Product> {
    const product = await lockProduct(tx, id);
    const before = await getProduct(tx, id, { withDrafts: true });
    await ensureStillAsLoaded(tx, before, update);

    const stamp = { author, at: shop.now() };
    await writeFamilyFields(tx, product.family_id, update);
    await writeVariant(tx, product, update, stamp);
    await refreshFamily(tx, product.family_id);

    const after = await getProduct(tx, id, { withDrafts: true });
    const summary = describeEdit(before, after);
    if (summary) await logActivity(tx, { area: 'products', summary }, stamp);
    return after;
  }
  return shop.db.write((tx) => once(tx, request, shop.now(), () => edit(tx)));
}

export function deleteProduct(
  shop: Context,
  id: string,
  seen: Pick<ProductUpdate, 'version' | 'loaded'>,
  author: Author,
): Promise<void> {
  return shop.db.write(async (tx) => {
    const product = await lockProduct(tx, id);
    const stamp = { author, at: shop.now() };
    const before = await getProduct(tx, id, { withDrafts: true });
    await ensureStillAsLoaded(tx, before, seen);
    ensureDeletable(product, before.name);
    // The log does not know a draft that was never saved.
    if (before.slug !== placeholderSlug(before.familyId) || before.price > 0) {
      await logActivity(
        tx,
        { area: 'products', summary: msg('Deleted {what}', { what: wordLine(before).label }) },
        stamp,
      );
    }
    await removeProducts(tx, [product], stamp);
    await refreshFamily(tx, product.family_id);
  });
}

/** With its siblings, whose pictures an edit may change: rows are locked in the order of ids. */
async function lockProduct(tx: Transaction, id: string): Promise<ProductRow> {
  await tx.lock('catalogue');
  const found = tx.selectFrom('products').select('family_id').where('id', '=', id);
  const familyId = (await found.executeTakeFirst())?.family_id;
  const product = familyId && (await lockVariants(tx, familyId)).find((row) => row.id === id);
  if (!product) throw notFound('product');
  return product;
}
