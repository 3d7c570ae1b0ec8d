import type { ProductStatus } from '@shared/api/catalogue/products';
import { asMoney, msg } from '@shared/words/phrase';
import { readBackorderFlag } from '@server/operations/imports/cells/backorder-cells';
import type { Flag } from '@server/platform/db/tables';
import { withoutPoint } from '@server/platform/sheets/cells/numbers';
import { quoted } from '@server/platform/sheets/table/findings';
import type { ImportedVariant } from '../../catalogue';
import { daysIn } from '../../cells/days';
import type { Field, ProductFileRow } from '../../cells/fields';
import type { Notation } from '../../cells/notation';
import { readCount, readPrice } from '../../cells/number-cells';
import { distinctOptions, optionsKey, readOptions } from '../../cells/option-cells';
import { readPictures } from '../../cells/picture-cells';
import { asDraftIfNew, withSaleTerms } from '../../cells/terms/sale-terms';
import { YES_OR_NO } from '@server/platform/sheets/cells/yes-or-no';
import { readChoice, readCode, readName, wordOf } from '../../cells/text-cells';
import type { CellReading, Reading } from '../format';

export type WooReading = Reading & CellReading & { attributes: number[] };

/** 0 is private, -1 a draft and 2 waiting for review. */
const IS_PUBLISHED = new Map([...YES_OR_NO, ['-1', false], ['2', false]]);

/** Any other type is an extension's, such as a subscription or a gift card. */
const PLAIN_TYPE = /^(simple|variable|variation|grouped|external|downloadable|virtual|)$/i;

export function readVariants(
  parent: ProductFileRow | undefined,
  variations: ProductFileRow[],
  reading: WooReading,
): ImportedVariant[] {
  const status = parent && readStatus(parent);
  if (parent && variations.length === 0) return [readOnlyVariant(parent, status, reading)];

  const distinct = distinctOptions();
  const variants = variations.map((row): ImportedVariant => {
    const options = distinct(row, readOptions(row, row, reading.attributes, readAttribute));
    const own = readStatus(row);
    const variant = readVariant(
      row,
      parent ?? row,
      status === 'draft' ? status : (own ?? status),
      reading,
    );
    if (reading.attributes.length > 0) variant.values.options = JSON.stringify(options);
    else variant.guesses = { ...variant.guesses, options: JSON.stringify(options) };
    if (!parent) asDraftIfNew(variant);
    const key = readName(row, 'id', withoutPoint) || optionsKey(options);
    return { ...variant, key, picture: readPictures(row, 'image1')[0] };
  });
  if (parent) {
    warnOfOpenChoices(variations, reading.attributes);
    shareStock(parent, variants, reading);
  }
  return variants;
}

const readAttribute = (row: ProductFileRow, field: Field): string | undefined =>
  readName(row, field, (value) => value.replaceAll('\\,', ','));

function readStatus(row: ProductFileRow): ProductStatus | undefined {
  const isPublished = readChoice(row, 'status', IS_PUBLISHED);
  if (isPublished !== false && row.cells.visibility === 'hidden' && !row.cells.parent) {
    row.warn('visibility', msg('It is hidden from the catalogue, so it is a draft.'));
    return 'draft';
  }
  if (isPublished === undefined) return undefined;
  return isPublished ? 'published' : 'draft';
}

function readOnlyVariant(
  row: ProductFileRow,
  status: ProductStatus | undefined,
  reading: WooReading,
): ImportedVariant {
  const { type = '' } = row.cells;
  if (/^(grouped|variable)/i.test(type)) {
    const message = /^g/i.test(type)
      ? msg('A group has no price of its own. If it is new, it is a draft.')
      : msg('It has no variations here. If it is new, it is a draft.');
    row.warn('type', message);
    const values = { status: status === 'draft' ? status : undefined };
    return { key: null, line: row.line, values, isPlaceholder: true };
  }
  const variant = readVariant(row, row, status, reading);
  row.passOver(...reading.attributes.map((number): Field => `option${number}`));
  if (!/^external/i.test(type)) return variant;
  row.warn('type', msg('It is sold on another site, so it comes in with no stock.'));
  return {
    ...variant,
    values: { ...variant.values, allows_backorder: 0 },
    isCounted: true,
    stock: 0,
  };
}

