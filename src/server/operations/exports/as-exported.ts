import { parseGallery } from '@server/catalogue/products/gallery-column';
import type { FamilyRow, ProductRow } from '@server/catalogue/products/tables';

// Each row of a products export carries a mark of each of its cells. By these an import tells the
// cells that were edited in the file from those that have changed in the shop.
import { markOf, toSeen } from '@server/platform/requests/as-seen';
import { balanceOf } from '@server/catalogue/stock/ledger';

export const FAMILY_CELLS = ['name', 'brand', 'category', 'description'] as const;
/** Exports from before these were cells have no marks of them. Every product then had these values. */
const LATER_CELLS = { weight: 0, allows_backorder: 0, expected_on: null } as const;
export const VARIANT_CELLS = [
  'options',
  'sku',
  'barcode',
  'price',
  'status',
  'tax_rate',
  'low_stock_threshold',
  'weight',
  'allows_backorder',
  'expected_on',
] as const;

export type ExportedFamily = Pick<FamilyRow, (typeof FAMILY_CELLS)[number] | 'slug' | 'images'>;
export type CellName =
  (typeof FAMILY_CELLS | typeof VARIANT_CELLS)[number] | 'slug' | 'gallery' | 'picture';

export interface AsExported {
  productId: string;
  /** The same for all variants of a product. */
  family: string;
  /** Its ledger's balance, which tells what has been sold since. Null if it was not counted. */
  stock: number | null;
  marks: string;
}

/** Reading a file turns every line end into a line feed, and drops byte-order marks. */
export const asRead = (text: string): string =>
  text.replaceAll('\uFEFF', '').replace(/\r\r?\n|\r/g, '\n');

/** Without what saving a file may change unseen. */
const plain = (text: string): string => asRead(text).normalize().replaceAll('\u00A0', ' ').trim();

export const cellMark = (name: CellName, value: unknown): string =>
  markOf(name, typeof value === 'string' ? plain(value) : value);

/** A sale leaves it as it is. */
export const stockMark = (isCounted: boolean, adjustments: number): string =>
  markOf('stock', isCounted, adjustments);

/** Of the one row of a product that has its description and gallery. */
// eslint-disable-next-line words/no-bare-text -- Earlier exports hold this mark.
export const FIRST_ROW_MARK = markOf('first row');

/** Another shop can fetch a picture from where this one did, but not from here. */
export type OriginOf = (image: string) => string;

export const galleryOf = ({ images }: ExportedFamily, originOf: OriginOf): string[] =>
  parseGallery(images).map(originOf);

export function familyMarks(family: ExportedFamily, originOf: OriginOf): string[] {
  const marks = [...FAMILY_CELLS, 'slug' as const].map((name) => cellMark(name, family[name]));
  return [...marks, cellMark('gallery', galleryOf(family, originOf))];
}

/** Text that no spreadsheet takes for anything else. */
export function writeAsExported(
  product: ProductRow & { stock_adjustments: number },
  picture: string,
  otherMarks: string[],
): string {
  const marks = toSeen([
    ...otherMarks,
    ...VARIANT_CELLS.map((name) => cellMark(name, product[name])),
    cellMark('picture', picture),
    stockMark(product.is_counted === 1, product.stock_adjustments),
  ]);
  const id = Buffer.from(product.id, 'hex').toString('base64url');
  return [id, markOf(product.family_id), product.is_counted ? balanceOf(product) : '', marks].join(
    ':',
  );
}

/** The most that a row had before the later cells. */
const EARLIER_MARKS = /^(?:[\w-]{8}){15,16}$/;

export function allMarksOf({ marks }: AsExported): string {
  if (!EARLIER_MARKS.test(marks)) return marks;
  const later = Object.entries(LATER_CELLS).map(([name, value]) =>
    cellMark(name as CellName, value),
  );
  return marks + toSeen(later);
}

export function readAsExported(cell: string): AsExported | undefined {
  const [, id, family, stock, marks] =
    /^([\w-]{16}):([\w-]{8}):(-?\d{1,10})?:((?:[\w-]{8}){15,19})$/.exec(cell) ?? [];
  if (!id || !family || !marks) return undefined;
  const productId = Buffer.from(id, 'base64url').toString('hex');
  return { productId, family, stock: stock ? Number(stock) : null, marks };
}
