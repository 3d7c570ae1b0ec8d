import {
  readBackorderFlag,
  readExpectedDay,
} from '@server/operations/imports/cells/backorder-cells';
import { unguardCode, unguardName } from '@server/platform/sheets/cells/cell-guards';
import { isScientific } from '@server/platform/sheets/cells/numbers';
import { YES_OR_NO } from '@server/platform/sheets/cells/yes-or-no';
import type { FamilyValues, ImportedFamily, ImportedVariant } from '../../catalogue';
import type { Field, ProductFileRow } from '../../cells/fields';
import { readCount, readPrice } from '../../cells/number-cells';
import { distinctOptions, optionsKey, readOptions } from '../../cells/option-cells';
import { readPictures, toGallery } from '../../cells/picture-cells';
import { withSaleTerms } from '../../cells/terms/sale-terms';
import { speakerOf } from '../../cells/shared-cells';
import { narrowest, readChoice, readCode, readDescription, readName } from '../../cells/text-cells';
import { readText, wordOf } from '../../cells/text-cells';
import { linesOf, type CellReading, type Group } from '../format';
import { HAS_STOCK, IS_ON_SALE } from './words';

export interface ListReading extends CellReading {
  options: number[];
  pictures: number[];
  /** Its text is the shop's own, so nothing in it is markup or in need of tidying. */
  isOwnExport: boolean;
}

/** What is the same for all variants of a product. */
export type SharedField = keyof FamilyValues;

const readExactly = (row: ProductFileRow, field: Field): string | undefined =>
  readText(row, field, unguardName);

/** An option's value is guarded as a code is, since a spreadsheet makes a date of 6-8. */
const readExactOption = (row: ProductFileRow, field: Field): string | undefined =>
  readText(row, field, unguardCode);

export function readFamily(
  rows: Group,
  reading: ListReading,
  rowFor = (field: SharedField): ProductFileRow => speakerOf(rows, field),
): Omit<ImportedFamily, 'keys'> {
  const { isOwnExport } = reading;
  const read = isOwnExport ? readExactly : readName;
  const name = read(rowFor('name'), 'name') || undefined;
  const pictures = rows.map((row) =>
    reading.pictures.flatMap((number) => readPictures(row, `image${number}`)),
  );
  const distinct = distinctOptions();

  return {
    slug: rows[0].cells.handle || name || rows[0].cells.sku || rows[0].cells.barcode || '',
    line: rows[0].line,
    lines: linesOf(rows),
    values: {
      name,
      brand: read(rowFor('brand'), 'brand'),
      category: isOwnExport
        ? read(rowFor('category'), 'category')
        : readName(rowFor('category'), 'category', (path) =>
            path.includes(' > ') ? narrowest(path) : path,
          ),
      description: readDescription(
        rowFor('description'),
        'description',
        isOwnExport ? (text) => text : undefined,
      ),
    },
    gallery: toGallery(rows[0], pictures.flat()),
    variants: rows.map((row, index): ImportedVariant => {
      const variant = withSaleTerms(readVariant(row, reading), row, row, reading.taxes);
      if (!isOwnExport && rows.length > 1) variant.picture = pictures[index]?.[0];
      const readOption = isOwnExport ? readExactOption : readName;
      const stated = readOptions(row, rows[0], reading.options, readOption);
      if (stated.length === 0 && rows.length === 1) return variant;

      const options = isOwnExport ? stated : distinct(row, stated);
      if (!isOwnExport || reading.options.length > 0)
        variant.values.options = JSON.stringify(options);
      variant.key = optionsKey(options);
      return variant;
    }),
  };
}

function readVariant(row: ProductFileRow, reading: ListReading): ImportedVariant {
  const isOnSale = readChoice(row, 'status', IS_ON_SALE);
  const code = (field: Field): string | undefined =>
    reading.isOwnExport && !isScientific(row.cells[field] ?? '')
      ? readText(row, field, unguardCode)
      : readCode(row, field);
  return {
    key: null,
    line: row.line,
    values: {
      sku: code('sku'),
      barcode: code('barcode'),
      price: isOnSale === false && row.cells.price === '' ? 0 : readPrice(row, 'price', reading),
      status: isOnSale === undefined ? undefined : isOnSale ? 'published' : 'draft',
      low_stock_threshold:
        row.cells.lowStockThreshold === '' ? null : readCount(row, 'lowStockThreshold', reading),
      weight:
        reading.isOwnExport && /^0?$/.test(row.cells.weight ?? '-') ? 0 : reading.weights.of(row),
      allows_backorder: readBackorderFlag(row),
      expected_on: readExpectedDay(row),
    },
    picture: readPictures(row, 'variantImage')[0],
    ...readStock(row, reading),
  };
}

function readStock(
  row: ProductFileRow,
  reading: ListReading,
): Pick<ImportedVariant, 'stock' | 'isCounted'> {
  const isCounted = readChoice(row, 'isCounted', YES_OR_NO);
  const cell = row.cells.stock ?? '';
  const hasAny = /^\d/.test(cell) ? undefined : HAS_STOCK.get(wordOf(cell));
  if (isCounted === false || hasAny) return { isCounted: false };
  return { isCounted, stock: hasAny === false ? 0 : readCount(row, 'stock', reading) };
}
