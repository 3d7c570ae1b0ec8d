import { readdir, readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';
import { DAY_MS } from '@shared/time/durations';
import { programFile } from '@server/platform/process/program-file';

/** How long the demo shop has been trading. */
export const HISTORY_MS = 42 * DAY_MS;

const variantSchema = z.object({
  options: z.record(z.string(), z.string()).default({}),
  sku: z.string(),
  barcode: z.string(),
  price: z.number(),
  /** What is left after the sample orders. Null if it is not counted. */
  stock: z.int().nullable(),
  picture: z.string(),
});
export type DemoVariant = z.infer<typeof variantSchema>;

const familySchema = z.object({
  name: z.string(),
  brand: z.string(),
  category: z.string(),
  description: z.string(),
  /** Of each variant, in grams. */
  weight: z.int(),
  rating: z.number(),
  reviews: z.int(),
  variants: z.array(variantSchema),
});
export type DemoFamily = z.infer<typeof familySchema>;

const translationSchema = z.object({
  /** Categories, and the names and values of options, by their English. */
  terms: z.record(z.string(), z.string()),
  products: z.record(z.string(), familySchema.pick({ name: true, description: true })),
});

/** The street is invented, and the rest is real. The country is an ISO code. */
const addressSchema = z.object({
  address: z.string(),
  postalCode: z.string(),
  city: z.string(),
  region: z.string().optional(),
  country: z.string(),
});
export type DemoAddress = z.infer<typeof addressSchema>;

export interface Demo {
  /** In the order of the home page. */
  families: DemoFamily[];
  /** By language. */
  translations: Map<string, z.infer<typeof translationSchema>>;
  addresses: [DemoAddress, ...DemoAddress[]];
  /** By file name. */
  pictures: Map<string, Uint8Array>;
}

const readDemoFile = (...path: string[]): Promise<Buffer> =>
  readFile(programFile('resources', 'demo', ...path));

const readJson = async (...path: string[]): Promise<unknown> =>
  JSON.parse(String(await readDemoFile(...path))) as unknown;

async function loadTexts(): Promise<Pick<Demo, 'families' | 'translations'>> {
  const translations: Demo['translations'] = new Map();
  for (const file of await readdir(programFile('resources', 'demo', 'translations'))) {
    translations.set(
      basename(file, '.json'),
      translationSchema.parse(await readJson('translations', file)),
    );
  }
  return { families: z.array(familySchema).parse(await readJson('catalogue.json')), translations };
}

/** In every language, since the store's may have changed since it got the demo. */
export async function loadDemoNames(): Promise<string[]> {
  const { families, translations } = await loadTexts();
  const translated = [...translations.values()].flatMap(({ products }) => Object.values(products));
  return [...families, ...translated].map(({ name }) => name);
}

export async function loadDemo(): Promise<Demo> {
  const { families, translations } = await loadTexts();
  const addresses = z.tuple([addressSchema], addressSchema).parse(await readJson('addresses.json'));
  const pictures = new Map<string, Uint8Array>();
  for (const { picture } of families.flatMap((family) => family.variants)) {
    pictures.set(picture, await readDemoFile('pictures', picture));
  }
  return { families, translations, addresses, pictures };
}
