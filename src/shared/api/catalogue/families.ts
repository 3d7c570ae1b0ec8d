import { z } from 'zod';
import { id, requiredText } from '../rules/fields';
import { productSchema, productUpdateBody, staffProductSchema } from './products';

const FAMILY_FIELDS = {
  name: true,
  slug: true,
  brand: true,
  category: true,
  description: true,
  images: true,
} as const;

const VARIANT_FIELDS = {
  image: true,
  price: true,
  taxRate: true,
  lowStockThreshold: true,
  countInStock: true,
  isCounted: true,
  allowsBackorder: true,
  expectedOn: true,
  weight: true,
  sku: true,
  barcode: true,
  status: true,
} as const;

const familyVariantSchema = staffProductSchema
  .pick({ ...VARIANT_FIELDS, _id: true, options: true, stockAdjustments: true })
  .extend({ awaitsPrice: z.boolean().describe('A draft that is published once it has a price') });
export type FamilyVariant = z.infer<typeof familyVariantSchema>;

/** All that an admin can edit about a product and its variants. */
export const familySchema = productSchema.pick(FAMILY_FIELDS).extend({
  _id: id,
  version: z.string().describe('It changes with any edit, by anyone, and not with a sale'),
  variants: z.array(familyVariantSchema),
});
export type Family = z.infer<typeof familySchema>;

const variantUpdate = z.strictObject({
  ...productUpdateBody.pick({ ...VARIANT_FIELDS, loadedCountInStock: true }).shape,
  _id: id.optional().describe('Left out for a new variant'),
  options: z.array(z.object({ name: requiredText(), value: requiredText() })).optional(),
});
export type VariantUpdate = z.infer<typeof variantUpdate>;

export const familyUpdateBody = productUpdateBody.pick(FAMILY_FIELDS).extend({
  version: requiredText().describe('Of the family as it was read'),
  variants: z
    .array(variantUpdate)
    .min(1)
    .optional()
    .describe('All of them, in order, each with the fields to change. Any other is deleted'),
});
export type FamilyUpdate = z.infer<typeof familyUpdateBody>;
