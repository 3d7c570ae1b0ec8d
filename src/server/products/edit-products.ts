import { LIMITS } from '@shared/limits';
import { toMinor } from '@shared/money';
import { toRate } from '@shared/pricing';
import type { Product, ProductUpdate } from '@shared/schemas/products';
import { placeholderSlug } from '@shared/slugs';
import { logActivity } from '../activity/activity-log';
import type { Author } from '../author';
import type { Transaction } from '../db/database';
import { newId } from '../db/ids';
import { toFlag, type ProductRow } from '../db/tables';
import { setGallery } from '../pictures/galleries';
import { notFound, Refusal } from '../refusal';
import { ensureFitsCurrency } from '../settings/currency';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';
import { moveStock } from '../stock/ledger';
import { describeEdit, labelOf } from './describe-product';
import { blankFamily, blankProduct, refreshFamily } from './families';
import { getProduct } from './find-products';
import { freeSlugFor, isSlugFree, slugify } from './slugs';

export function createDraft(shop: Shop): Promise<Product> {
  return shop.db.write(async (tx) => {
    const [familyId, id] = [newId(), newId()];
    const family = blankFamily(familyId, placeholderSlug(familyId), shop.now());
    await tx.lock('catalogue');
    await tx
      .insertInto('families')
      .values({ ...family, name: 'New product' })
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
  shop: Shop,
  id: string,
  update: ProductUpdate,
  author: Author,
): Promise<Product> {
  return shop.db.write(async (tx) => {
    const product = await lockProduct(tx, id);
    const before = await getProduct(tx, id, { withDrafts: true });
    await updateFamily(tx, product.family_id, update);
    if (update.images) await setGallery(tx, product.family_id, update.images);
    await updateVariant(tx, product, update);
    const stamp = { author, at: shop.now() };
    const change = stockAfter(product, update) - product.stock;
    await moveStock(tx, { productId: id, change, reason: 'edit' }, stamp);
    await refreshFamily(tx, product.family_id);

    const after = await getProduct(tx, id, { withDrafts: true });
    const summary = describeEdit(before, after);
    if (summary) await logActivity(tx, { area: 'products', summary }, stamp);
    return after;
  });
}

export function deleteProduct(shop: Shop, id: string, author: Author): Promise<void> {
  return shop.db.write(async (tx) => {
    const product = await lockProduct(tx, id);
    const writeOff = { productId: id, change: -product.stock, reason: 'deletion' } as const;
    const stamp = { author, at: shop.now() };
    await moveStock(tx, writeOff, stamp);
    const summary = `Deleted ${labelOf(await getProduct(tx, id, { withDrafts: true }))}`;
    await logActivity(tx, { area: 'products', summary }, stamp);
    await tx.deleteFrom('products').where('id', '=', id).execute();
    await refreshFamily(tx, product.family_id);
  });
}

async function lockProduct(tx: Transaction, id: string): Promise<ProductRow> {
  await tx.lock('catalogue');
  return tx
    .selectFrom('products')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound('Product'));
}

async function updateFamily(tx: Transaction, id: string, update: ProductUpdate): Promise<void> {
  const family = await tx
    .selectFrom('families')
    .select(['name', 'slug'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const { name = family.name, brand, category, description } = update;

  const wanted = update.slug ?? family.slug;
  let slug = wanted === family.slug ? wanted : slugify(wanted);
  if (slug === '' || (slug === placeholderSlug(id) && name !== family.name)) {
    slug = await freeSlugFor(tx, name, id);
  } else if (!(await isSlugFree(tx, slug, id))) {
    throw new Refusal('slug_taken', `Another product already has the slug "${slug}"`);
  }

  await tx
    .updateTable('families')
    .set({ name, slug, brand, category, description })
    .where('id', '=', id)
    .execute();
}

async function updateVariant(
  tx: Transaction,
  row: ProductRow,
  update: ProductUpdate,
): Promise<void> {
  let price = row.price;
  if (update.price !== undefined) {
    const { currency } = await readSettings(tx);
    ensureFitsCurrency('The price', update.price, currency);
    price = toMinor(update.price, currency);
  }

  const chosenStatus =
    update.status ?? (row.publishes_when_priced && price > 0 ? 'published' : undefined);
  if ((chosenStatus ?? row.status) === 'published' && price === 0) {
    throw new Refusal('invalid_input', 'A published product needs a price above zero');
  }

  await tx
    .updateTable('products')
    .set({
      price,
      tax_rate: typeof update.taxRate === 'number' ? toRate(update.taxRate) : update.taxRate,
      image: update.image,
      sku: update.sku,
      barcode: update.barcode,
      is_counted: toFlag(update.isCounted ?? row.is_counted === 1),
      ...(chosenStatus && { status: chosenStatus, publishes_when_priced: 0 }),
    })
    .where('id', '=', row.id)
    .execute();
}

function stockAfter(row: ProductRow, update: ProductUpdate): number {
  const { countInStock, loadedCountInStock, isCounted = row.is_counted === 1 } = update;
  if (countInStock === undefined || !isCounted) return row.stock;
  // What a form loaded for a product that was not counted is no count to go by.
  if (loadedCountInStock === undefined || !row.is_counted) return countInStock;
  return Math.min(Math.max(row.stock + countInStock - loadedCountInStock, 0), LIMITS.stock);
}
