import type { ProductStatus } from '@shared/api/catalogue/products';
import { msg } from '@shared/words/phrase';
import { readBackorderFlag } from '@server/operations/imports/cells/backorder-cells';
import type { ImportedVariant } from '../../catalogue';
import type { ProductFileRow } from '../../cells/fields';
import { readCount, readPrice } from '../../cells/number-cells';
import { optionsKey, readOptions } from '../../cells/option-cells';
import { readPictures } from '../../cells/picture-cells';
import { withSaleTerms } from '../../cells/terms/sale-terms';
import { readCode } from '../../cells/text-cells';
import type { CellReading } from '../format';

const OPTIONS = [1, 2, 3];

/** What Shopify states once for all variants of a family. */
interface Shared {
  main: ProductFileRow;
  status: ProductStatus | undefined;
}

/** Any other row only adds a picture, or only describes the family. */
function isVariant({ cells }: ProductFileRow): boolean {
  const { option1, option2, option3, sku, barcode, price, stock } = cells;
  return [option1, option2, option3, sku, barcode, price, stock].some(Boolean);
}

export function readVariants(
  familyRows: ProductFileRow[],
  { main, status }: Shared,
  reading: CellReading,
): ImportedVariant[] {
  const rows = familyRows.filter(isVariant);
  if (rows.length === 0) {
    const values = {
      status,
      weight: reading.weights.of(main),
      allows_backorder: readBackorderFlag(main),
    };
    const variant = { key: null, line: main.line, values };
    return [withSaleTerms(variant, main, main, reading.taxes)];
  }

  const lines = new Map<string | null, number>();
  return rows.map((row) => {
    const { key, options, isCertain } = readOwnOptions(row, main, rows.length === 1);
    const twin = lines.get(key);
    if (twin === undefined) lines.set(key, row.line);
    else
      row.problem(
        'option1',
        msg('Line {line} has the same handle and options. Change one.', { line: twin }),
      );

    const tracker = row.cells.isCounted;
    const isCounted = tracker === undefined ? undefined : tracker !== '';
    const variant = {
      key,
      line: row.line,
      values: {
        sku: readCode(row, 'sku'),
        barcode: readCode(row, 'barcode'),
        price: readPrice(row, 'price', reading),
        options: isCertain ? options : undefined,
        weight: reading.weights.of(row),
        allows_backorder: readBackorderFlag(row),
        status,
      },
      guesses: isCertain ? undefined : { options },
      picture: readPictures(row, 'variantImage')[0],
      isCounted,
      stock: isCounted === false ? undefined : readCount(row, 'stock', reading),
    };
    return withSaleTerms(variant, row, main, reading.taxes);
  });
}

/** Shopify gives a product without options one called Title, with any value or "Default Title". */
function readOwnOptions(
  row: ProductFileRow,
  main: ProductFileRow,
  isOnlyVariant: boolean,
): { key: string | null; options: string; isCertain: boolean } {
  const stated = readOptions(row, main, OPTIONS).filter(
    ({ value }) => value.toLowerCase() !== 'default title',
  );
  const shown = stated.filter(({ name }) => !isOnlyVariant || name !== 'Title');
  const areNamed = OPTIONS.every(
    (number) => !row.cells[`option${number}`] || main.cells[`optionName${number}`],
  );
  const hasOptionColumns = row.cells.option1 !== undefined;
  return {
    key: hasOptionColumns ? optionsKey(stated) : null,
    options: JSON.stringify(shown),
    isCertain: hasOptionColumns && shown.length === stated.length && areNamed,
  };
}