function readVariant(
  row: ProductFileRow,
  parent: ProductFileRow,
  status: ProductStatus | undefined,
  reading: WooReading,
): ImportedVariant {
  const { stock: count, inStock, lowStockThreshold } = row.cells;
  const isAwaited = wordOf(inStock ?? '') === 'backorder';
  const isOut = isAwaited || YES_OR_NO.get(wordOf(inStock ?? '')) === false;
  // Without a count, WooCommerce knows only whether there is any.
  const stock = count === 'parent' ? undefined : readCount(row, 'stock', reading);
  const variant: ImportedVariant = {
    key: null,
    line: row.line,
    values: {
      sku: readCode(row, 'sku'),
      barcode: readCode(row, 'barcode'),
      price: readCurrentPrice(row, reading),
      low_stock_threshold: lowStockThreshold
        ? readCount(row, 'lowStockThreshold', reading)
        : undefined,
      weight: reading.weights.of(row.cells.weight ? row : parent),
      allows_backorder: isAwaited ? 1 : readOwnBackorderFlag(row, parent),
      status,
    },
    stock: stock ?? (isOut ? 0 : undefined),
    isCounted: count === undefined ? undefined : stock !== undefined || isOut,
  };
  const special = parent.cells.type?.split(/\s*,\s*/).find((type) => !PLAIN_TYPE.test(type));
  if (special) {
    row.warn(
      'type',
      msg('This shop cannot sell the type {type}. If it is new, it is a draft.', {
        type: quoted(special),
      }),
    );
    asDraftIfNew(variant);
  }
  return withSaleTerms(variant, row, parent, reading.taxes);
}

/** The flag belongs to the count. WooCommerce ignores it on a row that has none. */
function readOwnBackorderFlag(row: ProductFileRow, parent: ProductFileRow): Flag | undefined {
  const { stock, allowsBackorder } = row.cells;
  const isShared = stock === 'parent' || (stock === '' && !!parent.cells.stock);
  const flag = readBackorderFlag(isShared || !allowsBackorder ? parent : row);
  return stock === '' && !isShared ? flag && 0 : flag;
}

/** Undefined, with a problem, if that depends on how a date is read. */
function isSaleRunning(row: ProductFileRow, today: string): boolean | undefined {
  const verdicts = (['saleStart', 'saleEnd'] as const).map((field) => {
    const cell = row.cells[field];
    const allows = (day: string): boolean => (field === 'saleStart' ? day <= today : day >= today);
    return { field, cell, says: new Set(cell ? daysIn(cell).map(allows) : [true]) };
  });
  if (verdicts.some(({ says }) => says.size === 1 && says.has(false))) return false;
  const unclear = verdicts.find(({ says }) => says.size !== 1);
  if (!unclear) return true;
  const message = msg('{cell} does not tell whether the sale is on. Write it like 2025-12-31.', {
    cell: quoted(unclear.cell ?? ''),
  });
  row.problem(unclear.field, message);
  return undefined;
}

/** What shoppers pay in WooCommerce today. */
function readCurrentPrice(row: ProductFileRow, reading: WooReading): number | undefined {
  const { today, currency } = reading;
  if (!row.cells.salePrice || row.cells.price === undefined || !isSaleRunning(row, today)) {
    row.passOver('salePrice');
    return readPrice(row, 'price', reading);
  }
  const regular = row.cells.price === '' ? Infinity : readPrice(row, 'price', reading);
  if (regular === undefined) return undefined;
  const sale = readPrice(row, 'salePrice', reading);
  if (sale === undefined || regular === Infinity) return sale;
  if (sale >= regular) return regular;
  const usual = asMoney(regular, currency);
  row.warn(
    'salePrice',
    msg('The sale price is taken, and stays. The regular price is {usual}.', { usual }),
  );
  return sale;
}

/** An attribute without a value lets the shopper choose any, which a variant here cannot. */
function warnOfOpenChoices(variations: ProductFileRow[], attributes: number[]): void {
  for (const number of attributes) {
    const [field, nameField] = [`option${number}`, `optionName${number}`] as const;
    const row = variations.find(({ cells }) => cells[nameField] && cells[field] === '');
    const name = quoted(row?.cells[nameField] ?? '');
    row?.warn(
      field,
      msg('The variation is for any {name}, so shoppers are not asked for one.', { name }),
    );
  }
}

/** Variations without a count draw on their parent's. Giving each all of it would oversell. */
function shareStock(parent: ProductFileRow, variants: ImportedVariant[], reading: Notation): void {
  const sharers = variants.filter((variant) => variant.stock === undefined);
  const stock = sharers.length > 0 ? readCount(parent, 'stock', reading) : undefined;
  if (stock === undefined) return;
  sharers.forEach((variant, index) => {
    variant.isCounted = true;
    variant.stock = Math.floor(stock / sharers.length) + (index < stock % sharers.length ? 1 : 0);
  });
  if (sharers.length > 1) {
    parent.warn(
      'stock',
      msg('{count} variations share this stock, so it is split evenly.', { count: sharers.length }),
    );
  }
}
