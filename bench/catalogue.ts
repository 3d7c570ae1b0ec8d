import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { BLANKS, KINDS, MATERIALS, SENTENCE_FORMS, SYLLABLES } from './catalogue-words';
import { seededPick } from './seeded-pick';

const PROPER_NAMES = 20_000;
const BRANDS = 200;
const SENTENCES_OF_A_FORM = 4000;
/** So that nothing sells out, however fast the checkouts. */
const STOCK = 1_000_000;

export interface MadeUpProduct {
  /** Its model, material and kind. */
  name: string;
  /** A model is rare; one product in 10 has its material, and one in 20 its kind. */
  model: string;
  material: string;
  kind: string;
  slug: string;
  brand: string;
  category: string;
  description: string;
  sku: string;
  barcode: string;
  /** In cents. */
  price: number;
  stock: number;
}

export type Row = Record<string, string | number>;

export const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

/** The same products in every run. Catalogues of different lots share no slug or code. */
export function makeUpCatalogue(count: number, lot = 0): MadeUpProduct[] {
  const pick = seededPick(`catalogue ${lot}`);
  const names = times(PROPER_NAMES, () =>
    times(pick([3, 3, 4]), () => pick(SYLLABLES))
      .join('')
      .replace(/^./, (first) => first.toUpperCase()),
  );
  // Zipf's law: the nth name is used an nth as often as the first.
  const name = names.flatMap((word, rank) =>
    times(Math.ceil(PROPER_NAMES / (rank + 1)), () => word),
  );
  const blanks: typeof BLANKS = { ...BLANKS, name };
  const sentences = SENTENCE_FORMS.map((form) =>
    times(SENTENCES_OF_A_FORM, () =>
      form.replace(/{(\w+)}/g, (_, blank: string) => pick(blanks[blank] ?? [])),
    ),
  );
  const brands = names.slice(-BRANDS);

  return times(count, (index) => {
    const [model, material, kind] = [pick(names), pick(MATERIALS), pick(KINDS)];
    const number = (lot + 1) * 10_000_000 + index;
    return {
      name: `${model} ${material} ${kind}`,
      model,
      material,
      kind,
      slug: `${model}-${material}-${kind}-${number}`.toLowerCase(),
      brand: pick(brands),
      category: kind.replace(/f$/, 've') + 's',
      description: sentences.map((ofOneForm) => pick(ofOneForm)).join(' '),
      sku: `${kind.slice(0, 3).toUpperCase()}-${number}`,
      barcode: String(4e12 + number * 7919),
      price: pick([450, 999, 1400, 1999, 3250, 7900, 14_900]),
      stock: STOCK,
    };
  });
}

export const inDollars = (cents: number): string => (cents / 100).toFixed(2);

/** As a shopkeeper's own list has it. */
export const listRowOf = (product: MadeUpProduct): Row => ({
  Handle: product.slug,
  Name: product.name,
  Price: inDollars(product.price),
  Stock: product.stock,
  Category: product.category,
  Brand: product.brand,
  SKU: product.sku,
  Barcode: product.barcode,
  Description: product.description,
});

export function writeCsv(path: string, rows: Iterable<Row>): Promise<void> {
  return pipeline(rows, stringify({ header: true }), createWriteStream(path));
}
