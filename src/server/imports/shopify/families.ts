import type { ProductStatus } from '@shared/schemas/products';
import { slugify } from '../../products/slugs';
import type { ImportedFamily } from '../catalogue';
import { quoted } from '../findings';
import { notationOf, type Notation } from '../number-cells';
import {
  readChoice,
  readDescription,
  readName,
  readPictureAddress,
  YES_OR_NO,
} from '../text-cells';
import type { ShopifyRow } from './columns';
import { readVariants, warnOfRepeatedSkus } from './variants';

const IS_ON_SALE = new Map([
  ['active', true],
  ['draft', false],
  ['archived', false],
  ['unlisted', false],
]);

/** Rows with one handle are one family, wherever in the file they are. */
export function readShopifyFamilies(rows: ShopifyRow[], currency: string): ImportedFamily[] {
  const byHandle = new Map<string, [ShopifyRow, ...ShopifyRow[]]>();
  for (const row of rows) {
    const handle = readHandle(row);
    if (!handle) continue;
    const siblings = byHandle.get(handle);
    if (siblings) siblings.push(row);
    else byHandle.set(handle, [row]);
  }
  warnOfRepeatedSkus(rows);
  const notation = notationOf(rows, 'price', currency);
  return [...byHandle].map(([handle, ownRows]) => readFamily(handle, ownRows, notation));
}

/** Like Shopify, makes a missing handle from the title. */
function readHandle(row: ShopifyRow): string | undefined {
  const handle = row.cells.handle ? readName(row, 'handle') : slugify(row.cells.title ?? '');
  if (handle === '') row.problem('handle', 'The handle is missing, so the row has no product.');
  return handle?.toLowerCase();
}

function readFamily(
  handle: string,
  rows: [ShopifyRow, ...ShopifyRow[]],
  notation: Notation,
): ImportedFamily {
  const main = rows.find((row) => row.cells.title) ?? rows[0];
  const rival = rows.find(({ cells }) => cells.title && cells.title !== main.cells.title);
  rival?.warn('title', `Line ${main.line} gives ${quoted(handle)} another title, which is kept.`);

  const shared = { main, status: readStatus(main), image: readMainPicture(rows) };
  return {
    key: `shopify:${handle}`,
    slug: handle,
    line: main.line,
    // Shopify leaves the family's cells empty on the rows of further variants.
    ...(main.cells.title === '' ? { values: {}, guesses: {} } : readFamilyValues(main)),
    variants: readVariants(rows, shared, notation),
  };
}

function readFamilyValues(row: ShopifyRow): Pick<ImportedFamily, 'values' | 'guesses'> {
  const category = readCategory(row);
  return {
    values: {
      name: readName(row, 'title'),
      brand: readName(row, 'vendor'),
      description: readDescription(row, 'body'),
      // A file without types cannot overrule a category that came from one.
      category: row.cells.type === undefined ? undefined : category,
    },
    guesses: { category },
  };
}

function readCategory(row: ShopifyRow): string | undefined {
  const narrowest = (path: string): string => path.replace(/^.*>|^uncategorized$/is, '');
  const firstTag = (tags: string): string =>
    tags.replace(/,.*/s, '').replace(/^./, (letter) => letter.toUpperCase());
  return (
    readName(row, 'type') ||
    readName(row, 'productCategory', narrowest) ||
    readName(row, 'tags', firstTag) ||
    undefined
  );
}

function readStatus(row: ShopifyRow): ProductStatus | undefined {
  const says = [readChoice(row, 'published', YES_OR_NO), readChoice(row, 'status', IS_ON_SALE)];
  if (says.includes(false)) return 'draft';
  return says.includes(true) ? 'published' : undefined;
}

function readMainPicture(rows: ShopifyRow[]): string | undefined {
  const pictured = rows.filter((row) => row.cells.image);
  const first = pictured.find((row) => row.cells.imagePosition === '1') ?? pictured[0];
  return first && readPictureAddress(first, 'image');
}
