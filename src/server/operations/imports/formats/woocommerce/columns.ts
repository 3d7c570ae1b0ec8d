import { msg } from '@shared/words/phrase';
import { listed } from '@server/platform/sheets/table/findings';
import { findPlaces, spelling, type Places } from '@server/platform/sheets/table/table';
import type { Field } from '../../cells/fields';
import { numberedColumns, type Reading, type Top } from '../format';
import { ATTRIBUTE_NAME, ATTRIBUTE_VALUE, REGULAR_PRICE, WOOCOMMERCE_COLUMNS } from './headers';

// Whatever the language of the headers, these values are in English and the order is fixed.
const TYPE = /^(simple|variable|variation|grouped|external)(,|$)/i;
const VISIBILITY = /^(visible|catalog|search|hidden)$/;
const TAX_STATUS = /^(taxable|shipping|none)$/;

export function findWooCommerceColumns(top: Top, { findings }: Reading): Places<Field> | undefined {
  const { headers } = top;
  const places = findPlaces(headers, WOOCOMMERCE_COLUMNS);
  const type = columnOf(top, TYPE);
  const visibility = places.get('visibility') ?? columnOf(top, VISIBILITY);
  const hasRegularPrice = findPlaces(headers, { price: REGULAR_PRICE }).size > 0;
  const signs = [
    ...(['status', 'summary', 'inStock', 'parent'] as const).map((field) => places.has(field)),
    visibility !== undefined,
    hasRegularPrice,
  ].filter(Boolean).length;
  const isPriceList = hasRegularPrice && places.has('id') && places.size === headers.length;
  if (signs < (type === undefined ? 3 : 1) && !isPriceList) return undefined;

  const taken = new Set(places.values());
  const guessed: string[] = [];
  // A column of nothing but `none` could be anything.
  const tax = top.samples.findIndex(
    (cells) => cells.includes('taxable') && cells.every((cell) => TAX_STATUS.test(cell)),
  );
  const byValues = { ...(tax >= 0 && { isTaxed: tax }), ...placesByOrder(top, type, visibility) };
  for (const [field, place] of Object.entries(byValues)) {
    const header = headers[place];
    if (header === undefined || places.has(field as Field) || taken.has(place)) continue;
    places.set(field as Field, place);
    if (/^(name|price|stock)$/.test(field)) guessed.push(header);
  }
  if (guessed.length > 0) {
    const message = msg(
      "The name, stock or price was found by WooCommerce's order of columns: {columns}.",
      { columns: listed(guessed) },
    );
    findings.warnings.push({ line: top.line, column: null, message });
  }
  const barcode = headers.findIndex((header) => /GTIN.*UPC.*EAN/i.test(header));
  if (barcode >= 0) places.set('barcode', barcode);
  placeAttributes(top, places);
  return places;
}

/** The first column that mostly holds such values. Extensions add some of their own. */
function columnOf({ samples }: Top, values: RegExp): number | undefined {
  const place = samples.findIndex(
    (cells) => cells.filter((cell) => values.test(cell)).length * 2 > cells.length,
  );
  return place < 0 ? undefined : place;
}

/* eslint-disable words/no-bare-text -- Runs of field names. */
/** A shop may leave columns out, so each run is trusted only if its ends are as far apart as usual. */
function placesByOrder(top: Top, type?: number, visibility?: number): Record<string, number> {
  if (type === undefined) return {};
  const { headers, samples } = top;
  const isId = type === 1 && samples[0]?.every((cell) => /^\d+$/.test(cell));
  const places = { type, ...(isId && { id: 0 }), ...(visibility && { visibility }) };
  const hasGtin = /GTIN/i.test(headers[type + 2] ?? '');
  if (visibility !== type + (hasGtin ? 6 : 5)) return places;
  Object.assign(places, { sku: type + 1, name: visibility - 3, status: visibility - 2 });

  const tax = columnOf(top, TAX_STATUS);
  if (tax !== visibility + 5) return places;
  Object.assign(
    places,
    runOf(visibility, 'summary description saleStart saleEnd isTaxed taxClass'),
  );

  // Weight, length, width and height each name their unit.
  const weight = headers.findIndex((_, place) =>
    [0, 1, 2, 3].every((step) => /[(（].+[)）]/.test(headers[place + step] ?? '')),
  );
  if (weight !== tax + 6 && weight !== tax + 7) return places;
  const stock = weight === tax + 7 ? '- inStock stock lowStockThreshold' : '- inStock stock';
  Object.assign(places, runOf(tax, stock), { allowsBackorder: weight - 2, weight });
  // The twenty columns from there to Position.
  if (!samples[weight + 20]?.every((cell) => /^'?-?\d+$/.test(cell))) return places;
  return { ...places, ...runOf(weight + 5, 'salePrice price category - - image1 - - parent') };
}
/* eslint-enable words/no-bare-text */

function runOf(after: number, fields: string): Record<string, number> {
  const run = fields.split(' ').map((field, step) => [field, after + 1 + step] as const);
  return Object.fromEntries(run.filter(([field]) => field !== '-'));
}

function placeAttributes({ headers, samples }: Top, places: Places<Field>): void {
  // In any language, an attribute is four columns with one number: name, values and two flags.
  headers.forEach((header, place) => {
    const number = /\d+/.exec(header)?.[0];
    const isRun = [1, 2, 3].every(
      (step) => /\d+/.exec(headers[place + step] ?? '')?.[0] === number,
    );
    const areFlags = [2, 3].every((step) => samples[place + step]?.every((c) => /^[01]$/.test(c)));
    const field = `option${Number(number)}` as const;
    if (!number || !isRun || !areFlags || header.includes('_') || places.has(field)) return;
    places.set(`optionName${Number(number)}`, place).set(field, place + 1);
  });
  const spellings = headers.map(spelling);
  for (const [number, place] of numberedColumns(spellings, ATTRIBUTE_NAME)) {
    places.set(`optionName${number}`, place);
  }
  for (const [number, place] of numberedColumns(spellings, ATTRIBUTE_VALUE)) {
    places.set(`option${number}`, place);
  }
}
