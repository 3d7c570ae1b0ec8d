import { decimalsOf, toMinor } from '@shared/money/money';
import type { Locale } from '@shared/words/locale';
import { blankFamily, blankProduct, refreshFamily } from '@server/catalogue/products/families';
import { freeSlugFor } from '@server/catalogue/products/slugs';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { toFlag } from '@server/platform/db/tables';
import type { Demo, DemoFamily, DemoVariant } from './demo-files';
import { addSamplePicture } from './sample-pictures';
import { addSampleReviews } from './sample-reviews';

export interface SampleProduct extends DemoVariant {
  id: string;
}

/** Adds the demo's products, as yet without stock. Needs the catalogue's lock. */
export async function addSampleProducts(
  tx: Transaction,
  demo: Demo,
  { currency, ...locale }: Locale & { currency: string },
  at: number,
): Promise<SampleProduct[]> {
  const images = new Map<string, string>();
  for (const [name, bytes] of demo.pictures) images.set(name, await addSamplePicture(tx, bytes));

  const added: SampleProduct[] = [];
  // The shop shows the newest first.
  for (const family of demo.families.toReversed()) {
    const familyId = await addFamily(tx, family, at);
    const products = family.variants.map((variant) => ({ ...variant, id: newId() }));
    const rows = products.map(({ id, options, sku, barcode, picture, price, stock }, position) => ({
      ...blankProduct(id, familyId),
      position,
      options: JSON.stringify(Object.entries(options).map(([name, value]) => ({ name, value }))),
      sku,
      barcode,
      image: images.get(picture) ?? '',
      price: priceIn(currency, price),
      weight: family.weight,
      is_counted: toFlag(stock !== null),
      status: 'published' as const,
    }));
    await tx.insertInto('products').values(rows).execute();
    await refreshFamily(tx, familyId);
    await addSampleReviews(tx, familyId, family, locale, at);
    added.push(...products);
  }
  return added;
}

async function addFamily(tx: Transaction, family: DemoFamily, at: number): Promise<string> {
  const { name, brand, category, description } = family;
  const id = newId();
  await tx
    .insertInto('families')
    .values({
      ...blankFamily(id, await freeSlugFor(tx, name, id), at),
      name,
      brand,
      category,
      description,
      is_sample: 1,
    })
    .execute();
  return id;
}

/** A currency without decimals has small units: the teapot costs 42 dollars, but 4,200 yen. */
export const priceIn = (currency: string, price: number): number =>
  toMinor(decimalsOf(currency) === 0 ? price * 100 : price, currency);
