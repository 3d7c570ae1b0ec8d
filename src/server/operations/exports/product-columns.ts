/* eslint-disable words/no-bare-text -- Programs read this file, so it is the same in every language. */
import type { Options } from '@shared/api/catalogue/products';
import { decimalsOf, toMajor } from '@shared/money/money';
import { toPercent } from '@shared/money/pricing';
import type { ProductRow } from '@server/catalogue/products/tables';
import { isNumberName } from '@server/platform/sheets/cells/cell-guards';
import { asCode, type Cell, type Column } from '@server/platform/sheets/csv/csv-file';
import type { ExportedFamily } from './as-exported';
import { PRODUCT_HEADERS } from './product-headers';

export interface ExportedProduct {
  family: ExportedFamily;
  product: ProductRow;
  options: Options;
  picture: string;
  gallery: string[];
  /** The family's long cells are written once, on this row. */
  isFirst: boolean;
  asExported: string;
}

const asName = (text: string): Cell => (isNumberName(text) ? asCode(text) : text);

/** One row a variant, under headers that the import reads. */
export function productColumns(currency: string, optionCount: number): Column<ExportedProduct>[] {
  const options = Array.from({ length: optionCount }, (_, index): Column<ExportedProduct>[] => [
    [`Option ${index + 1} name`, (row) => asCode(row.options[index]?.name)],
    [`Option ${index + 1} value`, (row) => asCode(row.options[index]?.value)],
  ]);
  const priceOf = ({ price }: ProductRow): string =>
    price === 0 ? '' : toMajor(price, currency).toFixed(decimalsOf(currency));
  return [
    ['Handle', ({ family }) => asCode(family.slug)],
    ['Name', ({ family }) => asName(family.name)],
    ...options.flat(),
    ['SKU', ({ product }) => asCode(product.sku)],
    ['Barcode', ({ product }) => asCode(product.barcode)],
    ['Price', ({ product }) => priceOf(product)],
    ['Currency', () => currency],
    ['Stock', ({ product }) => (product.is_counted ? product.stock : 'not counted')],
    ['Status', ({ product }) => product.status],
    ['Tax rate', ({ product }) => product.tax_rate && toPercent(product.tax_rate)],
    ['Low-stock threshold', ({ product }) => product.low_stock_threshold],
    ['Allow backorders', ({ product }) => (product.allows_backorder ? 'yes' : 'no')],
    ['Expected on', ({ product }) => asCode(product.expected_on ?? '')],
    ['Weight (g)', ({ product }) => product.weight || null],
    ['Brand', ({ family }) => asName(family.brand)],
    ['Category', ({ family }) => asName(family.category)],
    ['Description', ({ family, isFirst }) => (isFirst ? family.description : '')],
    ['Gallery', ({ gallery, isFirst }) => (isFirst ? gallery.join('\n') : '')],
    [PRODUCT_HEADERS.variantImage, ({ picture }) => picture],
    [PRODUCT_HEADERS.asExported, ({ asExported }) => asExported],
    [PRODUCT_HEADERS.id, ({ product }) => asCode(product.id)],
  ];
}
