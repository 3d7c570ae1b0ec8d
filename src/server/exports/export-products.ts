import type { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { ProductSelection } from '@shared/schemas/product-bulk';
import type { Reader } from '../db/database';
import { CHUNK_SIZE } from '../db/in-chunks';
import { parseGallery } from '../pictures/galleries';
import { lookUpPictures } from '../pictures/picture-sources';
import { matchProducts } from '../products/product-filter';
import { parseOptions } from '../products/product-view';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';
import { csvFile } from './csv-file';
import { productColumns, type ExportedProduct } from './product-columns';

/** Room to add options in a spreadsheet. */
const FEWEST_OPTIONS = 3;

export async function exportSelectedProducts(
  shop: Shop,
  { ids, filter = {} }: ProductSelection,
): Promise<Readable> {
  const { condition } = await matchProducts(shop, filter);
  const chosen = ids && sql<SqlBool>`${condition} and products.id in (${sql.join(['', ...ids])})`;
  return productFile(shop.db.read, chosen ?? condition);
}

export const exportAllProducts = (db: Reader): Promise<Readable> => productFile(db, sql`1 = 1`);

async function productFile(db: Reader, condition: RawBuilder<SqlBool>): Promise<Readable> {
  const { currency } = await readSettings(db);
  const products = await db
    .selectFrom('families')
    .innerJoin('products', 'products.family_id', 'families.id')
    .select(['products.id', 'family_id', 'options'])
    .where(condition)
    .orderBy('family_id')
    .orderBy('position')
    .orderBy('products.id')
    .execute();
  const optionCount = [...new Set(products.map(({ options }) => options))].reduce(
    (most, options) => Math.max(most, parseOptions(options).length),
    FEWEST_OPTIONS,
  );
  const ids = products.map(({ id }) => id);
  return csvFile(productColumns(currency, optionCount), productsWithIds(db, ids));
}

async function* productsWithIds(db: Reader, ids: string[]): AsyncGenerator<ExportedProduct[]> {
  let lastFamily: string | undefined;
  for (let start = 0; start < ids.length; start += CHUNK_SIZE) {
    const chunk = ids.slice(start, start + CHUNK_SIZE);
    const rows = await db
      .selectFrom('products')
      .innerJoin('families', 'families.id', 'products.family_id')
      .selectAll('products')
      .select(['slug', 'name', 'brand', 'category', 'description', 'images'])
      .where('products.id', 'in', chunk)
      .orderBy('family_id')
      .orderBy('position')
      .orderBy('products.id')
      .execute();
    const known = await lookUpPictures(db, [...new Set(rows.map((row) => row.family_id))]);
    yield rows.map((row) => {
      const isFirst = row.family_id !== lastFamily;
      lastFamily = row.family_id;
      // Another shop can fetch a picture from where this one did, but not from here.
      const origin = (image: string): string => known.originOf(row.family_id, image);
      const gallery = isFirst ? parseGallery(row.images).map(origin) : [];
      const options = parseOptions(row.options);
      return { family: row, product: row, options, picture: origin(row.image), gallery, isFirst };
    });
    await nextTurn();
  }
}
