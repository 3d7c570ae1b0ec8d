import { inDollars, listRowOf, type MadeUpProduct, type Row } from '../catalogue';

export interface ImportFile {
  name: string;
  rowsPerProduct: number;
  rowsOf(product: MadeUpProduct): Row[];
}

const SIZES = ['S', 'M', 'L', 'XL'];

const sentencesOf = ({ description }: MadeUpProduct): string[] => description.split(/(?<=\.) /);

/** Every row is a product of its own, with all nine of the usual columns and a line of text. */
export const PLAIN_LIST: ImportFile = {
  name: 'plain list',
  rowsPerProduct: 1,
  rowsOf(product) {
    const { Handle, ...row } = listRowOf(product);
    const Description = sentencesOf(product)[1] ?? '';
    return [{ ...row, Description, Image: `https://pictures.example/${product.sku}.jpg` }];
  },
};

/** What Shopify writes on every row, and the import has to read past. */
const SHOPIFY_FILLER = Object.fromEntries(
  Array.from({ length: 28 }, (_, n) => [
    `Unread ${n}`,
    ['', '', 'deny', 'manual', '', 'true', ''][n % 7] ?? '',
  ]),
);

function htmlOf(product: MadeUpProduct): string {
  const items = sentencesOf(product).map((sentence) => `<li>${sentence}</li>\n`);
  const lead = `<p class="lead">It’s the <b>${product.name}</b>, by ${product.brand}.</p>`;
  return `${lead}\n<p>${product.description}</p>\n<ul>${items.join('')}</ul>`;
}

/** Four sizes a product, a kilobyte of HTML for each, and a picture on each row. */
export const SHOPIFY_EXPORT: ImportFile = {
  name: 'Shopify export',
  rowsPerProduct: SIZES.length,
  rowsOf: (product) =>
    SIZES.map((size, place) => {
      const once = (cell: string): string => (place === 0 ? cell : '');
      const sku = `${product.sku}-${size}`;
      return {
        Handle: product.slug,
        Title: once(product.name),
        'Body (HTML)': once(htmlOf(product)),
        Vendor: once(product.brand),
        Type: once(product.category),
        Published: once('true'),
        'Option1 Name': once('Size'),
        'Option1 Value': size,
        'Variant SKU': sku,
        'Variant Inventory Tracker': 'shopify',
        'Variant Inventory Qty': product.stock,
        'Variant Price': inDollars(product.price + 100 * place),
        'Image Src': `https://pictures.example/s/files/1/0923/products/${sku}.jpg?v=1438626105`,
        ...SHOPIFY_FILLER,
      };
    }),
};
