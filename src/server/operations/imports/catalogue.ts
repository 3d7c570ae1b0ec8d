import type { FamilyRow, ProductRow } from '@server/catalogue/products/tables';
import type { AsExported } from '@server/operations/exports/as-exported';

// What the reader of any format gives. A value that the file does not state is undefined.

export type FamilyValues = Partial<Pick<FamilyRow, 'name' | 'brand' | 'category' | 'description'>>;

export type VariantValues = Partial<
  Pick<
    ProductRow,
    | 'options'
    | 'sku'
    | 'barcode'
    | 'price'
    | 'status'
    | 'tax_rate'
    | 'low_stock_threshold'
    | 'weight'
    | 'allows_backorder'
    | 'expected_on'
  >
>;

interface Imported<Values> {
  line: number;
  values: Values;
  /** Good enough for something new, but no reason to change what the shop has. */
  guesses?: Values;
}

export interface ImportedVariant extends Imported<VariantValues> {
  /** Its identity in the family. Null if the file has no way to tell variants apart. */
  key: string | null;
  /** Tax is due, though the file does not say at what rate. */
  isTaxed?: boolean;
  isCounted?: boolean;
  stock?: number;
  /** Its own picture: a web address, a path on this server or a file's name. */
  picture?: string;
  /** Stands in where the source has a product with nothing to sell. */
  isPlaceholder?: boolean;
  exportRow?: ExportRow;
}

/** What only a row of a Shopdesk export tells. */
export interface ExportRow {
  /** Null if the row has none although others can, which makes it new. */
  id?: string | null;
  asExported?: AsExported;
  /** Those that the file has a column for, filled or not. */
  options: { number: number; name: string; value: string }[];
  /** Its count is only the first of a product that it adds, and is not applied again. */
  hasOpeningStock?: boolean;
}

/** What a product may be recognised by where the shop does not know its key. */
export type Clue = 'sku' | 'barcode' | 'name' | 'slug';

export interface ImportedFamily extends Imported<FamilyValues> {
  /** Its identities in its source, each led by the format's name. The shop remembers the first. */
  keys: [string, ...string[]];
  /** Of all its rows. */
  lines: number[];
  clues?: Clue[];
  /** Set if other rows of the file have the same SKU or name, which then proves little. */
  hasTwins?: boolean;
  /** What its link was in the old shop, or its name. */
  slug: string;
  /** Set if a Shopdesk export states it. */
  handle?: string;
  /** An empty one was emptied on purpose, as was a variant's empty picture. */
  gallery?: string[];
  variants: ImportedVariant[];
}
