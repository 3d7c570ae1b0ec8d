import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { seededPick } from './seeded-pick';

type Row = Record<string, string | number>;

export interface ImportFile {
  name: string;
  rowsPerProduct: number;
  row(index: number, tag: string): Row;
}

const pick = seededPick('imports');
const MATERIALS = ['Oak', 'Linen', 'Copper', 'Stoneware', 'Wool', 'Glass', 'Crêpe'];
const KINDS = ['Mug', 'Bowl', 'Lamp', 'Scarf', 'Basket', 'Notebook', 'Kettle', 'Stool'];
const BRANDS = ['Hobb', 'Atelier Côte', 'Northfield', 'Marram'];
const WORDS = `hand made washed finished glazed turned woven small batch lasts years gift everyday
  kitchen table travel warm light sturdy simple repair natural dyed soft workshop`.split(/\s+/);
const SIZES = ['S', 'M', 'L', 'XL'];

const sentence = (words: number): string =>
  Array.from({ length: words }, () => pick(WORDS)).join(' ');
const price = (): string => pick(['4.50', '9.99', '14.00', '19.99', '32.50', '79.00', '149.00']);
const stock = (): number => pick([0, 3, 12, 40, 250]);

/** Every row is a product of its own, with all nine of the usual columns. */
export const PLAIN_LIST: ImportFile = {
  name: 'plain list',
  rowsPerProduct: 1,
  row(index, tag) {
    const kind = pick(KINDS);
    return {
      Name: `${pick(MATERIALS)} ${kind} ${tag} ${index}`,
      Price: price(),
      Stock: stock(),
      Category: `${kind}s`,
      Brand: pick(BRANDS),
      SKU: `${tag}-${index}`,
      Barcode: String((index * 7_919_007_919) % 1e13).padStart(13, '0'),
      Description: `${sentence(18)}.`,
      Image: `https://pictures.example/${tag}/${index}.jpg`,
    };
  },
};

/** What Shopify writes on every row, and the import has to read past. */
const SHOPIFY_FILLER = Object.fromEntries(
  Array.from({ length: 28 }, (_, n) => [
    `Unread ${n}`,
    ['', '', 'deny', 'manual', '', 'true', ''][n % 7] ?? '',
  ]),
);

/** Four sizes a product, a kilobyte of HTML for each, and a picture on each row. */
export const SHOPIFY_EXPORT: ImportFile = {
  name: 'Shopify export',
  rowsPerProduct: SIZES.length,
  row(index, tag) {
    const [product, place] = [Math.floor(index / SIZES.length), index % SIZES.length];
    const once = (cell: () => string): string => (place === 0 ? cell() : '');
    const items = (): string =>
      Array.from({ length: 5 }, () => `<li>${sentence(9)}</li>\n`).join('');
    return {
      Handle: `${tag}-${product}`,
      Title: once(() => `${pick(MATERIALS)} ${pick(KINDS)} ${tag} ${product}`),
      'Body (HTML)': once(
        () =>
          `<p class="lead">It’s <b>${sentence(40)}</b>.</p>\n<p>${sentence(50)}.</p>\n<ul>${items()}</ul>`,
      ),
      Vendor: once(() => pick(BRANDS)),
      Type: once(() => `${pick(KINDS)}s`),
      Published: once(() => 'true'),
      'Option1 Name': once(() => 'Size'),
      'Option1 Value': SIZES[place] ?? '',
      'Variant SKU': `${tag}-${index}`,
      'Variant Inventory Tracker': 'shopify',
      'Variant Inventory Qty': stock(),
      'Variant Price': price(),
      'Image Src': `https://pictures.example/s/files/1/0923/products/${tag}-${index}.jpg?v=1438626105`,
      ...SHOPIFY_FILLER,
    };
  },
};

/** The tag is in every name and code, so that files with different tags share no product. */
export function writeImportFile(
  path: string,
  file: ImportFile,
  rows: number,
  tag: string,
): Promise<void> {
  function* all(): Generator<Row> {
    for (let index = 0; index < rows; index += 1) yield file.row(index, tag);
  }
  return pipeline(all(), stringify({ header: true }), createWriteStream(path));
}
