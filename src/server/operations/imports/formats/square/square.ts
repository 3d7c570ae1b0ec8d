import type { Options, ProductStatus } from '@shared/api/catalogue/products';
import { groupBy } from '@shared/lists/group-by';
import { msg } from '@shared/words/phrase';
import type { ImportedFamily, ImportedVariant } from '../../catalogue';
import { numbersOf, type Field, type ProductFileRow } from '../../cells/fields';
import { readCount, readPrice } from '../../cells/number-cells';
import { distinctOptions, optionsKey, readOptions } from '../../cells/option-cells';
import { withSaleTerms } from '../../cells/terms/sale-terms';
import { speakerOf } from '../../cells/shared-cells';
import { narrowest, readChoice, readCode, readDescription, readName } from '../../cells/text-cells';
import { YES_OR_NO } from '@server/platform/sheets/cells/yes-or-no';
import { wordOf } from '../../cells/text-cells';
import { linesOf, refuseRepeatedIds, type CellReading, type Format, type Group } from '../format';
import { findSquareColumns } from './columns';

interface SquareReading extends CellReading {
  options: number[];
  locations: number[];
  isOneLocationChosen: boolean;
}

// eslint-disable-next-line words/no-bare-text -- Square's own words, which a later import compares with its file.
const VARIATION = { name: 'Variation', plain: 'Regular' };

/** Rows with one item name are one family. Only its variations have an identity: their token. */
export const SQUARE: Format = {
  name: 'square',
  findColumns: findSquareColumns,
  *readFamilies(rows, places, { choices, ...notation }) {
    refuseRepeatedIds(rows);
    const kinds = ['localStock', 'newStock', 'enabled'] as const;
    const locations = [...new Set(kinds.flatMap((kind) => numbersOf(places, kind)))];
    const reading = {
      ...notation,
      options: numbersOf(places, 'option'),
      locations,
      isOneLocationChosen: !!choices.location && locations.length === 1,
    };
    for (const [name, own] of groupBy(rows, readItemName)) yield readFamily(name, own, reading);
  },
};

function readItemName(row: ProductFileRow): string | undefined {
  if (!row.cells.name) row.problem('name', msg('The item has no name.'));
  return readName(row, 'name');
}

function readFamily(name: string, rows: Group, reading: SquareReading): ImportedFamily {
  const tokens = rows.flatMap((row) => readName(row, 'id') || []);
  const [key = `square:name:${name}`, ...others] = tokens.map((token) => `square:${token}`);
  const distinct = distinctOptions();
  return {
    keys: [key, ...others],
    clues: ['name'],
    slug: name,
    line: rows[0].line,
    lines: linesOf(rows),
    values: {
      name,
      description: readDescription(speakerOf(rows, 'description'), 'description'),
      category: readCategory(rows),
    },
    variants: rows.map((row) => {
      const options = distinct(row, readOwnOptions(row, rows, reading));
      return withSaleTerms(readVariant(row, options, reading), row, rows[0], reading.taxes);
    }),
  };
}

/** Square adds a token where two categories have one name. */
const categoryName = (path: string): string => narrowest(path).replace(/\([A-Z\d]{24}\)/, '');
const firstCategory = (list: string): string => categoryName(list.replace(/, .*/s, ''));

function readCategory(rows: Group): string | undefined {
  const reporting = readName(speakerOf(rows, 'category'), 'category', categoryName);
  const row = speakerOf(rows, 'productCategory');
  const first = readName(row, 'productCategory', firstCategory);
  const category = reporting || first || undefined;
  if (first !== category || row.cells.productCategory?.includes(', '))
    row.passOver('productCategory');
  return category;
}

function readOwnOptions(row: ProductFileRow, rows: Group, reading: SquareReading): Options {
  const options = readOptions(row, rows[0], reading.options);
  if (options.length > 0) return options;
  const value = readName(row, 'variation') || VARIATION.plain;
  const saysNothing = ['regular', '定価', row.cells.name?.toLowerCase()].includes(wordOf(value));
  return rows.length === 1 && saysNothing ? [] : [{ name: VARIATION.name, value }];
}

function readVariant(
  row: ProductFileRow,
  options: Options,
  reading: SquareReading,
): ImportedVariant {
  const stock = readStock(row, reading);
  const hasStockColumns = reading.locations.some((n) => row.table.places.has(`localStock${n}`));
  return {
    key: row.cells.id || optionsKey(options),
    line: row.line,
    values: {
      // A lone row may be one of several variations that the shop has.
      options: options.length > 0 ? JSON.stringify(options) : undefined,
      sku: readCode(row, 'sku'),
      barcode: readCode(row, 'barcode'),
      price: readOwnPrice(row, reading),
      low_stock_threshold: readCount(row, 'lowStockThreshold', reading),
      weight: reading.weights.of(row),
      status: readStatus(row, reading),
    },
    stock,
    isCounted: hasStockColumns ? stock !== undefined : undefined,
  };
}

function readOwnPrice(row: ProductFileRow, reading: SquareReading): number | undefined {
  const local = reading.locations.map((number): Field => `localPrice${number}`);
  const fields: Field[] = reading.isOneLocationChosen ? [...local, 'price'] : ['price', ...local];
  const isVariable = (field: Field): boolean => /^(vari|可変)/i.test(row.cells[field] ?? '');
  const priced = fields.find((field) => row.cells[field] && !isVariable(field));
  if (priced) row.passOver(...local.filter((field) => row.cells[field] !== row.cells[priced]));
  if (priced || !fields.some(isVariable)) return readPrice(row, priced ?? 'price', reading);
  row.warn('price', msg('The price is set at each sale, which this shop cannot do.'));
  return undefined;
}

/** A new quantity is one that was typed over the current one. "No" there ends the counting. */
function readStock(row: ProductFileRow, reading: SquareReading): number | undefined {
  const counts = reading.locations.flatMap((number) => {
    const field = row.cells[`newStock${number}`] ? 'newStock' : 'localStock';
    const cell = row.cells[`${field}${number}`];
    return /^no?$/i.test(cell ?? '') ? [] : (readCount(row, `${field}${number}`, reading) ?? []);
  });
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : undefined;
}

/** "Unavailable" only means that it is not on a Square web site, as at most counters. */
function readStatus(row: ProductFileRow, reading: SquareReading): ProductStatus | undefined {
  const { archived, visibility } = row.cells;
  const enabled = reading.locations.map((number) => readChoice(row, `enabled${number}`, YES_OR_NO));
  if (readChoice(row, 'archived', YES_OR_NO)) return 'draft';
  if (readChoice(row, 'sellable', YES_OR_NO) === false) {
    row.warn('sellable', msg('It is not for sale, so it is a draft.'));
    return 'draft';
  }
  if (enabled.length > 0 && enabled.every((isEnabled) => isEnabled === false)) return 'draft';
  if (/^hidden$/i.test(visibility ?? '')) {
    row.warn('visibility', msg('It is hidden online, so it is a draft.'));
    return 'draft';
  }
  return archived === undefined && visibility === undefined ? undefined : 'published';
}
