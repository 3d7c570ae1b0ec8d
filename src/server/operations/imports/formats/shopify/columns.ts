import {
  findPlaces,
  spelling,
  twinColumns,
  type Columns,
  type Places,
} from '@server/platform/sheets/table/table';
import type { Field } from '../../cells/fields';
import type { Top } from '../format';
import { LIST_COLUMNS } from '../list/synonyms';

/* eslint-disable words/no-bare-text -- The headers of Shopify's export. */
/** Shopify's older header first, then the current one. */
export const SHOPIFY_COLUMNS: Columns<Field> = {
  handle: ['Handle', 'URL handle'],
  name: ['Title'],
  description: ['Body (HTML)', 'Description'],
  brand: ['Vendor'],
  category: ['Type', 'Custom Product Type'],
  productCategory: ['Standardized Product Type', 'Product category'],
  tags: ['Tags'],
  published: ['Published', 'Published on online store'],
  status: ['Status'],
  optionName1: ['Option1 Name'],
  option1: ['Option1 Value'],
  optionName2: ['Option2 Name'],
  option2: ['Option2 Value'],
  optionName3: ['Option3 Name'],
  option3: ['Option3 Value'],
  sku: ['Variant SKU', 'SKU'],
  barcode: ['Variant Barcode', 'Barcode', 'Variant Barcodes', 'Barcodes'],
  price: ['Variant Price', 'Price'],
  isTaxed: ['Variant Taxable', 'Charge tax'],
  giftCard: ['Gift Card'],
  isCounted: ['Variant Inventory Tracker', 'Inventory tracker'],
  stock: ['Variant Inventory Qty', 'Inventory quantity'],
  allowsBackorder: ['Variant Inventory Policy', 'Continue selling when out of stock'],
  image1: ['Image Src', 'Product image URL'],
  imagePosition: ['Image Position'],
  variantImage: ['Variant Image', 'Variant image URL'],
};
/* eslint-enable words/no-bare-text */

const ONLY_SHOPIFY = /^(variant(sku|price|inventory|taxable)|bodyhtml|urlhandle|inventorytracker)/;

export function findShopifyColumns({ line, headers }: Top): Places<Field> | undefined {
  const places = findPlaces(headers, SHOPIFY_COLUMNS);
  if (!places.has('handle')) return undefined;
  const taken = new Set(places.values());
  const others = headers.map((header, place) => (taken.has(place) ? '' : header));

  // Other programs, and people, also call a column Handle.
  const isCertain = headers.some((header) => ONLY_SHOPIFY.test(spelling(header)));
  const asList = [...findPlaces(others, LIST_COLUMNS).keys()];
  if (!isCertain && asList.some((field) => !places.has(field))) return undefined;

  for (const [field, twin] of findPlaces(others, SHOPIFY_COLUMNS)) {
    if (field === 'productCategory' || field === 'category') continue;
    throw twinColumns(line, headers[places.get(field) ?? 0] ?? '', headers[twin] ?? '');
  }
  return places;
}
