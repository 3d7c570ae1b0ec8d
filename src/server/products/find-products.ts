import type { PageQuery } from '@shared/schemas/paging';
import type { Product, ProductPage } from '@shared/schemas/products';
import { compiledOnce } from '../db/compiled-once';
import type { Reader } from '../db/database';
import { readCursor, writeCursor, type Page } from '../db/paging';
import { listGroups, tallied, TOTAL_COUNT } from '../db/tallies/read-tally';
import { notFound } from '../refusal';
import { readSetting } from '../settings/stored-settings';
import { selectProducts, toProduct, toVariant, type ProductQuery } from './product-view';

const countListed = compiledOnce((db) =>
  db
    .selectFrom(tallied('lists'))
    .select(TOTAL_COUNT)
    .where('list', '=', 'families')
    .where('grade', '=', 1),
);

/** The rows before the page are skipped in the index alone. */
const selectNewest = compiledOnce((db, offset: number, limit: number) => {
  const listed = db.selectFrom('families').select('id').where('listed_product_id', 'is not', null);
  return newest(db, limit).where(
    'families.id',
    '<=',
    listed.orderBy('id', 'desc').limit(1).offset(offset),
  );
});

const selectOlder = compiledOnce((db, familyId: string, limit: number) =>
  newest(db, limit).where('families.id', '<', familyId),
);

const newest = (db: Reader, limit: number): ProductQuery =>
  selectProducts(db, 'listed').orderBy('families.id', 'desc').limit(limit);

/** What shoppers see before they search: each family once. */
export async function listNewest(
  db: Reader,
  { page, pageSize, cursor }: PageQuery,
): Promise<Page<Product>> {
  const rows = cursor
    ? await selectOlder(db, readCursor(cursor, 'text')[1], pageSize + 1)
    : await selectNewest(db, (page - 1) * pageSize, pageSize + 1);
  const currency = await readSetting(db, 'currency');
  const lastId = rows.length > pageSize ? rows[pageSize - 1]?.family_id : undefined;
  return {
    items: rows.slice(0, pageSize).map((row) => toProduct(row, currency)),
    total: (await countListed(db))[0]?.count ?? 0,
    nextCursor: lastId ? writeCursor(lastId, lastId) : null,
  };
}

export async function listCategories(db: Reader, { withDrafts = false } = {}): Promise<string[]> {
  const groups = await listGroups(db, 'families');
  const named = groups.filter(({ kind, grade }) => kind !== '' && (withDrafts || grade === 1));
  return [...new Set(named.map(({ kind }) => kind))].sort((a, b) => a.localeCompare(b, 'en'));
}

const selectProduct = compiledOnce((db, id: string) =>
  selectProducts(db, 'all').where('products.id', '=', id),
);

export async function getProduct(
  db: Reader,
  id: string,
  { withDrafts }: { withDrafts: boolean },
): Promise<Product> {
  const [row] = await selectProduct(db, id);
  if (!row || (row.status === 'draft' && !withDrafts)) throw notFound('Product');
  return toProduct(row, await readSetting(db, 'currency'));
}

const selectListed = compiledOnce((db, slug: string) =>
  selectProducts(db, 'listed').where('slug', '=', slug),
);

const selectVariants = compiledOnce((db, familyId: string) =>
  db
    .selectFrom('products')
    .selectAll()
    .where('family_id', '=', familyId)
    .where('status', '=', 'published')
    .orderBy('position'),
);

export async function getProductPage(db: Reader, slug: string): Promise<ProductPage> {
  const [listed] = await selectListed(db, slug.normalize('NFC').toLowerCase());
  if (!listed) throw notFound('Product');
  const rows = listed.published_count === 1 ? [listed] : await selectVariants(db, listed.family_id);
  const currency = await readSetting(db, 'currency');
  const variants = rows.map((row) => toVariant(row, currency));
  return Object.assign(toProduct(listed, currency), { variants });
}
