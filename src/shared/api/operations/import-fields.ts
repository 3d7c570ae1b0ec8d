import { msg, type Words } from '@shared/words/phrase';

/** What a column of a product list can mean, each with its name on screen. */
export const IMPORT_FIELDS = {
  name: msg('Name'),
  price: msg('Price'),
  stock: msg('Stock'),
  category: msg('Category'),
  brand: msg('Brand'),
  sku: msg('SKU'),
  barcode: msg('Barcode'),
  description: msg('Description'),
  image: msg('Pictures'),
  option: msg('An option, such as size'),
  status: msg('On sale or draft'),
  isCounted: msg('Whether stock is counted'),
  taxRate: msg('Tax rate'),
  taxClass: msg('Tax class'),
  isTaxed: msg('Whether tax is charged'),
  unit: msg('Unit that the price is for'),
  lowStockThreshold: msg('Low-stock threshold'),
  weight: msg('Weight'),
  weightUnit: msg('Unit of the weight'),
  allowsBackorder: msg('Whether backorders are allowed'),
  expectedOn: msg('When more are expected'),
  handle: msg('Handle (groups variants)'),
  id: msg('ID in the old system'),
  asExported: msg('What an export held, to find edits'),
  ignore: msg('Do not import'),
} as const;

export type ImportField = keyof typeof IMPORT_FIELDS;

/** Several columns may have these meanings. Each of the others belongs to one column. */
export const REPEATABLE_FIELDS: readonly ImportField[] = ['image', 'option', 'ignore'];

export const IMPORT_FORMATS = {
  shopify: msg('Shopify export'),
  woocommerce: msg('WooCommerce export'),
  square: msg('Square export'),
  shopdesk: msg('Shopdesk export'),
  list: msg('Product list'),
} as const;

export type ImportFormat = keyof typeof IMPORT_FORMATS;

/** A column without a header of its own is mapped as "Column C" in any language, and shown as this. */
export function columnLabel(name: string): Words {
  const letters = /^Column ([A-Z]+)$/.exec(name)?.[1];
  return letters ? msg('Column {name}', { name: letters }) : name;
}

export const IMPORT_EXTENSIONS = ['csv', 'tsv', 'txt', 'xlsx'] as const;
