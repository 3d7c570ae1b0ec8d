import type { ProductUpdate } from '@shared/api/catalogue/products';
import { placeholderSlug } from '@shared/catalogue/slugs';
import { toMinor } from '@shared/money/money';
import { toRate } from '@shared/money/pricing';
import { msg } from '@shared/words/phrase';
import { setGallery } from '@server/catalogue/pictures/galleries';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { freeSlugFor, isSlugFree, slugify } from '@server/catalogue/products/slugs';
import type { ProductRow } from '@server/catalogue/products/tables';
import { isBackordered, obstacleToDeleting } from '@server/catalogue/stock/holding/backorders';
import { closeLedger, moveStock } from '@server/catalogue/stock/ledger';
import type { Transaction } from '@server/platform/db/database';
import { toFlag } from '@server/platform/db/tables';
import { Refusal } from '@server/platform/errors/refusal';
import type { Stamp } from '@server/platform/requests/author';
import { ensureFitsCurrency } from '@server/store/settings/currency';
import { readSettings } from '@server/store/settings/stored-settings';
import { changeOfStock } from './typed-stock';

// The steps of every edit. Each needs the catalogue's lock, and `refreshFamily` afterwards.

/** Keeps sales off a family's products until the edit is done. */
export function lockVariants(tx: Transaction, familyId: string): Promise<ProductRow[]> {
  const variants = tx.selectFrom('products').selectAll().where('family_id', '=', familyId);
  return variants.orderBy('id').forUpdate().execute();
}

/** The fields that all variants share. Write them first: the gallery can change their pictures. */
export async function writeFamilyFields(
  tx: Transaction,
  id: string,
  update: ProductUpdate,
): Promise<void> {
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
    throw new Refusal('slug_taken', msg('Another product already has the slug "{slug}"', { slug }));
  }

  await tx
    .updateTable('families')
    .set({ name, slug, brand, category, description })
    .where('id', '=', id)
    .execute();
  if (update.images) await setGallery(tx, id, update.images);
}

export async function writeVariant(
  tx: Transaction,
  row: ProductRow,
  update: ProductUpdate,
  stamp: Stamp,
): Promise<void> {
  let price = row.price;
  if (update.price !== undefined) {
    const { currency } = await readSettings(tx);
    ensureFitsCurrency(msg('The price'), update.price, currency);
    price = toMinor(update.price, currency);
  }

  const chosenStatus =
    update.status ?? (row.publishes_when_priced && price > 0 ? 'published' : undefined);
  if ((chosenStatus ?? row.status) === 'published' && price === 0) {
    throw new Refusal('invalid_input', msg('A published product needs a price above zero'));
  }

  await tx
    .updateTable('products')
    .set({
      price,
      tax_rate: typeof update.taxRate === 'number' ? toRate(update.taxRate) : update.taxRate,
      image: update.image,
      low_stock_threshold: update.lowStockThreshold,
      sku: update.sku,
      barcode: update.barcode,
      is_counted: toFlag(update.isCounted ?? row.is_counted === 1),
      allows_backorder: toFlag(update.allowsBackorder ?? row.allows_backorder === 1),
      expected_on: update.expectedOn,
      weight: update.weight,
      ...(chosenStatus && { status: chosenStatus, publishes_when_priced: 0 }),
    })
    .where('id', '=', row.id)
    .execute();
  const change = await changeOfStock(tx, row, update);
  const mayFallShort = isBackordered(row);
  await moveStock(tx, { productId: row.id, change, reason: 'edit', mayFallShort }, stamp);
}

export function ensureDeletable(product: ProductRow, name: string): void {
  const obstacle = obstacleToDeleting(product, labelOfRow({ name, options: product.options }));
  if (obstacle) throw new Refusal('move_not_allowed', obstacle);
}

export async function removeProducts(
  tx: Transaction,
  rows: ProductRow[],
  stamp: Stamp,
): Promise<void> {
  for (const row of rows) {
    await closeLedger(tx, row, stamp);
    await tx.deleteFrom('products').where('id', '=', row.id).execute();
  }
}
