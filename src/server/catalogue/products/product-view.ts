import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Options, Product, Variant } from '@shared/api/catalogue/products';
import { LIMITS } from '@shared/api/rules/limits';
import { toMajor } from '@shared/money/money';
import { toPercent } from '@shared/money/pricing';
import type { Reader } from '@server/platform/db/database';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import type { Tables } from '@server/platform/db/tables';
import { parseGallery } from './gallery-column';
import type { FamilyRow, ProductRow } from './tables';

const FAMILY_COLUMNS = [
  'name',
  'slug',
  'brand',
  'category',
  'description',
  'images',
  'rating_total',
  'review_count',
  'published_count',
  'is_sample',
] as const;

export type ProductWithFamily = ProductRow &
  Pick<FamilyRow, (typeof FAMILY_COLUMNS)[number]> & {
    family_supply: 'stock' | 'backorder' | null;
  };

const hasSibling = (condition: RawBuilder<unknown>): RawBuilder<boolean> => sql`exists (
  select 1 from products as sibling
  where sibling.family_id = families.id and sibling.status = 'published' and (${condition})
)`;

const FAMILY_SUPPLY = sql<ProductWithFamily['family_supply']>`case
  when products.status = 'published' and products.stock > 0 then 'stock'
  when ${hasSibling(sql`sibling.stock > 0 or sibling.is_counted = 0`)} then 'stock'
  when ${hasSibling(sql`sibling.allows_backorder = 1`)} then 'backorder'
end`;

export type ProductQuery = SelectQueryBuilder<Tables, 'families' | 'products', ProductWithFamily>;

/** Every product, or only the one that stands for each family in the shop's lists. */
export function selectProducts(db: Reader, which: 'all' | 'listed'): ProductQuery {
  const joined =
    which === 'all'
      ? db.selectFrom('families').innerJoin('products', 'products.family_id', 'families.id')
      : db
          .selectFrom('families')
          .innerJoin('products', 'products.id', 'families.listed_product_id')
          .where('families.listed_product_id', 'is not', null);
  return joined
    .selectAll('products')
    .select(FAMILY_COLUMNS)
    .select(FAMILY_SUPPLY.as('family_supply'));
}

const selectListed = compiledOnce((db, familyIds: string[]) =>
  selectProducts(db, 'listed').where('families.id', 'in', familyIds),
);

/** The product that stands for each of the families, if it is on sale, in the order asked for. */
export async function lookUpListed(db: Reader, familyIds: string[]): Promise<ProductWithFamily[]> {
  if (familyIds.length === 0) return [];
  const byFamily = new Map((await selectListed(db, familyIds)).map((row) => [row.family_id, row]));
  return familyIds.flatMap((id) => byFamily.get(id) ?? []);
}

export const parseOptions = (json: string): Options => JSON.parse(json) as Options;

/** A rating to two decimals, and zero with no reviews. */
export const averageOf = (stars: number, reviews: number): number =>
  reviews && Math.round((stars * 100) / reviews) / 100;

/** How many can be had at once. */
export const sellableCount = (row: Pick<ProductRow, 'stock' | 'is_counted'>): number =>
  row.is_counted ? row.stock : LIMITS.quantity;

export function toVariant(row: ProductRow, currency: string): Variant {
  return {
    _id: row.id,
    options: parseOptions(row.options),
    image: row.image,
    price: toMajor(row.price, currency),
    taxRate: row.tax_rate === null ? null : toPercent(row.tax_rate),
    countInStock: sellableCount(row),
    isCounted: row.is_counted === 1,
    lowStockThreshold: row.low_stock_threshold,
    allowsBackorder: row.allows_backorder === 1,
    expectedOn: row.expected_on,
    weight: row.weight,
    sku: row.sku,
    barcode: row.barcode,
  };
}

export function toProduct(row: ProductWithFamily, currency: string): Product {
  // With a spread, which Node 20 is slow at here, a product page loses 30% of its speed.
  return Object.assign(toVariant(row, currency), {
    familyId: row.family_id,
    name: row.name,
    slug: row.slug,
    brand: row.brand,
    category: row.category,
    description: row.description,
    images: parseGallery(row.images),
    rating: averageOf(row.rating_total, row.review_count),
    numReviews: row.review_count,
    status: row.status,
    isSample: row.is_sample === 1,
    variantCount: row.published_count,
    isFamilyInStock: row.family_supply === 'stock',
    isFamilyOnBackorder: row.family_supply === 'backorder',
  });
}
