import type { FamilyRow, ProductRow } from '../db/tables';

// What the reader of any format gives. A value that the file does not state is undefined.

export type FamilyValues = Partial<Pick<FamilyRow, 'name' | 'brand' | 'category' | 'description'>>;

export type VariantValues = Partial<
  Pick<ProductRow, 'options' | 'sku' | 'barcode' | 'image' | 'price' | 'status'>
>;

interface Imported<Values> {
  line: number;
  values: Values;
  /** Good enough for something new, but no reason to change what the shop has. */
  guesses: Values;
}

export interface ImportedVariant extends Imported<VariantValues> {
  /** Its identity in the family. Null if the file has no way to tell variants apart. */
  key: string | null;
  isCounted?: boolean;
  stock?: number;
}

export interface ImportedFamily extends Imported<FamilyValues> {
  /** Its identity in its source, the same in every export. */
  key: string;
  /** What its link was in the old shop. */
  slug: string;
  variants: ImportedVariant[];
}
