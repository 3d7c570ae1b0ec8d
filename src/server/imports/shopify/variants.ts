import type { ProductStatus } from '@shared/schemas/products';
import type { ImportedVariant } from '../catalogue';
import { quoted } from '../findings';
import { readPrice, readStock, type Notation } from '../number-cells';
import { readCode, readName, readPictureAddress } from '../text-cells';
import type { ShopifyRow } from './columns';

const OPTIONS = [1, 2, 3] as const;

/** What Shopify states once for all variants of a family. */
interface Shared {
  main: ShopifyRow;
  status: ProductStatus | undefined;
  image: string | undefined;
}

/** Any other row only adds a picture, or only describes the family. */
function isVariant({ cells }: ShopifyRow): boolean {
  const { option1Value, option2Value, option3Value, sku, barcode, price, quantity } = cells;
  return [option1Value, option2Value, option3Value, sku, barcode, price, quantity].some(Boolean);
}

export function readVariants(
  familyRows: ShopifyRow[],
  shared: Shared,
  notation: Notation,
): ImportedVariant[] {
  const rows = familyRows.filter(isVariant);
  if (rows.length === 0) {
    const { main, status, image } = shared;
    return [{ key: null, line: main.line, values: { status }, guesses: { image } }];
  }

  const names = OPTIONS.map((number) => readName(shared.main, `option${number}Name`));
  const lines = new Map<string | null, number>();
  return rows.map((row) => {
    const variant = readVariant(row, shared, notation);
    const { key, options, isCertain } = readOptions(row, names, rows.length === 1);
    (isCertain ? variant.values : variant.guesses).options = options;

    const twin = lines.get(key);
    if (twin === undefined) lines.set(key, row.line);
    else row.problem('option1Value', `Line ${twin} has the same handle and options. Change one.`);
    return { ...variant, key };
  });
}

function readVariant(
  row: ShopifyRow,
  { status, image }: Shared,
  notation: Notation,
): Omit<ImportedVariant, 'key'> {
  const { tracker, variantImage, option1Value = '' } = row.cells;
  const isCounted = tracker === undefined ? undefined : tracker !== '';
  // The family's picture must not replace one of the variant's own that this file cannot show.
  const mayHaveOwnPicture = variantImage === undefined && !isPlaceholder(option1Value);
  return {
    line: row.line,
    values: {
      sku: readCode(row, 'sku'),
      barcode: readCode(row, 'barcode'),
      price: readPrice(row, 'price', notation),
      image: readPictureAddress(row, 'variantImage') ?? (mayHaveOwnPicture ? undefined : image),
      status,
    },
    guesses: { image },
    isCounted,
    stock: isCounted === false ? undefined : readStock(row, 'quantity', notation),
  };
}

const isPlaceholder = (value: string): boolean => /^(default title)?$/i.test(value);

/** Shopify gives a product without options one called Title, with any value or "Default Title". */
function readOptions(
  row: ShopifyRow,
  names: (string | undefined)[],
  isOnlyVariant: boolean,
): { key: string | null; options: string; isCertain: boolean } {
  const stated = OPTIONS.map((number, index) => ({
    name: names[index],
    value: readName(row, `option${number}Value`) ?? '',
  })).filter(({ value }) => !isPlaceholder(value));
  const shown = stated
    .filter(({ name }) => !isOnlyVariant || name !== 'Title')
    .map(({ name, value }, index) => ({ name: name || `Option ${index + 1}`, value }));

  const hasOptionColumns = row.cells.option1Value !== undefined;
  return {
    key: hasOptionColumns ? stated.map(({ value }) => value.toLowerCase()).join('\n') : null,
    options: JSON.stringify(shown),
    isCertain: hasOptionColumns && shown.length === stated.length && stated.every((o) => o.name),
  };
}

export function warnOfRepeatedSkus(rows: ShopifyRow[]): void {
  const lines = new Map<string, number>();
  for (const row of rows) {
    const { sku } = row.cells;
    if (!sku) continue;
    const first = lines.get(sku);
    if (first === undefined) lines.set(sku, row.line);
    else row.warn('sku', `${quoted(sku)} is also on line ${first}. Both keep it.`);
  }
}
