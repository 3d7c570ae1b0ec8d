import type { Readable } from 'node:stream';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { ProductFilter } from '@shared/api/catalogue/products';
import type { Selection } from '@shared/api/rules/selection';
import { matchProducts } from '@server/catalogue/listing/product-filter';
import { lookUpPictures } from '@server/catalogue/pictures/picture-sources';
import { parseOptions } from '@server/catalogue/products/product-view';
import type { ProductRow } from '@server/catalogue/products/tables';
import type { SearchContext } from '@server/catalogue/search/live-index';
import { STOCK_ADJUSTMENTS } from '@server/catalogue/stock/stock-adjustments';
import type { Reader } from '@server/platform/db/database';
import { CHUNK_SIZE } from '@server/platform/db/query/in-chunks';
import { unindexed } from '@server/platform/db/query/paging';
import { ensureIdsOrFilter } from '@server/platform/requests/selection';
import { csvFile } from '@server/platform/sheets/csv/csv-file';
import { letOthersIn } from '@server/platform/turns/let-others-in';
import { readSettings } from '@server/store/settings/stored-settings';
import { familyMarks, FIRST_ROW_MARK, galleryOf, writeAsExported } from './as-exported';
import { productColumns, type ExportedProduct } from './product-columns';

/** Room to add options in a spreadsheet. */
const FEWEST_OPTIONS = 3;

const FAMILIES_AT_ONCE = 2000;

export async function exportSelectedProducts(
  shop: SearchContext,
  { ids, filter }: Selection<ProductFilter>,
): Promise<Readable> {
  ensureIdsOrFilter({ ids, filter });
  const { condition } = await matchProducts(shop, filter ?? {});
  return productFile(shop.db.read, condition, ids && new Set(ids));
}

export const exportAllProducts = (db: Reader): Promise<Readable> => productFile(db, sql`1 = 1`);

async function productFile(
  db: Reader,
  condition: RawBuilder<SqlBool>,
  chosen?: Set<string>,
): Promise<Readable> {
  const { currency } = await readSettings(db);
  const ids: string[] = [];
  let optionCount = FEWEST_OPTIONS;
  for await (const products of matchingProducts(db, condition)) {
    for (const { id, options } of products.filter((one) => chosen?.has(one.id) ?? true)) {
      ids.push(id);
      optionCount = Math.max(optionCount, parseOptions(options).length);
    }
  }
  return csvFile(productColumns(currency, optionCount), productsWithIds(db, ids));
}

/** In the file's order, some families at a time, so that shoppers get their turn. */
async function* matchingProducts(
  db: Reader,
  condition: RawBuilder<SqlBool>,
): AsyncGenerator<Pick<ProductRow, 'id' | 'options'>[]> {
  const chunkEnd = db
    .selectFrom('families')
    .select('id')
    .orderBy('id')
    .limit(1)
    .offset(FAMILIES_AT_ONCE - 1);
  for (let after: string | undefined = ''; after !== undefined;) {
    const last: string | undefined = (await chunkEnd.where('id', '>', after).executeTakeFirst())
      ?.id;
    const rest = db
      .selectFrom('families')
      .innerJoin('products', 'products.family_id', 'families.id')
      .select(['products.id', 'options'])
      .where('families.id', '>', after)
      .where(unindexed(condition))
      .orderBy('families.id')
      .orderBy('position')
      .orderBy('products.id');
    yield await (last ? rest.where('families.id', '<=', last) : rest).execute();
    after = last;
    await letOthersIn();
  }
}

async function* productsWithIds(db: Reader, ids: string[]): AsyncGenerator<ExportedProduct[]> {
  let lastFamily: string | undefined;
  let marks: string[] = [];
  for (let start = 0; start < ids.length; start += CHUNK_SIZE) {
    const chunk = ids.slice(start, start + CHUNK_SIZE);
    const rows = await db
      .selectFrom('products')
      .innerJoin('families', 'families.id', 'products.family_id')
      .selectAll('products')
      .select(['slug', 'name', 'brand', 'category', 'description', 'images', STOCK_ADJUSTMENTS])
      .where('products.id', 'in', chunk)
      .orderBy('family_id')
      .orderBy('position')
      .orderBy('products.id')
      .execute();
    const known = await lookUpPictures(db, [...new Set(rows.map((row) => row.family_id))]);
    yield rows.map((row, index) => {
      const isFirst = row.family_id !== lastFamily;
      lastFamily = row.family_id;
      const origin = (image: string): string => known.originOf(row.family_id, image);
      if (isFirst || index === 0) marks = familyMarks(row, origin);
      const picture = origin(row.image);
      return {
        family: row,
        product: row,
        options: parseOptions(row.options),
        picture,
        gallery: isFirst ? galleryOf(row, origin) : [],
        isFirst,
        asExported: writeAsExported(row, picture, isFirst ? [...marks, FIRST_ROW_MARK] : marks),
      };
    });
    await letOthersIn();
  }
}
