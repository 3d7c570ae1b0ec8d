import { sql, type Expression, type SqlBool } from 'kysely';
import { LIMITS } from '@shared/limits';
import type { Product } from '@shared/schemas/products';
import type { Reader } from '../db/database';
import { lowerAscii } from '../db/text-search';
import { readSettings } from '../settings/stored-settings';
import { selectProducts, toProduct } from './product-view';

/** UPC-A, EAN-13 and GTIN-14. Scanners differ in how many zeros they put in front. */
const GTIN_LENGTHS = [12, 13, 14];

/** The products on sale that a scan may mean: those with the barcode, or else with the SKU. */
export async function findByScan(
  db: Reader,
  code: string,
  { withDrafts = false } = {},
): Promise<Product[]> {
  // The comparisons with '' let the partial indexes be used.
  const tests: Expression<SqlBool>[] = [
    sql`barcode != '' and barcode in (${sql.join(spellingsOf(code))})`,
    sql`sku != '' and lower(sku) = ${lowerAscii(code)}`,
  ];
  for (const test of tests) {
    const rows = await selectProducts(db, 'all')
      .where(test)
      .$if(!withDrafts, (products) => products.where('status', '=', 'published'))
      .orderBy('products.id')
      .limit(LIMITS.scanMatches)
      .execute();
    if (rows.length === 0) continue;
    const { currency } = await readSettings(db);
    return rows.map((row) => toProduct(row, currency));
  }
  return [];
}

function spellingsOf(code: string): string[] {
  // The screens read a scan in capitals, since Caps Lock would change it.
  if (!/^\d+$/.test(code)) return [code, lowerAscii(code)];
  if (!GTIN_LENGTHS.includes(code.length)) return [code];
  const digits = code.replace(/^0+/, '');
  return GTIN_LENGTHS.map((length) => digits.padStart(length, '0'));
}
