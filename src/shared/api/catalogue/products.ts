import { z } from 'zod';
import { day } from '@shared/api/rules/fields';
import { msg } from '@shared/words/phrase';
import { amount, id, loaded, price, requiredText, taxRate, text } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { flag, pageQuery, searchText, sortOrder } from '../rules/paging';
import { problem } from '../rules/problem';
import { PICTURE_SIZES, type PictureSize } from './picture-terms';
import { PRODUCT_GAPS, STOCK_LEVELS } from './product-terms';

const productStatusSchema = z.enum(['draft', 'published']);
export type ProductStatus = z.infer<typeof productStatusSchema>;

export const optionsSchema = z.array(z.object({ name: z.string(), value: z.string() }));
export type Options = z.infer<typeof optionsSchema>;

const ownTaxRate = taxRate.nullable().describe("In percent. Null for the shop's rate");
const stockCount = z.int().min(0).max(LIMITS.stock);
const ownThreshold = stockCount
  .nullable()
  .describe("Stock is low at this count or below. Null for the shop's threshold");

const weight = z
  .int()
  .min(0)
  .max(LIMITS.grams)
  .describe('Of one unit, in grams. Zero if not known');
const allowsBackorder = z.boolean().describe('The web shop may sell it past its stock');
const expectedOn = day.nullable().describe('When more are expected, if staff have said');

/** What differs between the products of one family. */
const variantSchema = z.object({
  _id: id,
  options: optionsSchema.describe('Such as Size: M. Empty in a family of one'),
  image: z.string().describe('Empty if there is no picture'),
  price: amount,
  taxRate: ownTaxRate,
  countInStock: z.int().describe(`Always ${LIMITS.quantity} where isCounted is false`),
  isCounted: z.boolean(),
  lowStockThreshold: ownThreshold,
  allowsBackorder,
  expectedOn,
  weight,
  sku: z.string(),
  barcode: z.string(),
});
export type Variant = z.infer<typeof variantSchema>;

export const productSchema = variantSchema
  .extend({
    familyId: id,
    name: z.string(),
    slug: z.string(),
    brand: z.string(),
    category: z.string(),
    description: z.string().describe('Plain text'),
    images: z.array(z.string()).describe("The family's gallery, in order"),
    rating: z.number(),
    numReviews: z.int(),
    status: productStatusSchema,
    isSample: z.boolean(),
    variantCount: z.int().describe('How many products of the family are published'),
    isFamilyInStock: z.boolean().describe('Whether any of those is in stock'),
    isFamilyOnBackorder: z.boolean().describe('None is in stock, but one can be backordered'),
  })
  .meta({ id: 'Product' });
export type Product = z.infer<typeof productSchema>;

export const staffProductSchema = productSchema.extend({
  stockAdjustments: z.int().describe('The sum of all changes of stock that no order made'),
  isStockLow: z.boolean(),
});
export type StaffProduct = z.infer<typeof staffProductSchema>;

/** A family's cheapest published product, and every published one to choose from. */
export const productPageSchema = productSchema.extend({ variants: z.array(variantSchema) });
export type ProductPage = z.infer<typeof productPageSchema>;

export const scanQuery = z.object({ code: requiredText() });

export const slugParams = z.object({ slug: requiredText(LIMITS.slugLength) });

export const imageSchema = text(LIMITS.urlLength).regex(/^(|https?:\/\/\S+|\/(?![/\\])\S*)$/i, {
  error: problem((field) => msg('{field} must be an uploaded picture or a web address', { field })),
});

export const productUpdateBody = z
  .object({
    name: requiredText(),
    slug: text(LIMITS.slugLength).describe('Left empty, it is made from the name'),
    image: imageSchema,
    images: z
      .array(imageSchema.min(1))
      .max(LIMITS.galleryPictures)
      .describe("The family's gallery. Its first picture goes to each variant left without one"),
    brand: text(),
    category: text(),
    description: text(LIMITS.descriptionLength),
    price,
    taxRate: ownTaxRate,
    countInStock: stockCount,
    loadedCountInStock: stockCount.describe(
      'The count that the form showed. Stock then moves by the difference, so sales made meanwhile stay sold',
    ),
    isCounted: z.boolean(),
    lowStockThreshold: ownThreshold,
    allowsBackorder,
    expectedOn,
    weight,
    sku: text(),
    barcode: text(),
    status: productStatusSchema,
    loaded,
    version: requiredText().describe("The family's. Any edit since then gets 409"),
    loadedPrice: price.describe('The price that was shown. If it is another now, 409'),
    loadedStockAdjustments: z
      .int()
      .describe('As listed. If anything but an order has changed the stock since, 409'),
  })
  .partial();
export type ProductUpdate = z.infer<typeof productUpdateBody>;

export const stockUpdateBody = productUpdateBody
  .pick({ countInStock: true, loadedCountInStock: true, loadedStockAdjustments: true })
  .required({ countInStock: true });

export const productFilterSchema = z.object({
  query: searchText,
  category: text().optional(),
  brand: text().optional(),
  status: productStatusSchema.optional(),
  stock: z.enum(STOCK_LEVELS).optional().describe('"in" includes "low"; neither has "uncounted"'),
  missing: z.enum(PRODUCT_GAPS).optional().describe('Only products that lack this'),
});
export type ProductFilter = z.infer<typeof productFilterSchema>;

export const suggestionQuery = pageQuery.omit({ cursor: true }).extend({
  query: requiredText(LIMITS.searchLength),
  withDrafts: flag,
});
export type SuggestionQuery = z.infer<typeof suggestionQuery>;

export const productListQuery = pageQuery.extend({
  ...productFilterSchema.shape,
  sort: z
    .enum(['createdAt', 'name', 'price', 'category', 'countInStock'])
    .optional()
    .describe('By default the best match of a query comes first, or else the newest'),
  order: sortOrder.default('desc'),
});
export type ProductListQuery = z.infer<typeof productListQuery>;

export const uploadBody = z.object({ file: z.file() });

export const uploadSchema = z.object({
  secure_url: z.string().describe("The picture's path on this server, for a product's image"),
});
export type Upload = z.infer<typeof uploadSchema>;

export const pictureQuery = z.object({
  size: z.enum(Object.keys(PICTURE_SIZES) as PictureSize[]).default('full'),
});
