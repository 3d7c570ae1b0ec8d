import type { DatabaseLocation } from '@server/db/open-database';
import { newId } from '@server/db/ids';
import { blankFamily, blankProduct, refreshFamilies, sortNameOf } from '@server/products/families';
import { openShop } from '@server/shop';
import { seededPick } from '../seeded-pick';

const VOCABULARY = 20_000;
const PHRASES = 20_000;
const [WORDS_TO_A_PHRASE, PHRASES_TO_A_DESCRIPTION] = [10, 6];
const FAMILIES_AT_ONCE = 500;

const MATERIALS = 'oak linen copper stoneware wool glass leather bamboo steel cotton'.split(' ');
const KINDS = `mug bowl lamp scarf basket notebook kettle stool blanket teapot candle mirror apron
  planter cushion wallet backpack tumbler shelf pitcher`.split(/\s+/);
const SYLLABLES = Array.from('bcdfghklmnprstvw').flatMap((start) =>
  ['a', 'e', 'i', 'o', 'u', 'an', 'er', 'il', 'os'].map((end) => start + end),
);

export interface MadeUpProduct {
  /** The words of its name. A model is rare; one in 10 has its material, and one in 20 its kind. */
  model: string;
  material: string;
  kind: string;
  brand: string;
  category: string;
  description: string;
  sku: string;
  barcode: string;
  /** In cents. */
  price: number;
  stock: number;
}

const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

/** Products with as much text as real ones, whose words are as unevenly used as a language's. */
export function makeUpCatalogue(count: number): MadeUpProduct[] {
  const pick = seededPick('search');
  const makeWord = (): string => times(pick([2, 3, 3, 4]), () => pick(SYLLABLES)).join('');
  const words = times(VOCABULARY, makeWord);
  // Zipf's law: the nth word is used an nth as often as the first.
  const inUse = words.flatMap((word, rank) =>
    times(Math.ceil(VOCABULARY / (rank + 1)), () => word),
  );
  const phrases = times(PHRASES, () => `${times(WORDS_TO_A_PHRASE, () => pick(inUse)).join(' ')}.`);
  const brands = times(200, makeWord);

  return times(count, (index) => {
    const kind = pick(KINDS);
    return {
      model: pick(words),
      material: pick(MATERIALS),
      kind,
      brand: pick(brands),
      category: `${kind}s`,
      description: times(PHRASES_TO_A_DESCRIPTION, () => pick(phrases)).join(' '),
      sku: `${kind.slice(0, 3).toUpperCase()}-${100_000 + index}`,
      barcode: String(4e12 + index * 7919),
      price: pick([450, 999, 1400, 1999, 3250, 7900, 14_900]),
      stock: pick([0, 5, 20, 100]),
    };
  });
}

export const nameOf = ({ model, material, kind }: MadeUpProduct): string =>
  `${model} ${material} ${kind}`;

export async function storeCatalogue(
  location: DatabaseLocation,
  catalogue: MadeUpProduct[],
): Promise<void> {
  const shop = await openShop(location);
  try {
    if (await shop.db.read.selectFrom('families').select('id').limit(1).executeTakeFirst()) {
      throw new Error('This database holds a shop. The benchmarks need an empty one.');
    }
    for (let start = 0; start < catalogue.length; start += FAMILIES_AT_ONCE) {
      const rows = catalogue.slice(start, start + FAMILIES_AT_ONCE).map((product) => {
        const { brand, category, description, sku, barcode, price, stock } = product;
        const [id, name] = [newId(), nameOf(product)];
        const texts = { name, sort_name: sortNameOf(name), brand, category, description };
        const goods = { sku, barcode, price, stock, status: 'published' } as const;
        return {
          family: { ...blankFamily(id, sku.toLowerCase(), shop.now()), ...texts },
          product: { ...blankProduct(newId(), id), ...goods },
        };
      });
      await shop.db.write(async (tx) => {
        await tx.insertAll(
          'families',
          rows.map((row) => row.family),
        );
        await tx.insertAll(
          'products',
          rows.map((row) => row.product),
        );
        await refreshFamilies(
          tx,
          rows.map((row) => row.family.id),
        );
      });
    }
  } finally {
    await shop.close();
  }
}
